"""Where the pointers of a row table point, call by call."""

from itertools import accumulate

from dice import Dice
from kernel import CALL_COUNT, SHORT_STRIDE_CALL
from variables import Array, Row

NULL = Row(-1, 0)


def arrange_rows(dice: Dice, array: Array, call: int, width: int) -> list[Row]:
    """The table ends at the last row that the call can use. Unused rows are often null."""
    return _table(dice, array.reach[call][0], width, array.used_rows[call], _collides(dice, call))


def arrange_planes(dice: Dice, array: Array, call: int) -> tuple[list[Row], list[Row]]:
    """Returns the planes, which are runs in one table of rows, and that table.

    Where the call collides, either the planes share entries or the entries share cells.
    """
    count, height, width = array.reach[call]
    level = dice.choice(["planes", "rows", "rows"]) if _collides(dice, call) else None
    planes = _table(dice, count, height, array.used_rows[call], level == "planes")
    used = {plane.offset + row for plane in planes for row in range(plane.length)}
    return planes, _table(dice, max(used, default=-1) + 1, width, used, level == "rows")


def _collides(dice: Dice, call: int) -> bool:
    return call == SHORT_STRIDE_CALL or (call == CALL_COUNT - 1 and dice.chance(0.5))


def _table(dice: Dice, count: int, width: int, used: set[int], collides: bool) -> list[Row]:
    offsets = _disjoint(dice, count, width)
    if count > 1 and collides:
        offsets = _colliding(dice, offsets, width)
    keeps_unused = dice.chance(0.2)
    return [
        Row(offset, width) if keeps_unused or row in used else NULL
        for row, offset in enumerate(offsets)
    ]


def _disjoint(dice: Dice, count: int, width: int) -> list[int]:
    gaps = dice.choice([[0], [2], [0, 0, 1, 7]])
    offsets = [*accumulate((width + dice.choice(gaps) for _ in range(count)), initial=0)][:count]
    match dice.weighted({"ascending": 3, "descending": 1, "rotated": 1, "shuffled": 3}):
        case "descending":
            offsets.reverse()
        case "rotated":
            offsets = offsets[count // 3 :] + offsets[: count // 3]
        case "shuffled":
            dice.shuffle(offsets)
    return offsets


def _colliding(dice: Dice, offsets: list[int], width: int) -> list[int]:
    rows = range(len(offsets))
    moved, other = dice.sample(rows, 2)
    match dice.choice(["repeated", "touching", "ring", "sliding", "triangle"]):
        case "repeated":
            offsets[moved] = offsets[other]
        case "touching":  # in a single element
            offsets[moved] = max(offsets) + max(width - 1, 0)
        case "ring":
            period = dice.randint(1, 3)
            return [offsets[row % period] for row in rows]
        case "sliding":
            step = dice.randint(1, max(width - 1, 1))
            return [row * step for row in rows]
        case "triangle":  # ragged: disjoint for a nest that stays in the lower triangle
            return [*accumulate(min(row, width) for row in rows)]
    return offsets
