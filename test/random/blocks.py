"""Products and sweeps whose loops the author has blocked or unrolled."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import values
from indices import Index, minimum
from kernel import CALL_COUNT, Kernel
from loops import loop
from tails import new_local
from variables import Place

Point = dict[str, Index]  # by axis


class _Update:
    """`target(i, j) += term(i, j, k)`, where the term may read the target's array."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel, dice = kernel, kernel.dice
        drawn = [kernel.new_size(smallest=1) for _ in range(dice.choice([1, 3, 3]))]
        self.sizes = dict(zip("ijk", drawn * 3, strict=False))
        self.element = kernel.element.arithmetic
        self.target = self._operand(dice.weighted({"ij": 5, "ji": 1}))
        self.left = self._operand(dice.weighted({"ik": 5, "ki": 2, "k": 1}))
        self.right = self._operand(dice.weighted({"kj": 5, "jk": 2}))
        if dice.chance(0.15):  # so that the order of the blocks or the lanes matters
            array, shift = kernel.arrays[0], dice.randint(0, 1)
            self.left = lambda at: kernel.cell(array, at["i"] + shift, at["k"])

    def _operand(self, axes: str) -> Callable[[Point], Place]:
        array = self.kernel.new_array(len(axes), self.kernel.element)
        return lambda at: self.kernel.cell(array, *(at[axis] for axis in axes))

    def term(self, at: Point) -> str:
        cells = self.left(at), self.right(at)
        return " * ".join(values.read(self.kernel, cell, self.element) for cell in cells)


def write_blocked(kernel: Kernel) -> None:
    dice, update = kernel.dice, _Update(kernel)
    with ExitStack() as stack:
        bounds = {axis: (kernel.constant(0), size) for axis, size in update.sizes.items()}
        for axis in dice.sample("ijk", dice.randint(1, 3)):
            bounds[axis] = stack.enter_context(_blocks(kernel, update.sizes[axis]))
        *outer, inner = list(dice.choice(["ijk", "ijk", "ikj", "jik", "kij"]))
        at = {axis: stack.enter_context(loop(kernel, *bounds[axis])) for axis in outer}
        is_local = inner == "k" and dice.chance(0.6)
        total = new_local(kernel, "sum", update.element, update.target(at)) if is_local else None
        with loop(kernel, *bounds[inner]) as at[inner]:
            kernel.emit(f"{total or update.target(at)} += {update.term(at)};")
        if total:
            kernel.emit(f"{update.target(at)} = {total};")


@contextmanager
def _blocks(kernel: Kernel, size: Index) -> Iterator[tuple[Index, Index]]:
    """Yields the start and the stop of each block."""
    dice, length = kernel.dice, kernel.dice.choice([2, 3, 4, 8, 16, 32])
    match dice.weighted({"stepped": 5, "numbered": 2, "whole": 2, "run-time": 1}):
        case "stepped":
            with loop(kernel, 0, size, step=length) as start:
                yield start, minimum(start + length, size)
        case "numbered":
            with loop(kernel, 0, (size + (length - 1)) // length) as number:
                yield number * length, minimum((number + 1) * length, size)
        case "whole":
            with loop(kernel, 0, size // length) as number:
                yield number * length, number * length + length
        case _:
            lengths = [dice.randint(1, 17) for _ in range(CALL_COUNT)]
            step = kernel.integer_parameter(kernel.fresh_name("block"), lengths)
            with loop(kernel, 0, size, step=step) as start:
                yield start, minimum(start + step, size)


def write_unrolled(kernel: Kernel) -> None:
    dice, update = kernel.dice, _Update(kernel)
    axis, count = dice.weighted({"i": 4, "j": 4, "k": 1}), dice.choice([2, 2, 3, 4, 4, 8])
    order = dice.choice(["ijk", "ijk", "jik", "ikj"])
    is_local = order[-1] == "k" and axis != "k" and dice.chance(0.75)
    offsets = list(range(count))
    # Some lanes come in another order, and some are not copies of the first.
    if dice.chance(0.15):
        dice.shuffle(offsets)
    if dice.chance(0.08):
        offsets[-1] = offsets[0]
    operators = ["+="] * count
    if dice.chance(0.08):
        operators[dice.randrange(count)] = "-="

    def nest(axes: str, at: Point, lanes: list[int], totals: list[Place]) -> None:
        def lane(offset: int) -> Point:
            return at | {axis: at[axis] + offset}

        if not axes:
            for number, offset in enumerate(lanes):
                target = totals[number] if totals else update.target(lane(offset))
                kernel.emit(f"{target} {operators[number]} {update.term(lane(offset))};")
        elif axes[0] == axis:
            size = update.sizes[axis]
            with loop(kernel, 0, size - (count - 1), step=count) as counter:
                nest(axes[1:], at | {axis: counter}, offsets, totals)
            if dice.chance(0.7):
                with loop(kernel, size // count * count, size) as counter:
                    nest(axes[1:], at | {axis: counter}, [0], totals)
        else:
            if is_local and axes == "k":
                totals = [new_local(kernel, "sum", update.element, 0) for _ in lanes]
            with loop(kernel, 0, update.sizes[axes[0]]) as counter:
                nest(axes[1:], at | {axes[0]: counter}, lanes, totals)
            for offset, total in zip(lanes, totals, strict=False):
                kernel.emit(f"{update.target(lane(offset))} = {total};")

    nest(order, {}, [0], [])
