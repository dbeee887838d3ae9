"""Nests that walk their arrays by bumping pointers."""

from contextlib import AbstractContextManager
from dataclasses import replace

import values
from indices import Interval
from kernel import CALL_COUNT, ORDINARY_CALL, SHORT_STRIDE_CALL, Kernel
from loops import loop
from variables import Place

CALLS = range(CALL_COUNT)


def write_cursors(kernel: Kernel) -> None:
    dice = kernel.dice
    depth = dice.weighted({2: 3, 3: 2})
    for _ in range(depth):
        kernel.new_size(43 if depth == 2 else 27)
    _nest(kernel, [Cursor(kernel) for _ in range(dice.randint(2, 3))], 0)


class Cursor:
    """Each loop either carries on with the pointer of the loop around it, or takes a copy."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel, dice, depth = kernel, kernel.dice, len(kernel.sizes)
        self.array = kernel.new_array(1)
        self.copies = [True, *(dice.chance(0.5) for _ in range(depth - 1))]
        self.names: list[str] = []
        for copies in self.copies:
            self.names.append(kernel.fresh_name("at") if copies else self.names[-1])

        # By call: the distance that the inner loops cover, and bounds on the pointer's offset.
        covered, low, high = ([0] * CALL_COUNT for _ in range(3))
        self.bumps = [""] * depth
        for level in reversed(range(depth)):
            carried = level + 1 < depth and not self.copies[level + 1]
            spans = [b - a for a, b in zip(low, high, strict=True)]
            self.bumps[level], amounts = self.draw_bump(level, spans, carried)
            for call in CALLS:
                stride = amounts[call] + (covered[call] if carried else 0)
                if call == ORDINARY_CALL and self.bumps[level] and stride == 0:
                    kernel.is_past_a_limit = True  # Its rows are all the same one.
                covered[call] = stride * kernel.sizes[level].value(call)
                low[call] += min(covered[call], 0)
                high[call] += max(covered[call], 0)
        origin = kernel.integer_parameter(kernel.fresh_name("origin"), [-x for x in low])
        self.start = f"{self.array.symbol} + {origin}"
        reach = tuple(Interval(0, b - a) for a, b in zip(low, high, strict=True))
        kernel.cell(self.array, replace(origin, ranges=reach))

    def draw_bump(self, level: int, spans: list[int], carried: bool) -> tuple[str, list[int]]:
        kernel, dice, name = self.kernel, self.kernel.dice, self.names[level]
        if level == len(kernel.sizes) - 1:
            if dice.chance(0.7):
                return f"{name}++;", [1] * CALL_COUNT
            amounts = [1, *(dice.choice([1, 2, 3, -1]) for _ in CALLS[1:])]
        elif dice.chance(0.35):
            return "", [0] * CALL_COUNT
        else:
            amounts = [dice.choice([0, 0, 3]) + (0 if carried else span) for span in spans]
        amounts[SHORT_STRIDE_CALL] = dice.choice([0, -1, amounts[SHORT_STRIDE_CALL] - 1])
        step = kernel.integer_parameter(kernel.fresh_name("step"), amounts, kernel.integer.signed)
        return f"{name} += {step};", amounts

    def enter(self, level: int) -> None:
        if self.copies[level]:
            start = self.names[level - 1] if level else self.start
            self.kernel.emit(f"{self.array.item_type} *{self.names[level]} = {start};")

    @property
    def cell(self) -> Place:
        return Place(f"(*{self.names[-1]})", self.array.element)


def _nest(kernel: Kernel, cursors: list[Cursor], level: int) -> None:
    if level == len(kernel.sizes):
        _statement(kernel, [cursor.cell for cursor in cursors])
        return
    for cursor in cursors:
        cursor.enter(level)
    size, name = kernel.sizes[level], cursors[0].names[level]
    opened: AbstractContextManager[object]
    if cursors[0].bumps[level].endswith("++;") and kernel.dice.chance(0.4):
        test = f"{name} {kernel.dice.choice(['!=', '<'])} end"
        opened = kernel.block(f"for (const void *end = {name} + {size}; {test};)")
    elif kernel.dice.chance(0.2):
        opened = kernel.block(f"for ({size.type.value} left = {size}; left--;)")
    else:
        opened = loop(kernel, 0, size)
    with opened:
        _nest(kernel, cursors, level + 1)
        for cursor in cursors:
            if cursor.bumps[level]:
                kernel.emit(cursor.bumps[level])


def _statement(kernel: Kernel, cells: list[Place]) -> None:
    target, dice = cells[0], kernel.dice

    def leaf() -> str:
        return values.read(kernel, dice.choice(cells[1:]), target.element)

    value = values.expression(kernel, target.element, leaf, 1)
    kernel.emit(f"{target} {dice.choice(['=', '+=', '+='])} {value};")
