"""Gaussian and Gauss-Jordan eliminations, with a search for the pivot and a way out on a bad one.

Some have a flaw: a detail for which the updates of a block of steps must not simply wait.
"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from enum import Enum, auto

import values
from indices import Index, Integer
from kernel import ADJACENT_CALL, CALL_COUNT, Kernel
from loops import loop
from tails import new_local, new_position
from variables import Element, Layout, Place, Plant

BLOCK = 32  # steps whose updates Lory delays together


class Flaw(Enum):
    NONE = auto()
    READS_AHEAD = auto()  # a step looks at a cell that may still lack updates
    ROW_NUMBER = auto()  # the update depends on where a row lies
    ROW_WEIGHT = auto()
    SKIPS_A_ROW = auto()
    EXCHANGES_COLUMNS = auto()
    EARLIER_ROW = auto()  # the search takes in rows that are done
    PART_OF_A_ROW = auto()
    ONE_WAY = auto()  # the exchange is none
    MULTIPLIERS_APART = auto()  # in a matrix whose rows are not exchanged
    OLD_POINTER = auto()  # to a row, from before the pointers were exchanged


def write_elimination(kernel: Kernel) -> None:
    _Elimination(kernel, exits=False).write()


def write_checked_elimination(kernel: Kernel) -> None:
    _Elimination(kernel, exits=True).write()


def write_exchanged_rows(kernel: Kernel) -> None:
    """On a table of rows, whose pointers are exchanged."""
    kernel.layout, kernel.global_share, kernel.stray_layout_share = Layout.ROWS, 0, 0
    kernel.restrict = False
    _Elimination(kernel, exits=kernel.dice.chance(0.4), swaps_pointers=True).write()


def make_singular(kernel: Kernel) -> None:
    """A column of zeros stays one, so it decides the step whose pivot is bad."""
    dice, matrix = kernel.dice, kernel.arrays[0]
    if matrix.has_row_table:
        return
    for call in dice.sample(range(ADJACENT_CALL, CALL_COUNT), 4):
        if n := kernel.sizes[0].value(call):
            edges = [0, BLOCK - 1, BLOCK, BLOCK + 1, 2 * BLOCK, n - 1]
            step = dice.choice([dice.choice(edges), dice.randrange(n), dice.randint(n // 2, n)])
            placement, stride = matrix.placements[call], matrix.extents[1].value(call)
            if step + (n - 1) * stride < placement.length:
                matrix.placements[call] = replace(placement, plant=Plant(step, n, "0", stride))


class _Elimination:
    def __init__(self, kernel: Kernel, exits: bool, swaps_pointers: bool = False) -> None:
        self.kernel, self.exits, self.swaps_pointers = kernel, exits, swaps_pointers
        self.dice = dice = kernel.dice
        self.real = kernel.element = dice.weighted({Element.DOUBLE: 3, Element.FLOAT: 1})
        kernel.stray_element_share = 0
        if dice.chance(0.06):
            kernel.layout, kernel.global_share = Layout.ROWS, 0
        self.n = kernel.new_size(dice.choice([70, 70, 70, 100]))
        self.columns = self.n + dice.weighted({0: 6, 1: 1})
        if dice.chance(0.08):
            self.columns = self.n + kernel.new_size(9)
        self.matrix = kernel.new_array(2)
        self.right_side = kernel.new_array(1) if dice.chance(0.25) else None
        self.is_jordan = dice.chance(0.3)
        self.flaw = dice.choice([*Flaw][1:]) if dice.chance(0.2 if exits else 0.35) else Flaw.NONE
        self.searches = self.flaw is not Flaw.NONE or dice.chance(0.5 if self.is_jordan else 0.9)
        self.carried = dice.weighted({"": 5, "swaps": 2, "sign": 1, "determinant": 1})

    def a(self, i: Index, j: Index) -> Place:
        return self.kernel.cell(self.matrix, i, j)

    def size(self, cell: Place) -> str:
        return f"fabs{self.real.suffix}({cell})"

    def write(self) -> None:
        kernel, dice = self.kernel, self.dice
        if self.carried:
            is_real = self.carried == "determinant"
            carried = Place(self.carried, self.real if is_real else Element.INT)
            initial = kernel.coefficient(self.real) if is_real else int(self.carried == "sign")
            kernel.declarations.append(f"{carried.element.value} {carried} = {initial};")
            kernel.export(carried)
        steps = self.n.as_signed() - 1 if dice.chance(0.12) else self.n
        if steps is not self.n:
            kernel.integer = kernel.integer.signed
        with loop(kernel, 0, steps) as k:
            p, size = self.search(k) if self.searches else (k, self.size(self.a(k, k)))
            exits_late = dice.chance(0.15)
            if self.exits and dice.chance(0.3):  # which the original makes again after a stop
                record = kernel.cell(kernel.new_array(1, Element.INT), k)
                kernel.emit(f"{record} {dice.choice(['=', '=', '+='])} {p};")
            if self.exits and not exits_late:
                self.exit(k, self.a(p, k), size)
            old_row = self.pointer_to(dice.choice([k, p])) if self.flaw is Flaw.OLD_POINTER else ""
            if self.searches:
                self.exchange(k, p)
            if old_row:
                kernel.emit(f"{old_row}[{k}] *= {kernel.coefficient(self.real)};")
            if self.exits and exits_late:
                self.exit(k, self.a(k, k), size)
            if self.carried == "determinant":
                kernel.emit(f"determinant *= {self.a(k, k)};")
            if self.flaw is Flaw.READS_AHEAD:
                self.read_ahead(k)
            (self.clear_all_rows if self.is_jordan else self.clear_below)(k)
        if self.exits:
            kernel.emit("done:;")

    def pointer_to(self, row: Index) -> str:
        name, first = self.kernel.fresh_name("row"), self.a(row, self.kernel.constant(0))
        self.kernel.emit(f"{self.real.value} *{name} = &{first};")
        return name

    def search(self, k: Index) -> tuple[Index, str]:
        """Returns the pivot's row and its size."""
        kernel, dice = self.kernel, self.dice
        p = new_position(kernel, "pivot", k, kernel.here(self.n))
        first = k + dice.weighted({1: 3, 0: 1})
        if self.flaw is Flaw.EARLIER_ROW:
            first = dice.choice([kernel.constant(0), k // 2])
        best = None
        if dice.chance(0.8):
            initial = self.size(self.a(k, k)) if dice.chance(0.75) or first.text != k.text else 0
            best = new_local(kernel, "best", self.real, initial)
        with loop(kernel, first, self.n) as i:
            size = self.size(self.a(i, k))
            test = f"{size} {dice.choice(['>', '>', '>='])} {best or self.size(self.a(p, k))}"
            with kernel.block(f"if ({test})"):
                kernel.emit(f"{p} = {i};")
                if best:
                    kernel.emit(f"{best} = {size};")
        return p, best.text if best else self.size(self.a(p, k))

    def exit(self, k: Index, pivot: Place, size: str) -> None:
        kernel, dice = self.kernel, self.dice
        tests = [f"{size} == 0", f"{pivot} == 0", f"{size} < 1e-12{self.real.suffix}"]
        if dice.chance(0.4):  # which a sound matrix may fail too
            limits = [1e-9, *dice.choices([1e-9, 1e-9, 0.02, 0.45], k=CALL_COUNT - 1)]
            tiny = kernel.parameter("tiny", self.real.value, limits)
            tests = [f"{size} < {tiny}", f"!({size} > {tiny})"]
        ways = [f"return {k + 1};", f"return {k + 1};", "return -1;", "goto done;", "break;"]
        if self.carried in ("swaps", "sign"):
            ways += [f"return {self.carried} * 1000 + {k};", "goto done;"]
        kernel.emit(f"if ({dice.choice(tests)}) {dice.choice(ways)}")

    def swap(self, one: Place, other: Place, back: str = "") -> None:
        kept = new_local(self.kernel, "kept", one.element, one)
        self.kernel.emit(f"{one} = {other};")
        self.kernel.emit(f"{other} = {back}{kept};")

    def swap_rows(self, one: Index, other: Index) -> None:
        kernel = self.kernel
        first, second = (kernel.row(self.matrix, row) for row in (one, other))
        if kernel.container.is_vector:
            kernel.emit(
                self.dice.choice([f"std::swap({first}, {second});", f"{first}.swap({second});"])
            )
            return
        kept = self.pointer_to(one)
        kernel.emit(f"{first} = {second};")
        if self.flaw is not Flaw.ONE_WAY:
            kernel.emit(f"{second} = {kept};")

    def exchange(self, k: Index, p: Index) -> None:
        kernel, dice, flaw = self.kernel, self.dice, self.flaw
        record = dice.weighted({"none": 2, "pivots": 2, "permutation": 2})
        if record == "pivots":
            kernel.emit(f"{kernel.cell(kernel.new_array(1, Element.INT), k)} = {p};")
        start, stop = kernel.constant(0), self.columns
        if flaw is Flaw.PART_OF_A_ROW:
            start, stop = dice.choice(
                [(k, stop), (k, stop), (k + 1, stop), (start + 1, stop), (start, k + 1)]
            )
        is_tested = dice.chance(0.6)
        differs = p.compare("!=", k)
        with kernel.block(f"if ({differs})") if is_tested else nullcontext():
            one, other = dice.sample([k, p], 2)
            if self.swaps_pointers:
                self.swap_rows(one, other)
            elif flaw is not Flaw.EXCHANGES_COLUMNS or dice.chance(0.5):
                with loop(kernel, start, stop) as j:
                    self.swap(self.a(one, j), self.a(other, j), "-" * (flaw is Flaw.ONE_WAY))
            if flaw is Flaw.EXCHANGES_COLUMNS:
                with loop(kernel, 0, self.n) as i:
                    self.swap(self.a(i, one), self.a(i, other))
            vectors = [kernel.new_array(1, Element.INT)] if record == "permutation" else []
            for vector in vectors + ([self.right_side] if self.right_side else []):
                self.swap(kernel.cell(vector, k), kernel.cell(vector, p))
            if self.carried:
                change = "swaps++;" if self.carried == "swaps" else f"{self.carried} *= -1;"
                kernel.emit(change if is_tested else f"if ({differs}) {change}")

    def read_ahead(self, k: Index) -> None:
        kernel, last = self.kernel, (self.n - 1).known_below(self.n)
        seen = kernel.cell(kernel.new_array(1), k)
        if self.dice.chance(0.6):
            i, j = self.dice.choice([(last, last), (k, last), (last, k), (k, kernel.constant(0))])
            kernel.emit(f"{seen} = {self.a(i, j)};")
            return
        with loop(kernel, k, self.n) as j:
            kernel.emit(f"{seen} += {self.a(self.dice.choice([j, k]), j)};")

    def subtract(self, k: Index, i: Index, factor: Place, start: Index | int) -> None:
        """Takes a multiple of the pivot's row from another."""
        kernel, weight = self.kernel, ""
        if self.flaw is Flaw.ROW_NUMBER:
            weight = f" * {values.from_integer(kernel, f'{i.cast(Integer.INT)} % 3', self.real)}"
        elif self.flaw is Flaw.ROW_WEIGHT:
            weight = f" * {kernel.cell(kernel.new_array(1), i)}"
        with loop(kernel, start, self.columns) as j:
            kernel.emit(f"{self.a(i, j)} -= {factor} * {self.a(k, j)}{weight};")
        if side := self.right_side:
            kernel.emit(f"{kernel.cell(side, i)} -= {factor} * {kernel.cell(side, k)};")

    def rows_below(self, k: Index) -> AbstractContextManager[Index]:
        if self.flaw is not Flaw.SKIPS_A_ROW:
            return loop(self.kernel, k + 1, self.n)
        start, stop = self.dice.choice([(k + 2, self.n), (k + 1, self.n - 1)])
        return loop(self.kernel, start, stop)

    def clear_below(self, k: Index) -> None:
        kernel, dice = self.kernel, self.dice
        scale = f"/ {self.a(k, k)}"
        if dice.chance(0.25):
            scale = f"* {new_local(kernel, 'inverse', self.real, f'1 {scale}')}"
        elif dice.chance(0.25):
            scale = f"/ {new_local(kernel, 'diagonal', self.real, self.a(k, k))}"
        form = dice.weighted({"ahead": 2, "in place": 2, "copied": 3, "dropped": 1.5})
        if self.flaw is Flaw.MULTIPLIERS_APART:
            form = "apart"
        if form == "ahead":
            with loop(kernel, k + 1, self.n) as i:
                kernel.emit(f"{self.a(i, k)} {scale.replace(' ', '= ', 1)};")
        with self.rows_below(k) as i:
            factor = kernel.cell(kernel.new_array(2), i, k) if form == "apart" else self.a(i, k)
            quotient = f"{self.a(i, k)} {scale}"
            if form != "ahead":
                stored = "" if form == "dropped" else f"{factor} = "
                if form in ("copied", "dropped"):
                    factor = new_local(kernel, "factor", self.real, stored + quotient)
                else:
                    kernel.emit(f"{stored}{quotient};")
            self.subtract(k, i, factor, k + (form != "dropped" or dice.chance(0.5)))

    def clear_all_rows(self, k: Index) -> None:
        """To invert in place, each step puts a column of the identity where it clears one."""
        kernel, dice = self.kernel, self.dice
        inverts = dice.chance(0.5)
        start = 0 if inverts else dice.choice([kernel.constant(0), k, k + 1])
        is_scaled = inverts or dice.chance(0.6)
        pivot = new_local(kernel, "diagonal", self.real, self.a(k, k))
        if inverts:
            kernel.emit(f"{self.a(k, k)} = {kernel.coefficient(self.real)};")
        if is_scaled:
            with loop(kernel, start, self.columns) as j:
                kernel.emit(f"{self.a(k, j)} /= {pivot};")
            if self.right_side:
                kernel.emit(f"{kernel.cell(self.right_side, k)} /= {pivot};")
        with (
            loop(kernel, int(self.flaw is Flaw.SKIPS_A_ROW), self.n) as i,
            kernel.block(f"if ({i.compare('!=', k)})"),
        ):
            value = self.a(i, k).text if is_scaled else f"{self.a(i, k)} / {pivot}"
            factor = new_local(kernel, "factor", self.real, value)
            if inverts:
                kernel.emit(f"{self.a(i, k)} = 0;")
            self.subtract(k, i, factor, start)
