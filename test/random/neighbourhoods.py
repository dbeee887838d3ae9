"""Sums over a window whose counters run over the cells themselves, and stop at the grid's ends."""

from contextlib import ExitStack

import values
from indices import maximum, minimum
from kernel import Kernel
from loops import loop


def write_neighbourhood(kernel: Kernel) -> None:
    dice = kernel.dice
    sizes = [kernel.new_size() for _ in range(dice.randint(1, 2))]
    source, target = kernel.new_array(len(sizes)), kernel.new_array(len(sizes))
    element = target.element
    reach = kernel.new_size(5) if dice.chance(0.7) else kernel.constant(dice.randint(1, 9))
    with ExitStack() as outer:
        point = [outer.enter_context(loop(kernel, 0, size)) for size in sizes]
        kernel.emit(f"{element.value} sum = 0;")
        with ExitStack() as inner:
            cells = []
            for centre, size in zip(point, sizes, strict=True):
                start = maximum(centre - reach, kernel.constant(0))
                stop = minimum(centre + reach + 1, size) if dice.chance(0.8) else centre + 1
                cells.append(inner.enter_context(loop(kernel, start, stop, down=dice.chance(0.15))))
            term = values.read(kernel, kernel.cell(source, *cells), element)
            if dice.chance(0.3):
                place = (cells[-1] + reach - point[-1]).never_negative()
                weight = kernel.cell(kernel.new_array(1), place)
                term += f" * {values.read(kernel, weight, element)}"
            kernel.emit(f"sum += {term};")
        kernel.emit(f"{kernel.cell(target, *point)} = sum;")
