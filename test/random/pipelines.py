"""Chains of nests in which each reads what the one before it wrote, some cells away."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array, Layout, Storage


def write_pipeline(kernel: Kernel) -> None:
    dice = kernel.dice
    rank = dice.weighted({1: 1, 2: 8, 3: 1})
    sizes = [kernel.new_size(17 if rank == 3 else dice.choice([43, 70])) for _ in range(rank)]
    source = kernel.new_array(rank)
    temporaries = [_temporary(kernel, rank) for _ in range(dice.weighted({1: 6, 2: 2, 3: 1}))]
    result = source if dice.chance(0.15) else kernel.new_array(rank)
    with ExitStack() as stack:
        if dice.chance(0.12):
            stack.enter_context(loop(kernel, 0, kernel.new_size(4)))
        # By axis, the cells at either end that the latest stage has left unwritten.
        margins = [(0, 0)] * rank
        written = [source]
        first_axis = dice.randrange(rank)
        for number, target in enumerate([*temporaries, result]):
            axes = dice.weighted({((first_axis + number) % rank,): 6, tuple(range(rank)): 2, (): 1})
            margins = _stage(kernel, target, written, sizes, margins, axes)
            written.append(target)


def _temporary(kernel: Kernel, rank: int) -> Array:
    storage = kernel.dice.weighted({Storage.HEAP: 4, Storage.ARGUMENT: 4, Storage.LOCAL: 1})
    array = kernel.new_array(rank, local=storage is not Storage.ARGUMENT)
    if storage is Storage.HEAP:
        array.storage = storage
        array.layout = kernel.dice.weighted({Layout.FLAT: 3, Layout.VARIABLE: 2, Layout.FIXED: 1})
    return array


def _stage(
    kernel: Kernel,
    target: Array,
    written: list[Array],
    sizes: list[Index],
    margins: list[tuple[int, int]],
    axes: tuple[int, ...],
) -> list[tuple[int, int]]:
    """Reads only cells that were written, along the axes. Returns the margins that it leaves."""
    dice, element = kernel.dice, target.element
    reaches = [
        dice.choice([(1, 1), (1, 1), (2, 2), (0, 2), (1, 0), (0, 1)]) if axis in axes else (0, 0)
        for axis in range(len(sizes))
    ]
    margins = [(a + back, b + on) for (a, b), (back, on) in zip(margins, reaches, strict=True)]
    order = [*range(len(sizes))]
    if dice.chance(0.12):
        order.reverse()
    with ExitStack() as stack:
        counters = {}
        for axis in order:
            start, end = margins[axis]
            opened = loop(kernel, start, sizes[axis] - end, down=dice.chance(0.05))
            counters[axis] = stack.enter_context(opened)
        point = [counters[axis] for axis in sorted(counters)]

        def tap(array: Array, shifts: list[int]) -> str:
            cell = kernel.cell(
                array, *(at + shift for at, shift in zip(point, shifts, strict=True))
            )
            return values.read(kernel, cell, element)

        if len(axes) == 1 and dice.chance(0.25):  # a loop over the taps, with weights
            back, on = reaches[axes[0]]
            kernel.emit(f"{element.arithmetic.value} sum = 0;")
            with loop(kernel, 0, kernel.constant(back + on + 1)) as k:
                weight = values.read(kernel, kernel.cell(kernel.new_array(1), k), element)
                moved = [at + k - back if axis in axes else at for axis, at in enumerate(point)]
                cell = values.read(kernel, kernel.cell(written[-1], *moved), element)
                kernel.emit(f"sum += {weight} * {cell};")
            value = "sum"
        else:
            shifts = [[-back for back, _ in reaches], [on for _, on in reaches]]
            for _ in range(dice.randint(0, 3)):
                shifts.append([dice.randint(-back, on) for back, on in reaches])
            value = _combine(kernel, target, [tap(written[-1], shift) for shift in shifts])
        if len(written) > 1 and dice.chance(0.25):
            value += f" - {tap(dice.choice(written[:-1]), [0] * len(point))}"
        kernel.emit(f"{kernel.cell(target, *point)} = {value};")
    return margins


def _combine(kernel: Kernel, target: Array, taps: list[str]) -> str:
    element = target.element
    match kernel.dice.weighted({"mean": 3, "weighted": 3, "any": 2}):
        case "mean":
            return f"({' + '.join(taps)}) / {len(taps)}"
        case "weighted":
            return " + ".join(f"{values.factor(kernel, element)} * {tap}" for tap in taps)
    rest = values.expression(kernel, element, lambda: kernel.dice.choice(taps[1:]), 2)
    return f"{taps[0]} + {rest}"
