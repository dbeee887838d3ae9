"""Stencils under a time loop, which reach the skewed tiles and the wavefronts."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array


def grid_sizes(kernel: Kernel) -> list[Index]:
    dice = kernel.dice
    rank = 3 if kernel.has_planes else dice.weighted({1: 3, 2: 6, 3: 1})
    sizes = [kernel.new_size(17 if rank == 3 else 43) for _ in range(dice.choice([1, rank]))]
    return (sizes * rank)[:rank]


def write_stencil(kernel: Kernel) -> None:
    dice = kernel.dice
    sizes = grid_sizes(kernel)
    rank, radius = len(sizes), dice.weighted({1: 5, 2: 1})
    grid = kernel.new_array(rank)
    scheme = dice.weighted({"in place": 6, "two sweeps": 1, "alternate": 2, "copy back": 1})
    with loop(kernel, 0, kernel.new_size(40 if rank == 1 else 13)):
        if scheme in ("in place", "two sweeps"):
            for _ in range(1 if scheme == "in place" else 2):
                sweep(kernel, grid, grid, sizes, radius, radius)
        else:
            other = kernel.new_array(rank)
            sweep(kernel, other, grid, sizes, radius, radius)
            sweep(kernel, grid, other, sizes, radius, radius if scheme == "alternate" else 0)


def sweep(
    kernel: Kernel,
    target: Array,
    source: Array,
    sizes: list[Index],
    border: int,
    radius: int,
    older: Array | None = None,
) -> None:
    """Sets each inner cell of the target from the source's cells within the radius."""
    dice, element = kernel.dice, target.element
    with ExitStack() as stack:
        point = [
            stack.enter_context(
                loop(
                    kernel,
                    border,
                    size - border,
                    step=dice.weighted({1: 20, 2: 1}),
                    down=dice.chance(0.08),
                )
            )
            for size in sizes
        ]

        def neighbour(diagonal: bool) -> str:
            moved = range(len(point)) if diagonal else [dice.randrange(len(point))]
            subscripts = [
                counter + (dice.randint(-radius, radius) if axis in moved else 0)
                for axis, counter in enumerate(point)
            ]
            return values.read(kernel, kernel.cell(source, *subscripts), element)

        diagonal = dice.chance(0.3)
        terms = [neighbour(diagonal) for _ in range(dice.randint(2, 5) if radius else 1)]
        if radius and dice.chance(0.2):
            weight = kernel.cell(kernel.new_array(1), point[-1])
            terms[0] += f" * {values.read(kernel, weight, element)}"
        if not radius:
            value = terms[0]
        elif dice.chance(0.5):
            value = f"{values.factor(kernel, element)} * ({' + '.join(terms)})"
        else:
            value = " + ".join(f"{values.factor(kernel, element)} * {term}" for term in terms)
        if older:
            value += f" - {values.read(kernel, kernel.cell(older, *point), element)}"
        kernel.emit(f"{kernel.cell(target, *point)} = {value};")
