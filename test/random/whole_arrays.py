"""Grids that are taken as one run of cells by some stages, and row by row by others."""

from contextlib import nullcontext

import values
from indices import Index, Precedence
from kernel import Kernel
from loops import loop
from variables import Array, Layout, Place


def write_whole_arrays(kernel: Kernel) -> None:
    WholeArrays(kernel).write()


class WholeArrays:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        kernel.stray_layout_share = kernel.global_share = 0
        kernel.layout = dice.weighted({Layout.FLAT: 5, Layout.VARIABLE: 2, Layout.FIXED: 2})
        kernel.may_overlap, kernel.adjoins = dice.chance(0.5), dice.chance(0.5)
        self.rows, self.columns = (
            kernel.constant(dice.randint(3, 33))
            if kernel.layout is Layout.FIXED
            else kernel.new_size(33, smallest=1)
            for _ in range(2)
        )
        self.is_repeated = dice.chance(0.8)
        self.grids = [self.new_grid() for _ in range(dice.randint(2, 3))]
        self.time = kernel.constant(0)

    def new_grid(self) -> Array:
        """Some have a plane for each repetition."""
        rank = 3 if self.is_repeated and self.dice.chance(0.5) else 2
        grid = self.kernel.new_array(rank, self.kernel.element)
        grid.exact_extents = {rank - 2: self.rows, rank - 1: self.columns}
        return grid

    def write(self) -> None:
        kernel, dice = self.kernel, self.dice
        flat = {self.fill: 3, self.copy: 3, self.flat_loop: 3}
        stages = [dice.weighted(flat), dice.choice([self.product, self.sweep])]
        for _ in range(dice.randint(0, 2)):
            stages.insert(dice.randint(0, 2), dice.weighted(flat | {self.sweep: 4}))
        repeated = loop(kernel, 0, kernel.new_size(7)) if self.is_repeated else None
        with repeated or nullcontext(self.time) as self.time:
            for stage in stages:
                # Most stages write the first grid, so that one array is seen in both ways.
                stage(*(self.grids[:2] if dice.chance(0.6) else dice.sample(self.grids, 2)))

    def cell(self, grid: Array, row: Index, column: Index) -> Place:
        return self.kernel.cell(grid, *[self.time][: grid.rank - 2], row, column)

    def read(self, cell: Place) -> str:
        return values.read(self.kernel, cell, self.kernel.element)

    def runs(self, *grids: Array) -> tuple[list[str], Index]:
        """The address of a run of cells in each grid, and its length. Some end within a row."""
        kernel, rows, columns = self.kernel, self.rows, self.columns
        zero, whole = kernel.constant(0), rows * columns
        row, length = self.dice.weighted(
            {
                (zero, whole): 8,
                (zero, rows // 2 * columns): 1,
                (rows // 2, rows.minus_smaller(rows // 2) * columns): 1,
                (zero, whole.minus_smaller(1)): 1,
            }
        )
        for grid in grids:
            self.cell(grid, rows - 1, columns - 1)
        return [f"&{self.cell(grid, row, zero)}" for grid in grids], length

    def bytes(self, length: Index) -> str:
        return f"{length.operand(Precedence.PRODUCT)} * sizeof({self.kernel.element.value})"

    def fill(self, target: Array, _: Array) -> None:
        (start,), length = self.runs(target)
        byte = 0 if target.element.is_real else self.dice.choice([0, 0, 1, 255])
        self.kernel.emit(f"memset({start}, {byte}, {self.bytes(length)});")

    def copy(self, target: Array, source: Array) -> None:
        starts, length = self.runs(*self.dice.sample([target, source], 2))
        name = "memmove" if self.kernel.may_overlap else "memcpy"
        self.kernel.emit(f"{name}({', '.join(starts)}, {self.bytes(length)});")

    def flat_loop(self, target: Array, source: Array) -> None:
        kernel = self.kernel
        starts, length = self.runs(target, source)
        with loop(kernel, 0, length) as at:
            cell, other = (Place(f"({start})[{at}]", kernel.element) for start in starts)
            scaled = f"{values.factor(kernel, kernel.element)} * {self.read(cell)}"
            value = self.dice.choice(["0", other.text, scaled, f"{scaled} + {self.read(other)}"])
            kernel.emit(f"{cell} = {value};")

    def product(self, target: Array, source: Array) -> None:
        kernel, weights = self.kernel, self.kernel.new_array(2)
        with (
            loop(kernel, 0, self.rows) as i,
            loop(kernel, 0, self.columns) as j,
            loop(kernel, 0, self.rows) as k,
        ):
            term = f"{self.read(kernel.cell(weights, i, k))} * {self.read(self.cell(source, k, j))}"
            kernel.emit(f"{self.cell(target, i, j)} += {term};")

    def sweep(self, target: Array, source: Array) -> None:
        kernel, dice = self.kernel, self.dice
        order = -1 if dice.chance(0.4) else 1
        outer, inner = [self.rows, self.columns][::order]
        with loop(kernel, 1, outer) as first, loop(kernel, 1, inner) as second:
            i, j = [first, second][::order]
            cells = [
                self.cell(dice.choice([source, target]), *at) for at in [(i - 1, j), (i, j - 1)]
            ]
            value = (
                f"{values.factor(kernel, kernel.element)} * ({' + '.join(map(self.read, cells))})"
            )
            kernel.emit(f"{self.cell(target, i, j)} += {value};")
