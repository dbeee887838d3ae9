"""A floating-point sum of quotients or roots, in a single loop or in a nest."""

from contextlib import ExitStack

import values
from kernel import Kernel
from loops import loop
from variables import Element, Place


def write_ordered_sums(kernel: Kernel) -> None:
    dice = kernel.dice
    element = kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
    total = Place(kernel.fresh_name("total"), element)
    kernel.emit(f"{element.value} {total} = {kernel.coefficient(element)};")
    kernel.export(total)
    with ExitStack() as stack:
        sizes = [kernel.new_size() for _ in range(dice.weighted({1: 3, 2: 1}))]
        point = [stack.enter_context(loop(kernel, 0, it, down=dice.chance(0.1))) for it in sizes]
        cells = [kernel.cell(kernel.new_array(len(point), element), *point) for _ in range(2)]
        top, bottom = (values.read(kernel, cell, element) for cell in cells)
        if dice.chance(0.3):
            bottom = values.from_integer(kernel, point[-1].text, element)
        if dice.chance(0.4):
            bottom = values.root(bottom, element)
        kernel.emit(f"{element.value} term = {values.quotient(kernel, top, bottom, element)};")
        kernel.emit(f"{total} {dice.choice(['+= term', '-= term * term', f'+= term * {top}'])};")
        if dice.chance(0.3):
            kernel.emit(f"{dice.choice(cells)} = {dice.weighted({'term': 3, str(total): 1})};")
