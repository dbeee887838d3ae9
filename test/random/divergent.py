"""Independent iterations that branch on data, loop on data and call libm: lanes under masks."""

from collections.abc import Iterator
from contextlib import contextmanager

import values
from index_arrays import entry, new_subscripts
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from points import condition, each_point, load, new_cell, plant_infinities
from tails import below, new_local, new_position
from variables import Element, Place

MAX_DEPTH = 3


def write_divergent(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.library_share = dice.choice([0, 0, 0.15, 0.4])
    kernel.adjoins = dice.chance(0.5)
    if dice.chance(0.3):
        plant_infinities(kernel)
    with each_point(kernel) as point:
        Body(kernel, point).write()


class Body:
    def __init__(self, kernel: Kernel, point: list[Index]) -> None:
        self.kernel, self.dice, self.point = kernel, kernel.dice, point
        self.element = kernel.element.arithmetic
        self.locals = [
            new_local(kernel, "value", self.element, load(kernel, point))
            for _ in range(self.dice.randint(1, 3))
        ]
        # Two sizes serve all tables and loops, since a kernel has only so many.
        self.entries, self.rounds = (kernel.new_size(most, smallest=1) for most in (43, 12))
        # The same in all lanes. In the ordinary call it leaves each branch to the data.
        modes = [1, *self.dice.choices([0, 1], k=CALL_COUNT - 1)]
        self.mode = kernel.parameter("mode", "int", modes)
        self.depth = 0
        self.statements_left = self.dice.randint(3, 9)

    def write(self) -> None:
        if self.dice.chance(0.15):
            self.kernel.emit(f"if ({self.test()}) continue;")
        self.dice.choice([self.branch, self.branch, self.search, self.decay])()
        self.statements()
        total = " + ".join(map(str, self.locals))
        self.kernel.emit(f"{new_cell(self.kernel, self.point)} = {total};")

    def statements(self) -> None:
        plain = {self.assign: 5, self.store: 2, self.gather: 1, self.scatter: 1, self.partial: 2}
        nested = {self.branch: 4, self.switch: 0.7, self.search: 1.5, self.decay: 1, self.sum: 0.7}
        for _ in range(self.dice.randint(1, 2)):
            self.statements_left -= 1
            may_nest = self.depth < MAX_DEPTH and self.statements_left > 0
            self.dice.weighted(plain | nested if may_nest else plain)()

    @contextmanager
    def nested(self, header: str) -> Iterator[None]:
        self.depth += 1
        with self.kernel.block(header):
            yield
        self.depth -= 1

    def local(self) -> Place:
        return self.dice.choice(self.locals)

    def value(self) -> str:
        def leaf() -> str:
            return load(self.kernel, self.point) if self.dice.chance(0.15) else self.local().text

        return values.expression(self.kernel, self.element, leaf, self.dice.randint(1, 2))

    def test(self) -> str:
        first, second = (condition(self.kernel, self.local(), self.element) for _ in range(2))
        tests = {
            first: 6,
            f"{self.local()} < {load(self.kernel, self.point)}": 1.5,
            f"{second} {self.dice.choice(['&&', '||'])} {first}": 2,
            f"{self.mode} && {first}": 0.5,
            f"!{self.mode} || {first}": 0.5,
            f"{self.point[-1]} % 3 != 0 && {first}": 0.5,
        }
        return self.dice.weighted(tests)

    def assign(self) -> None:
        self.kernel.emit(f"{self.local()} {self.dice.choice(['=', '+='])} {self.value()};")

    def store(self) -> None:
        cell = new_cell(self.kernel, self.point)
        self.kernel.emit(f"{cell} {self.dice.choice(['=', '+='])} {self.value()};")

    def table_cell(self) -> Place:
        kernel, at = self.kernel, self.point[-1]
        subscript = entry(kernel, new_subscripts(kernel, at, self.entries), at, self.entries)
        return new_cell(kernel, [subscript], self.element)

    def gather(self) -> None:
        self.kernel.emit(f"{self.local()} += {self.table_cell()};")

    def scatter(self) -> None:
        """Mostly into a row of the iteration's own, which leaves the iterations independent."""
        kernel, dice = self.kernel, self.dice
        cell = self.table_cell() if dice.chance(0.2) else self.own_row_cell()
        kernel.emit(f"{cell} {dice.choice(['=', '=', '+='])} {self.local()};")

    def own_row_cell(self) -> Place:
        kernel, last = self.kernel, self.dice.choice([1, 3, 7])
        key = new_cell(kernel, self.point, Element.UINT8)
        column = below(kernel, f"({key} & {last})", kernel.constant(last + 1))
        return new_cell(kernel, [*self.point, column], self.element)

    def partial(self) -> None:
        """An operation that would trap or raise a flag in the lanes that its test leaves out."""
        x, y, suffix = self.local(), self.local(), self.element.suffix
        if self.element.is_real:
            forms = [
                f"if ({x} > 0) {y} += {self.dice.choice(['sqrt', 'log'])}{suffix}({x});",
                f"if ({x} != 0) {y} = {y} / {x};",
                f"if ({x} > 0) {y} += pow{suffix}({x}, {y});",
            ]
        else:
            forms = [f"if ({x} & 3) {y} = {y} {operator} ({x} & 3);" for operator in "/%"]
            forms += [f"if (({x} & 63) < 32) {y} += {y} << ({x} & 63);"]
        self.kernel.emit(self.dice.choice(forms))

    def branch(self) -> None:
        headers = [f"if ({self.test()})"]
        headers += [f"else if ({self.test()})"] if self.dice.chance(0.25) else []
        headers += ["else"] if self.dice.chance(0.5) else []
        for header in headers:
            with self.nested(header):
                self.statements()

    def switch(self) -> None:
        with self.nested(f"switch ({new_cell(self.kernel, self.point, Element.UINT8)} % 5)"):
            for label in ["case 0:", "case 1: case 3:", "default:"]:
                with self.kernel.block(label):
                    self.statements()
                    if self.dice.chance(0.8):
                        self.kernel.emit("break;")

    def search(self) -> None:
        """A loop with a limit, which the lanes leave at different times and by different exits."""
        kernel, dice = self.kernel, self.dice
        count = new_position(kernel, "count", 0, self.rounds + 1)
        is_tested = dice.chance(0.5)
        test = f" && ({self.test()})" if is_tested else ""
        with self.nested(f"for (; {count} < {self.rounds}{test}; {count}++)"):
            self.assign()
            if not is_tested or dice.chance(0.3):
                kernel.emit(f"if ({self.test()}) break;")
            if dice.chance(0.4):
                row = [*self.point[-1:][: dice.randint(0, 1)], count.known_below(self.rounds)]
                kernel.emit(f"{self.local()} += {load(kernel, row)};")
            if dice.chance(0.5):
                self.statements()
        kernel.emit(f"{self.local()} += {values.from_integer(kernel, count.text, self.element)};")

    def decay(self) -> None:
        """A loop that only its data ends."""
        kernel, element = self.kernel, self.element
        term = new_local(kernel, "term", element, self.local())
        if element.is_real:
            test, step = f"{term} > 0.02f && {term} < 1e3f", f"{term} *= 0.6f;"
        else:
            test, step = f"{term} > 9", f"{term} {self.dice.choice(['/= 7', '>>= 5'])};"
        with self.nested(f"while ({test})"):
            kernel.emit(f"{self.local()} += {term};")
            if self.dice.chance(0.4):
                self.statements()
            kernel.emit(step)

    def sum(self) -> None:
        """A loop of the same length in all lanes."""
        with loop(self.kernel, 0, self.rounds) as k:
            test = f"if ({self.test()}) " if self.dice.chance(0.5) else ""
            self.kernel.emit(f"{test}{self.local()} += {self.local()} * {load(self.kernel, [k])};")
