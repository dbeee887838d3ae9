"""Irregular nests: any bounds, subscripts, conditions and statements, in any arrangement."""

from contextlib import AbstractContextManager
from math import prod

import values
from indices import Index, Integer, Interval, Precedence, maximum, minimum
from kernel import CALL_COUNT, Kernel
from loops import loop
from variables import Array, Element, Place

MAX_DEPTH = 4
# Inside this many iterations, further loops are short.
MANY_ITERATIONS = 10_000


def write_nests(kernel: Kernel) -> None:
    Nests(kernel).write()


class Nests:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.depth = dice.weighted({1: 1, 2: 6, 3: 2.5, MAX_DEPTH: 0.7})
        self.depth = max(self.depth, 3) if kernel.has_planes else self.depth
        # The chance of each departure from a plain rectangular nest.
        self.oddity = dice.choice([0.05, 0.15, 0.3])
        for _ in range(dice.randint(1, 3)):
            kernel.new_size(19 if self.depth == MAX_DEPTH else 43)
        ranks = [3 if kernel.has_planes else min(self.depth, dice.choice([2, 2, 3]))]
        ranks += [dice.randint(1, min(self.depth + 1, 3)) for _ in range(dice.randint(1, 3))]
        self.arrays = [kernel.new_array(rank) for rank in ranks]
        for _ in range(dice.weighted({0: 6, 1: 3, 2: 1})):
            kernel.new_scalar()
        self.table: Array | None = None
        self.temporary: Array | None = None

    def write(self) -> None:
        self.nest(self.depth)
        for _ in range(self.dice.weighted({0: 7, 1: 2.5, 2: 0.5})):
            if self.dice.chance(0.2):
                self.assignment()
            self.nest(self.dice.randint(1, min(self.depth, 3)))

    def odd(self, scale: float = 1) -> bool:
        return self.dice.chance(self.oddity * scale)

    # Loops

    def nest(self, depth: int) -> None:
        if depth == 0:
            for _ in range(self.dice.weighted({1: 8, 2: 2, 3: 0.3})):
                self.statement()
            return
        with self.any_loop():
            if depth > 1 and self.dice.chance(0.15):
                self.statement()
            if depth > 1 and self.odd(0.25):
                with self.kernel.block(f"if ({self.affine_condition()})"):
                    self.nest(depth - 1)
            else:
                self.nest(depth - 1)
            if depth > 1 and self.dice.chance(0.2):
                self.nest(self.dice.randrange(min(depth, 2)))

    def any_loop(self) -> AbstractContextManager[Index]:
        kernel, dice = self.kernel, self.dice
        start, stop = kernel.constant(dice.choice([0, 0, 0, 1, 2])), self.size()
        if prod(outer.counter.highest + 1 for outer in kernel.loops) > MANY_ITERATIONS:
            stop = kernel.constant(dice.randint(3, 6))
        elif kernel.loops and dice.chance(0.15 + self.oddity):
            start, stop = self.dependent_range(start, stop)
        elif self.odd():
            stop = self.odd_size()
        step = dice.choice([2, 2, 3, 4]) if self.odd(0.6) else 1
        return loop(kernel, start, stop, step=step, down=self.odd(0.8))

    def size(self) -> Index:
        return self.dice.choice(self.kernel.sizes)

    def odd_size(self) -> Index:
        dice = self.dice
        if self.kernel.final_counters:
            return dice.choice(self.kernel.final_counters)
        size, other, divisor = self.size(), self.size(), dice.randint(2, 5)
        return dice.choice(
            [
                self.kernel.constant(dice.randint(2, 40)),
                size + dice.choice([-2, -1, 1]),
                size // divisor,
                (size + other) // 2,
                size.minus_smaller(size % divisor),
                size - other // 2,
                minimum(size, other + 1),
                maximum(size, self.kernel.constant(divisor)),
            ]
        )

    def dependent_range(self, start: Index, stop: Index) -> tuple[Index, Index]:
        dice = self.dice
        outer, width = self.counter(), dice.randint(2, 9)
        if dice.chance(0.6):
            edge = outer + dice.randint(0, 1)
            return dice.choice([(start, edge), (edge, stop)])
        return dice.choice(
            [
                (start, stop - outer),
                (start, minimum(outer + 1, stop)),
                (start, outer // 2 + 1),
                (outer % width, stop),
                (outer, outer + width),
                (outer - width, stop),
                (maximum(outer - width, start), minimum(outer + width, stop)),
                (outer * 2, stop),
            ]
        )

    # Subscripts

    def counter(self) -> Index:
        if not self.kernel.loops:
            return self.kernel.constant(self.dice.randint(0, 2))
        return self.dice.choice(self.kernel.loops).counter

    def cell(self, array: Array | None = None) -> Place:
        """Mostly a cell that the inner counters select, in their order."""
        dice = self.dice
        array = array or dice.choice(self.arrays)
        counters = [open_loop.counter for open_loop in self.kernel.loops]
        if dice.chance(0.4):
            dice.shuffle(counters)
        while len(counters) < array.rank:
            counters.insert(0, self.counter())
        chosen = counters[-array.rank :]
        *outer, inner = (self.subscript(counter) for counter in chosen)
        return self.kernel.cell(array, *outer, self.innermost(inner))

    def innermost(self, subscript: Index) -> Index:
        """A last say over the last subscript, for subclasses."""
        return subscript

    def subscript(self, counter: Index) -> Index:
        dice = self.dice
        if self.odd(0.05):
            return self.looked_up()
        if self.kernel.loops and self.odd(0.6):
            own = dice.choice(self.kernel.loops)
            counter = dice.choice(
                [
                    self.kernel.constant(dice.randint(0, 3)),
                    counter + self.counter(),
                    counter + self.size(),
                    counter * 2,
                    counter // dice.randint(2, 4),
                    counter % dice.randint(2, 4),
                    own.stop.minus_smaller(own.counter).minus_smaller(1),
                    own.counter.minus_smaller(own.start),
                ]
            )
        shift = dice.choice([-2, -1, -1, 1, 1, 2]) if dice.chance(0.3) else 0
        return counter + max(shift, -self.kernel.here(counter).lowest)

    def looked_up(self) -> Index:
        """A subscript that depends on data, and is in range whatever the data are."""
        self.table = self.table or self.kernel.new_array(1, Element.UNSIGNED)
        entry = self.kernel.cell(self.table, self.counter().never_negative())
        anything = Index(entry.text, Integer.UNSIGNED, (Interval(0, 2**32 - 1),) * CALL_COUNT)
        size = self.kernel.here(self.size())
        return anything % (size if size.lowest > 0 else size + 1)

    # Values and conditions

    def value(self, element: Element) -> str:
        depth = self.dice.weighted({0: 2, 1: 6, 2: 2})
        return values.expression(self.kernel, element, lambda: self.leaf(element), depth)

    def leaf(self, element: Element) -> str:
        kernel, dice = self.kernel, self.dice
        if kernel.scalars and dice.chance(0.25):
            return values.read(kernel, dice.choice(kernel.scalars), element)
        if dice.chance(0.05):
            return values.from_integer(kernel, self.counter().text, element)
        if dice.chance(0.05):
            return kernel.coefficient(element)
        return values.read(kernel, self.cell(), element)

    def affine_condition(self) -> str:
        dice = self.dice
        counter, divisor = self.counter(), dice.randint(2, 4)
        left, right = dice.choice(
            [
                (counter, self.counter() + dice.randint(-2, 2)),
                (counter + self.counter(), self.size()),
                (counter, self.size() // divisor),
                (counter, self.kernel.constant(dice.randint(0, 9))),
                ((counter + self.counter()) % divisor, self.kernel.constant(1)),
                (counter, minimum(self.size(), self.counter() + divisor)),
                (self.size(), self.kernel.constant(dice.randint(1, 30))),
            ]
        )
        condition = left.compare(dice.choice(["<", "<=", ">", ">=", "==", "!="]), right)
        if dice.chance(0.2):
            return f"({condition}) {dice.choice(['&&', '||'])} ({self.affine_condition()})"
        return condition

    def data_condition(self) -> str:
        cell = self.cell()
        if self.dice.chance(0.5):
            return f"{cell} > 0" if cell.element.is_real else f"{cell} & 4"
        return f"{cell} < {self.leaf(cell.element)}"

    # Statements

    def statement(self) -> None:
        has_room = len(self.kernel.loops) < max(self.depth, 2)
        self.dice.weighted(
            {
                self.assignment: 10,
                self.swap: 0.5 if self.kernel.scalars else 0,
                self.row_exchange: 0.4 * any(array.has_row_table for array in self.arrays),
                self.affine_branch: 8 * self.oddity,
                self.data_branch: 6 * self.oddity,
                self.switch: 2 * self.oddity,
                self.accumulation: 5 * has_room,
                self.row_temporary: 4 * has_room,
                self.row_transfer: 4 * has_room,
            }
        )()

    def assignment(self) -> None:
        scalars, dice = self.kernel.scalars, self.dice
        target = dice.choice(scalars) if scalars and dice.chance(0.3) else self.cell()
        operator = dice.choice(["=", "=", "+=", "+=", "-=" if target.element.is_real else "^="])
        self.kernel.emit(f"{target} {operator} {self.value(target.element)};")

    def swap(self) -> None:
        kernel, dice = self.kernel, self.dice
        scalar = dice.choice(kernel.scalars)
        others = [other for other in kernel.scalars if other != scalar]
        other = dice.choice(others) if others else self.cell()
        saved = Place(kernel.fresh_name("old"), scalar.element)
        kernel.emit(f"{saved.element.value} {saved} = {scalar};")
        kernel.emit(f"{scalar} = {values.read(kernel, other, scalar.element)};")
        kernel.emit(f"{other} = {values.read(kernel, saved, other.element)};")

    def row_exchange(self) -> None:
        """Writes to a table of row pointers, as pivoting does."""
        kernel = self.kernel
        array = self.dice.choice([array for array in self.arrays if array.has_row_table])
        first, second = (kernel.row(array, self.counter().never_negative()) for _ in range(2))
        if array.container.is_vector:
            kernel.emit(f"{first}.swap({second});")
            return
        saved = kernel.fresh_name("row")
        kernel.emit(f"{array.entry_type}{saved} = {first};")
        kernel.emit(f"{first} = {second};")
        kernel.emit(f"{second} = {saved};")

    def affine_branch(self) -> None:
        self.branch(self.affine_condition())

    def data_branch(self) -> None:
        self.branch(self.data_condition())

    def branch(self, condition: str) -> None:
        with self.kernel.block(f"if ({condition})"):
            if self.dice.chance(0.2):
                self.statement()
            else:
                self.assignment()
        if self.dice.chance(0.4):
            with self.kernel.block("else"):
                self.assignment()

    def switch(self) -> None:
        kernel, dice = self.kernel, self.dice
        cell = self.cell()
        if dice.chance(0.25):
            selector = f"{self.counter().operand(Precedence.PRODUCT)} % 4"
        elif cell.element.is_real:
            selector = f"({cell} > 0) + 2 * ({self.data_condition()} ? 1 : 0)"
        else:
            selector = f"{cell} % 4"
        with kernel.block(f"switch ({selector})"):
            for label in dice.sample(["case 0", "case 1", "case 3", "default"], dice.randint(2, 3)):
                with kernel.block(f"{label}:"):
                    self.assignment()
                    if dice.chance(0.8):
                        kernel.emit("break;")

    def accumulation(self) -> None:
        kernel, target = self.kernel, self.cell()
        total = Place(kernel.fresh_name("sum"), target.element)
        kernel.emit(f"{total.element.value} {total} = {self.dice.choice(['0', target.text])};")
        with self.any_loop():
            kernel.emit(f"{total} += {self.value(total.element)};")
        kernel.emit(f"{target} = {total};")

    def row_temporary(self) -> None:
        """Fills a row and then uses it; every outer iteration reuses the same one."""
        kernel, size = self.kernel, self.size()
        self.temporary = self.temporary or kernel.new_array(1, local=self.dice.chance(0.5))
        with loop(kernel, 0, size) as counter:
            cell = kernel.cell(self.temporary, counter)
            kernel.emit(f"{cell} = {self.value(cell.element)};")
        with loop(kernel, 0, size) as counter:
            cell, target = kernel.cell(self.temporary, counter + self.odd()), self.cell()
            operator = self.dice.choice(["=", "+="])
            kernel.emit(f"{target} {operator} {values.read(kernel, cell, target.element)};")

    def row_transfer(self) -> None:
        """Zeroes or copies a row, which LLVM may turn into memset, memcpy or memmove."""
        kernel, dice = self.kernel, self.dice
        outer = [self.counter().never_negative() for _ in range(2)]
        with loop(kernel, 0, self.size()) as counter:
            target, source = (
                kernel.cell(array, *outer[: array.rank - 1], counter + self.odd())
                for array in dice.choices(self.arrays, k=2)
            )
            value = "0" if dice.chance(0.5) else values.read(kernel, source, target.element)
            kernel.emit(f"{target} = {value};")
