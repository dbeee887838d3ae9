"""Tables like edit distance's, where a cell follows from its left, upper and diagonal ones."""

from collections.abc import Callable
from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from optima import choose_cost_type, optimum, penalty
from rotations import rotate
from variables import Element, Place

# The cell in the current row (0) or the one before (1), at a column.
Rows = Callable[[int, Index], Place]


def write_alignment(kernel: Kernel) -> None:
    choose_cost_type(kernel)
    alignment = Alignment(kernel)
    forms = {alignment.full_table: 6, alignment.two_rows: 4, alignment.one_row: 1}
    kernel.dice.weighted(forms)()


class Alignment:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.element = kernel.element
        # Either the sizes count the symbols, or they count the border too.
        margin = dice.randint(0, 1)
        self.height, self.width = (
            kernel.new_size(dice.choice([43, 70]), smallest=1 - margin) + margin for _ in range(2)
        )
        symbol = dice.choice([Element.UINT8, Element.UINT8, Element.UNSIGNED])
        self.strings = [kernel.new_array(1, symbol) for _ in range(2)]
        self.extreme = dice.choice(["MIN", "MAX"])
        self.zero = kernel.constant(0)
        self.best = kernel.new_scalar() if dice.chance(0.25) else None

    def full_table(self) -> None:
        kernel, dice = self.kernel, self.dice
        table = kernel.new_array(2)
        gaps = kernel.new_array(2) if dice.chance(0.2) else None
        border = dice.choice(["given", "before", "before", "inside", "tested"])
        if border in ("before", "inside"):
            with loop(kernel, 0, self.width) as j:
                self.edge(kernel.cell(table, self.zero, j), j)
        if border == "before":
            with loop(kernel, 0, self.height) as i:
                self.edge(kernel.cell(table, i, self.zero), i)
        first = 0 if border == "tested" else 1
        with ExitStack() as stack:
            if border != "inside" and dice.chance(0.15):
                j = stack.enter_context(loop(kernel, first, self.width))
                i = stack.enter_context(loop(kernel, first, self.height))
            else:
                i = stack.enter_context(loop(kernel, first, self.height))
                if border == "inside":
                    self.edge(kernel.cell(table, i, self.zero), i)
                j = stack.enter_context(loop(kernel, first, self.width))
            if border == "tested":
                with kernel.block(f"if ({i} == 0 || {j} == 0)"):
                    self.edge(kernel.cell(table, i, j), i + j)
                stack.enter_context(kernel.block("else"))

            def rows(back: int, column: Index) -> Place:
                return kernel.cell(table, i.minus_smaller(1) if back else i, column)

            others = []
            if gaps:  # a second table, for gaps that are cheaper to extend than to open
                gap, extended = (kernel.cell(gaps, i, column) for column in (j, j.minus_smaller(1)))
                terms = [self.step(extended), self.step(rows(0, j.minus_smaller(1)))]
                optimum(kernel, self.extreme, gap, terms)
                others.append(gap.text)
            self.recurrence(rows, i, j, others)
        if dice.chance(0.5):
            self.result(kernel.cell(table, self.height - 1, self.width - 1))

    def two_rows(self) -> None:
        kernel, dice = self.kernel, self.dice
        kernel.restrict, kernel.global_share = False, 0
        turn = dice.weighted({"swap": 5, "copy": 2, "parity": 2})
        before = kernel.new_array(2 if turn == "parity" else 1)
        now = before if turn == "parity" else kernel.new_twin(before)

        def cell(row: Index, back: int, column: Index) -> Place:
            if turn == "parity":
                return kernel.cell(now, (row - back) % 2, column)
            return kernel.cell(before if back else now, column)

        with loop(kernel, 0, self.width) as j:
            self.edge(cell(kernel.constant(1), 1, j), j)
        with loop(kernel, 1, self.height) as i:
            self.edge(cell(i, 0, self.zero), i)
            with loop(kernel, 1, self.width) as j:
                self.recurrence(lambda back, column: cell(i, back, column), i, j, [])
            if turn == "swap":
                rotate(kernel, [before, now])
            elif turn == "copy":
                with loop(kernel, 0, self.width) as j:
                    kernel.emit(f"{cell(i, 1, j)} = {cell(i, 0, j)};")
        self.result(cell(self.height, 1, self.width - 1))

    def one_row(self) -> None:
        """A scalar carries the diagonal neighbour, which the row has lost by then."""
        kernel, row, type = self.kernel, self.kernel.new_array(1), self.element.value
        with loop(kernel, 1, self.height) as i:
            kernel.emit(f"{type} diagonal = {kernel.cell(row, self.zero)};")
            self.edge(kernel.cell(row, self.zero), i)
            with loop(kernel, 1, self.width) as j:

                def rows(back: int, column: Index) -> Place:
                    saved = Place("above" if column is j else "diagonal", self.element)
                    return saved if back else kernel.cell(row, column)

                kernel.emit(f"{type} above = {kernel.cell(row, j)};")
                self.recurrence(rows, i, j, [])
                kernel.emit("diagonal = above;")

    def recurrence(self, rows: Rows, i: Index, j: Index, others: list[str]) -> None:
        kernel, dice = self.kernel, self.dice
        previous = j.minus_smaller(1)
        target, diagonal = rows(0, j), rows(1, previous)
        sides = [rows(0, previous), rows(1, j)]
        a, b = (
            f"({kernel.cell(string, counter.minus_smaller(dice.randint(0, 1)))} & 3)"
            for string, counter in zip(self.strings, (i, j), strict=True)
        )
        match dice.weighted({"edit": 4, "common": 3, "scored": 2, "warped": 2}):
            case "edit":
                changed = f"{diagonal} + ({a} == {b} ? 0 : {penalty(kernel)})"
                terms = [*map(self.step, dice.sample(sides, dice.choice([1, 2, 2, 2]))), changed]
                optimum(kernel, self.extreme, target, terms + others)
            case "common":
                with kernel.block(f"if ({a} == {b})"):
                    kernel.emit(f"{target} = {self.step(diagonal)};")
                with kernel.block("else"):
                    optimum(kernel, self.extreme, target, [*map(str, sides), *others])
            case "scored":
                score = kernel.cell(kernel.new_array(2, Element.UINT8), i, j)
                cost = values.from_integer(kernel, f"{score} % 8", self.element)
                terms = [f"{diagonal} + {cost}", *(f"{s} - {penalty(kernel)}" for s in sides)]
                floor = ["0"] if dice.chance(0.5) else []
                optimum(kernel, self.extreme, target, terms + others + floor)
            case _:
                cost = values.from_integer(kernel, f"{a} ^ {b}", self.element)
                optimum(
                    kernel, self.extreme, target, [*map(str, [*sides, diagonal]), *others], cost
                )
        if self.best:
            kernel.emit(f"{self.best} = MAX({self.best}, {target});")

    def step(self, cell: Place) -> str:
        return f"{cell} + {penalty(self.kernel)}"

    def edge(self, cell: Place, distance: Index) -> None:
        value = values.from_integer(self.kernel, distance.text, self.element)
        self.kernel.emit(f"{cell} = {self.dice.choice([value, value, '0'])};")

    def result(self, cell: Place) -> None:
        name = self.kernel.fresh_name("result")
        self.kernel.emit(f"{self.element.value} {name} = {cell};")
        self.kernel.export(Place(name, self.element))
