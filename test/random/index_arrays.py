"""Arrays of subscripts, whose contents are drawn here and not by the driver."""

from dataclasses import replace

from dice import Dice
from indices import Index, Integer, Interval
from kernel import CALL_COUNT, Kernel
from variables import Array, Element

# The type that an entry has in an expression.
TYPES = {
    Element.INT: Integer.INT,
    Element.UNSIGNED: Integer.UNSIGNED,
    Element.UINT64: Integer.SIZE,
    Element.INT16: Integer.INT,
    Element.UINT8: Integer.INT,
}
WIDE = {Element.INT: 5, Element.UNSIGNED: 2, Element.UINT64: 2, Element.INT16: 1}


def new_subscripts(kernel: Kernel, at: Index, stop: Index, lead: int = 0) -> Array:
    """Entries in [-lead, stop - lead), for `stop` from 1 to 256. `at` ranges over both ends."""
    signed = {Element.INT: 5, Element.INT16: 1}
    kernel.is_past_a_limit |= lead > 0
    array = kernel.new_array(1, kernel.dice.weighted(signed if lead else WIDE | {Element.UINT8: 1}))
    array.contents = [
        [entry - lead for entry in _draw(kernel.dice, span.high + 1 if span else 1, stop.value(c))]
        for c, span in enumerate(at.ranges)
    ]
    return array


def _draw(dice: Dice, count: int, stop: int) -> list[int]:
    match dice.weighted({"random": 4, "permuted": 2, "sorted": 1, "clustered": 2}):
        case "permuted":
            return [number % stop for number in dice.sample(range(count), count)]
        case "sorted":
            return sorted(dice.choices(range(stop), k=count))
        case "clustered":  # so that a single entry may lead into another array
            entries = dice.choices(range(stop // 2, min(stop // 2 + 3, stop)), k=count)
        case _:
            entries = dice.choices(range(stop), k=count)
    for end in (0, stop - 1):
        entries[dice.randrange(count)] = end
    return entries


def entry(kernel: Kernel, array: Array, at: Index, stop: Index) -> Index:
    """An entry, with the range that it has once the lead is added."""
    ranges = tuple(Interval(0, stop.value(call) - 1) for call in range(CALL_COUNT))
    return Index(kernel.cell(array, at).text, TYPES[array.element], ranges)


def row_bounds(kernel: Kernel, row: Index) -> tuple[Index, Index]:
    """Where a row of a sparse matrix starts and stops among its entries. Some rows are empty."""
    dice, starts = kernel.dice, kernel.new_array(1, kernel.dice.weighted(WIDE))
    starts.contents = []
    for span in row.ranges:
        rows = span.high + 1 if span else 0
        entries = rows * dice.choice([1, 3, 6])
        starts.contents.append(sorted([entries, *dice.choices(range(entries + 1), k=rows)]))
    ranges = tuple(Interval(each[0], each[-1]) for each in starts.contents)
    start = Index(kernel.cell(starts, row).text, TYPES[starts.element], ranges)
    return start, replace(start, text=kernel.cell(starts, row + 1).text)
