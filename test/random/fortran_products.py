"""Fortran products of arrays with any lower bounds, into a result that a section first zeroes."""

from contextlib import ExitStack

from fortran import Routine
from fortran_arguments import Argument, Bounds, Passing
from kernel import CALL_COUNT, Kernel


def write_fortran_product(kernel: Kernel) -> None:
    routine = Routine(kernel)
    Product(routine).write()
    routine.finish()


class Product:
    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.dice = dice = routine.dice
        self.sizes = {axis: routine.kernel.new_size(dice.choice([43, 43, 70])) for axis in "ijk"}
        for size in self.sizes.values():
            routine.size(size)
        routine.integer("low", [dice.randint(-4, 5) for _ in range(CALL_COUNT)])
        habit = self.any_lower()
        self.lowers = {axis: habit if dice.chance(0.7) else self.any_lower() for axis in "ijk"}
        self.is_explicit = routine.passing is Passing.ASSUMED_SHAPE and dice.chance(0.6)
        self.axes: dict[Argument, str] = {}
        self.c = self.array("ij")
        self.a = self.array(dice.weighted({"ik": 3, "ki": 1}))
        self.b = self.array(dice.weighted({"kj": 3, "jk": 1}))

    def any_lower(self) -> str:
        return self.dice.weighted({"1": 3, "0": 2, "(-3)": 1, "2": 1, "low": 3})

    def array(self, axes: str) -> Argument:
        lowers = [self.lowers[a] if self.dice.chance(0.85) else self.any_lower() for a in axes]
        bounds = Bounds(lowers, self.is_explicit)
        array = self.routine.array(*(self.sizes[axis] for axis in axes), bounds=bounds)
        self.axes[array] = axes
        return array

    def cell(self, array: Argument, whole: str = "") -> str:
        """With a section along the axes that are whole."""
        subscripts = []
        for axis, lower in zip(self.axes[array], array.lowers, strict=True):
            if axis in whole:
                subscripts.append(self.dice.choice([":", f"{lower}:{self.last(axis, lower)}"]))
            else:
                shift = "" if lower == self.lowers[axis] else f" - {self.lowers[axis]} + {lower}"
                subscripts.append(axis + shift)
        return f"{array}({', '.join(subscripts)})"

    def last(self, axis: str, lower: str) -> str:
        return self.sizes[axis].text if lower == "1" else f"{lower} + {self.sizes[axis]} - 1"

    def open(self, stack: ExitStack, axis: str) -> None:
        first = self.lowers[axis]
        ranges = [(first, self.last(axis, first))]
        for array, axes in self.axes.items():
            if axis in axes and array.lowers[axes.index(axis)] == first:
                inquiry = f"bound({array}, {axes.index(axis) + 1})"
                ranges.append((f"l{inquiry}", f"u{inquiry}"))
        stack.enter_context(self.routine.do(axis, *self.dice.choice([ranges[0], ranges[-1]])))

    def write(self) -> None:
        dice, emit = self.dice, self.routine.emit
        order = dice.choice(["jki", "jki", "jik", "ijk", "ikj", "kji"])
        zeroes_all = order[0] == "k" or dice.chance(0.6)
        if zeroes_all:
            emit(f"{self.c if dice.chance(0.3) else self.cell(self.c, 'ij')} = 0")
        # The innermost loop may be a section too, but not a `sum`, whose bits vary with the level.
        whole = order[2] if order[2] != "k" and dice.chance(0.3) else ""
        with ExitStack() as stack:
            self.open(stack, order[0])
            if not zeroes_all:
                emit(f"{self.cell(self.c, order[1:])} = 0")
            for axis in order[1:].removesuffix(whole):
                self.open(stack, axis)
            c, a, b = (self.cell(array, whole) for array in (self.c, self.a, self.b))
            emit(f"{c} = {c} {dice.choice(['+', '+', '-', '+ alpha *'])} {a} * {b}")
