"""Several sweeps over one matrix: products with vectors either way round, and rank-one updates."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array, Place


def write_matrix_sweeps(kernel: Kernel) -> None:
    dice, sweeps = kernel.dice, Sweeps(kernel)
    if dice.chance(0.25):
        sweeps.row_by_row()
        return
    with ExitStack() as stack:
        if dice.chance(0.15):
            stack.enter_context(loop(kernel, 0, kernel.new_size(4)))
        if dice.chance(0.3):
            sweeps.rank_one_update()
        axis = dice.randint(0, 1)
        for _ in range(dice.weighted({2: 3, 3: 1})):
            sweeps.product(axis)
            if dice.chance(0.25):
                sweeps.vector_update(axis)
            axis = 1 - axis if dice.chance(0.8) else axis


class Sweeps:
    """An axis is 0 for what has an entry for each row, and 1 for each column."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        n = kernel.new_size(dice.choice([43, 70]))
        self.sizes = [n, kernel.new_size(dice.choice([43, 70])) if dice.chance(0.6) else n]
        self.start = dice.weighted({0: 8, 1: 1})
        self.matrix = kernel.new_array(2)
        self.latest: dict[int, Array] = {}  # the last result along each axis

    def open(self, stack: ExitStack, axis: int) -> Index:
        opened = loop(self.kernel, self.start, self.sizes[axis], down=self.dice.chance(0.05))
        return stack.enter_context(opened)

    def operand(self, axis: int) -> Array:
        is_chained = axis in self.latest and self.dice.chance(0.65)
        return self.latest[axis] if is_chained else self.kernel.new_array(1)

    def read(self, target: Place, array: Array, *subscripts: Index) -> str:
        return values.read(self.kernel, self.kernel.cell(array, *subscripts), target.element)

    def add(self, target: Place, at: dict[int, Index], vector: Array, axis: int) -> None:
        kernel, dice = self.kernel, self.dice
        entry = self.read(target, self.matrix, at[0], at[1] + dice.chance(0.04))
        factor = self.read(target, vector, at[axis] + dice.chance(0.04))
        forms = {
            f"{target} += {entry} * {factor};": 8,
            f"{target} -= {values.factor(kernel, target.element)} * {entry} * {factor};": 2,
            f"{target} = MAX({target}, {entry} + {factor});": 1,
        }
        kernel.emit(dice.weighted(forms))

    def clear(self, vector: Array, axis: int) -> None:
        with ExitStack() as stack:
            self.kernel.emit(f"{self.kernel.cell(vector, self.open(stack, axis))} = 0;")

    def product(self, axis: int) -> None:
        kernel, dice = self.kernel, self.dice
        vector, result = self.operand(1 - axis), kernel.new_array(1)
        outer = dice.weighted({0: 3, 1: 1 + axis})
        if outer != axis and dice.chance(0.6):
            self.clear(result, axis)
        with ExitStack() as stack:
            at = {outer: self.open(stack, outer)}
            if outer == axis:
                self.dot_product(result, at, vector, 1 - axis)
            else:
                at[axis] = self.open(stack, axis)
                self.add(kernel.cell(result, at[axis]), at, vector, outer)
        self.latest[axis] = result

    def dot_product(self, result: Array, at: dict[int, Index], vector: Array, axis: int) -> None:
        kernel, dice = self.kernel, self.dice
        total = target = kernel.cell(result, at[1 - axis])
        if dice.chance(0.5):
            total = Place(kernel.fresh_name("sum"), target.element.arithmetic)
            kernel.emit(f"{total.element.value} {total} = 0;")
        elif dice.chance(0.6):
            kernel.emit(f"{target} = 0;")
        with ExitStack() as stack:
            self.add(total, at | {axis: self.open(stack, axis)}, vector, axis)
        if total is not target:
            kernel.emit(f"{target} {dice.choice(['=', '+='])} {total};")

    def row_by_row(self) -> None:
        """Both products take each row in turn, in one inner loop or in two."""
        kernel, dice = self.kernel, self.dice
        x, down, across = (kernel.new_array(1) for _ in range(3))
        if dice.chance(0.6):
            self.clear(across, 1)
        with ExitStack() as stack:
            at = {0: self.open(stack, 0)}
            is_fused = dice.chance(0.4)
            if not is_fused:
                self.dot_product(down, at, x, 1)
                self.latest[0] = down
            at[1] = self.open(stack, 1)
            self.add(kernel.cell(across, at[1]), at, self.operand(0), 0)
            if is_fused:
                self.add(kernel.cell(down, at[0]), at, x, 1)

    def rank_one_update(self) -> None:
        with ExitStack() as stack:
            i, j = self.open(stack, 0), self.open(stack, 1)
            target = self.kernel.cell(self.matrix, i, j)
            terms = [
                f"{self.read(target, self.operand(0), i)} * {self.read(target, self.operand(1), j)}"
                for _ in range(self.dice.randint(1, 2))
            ]
            self.kernel.emit(f"{target} += {' + '.join(terms)};")

    def vector_update(self, axis: int) -> None:
        with ExitStack() as stack:
            at = self.open(stack, axis)
            target = self.kernel.cell(self.latest[axis], at)
            self.kernel.emit(f"{target} += {self.read(target, self.kernel.new_array(1), at)};")
