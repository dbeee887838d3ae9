"""A loop whose iterations share nothing but a row that each fills and then uses."""

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array


def write_private_rows(kernel: Kernel) -> None:
    dice, element = kernel.dice, kernel.element
    rows, columns = kernel.new_size(), kernel.new_size()
    source = kernel.new_array(2, element)
    target = source if dice.chance(0.4) else kernel.new_array(2, element)
    if dice.chance(0.4):
        _eliminate(kernel, rows, columns, source, target)
        return
    work = kernel.new_array(1, element, local=dice.chance(0.5))
    with loop(kernel, 0, rows) as i:
        with loop(kernel, 0, columns) as j:
            value = values.read(kernel, kernel.cell(source, i, j), element)
            kernel.emit(f"{kernel.cell(work, j)} = {values.factor(kernel, element)} * {value};")
        if dice.chance(0.4):
            with loop(kernel, 1, columns) as j:
                before = values.read(kernel, kernel.cell(work, j - 1), element)
                kernel.emit(f"{kernel.cell(work, j)} += {before};")
        with loop(kernel, 0, columns) as j:
            if dice.chance(0.6):
                mirrored = values.read(kernel, kernel.cell(work, columns - 1 - j), element)
                kernel.emit(f"{kernel.cell(target, i, j)} += {mirrored};")
            else:
                with loop(kernel, 0, j + 1) as k:
                    earlier = values.read(kernel, kernel.cell(work, k), element)
                    kernel.emit(f"{kernel.cell(target, i, j)} += {earlier};")


def _eliminate(kernel: Kernel, rows: Index, columns: Index, source: Array, target: Array) -> None:
    """A sweep forth and one back. The row starts from a cell that the nest mostly leaves alone."""
    dice, element = kernel.dice, kernel.element
    work, is_across = kernel.new_array(1, element), dice.chance(0.6)
    with loop(kernel, 0, rows) as i:
        with loop(kernel, 0, columns) as j:
            cell = kernel.cell(source, *([j, i] if is_across else [i, j]))
            value, before = (
                values.read(kernel, it, element) for it in [cell, kernel.cell(work, j)]
            )
            factor = values.factor(kernel, element)
            kernel.emit(f"{kernel.cell(work, j + 1)} = {value} + {factor} * {before};")
        with loop(kernel, 0, columns, down=True) as j:
            value = values.read(kernel, kernel.cell(work, j + dice.randint(0, 1)), element)
            kernel.emit(f"{kernel.cell(target, *([j, i] if is_across else [i, j]))} += {value};")
        if dice.chance(0.15):
            last = values.read(kernel, kernel.cell(work, columns), element)
            kernel.emit(f"{kernel.cell(work, kernel.constant(0))} = {last};")
