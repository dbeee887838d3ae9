"""Time loops with several sweeps to a step, and with statements for the grid's boundary."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from stencils import sweep
from variables import Array


def write_time_steps(kernel: Kernel) -> None:
    dice = kernel.dice
    rank, radius = dice.weighted({1: 3, 2: 5, 3: 2}), dice.weighted({1: 5, 2: 1})
    largest = {1: 150, 2: 43, 3: 17}[rank]
    drawn = [kernel.new_size(largest, smallest=2) for _ in range(dice.choice([1, rank]))]
    sizes = (drawn * rank)[:rank]
    grid, other = kernel.new_array(rank), kernel.new_array(rank)
    with loop(kernel, dice.choice([0, 0, 1]), kernel.new_size(40 if rank == 1 else 13)) as step:

        def maybe_boundary(array: Array, share: float) -> None:
            if dice.chance(share):
                _boundary(kernel, array, sizes, step)

        maybe_boundary(grid, 0.3)
        scheme = dice.weighted({"copy back": 4, "alternate": 4, "staggered": 2})
        if scheme == "staggered":
            _staggered(kernel, grid, other, sizes)
        else:
            sweep(kernel, other, grid, sizes, radius, radius)
            maybe_boundary(other, 0.4)
            if scheme == "alternate":
                sweep(kernel, grid, other, sizes, radius, radius)
            else:
                sweep(kernel, grid, other, sizes, dice.choice([0, radius]), 0)
        maybe_boundary(grid, 0.3)


def _boundary(kernel: Kernel, grid: Array, sizes: list[Index], step: Index) -> None:
    dice = kernel.dice
    for axis in dice.sample(range(len(sizes)), dice.choice([1, 1, len(sizes)])):
        _faces(kernel, grid, sizes, axis, step)


def _faces(kernel: Kernel, grid: Array, sizes: list[Index], axis: int, step: Index) -> None:
    """Sets the cells at one or both ends of an axis."""
    dice, element = kernel.dice, grid.element
    ends, inside = [kernel.constant(0), sizes[axis] - 1], [kernel.constant(1), sizes[axis] - 2]
    kind, margin = dice.choice(["fixed", "driven", "mirrored", "periodic"]), dice.randint(0, 1)
    with ExitStack() as stack:
        others = sizes[:axis] + sizes[axis + 1 :]
        point = [stack.enter_context(loop(kernel, margin, size - margin)) for size in others]

        def cell(at: Index) -> str:
            return kernel.cell(grid, *point[:axis], at, *point[axis:]).text

        for side in dice.choice([[0], [1], [0, 1], [0, 1]]):
            if kind == "fixed":
                value = dice.choice(["0", kernel.coefficient(element)])
            elif kind == "driven" and len(kernel.arrays) < 8:
                value = values.read(kernel, kernel.cell(kernel.new_array(1), step), element)
            else:
                value = cell(inside[1 - side if kind == "periodic" else side])
            kernel.emit(f"{cell(ends[side])} = {value};")


def _staggered(kernel: Kernel, centres: Array, first: Array, sizes: list[Index]) -> None:
    """A field for each axis lives between the centres, and each takes the other's differences."""
    axes = range(len(sizes))
    fields = [first, *(kernel.new_array(len(sizes)) for _ in axes[1:])]

    def difference(target: Array, source: Array, point: list[Index], axis: int, by: int) -> str:
        moved = [at + by if number == axis else at for number, at in enumerate(point)]
        a, b = (
            values.read(kernel, kernel.cell(source, *p), target.element) for p in (moved, point)
        )
        return f"({a} - {b})"

    def update(target: Array, point: list[Index], change: str) -> None:
        factor = values.factor(kernel, target.element)
        kernel.emit(f"{kernel.cell(target, *point)} -= {factor} * {change};")

    for axis, field in enumerate(fields):
        with ExitStack() as stack:
            point = [stack.enter_context(loop(kernel, int(a == axis), sizes[a])) for a in axes]
            update(field, point, difference(field, centres, point, axis, -1))
    with ExitStack() as stack:
        point = [stack.enter_context(loop(kernel, 0, size - 1)) for size in sizes]
        terms = [difference(centres, fields[axis], point, axis, 1) for axis in axes]
        update(centres, point, f"({' + '.join(terms)})")
