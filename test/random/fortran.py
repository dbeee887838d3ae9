"""Fortran kernels. The body holds a whole module: the subroutine and its adapter."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from fortran_arguments import Argument, Bounds, Passing, item_type, real_type, scalar
from indices import Index
from kernel import CALL_COUNT, Kernel
from variables import Element


def write_fortran_loops(kernel: Kernel) -> None:
    routine = Routine(kernel)
    kernel.dice.choice([routine.product, routine.product, routine.sweep])()
    routine.finish()


def write_fortran_sections(kernel: Kernel) -> None:
    routine = Routine(kernel)
    kernel.dice.choice([routine.stencil, routine.stencil, routine.column_updates])()
    routine.finish()


def write_fortran_complex(kernel: Kernel) -> None:
    routine = Routine(kernel)
    routine.is_complex = True
    routine.locals[-1] = f"{item_type(kernel.element, is_complex=True)} :: total"
    kernel.dice.choice([routine.product, routine.product, routine.sweep, routine.column_updates])()
    routine.finish()


class Routine:
    def __init__(self, kernel: Kernel, passing: Passing | None = None) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
        kernel.field_share = kernel.global_share = 0
        self.is_complex = False
        self.passing = passing or dice.weighted(dict(zip(Passing, [5, 1, 2, 3], strict=True)))
        kernel.restrict = self.passing is not Passing.POINTER
        self.arguments: list[Argument] = []
        self.integers: dict[str, str] = {}  # how the adapter gets each, by name
        self.locals = ["integer :: i, j, k, t", f"{real_type(kernel.element)} :: total"]
        self.lines: list[str] = []
        self.depth = 0

    def array(self, *shape: Index, bounds: Bounds | None = None) -> Argument:
        self.arguments.append(Argument(self.kernel, self.passing, shape, bounds, self.is_complex))
        return self.arguments[-1]

    def integer(self, name: str, values: Sequence[int]) -> None:
        self.integers[name] = scalar(self.kernel, values)

    def size(self, size: Index) -> None:
        """Passes one of the kernel's sizes, under its own name."""
        self.integer(size.text, [size.value(call) for call in range(CALL_COUNT)])

    def emit(self, line: str) -> None:
        self.lines.append("  " * self.depth + line)

    @contextmanager
    def do(self, counter: str, first: object, last: object) -> Iterator[None]:
        bounds = f"{last}, {first}, -1" if self.dice.chance(0.08) else f"{first}, {last}"
        self.emit(f"do {counter} = {bounds}")
        self.depth += 1
        yield
        self.depth -= 1
        self.emit("end do")

    def product(self) -> None:
        n, m, p = (self.kernel.new_size() for _ in range(3))
        transposed = self.dice.chance(0.3)
        c, a, b = (
            self.array(n, m),
            self.array(*((p, n) if transposed else (n, p))),
            self.array(p, m),
        )
        lasts = {"i": f"size({c}, 1)", "j": f"ubound({c}, 2)", "k": f"size({b}, 1)"}
        term = f"{a}({'k, i' if transposed else 'i, k'}) * {b}(k, j)"
        if self.is_complex:
            forms = {"{}": 4, "conjg({})": 1, "{0} * conjg({1}(k, j))": 1, "{} / (alpha + 1)": 1}
            term = self.dice.weighted(forms).format(term, b)
        *outer, inner = self.dice.sample("ijk", 3)
        if self.dice.chance(0.4):
            self.emit(f"{c} = 0")
        with ExitStack() as stack:
            for counter in outer:
                stack.enter_context(self.do(counter, 1, lasts[counter]))
            target = "total" if inner == "k" else f"{c}(i, j)"
            if inner == "k":
                self.emit("total = 0")
            with self.do(inner, 1, lasts[inner]):
                self.emit(f"{target} = {target} + {term}")
            if inner == "k":
                self.emit(f"{c}(i, j) = {c}(i, j) + alpha * total")

    def sweep(self) -> None:
        a, b = self.grids()
        counters = "ijk"[: a.rank]
        source = self.dice.choice([a, b])

        def neighbour() -> str:
            shifts = [self.dice.choice(["", "", " - 1", " + 1"]) for _ in counters]
            return f"{source}({', '.join(map(str.__add__, counters, shifts))})"

        with self.do("t", 1, "steps"):
            with ExitStack() as stack:
                for axis in self.dice.sample(range(a.rank), a.rank):
                    stack.enter_context(self.do(counters[axis], 2, f"size({a}, {axis + 1}) - 1"))
                terms = " + ".join(neighbour() for _ in range(self.dice.randint(2, 4)))
                self.emit(f"{a}({', '.join(counters)}) = alpha * ({terms})")
            self.end_step(a, b)

    def stencil(self) -> None:
        """A section that is read and written at once needs a temporary."""
        a, b = self.grids()

        def section(array: Argument, shifts: list[int]) -> str:
            ranges = (f"{2 + s}:size({a}, {axis}) - {1 - s}" for axis, s in enumerate(shifts, 1))
            return f"{array}({', '.join(ranges)})"

        def neighbour() -> str:
            shifts = [self.dice.choice([0, 0, -1, 1]) for _ in range(a.rank)]
            return section(self.dice.choice([a, b]), shifts)

        with self.do("t", 1, "steps"):
            terms = " + ".join(neighbour() for _ in range(self.dice.randint(2, 4)))
            mask = f"where ({neighbour()} > 0) " if self.dice.chance(0.15) else ""
            self.emit(f"{mask}{section(a, [0] * a.rank)} = alpha * ({terms})")
            self.end_step(a, b)

    def column_updates(self) -> None:
        n, m, p = (self.kernel.new_size() for _ in range(3))
        c, b = self.array(n, m), self.array(p, m)
        in_place = self.dice.chance(0.4)
        a = c if in_place else self.array(n, p)
        last = f"min(j - 1, size({b}, 1))" if in_place else f"size({b}, 1)"
        with self.do("j", 1, f"size({c}, 2)"), self.do("k", 1, last):
            operator = "/" if self.is_complex and self.dice.chance(0.2) else "*"
            self.emit(f"{c}(:, j) = {c}(:, j) - {a}(:, k) {operator} {b}(k, j)")

    def grids(self) -> tuple[Argument, Argument]:
        rank = self.dice.weighted({2: 4, 3: 1})
        shape = [self.kernel.new_size(43 if rank == 2 else 13) for _ in range(rank)]
        return self.array(*shape), self.array(*shape)

    def end_step(self, a: Argument, b: Argument) -> None:
        if self.passing not in (Passing.POINTER, Passing.ALLOCATABLE) or self.dice.chance(0.5):
            self.emit(self.dice.choice([f"{b} = {a}", f"{b} = {b} - alpha * {a}"]))
            return
        self.locals.append(a.declaration(self.passing.value, "saved"))
        form = "{1} => {0}" if self.passing is Passing.POINTER else "call move_alloc({0}, {1})"
        for move in [(a, "saved"), (b, a), ("saved", b)]:
            self.emit(form.format(*move))

    def finish(self) -> None:
        kernel, arguments, calls = self.kernel, self.arguments, range(CALL_COUNT)
        self.integer("steps", [self.dice.randint(1, 6) for _ in calls])
        integers = ", ".join(self.integers)
        name, names = kernel.name, ", ".join([*map(str, arguments), integers, "alpha"])
        thousandths = scalar(kernel, [self.dice.randint(101, 499) for _ in calls])
        type = real_type(kernel.element)
        routine = [
            f"integer, intent(in) :: {integers}",
            *(each.dummy() for each in arguments),
            f"{type}, intent(in) :: alpha",
            *self.locals,
            *self.lines,
        ]
        adapter = [
            "integer(c_int), value :: number",
            "real(c_double) :: scalars(*)",
            "type(view) :: arrays(*)",
            "type(c_ptr), value :: results",
            f"{type} :: alpha",
            f"integer :: {integers}",
            *(line for each in arguments for line in each.locals()),
            *(f"{integer} = {value}" for integer, value in self.integers.items()),
            *(line for each in arguments for line in each.before()),
            f"alpha = {thousandths} / 1000.0",
            "!dir$ noinline",
            f"call {name}({names})",
            *(line for each in arguments for line in each.after()),
        ]
        kernel.body = [
            f"module {name}_module",
            "use driver",
            "implicit none",
            "contains",
            f"subroutine {name}({names})",
            *(f"  {line}" for line in routine),
            "end subroutine",
            f'subroutine invoke(number, scalars, arrays, results) bind(c, name="{name}_invoke")',
            *(f"  {line}" for line in adapter),
            "end subroutine",
            "end module",
        ]
