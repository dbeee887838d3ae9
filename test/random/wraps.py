"""Counters that wrap around in a loop around another: a pixel's column, a place in a ring."""

from contextlib import ExitStack

import values
from indices import Index, Interval
from kernel import CALL_COUNT, SHORT_STRIDE_CALL, Kernel
from loops import loop
from tails import new_local
from variables import Element, Place

# The ways to step `x`, which stays below `w`. Some count the wraps in `y`.
STEPS = {
    "if (++{x} == {w}) {x} = 0, {y}++;": 5,
    "if (++{x} >= {w}) {x} = 0, {y}++;": 2,
    "if ({x} + 1 != {w}) {x}++; else {x} = 0, {y}++;": 1,
    "if (++{x} == {w}) {x} = 0;": 2,
    "{x} = {x} + 1 < {w} ? {x} + 1 : 0;": 4,
    "{x} = {x} == {w} - 1 ? 0 : {x} + 1;": 1,
    "{x} = ({x} + 1) % {w};": 0.5,
}


def write_wraps(kernel: Kernel) -> None:
    dice, element = kernel.dice, kernel.element.arithmetic
    count, depth = kernel.new_size(110), kernel.new_size(19)
    rounds = kernel.new_size(4) if dice.chance(0.2) else kernel.constant(1)
    x, y, step = _counters(kernel, count * rounds)
    point = [y, x] if y else [x]
    source, taps = kernel.new_array(len(point)), kernel.new_array(1)
    shape = dice.weighted({"sums": 5, "in place": 2, "ring": 2})
    is_early = dice.chance(0.2)
    with ExitStack() as stack:
        if rounds.text != "1":
            stack.enter_context(loop(kernel, 0, rounds))
        i = stack.enter_context(loop(kernel, 0, count, down=dice.chance(0.08)))
        if is_early:
            kernel.emit(step)
        if shape == "ring":
            sample = values.read(kernel, kernel.cell(kernel.new_array(1), i), source.element)
            kernel.emit(f"{kernel.cell(source, *point)} = {sample};")
        total = new_local(kernel, "sum", element, 0)
        with loop(kernel, 0, depth) as k:
            moved = [y + k, x] if y and dice.chance(0.4) else [*point[:-1], x + k]
            cells = kernel.cell(source, *moved), kernel.cell(taps, k)
            a, b = (values.read(kernel, cell, element) for cell in cells)
            kernel.emit(f"{total} += {a} * {b};")
        at = point if shape == "in place" else [i]
        target = kernel.new_array(len(at), kernel.element)
        kernel.emit(f"{kernel.cell(target, *at)} {dice.choice(['=', '+='])} {total};")
        if not is_early:
            kernel.emit(step)
    if dice.chance(0.5):
        kernel.emit(f"{kernel.cell(source, *point)} = 0;")


def _counters(kernel: Kernel, trips: Index) -> tuple[Index, Index | None, str]:
    """The counter that wraps, the one that counts the wraps, and the statement that steps them."""
    dice, calls = kernel.dice, range(CALL_COUNT)
    widths = [dice.randint(12, 40) for _ in calls]
    widths[2:] = [dice.choice([1, 1, 2, 3, width, width, 200]) for width in widths[2:]]
    width = kernel.integer_parameter("width", widths)
    if dice.chance(0.2):
        width = kernel.constant(dice.choice([2, 3, 16, 21]))
    starts = [0] * CALL_COUNT
    start = kernel.constant(0)
    if dice.chance(0.75):
        lasts = [width.value(call) - 1 for call in calls]
        starts = [dice.choice([0, last, dice.randint(0, last)]) for last in lasts]
        # From there, a test for equality never holds.
        starts[SHORT_STRIDE_CALL] = lasts[SHORT_STRIDE_CALL] + dice.choice([0, 1, 3])
        start = kernel.integer_parameter("start", starts)

    def counter(stem: str, first: Index, highest: list[int]) -> Index:
        name = kernel.fresh_name(stem)
        kernel.emit(f"{kernel.integer.value} {name} = {first};")
        if dice.chance(0.8):
            kernel.export(Place(name, Element.UINT64))
        return Index(name, kernel.integer, tuple(Interval(0, high) for high in highest))

    ends = [(width.value(call), starts[call] + trips.value(call)) for call in calls]
    reach = [w - 1 if first < w else end for first, (w, end) in zip(starts, ends, strict=True)]
    form, x, y = dice.weighted(STEPS), counter("column", start, reach), None
    if "{y}" in form:
        row = dice.choice([0, 0, 2])
        y = counter("row", kernel.constant(row), [row + end // w for w, end in ends])
    return x, y, form.format(x=x, y=y, w=width)
