"""Sweeps over a grid in place: in colours, with a residual, or with arms that read other cells."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array, Element, Place


def _neighbours(kernel: Kernel, grid: Array, i: Index, j: Index) -> str:
    dice = kernel.dice
    steps = [(0, -1), *dice.sample([(0, 1), (-1, 0), (1, 0)], dice.randint(1, 3))]
    if dice.chance(0.15):
        steps.append((dice.choice([-1, 1]), dice.choice([-1, 1])))
    cells = [kernel.cell(grid, i + down, j + across) for down, across in steps]
    terms = " + ".join(values.read(kernel, cell, grid.element) for cell in cells)
    return f"{values.factor(kernel, grid.element)} * ({terms})"


def _in_colours(kernel: Kernel, grid: Array, rows: Index, columns: Index) -> None:
    dice = kernel.dice
    colours = dice.weighted({2: 5, 3: 1})
    with ExitStack() as stack:
        colour = stack.enter_context(loop(kernel, 0, kernel.constant(colours)))
        i = stack.enter_context(loop(kernel, 1, rows - 1, down=dice.chance(0.1)))
        if dice.chance(0.5):
            first = (i + colour) % colours + 1
            j = stack.enter_context(loop(kernel, first, columns - 1, step=colours))
        else:
            j = stack.enter_context(loop(kernel, 1, columns - 1, down=dice.chance(0.1)))
            stack.enter_context(kernel.block(f"if ({((i + j) % colours).compare('==', colour)})"))
        kernel.emit(f"{kernel.cell(grid, i, j)} = {_neighbours(kernel, grid, i, j)};")


def _with_a_residual(kernel: Kernel, grid: Array, rows: Index, columns: Index) -> None:
    element = grid.element
    total = Place(kernel.fresh_name("residual"), element)
    kernel.emit(f"{element.value} {total} = 0;")
    kernel.export(total)
    with loop(kernel, 1, rows - 1) as i, loop(kernel, 1, columns - 1) as j:
        cell = kernel.cell(grid, i, j)
        kernel.emit(f"{element.value} change = {_neighbours(kernel, grid, i, j)} - {cell};")
        kernel.emit(f"{cell} += {values.factor(kernel, element)} * change;")
        kernel.emit(f"{total} += {kernel.dice.choice(['change', 'change * change'])};")


def _with_arms(kernel: Kernel, grid: Array, rows: Index, columns: Index) -> None:
    keys = [kernel.new_array(1, grid.element) for _ in range(2)]
    with loop(kernel, 1, rows) as i, loop(kernel, 1, columns) as j:
        cell = kernel.cell(grid, i, j)
        with kernel.block(f"if ({kernel.cell(keys[0], i)} < {kernel.cell(keys[1], j)})"):
            kernel.emit(f"{cell} = {kernel.cell(grid, i - 1, j - 1)} + 1;")
        with kernel.block("else"):
            above, left = kernel.cell(grid, i - 1, j), kernel.cell(grid, i, j - 1)
            kernel.emit(f"{cell} = {kernel.dice.choice(['MAX', 'MIN'])}({above}, {left});")


def write_relaxation(kernel: Kernel) -> None:
    dice = kernel.dice
    element = kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
    write = dice.weighted({_in_colours: 2, _with_a_residual: 1, _with_arms: 1})
    write(kernel, kernel.new_array(2, element), kernel.new_size(), kernel.new_size(67))
