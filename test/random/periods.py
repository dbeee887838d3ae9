"""Subscripts that repeat: grids that wrap around, planes that take turns, channel multipliers."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from tails import below, new_local


def write_periodic(kernel: Kernel) -> None:
    dice = kernel.dice
    sizes = [kernel.new_size() for _ in range(dice.weighted({1: 1, 2: 3}))]
    planes = dice.weighted({1: 4, 2: 4, 3: 1})
    wraps = planes == 1 or dice.chance(0.5)
    source = target = kernel.new_array(len(sizes) + (planes > 1))
    if planes == 1 and dice.chance(0.8):
        target = kernel.new_array(len(sizes))
    element = target.element.arithmetic
    with ExitStack() as stack:
        now, after = [], []
        if planes > 1 or dice.chance(0.5):
            time = stack.enter_context(loop(kernel, dice.randint(0, 1), kernel.new_size(9)))
            if planes > 1:
                now, after = ([each] for each in _turns(kernel, time, planes))
        border = 0 if wraps else 1
        point = [stack.enter_context(loop(kernel, border, size - border)) for size in sizes]
        terms = []
        for _ in range(dice.randint(2, 5)):
            neighbour = [
                _wrapped(kernel, counter, size) if wraps else counter + dice.randint(-1, 1)
                for counter, size in zip(point, sizes, strict=True)
            ]
            terms.append(values.read(kernel, kernel.cell(source, *now, *neighbour), element))
        value = f"{values.factor(kernel, element)} * ({' + '.join(terms)})"
        kernel.emit(f"{kernel.cell(target, *after, *point)} = {value};")


def _turns(kernel: Kernel, time: Index, planes: int) -> tuple[Index, Index]:
    """The plane that a step reads, and the one that it writes."""
    forms = [(time % planes, (time + 1) % planes)]
    if planes == 2:
        now, after = (below(kernel, f"({t} & 1)", kernel.constant(2)) for t in (time, time + 1))
        forms += [(now, after), (time % 2, kernel.constant(1).minus_smaller(time % 2))]
    return kernel.dice.choice(forms)


def _wrapped(kernel: Kernel, counter: Index, size: Index) -> Index:
    forms = {
        counter: 8,
        (counter + 1) % size: 4,
        (counter + size).minus_smaller(1) % size: 4,
        (counter + 2) % size: 1,
        (counter + size // 2) % size: 0.5,
        below(kernel, f"({counter} + 1 == {size} ? 0 : {counter} + 1)", size): 1,
        below(kernel, f"({counter} == 0 ? {size} - 1 : {counter} - 1)", size): 1,
    }
    return kernel.dice.weighted(forms)


def write_multiplier(kernel: Kernel) -> None:
    """A depthwise filter, in which each input channel feeds several output channels."""
    dice, element = kernel.dice, kernel.element.arithmetic
    width, channels, taps = kernel.new_size(), kernel.new_size(13), kernel.new_size(7)
    multiplier = kernel.constant(dice.randint(2, 4))
    if dice.chance(0.6):
        multipliers = [dice.randint(1, 4) for _ in range(CALL_COUNT)]
        multiplier = kernel.integer_parameter("multiplier", multipliers)
    result, data, weights = (kernel.new_array(2) for _ in range(3))
    order = -1 if dice.chance(0.4) else 1  # whether the channel comes first or last
    with ExitStack() as stack:
        x = stack.enter_context(loop(kernel, 0, width))
        if dice.chance(0.5):
            output = stack.enter_context(loop(kernel, 0, channels * multiplier))
            channel = output // multiplier
        else:
            channel = stack.enter_context(loop(kernel, 0, channels))
            output = channel * multiplier + stack.enter_context(loop(kernel, 0, multiplier))
        total = new_local(kernel, "sum", element, 0)
        with loop(kernel, 0, taps) as k:
            left = kernel.cell(data, *[x + k, channel][::order])
            right = kernel.cell(weights, *[k, output][::order])
            a, b = (values.read(kernel, cell, element) for cell in (left, right))
            kernel.emit(f"{total} += {a} * {b};")
        kernel.emit(f"{kernel.cell(result, *[x, output][::order])} = {total};")
