"""A kernel under construction: its variables, its calls and the text of its body."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from string import Template, ascii_uppercase

from dice import Dice
from indices import Index, Integer, Interval, constant
from variables import Array, Container, Element, Grouping, Layout, Parameter, Place, Record, Storage

CALL_COUNT = 7
ORDINARY_CALL = 0  # whose sizes are large and whose arrays lie apart: new code must run in it
ADJACENT_CALL = 1  # whose arrays may lie end to end, which breaks no assumption
# The calls that break assumptions. All have large sizes, where wrongly entering the new code
# would show.
EXITING_CALL = 2
OVERLAPPING_CALL = 3
SHORT_STRIDE_CALL = 4

PLAIN_LAYOUTS = (Layout.FIXED, Layout.VARIABLE, Layout.FLAT)
MAX_RESULTS = 16  # as in kernel.h
NAN, INFINITY = '__builtin_nan("")', "__builtin_inf()"


# For each call, a value for each size, in place of the small ones that a kernel draws itself.
Shapes = Sequence[Sequence[int]]


class Language(Enum):
    """The values are the suffixes of source files."""

    C = "c"
    CXX = "cpp"
    FORTRAN = "f90"
    RUST = "rs"


@dataclass(frozen=True)
class Loop:
    """An open loop, whose counter stays in [start, stop)."""

    counter: Index
    start: Index
    stop: Index
    header: int  # the number of its first line in the body


@dataclass(frozen=True)
class Access:
    """A cell that the body uses, and a point in the body at which it is safe to use it."""

    array: Array
    subscripts: Sequence[Index]
    place: Place
    loops: Sequence[Loop]
    line: int
    indent: int


def _names(index: Index) -> set[str]:
    return set(re.findall(r"[a-z]\w*", index.text))


class Kernel:
    def __init__(
        self, seed: int, family: str, language: Language, shapes: Shapes | None = None
    ) -> None:
        self.shapes = shapes
        self.seed = seed
        self.name = f"kernel{seed}"
        self.dice = dice = Dice(f"kernel {seed}")
        self.family = family
        self.language = language

        # Habits, which a programmer would mostly keep through one function.
        self.integer = dice.weighted(
            {Integer.INT: 5, Integer.LONG: 2, Integer.UNSIGNED: 1, Integer.SIZE: 2}
        )
        self.element = self.any_element()
        self.layout = dice.weighted({Layout.FIXED: 4, Layout.VARIABLE: 4, Layout.FLAT: 2})
        self.field_share = dice.weighted({0.0: 10, 0.5: 1, 1.0: 1})
        self.global_share = dice.weighted({0.0: 10, 0.5: 1, 1.0: 0.5})
        if shapes:  # No type could hold them all.
            self.layout = Layout.FLAT if self.layout is Layout.FIXED else self.layout
            self.global_share = 0
        self.restrict = dice.chance(0.15)
        self.container = Container.POINTER
        self.grouping = Grouping.NONE
        self.has_descriptors = False  # whether each strided array comes in a struct of its own
        self.inclusive_share = 0.0  # of Rust's loops that count with `..=` in a type of their own
        self.prefers_chunks = False  # to `chunks_exact`
        self.has_planes = False  # whether grids have three dimensions, and tables two levels
        self.stray_element_share = 0.06
        self.point_share = 0.0  # of arrays that hold small structs
        self.library_share = 0.0  # of real operations that are calls
        self.stray_layout_share = 0.06
        self.plants_specials = False  # whether some calls get a NaN, an infinity or a zero
        self.compares_nans = False  # which raises a flag in lanes, as docs/reliability.md says
        self.specials = [NAN, INFINITY, "0"]
        self.size_flag: Parameter | None = None  # which chooses between two values of each size

        self.is_past_a_limit = False  # of the guard, as docs/loops.md states them, in every call
        self.is_long = False  # so that it cannot afford to start threads for a few iterations
        self.ordinary_calls = [ORDINARY_CALL]  # those in which new code must run
        self.may_overlap = True
        self.size_limits: list[int] = []  # the largest value that each size was meant to have
        self.adjoins = False  # whether one call gets its arrays end to end
        self.calls = list(range(CALL_COUNT))  # those that are made; fewer once it is shrunk

        self.headers: set[str] = set()
        self.flags: set[str] = set()  # that the compiler needs for this kernel
        self.is_method = False  # of the struct that holds its fields
        # Fields that get an array of this element on either side.
        self.padded_fields: dict[str, Element] = {}
        self.changed_fields: list[str] = []  # scalars that the kernel stores to
        # The lines that open a block around the declarations and the body.
        self.enclosure: list[str] = []
        self.helpers: list[str] = []  # the definitions ahead of the kernel's own
        self.parameters: list[Parameter] = []
        self.sizes: list[Index] = []
        self.arrays: list[Array] = []
        self.scalars: list[Place] = []
        self.declarations: list[str] = []
        self.body: list[str] = []
        self.accesses: list[Access] = []
        self.results: list[Place] = []
        self.loops: list[Loop] = []
        self.final_counters: list[Index] = []
        self._coefficients: dict[str, Parameter] = {}
        self._names = 0
        self._indent = 1

    def any_element(self) -> Element:
        return self.dice.weighted(
            {
                Element.DOUBLE: 8,
                Element.FLOAT: 5,
                Element.UNSIGNED: 4,
                Element.UINT8: 1,
                Element.INT16: 0.5,
                Element.UINT64: 2,
            }
        )

    def fresh_name(self, stem: str) -> str:
        self._names += 1
        return f"{stem}{self._names}"

    def constant(self, value: int) -> Index:
        return constant(value, CALL_COUNT)

    def integer_parameter(
        self, name: str, values: Sequence[int], type: Integer | None = None
    ) -> Index:
        type = type or self.integer
        parameter = self.parameter(name, type.value, values)
        return Index(str(parameter), type, tuple(Interval(v, v) for v in values))

    def new_size(self, largest: int = 43, smallest: int = 0) -> Index:
        """The first calls are large enough for full tiles; the later ones try the edges."""
        dice = self.dice
        if self.size_flag:
            return self._new_chosen_size(self.size_flag, largest)
        values = [dice.randint(largest * 3 // 4, largest)]
        values += [dice.randint(largest // 5, largest) for _ in range(CALL_COUNT - 3)]
        values += [dice.choice([0, 1, 1, 2, 3, dice.randint(2, largest)]) for _ in range(2)]
        if self.shapes and len(self.size_limits) < len(self.shapes[0]):
            values = [shape[len(self.size_limits)] for shape in self.shapes]
        self.size_limits.append(largest)
        values = [max(value, smallest) for value in values]
        self.sizes.append(self.integer_parameter("nmpqruvw"[len(self.sizes)], values))
        return self.sizes[-1]

    def _new_chosen_size(self, flag: Parameter, largest: int) -> Index:
        name = "nmpqruvw"[len(self.sizes)]
        full = self.dice.randint(largest * 3 // 4, largest)
        quick = self.dice.randint(largest // 2, full)
        test = self.dice.choice([f"{flag}", f"{flag} > 0", f"{flag} == 1"])
        self.declarations.append(f"const {self.integer.value} {name} = {test} ? {quick} : {full};")
        values = [quick if is_set else full for is_set in flag.values]
        self.sizes.append(Index(name, self.integer, tuple(Interval(v, v) for v in values)))
        return self.sizes[-1]

    def coefficient(self, element: Element) -> str:
        """A positive value that the compiler cannot know."""
        element = element.arithmetic
        name = self.dice.choice(["alpha", "beta"])
        if element is not self.element.arithmetic:
            name += f"_{element.name.lower()}"
        if name not in self._coefficients:
            values = [
                self.dice.randint(101, 999) / 1000 if element.is_real else self.dice.randint(1, 99)
                for _ in range(CALL_COUNT)
            ]
            self._coefficients[name] = self.parameter(name, element.value, values)
        return str(self._coefficients[name])

    def new_array(self, rank: int, element: Element | None = None, local: bool = False) -> Array:
        dice = self.dice
        name = self._array_name()
        element = element or (
            self.any_element() if dice.chance(self.stray_element_share) else self.element
        )
        layout = dice.choice(PLAIN_LAYOUTS) if dice.chance(self.stray_layout_share) else self.layout
        if local:
            symbol, layout, storage = name, Layout.FIXED, Storage.LOCAL
        elif dice.chance(self.global_share):
            symbol, layout, storage = self.global_symbol(name), Layout.FIXED, Storage.GLOBAL
            if self.grouping is Grouping.BY_POINTER:
                symbol = f"work->{name}"
        elif self.has_descriptors and layout is Layout.STRIDED:
            symbol, storage = f"{name}->data", Storage.ARGUMENT
        elif dice.chance(self.field_share) and (layout is not Layout.VARIABLE or rank == 1):
            symbol, storage = f"s->{name}", Storage.FIELD
        else:
            symbol, storage = name, Storage.ARGUMENT
        reach = [[0] * rank for _ in range(CALL_COUNT)]
        rows: list[set[int]] = [set() for _ in range(CALL_COUNT)]
        array = Array(name, symbol, element, rank, layout, storage, reach, rows, self.integer)
        array.has_plane_table = self.has_planes and array.has_row_table and rank == 3
        array.has_descriptor = self.has_descriptors and layout is Layout.STRIDED
        if not local:
            array.container = self.container
        if dice.chance(self.point_share):
            array.record = Record(f"struct {element.value}_point", 3, "xyz")
        self.arrays.append(array)
        return array

    def _array_name(self) -> str:
        turn, letter = divmod(len(self.arrays), len(ascii_uppercase))
        return ascii_uppercase[letter] * (turn + 1)

    @property
    def group(self) -> str:
        """The name of the struct that holds the global arrays, and of its type."""
        return f"{self.name}_work"

    def global_symbol(self, name: str) -> str:
        return f"{name}{self.seed}" if self.grouping is Grouping.NONE else f"{self.group}.{name}"

    def new_twin(self, array: Array) -> Array:
        """An array of the same type, which shares the record of what is accessed."""
        name = self._array_name()
        symbol = array.symbol.removesuffix(array.name) + name
        self.arrays.append(replace(array, name=name, symbol=symbol, twin=array, aliases={}))
        return self.arrays[-1]

    def new_scalar(self) -> Place:
        """A local that lives through the whole kernel, and is usually returned."""
        scalar = Place(self.fresh_name("x"), self.element)
        initial = self.coefficient(self.element) if self.dice.chance(0.5) else "0"
        self.declarations.append(f"{self.element.value} {scalar} = {initial};")
        self.scalars.append(scalar)
        if self.dice.chance(0.75):
            self.export(scalar)
        return scalar

    def export(self, scalar: Place) -> None:
        if len(self.results) < MAX_RESULTS:
            self.results.append(scalar)

    def cell(self, array: Array, *subscripts: Index) -> Place:
        """The cell as accessed from inside the open loops."""
        reachable = [self.here(subscript) for subscript in subscripts]
        place = array.cell(reachable)
        if array.layout is Layout.STRIDED or array.rank > 2 and array.layout is not Layout.FIXED:
            names = [self._followed(each) for each in subscripts]
            is_diagonal = sum(map(len, names)) > len(set().union(*names))
            self.is_past_a_limit |= is_diagonal
        if array.record and array.record.members:
            place = replace(place, text=f"{place}.{self.dice.choice(array.record.members)}")
        self.accesses.append(
            Access(array, reachable, place, [*self.loops], len(self.body), self._indent)
        )
        return place

    def _followed(self, index: Index) -> set[str]:
        """Its names, and the counters that both ends of their loops move with."""
        names, counters = _names(index), {each.counter.text for each in self.loops}
        for each in reversed(self.loops):
            if each.counter.text in names:
                names |= _names(each.start) & _names(each.stop) & counters
        return names

    def row(self, array: Array, subscript: Index) -> str:
        """An entry of the array's row table."""
        array.cell([self.here(s) for s in [subscript, *[self.constant(0)] * (array.rank - 1)]])
        return array.symbol + array.select(subscript)

    def here(self, index: Index) -> Index:
        """Forgets the calls that cannot get into the open loops."""
        if not self.loops:
            return index
        return index.only_in(interval is not None for interval in self.loops[-1].counter.ranges)

    def emit(self, line: str) -> None:
        self.body.append("  " * self._indent + line)

    def finished_body(self) -> list[str]:
        """With the strides filled in, once the arrays are laid out."""
        strides = {key: text for array in self.arrays for key, text in array.placeholders.items()}
        return [Template(line).substitute(strides) for line in self.body]

    def insert(self, access: Access, line: str) -> None:
        """Adds a line ahead of an access, without changing the numbers of the others."""
        self.body[access.line] = f"{'  ' * access.indent}{line}\n{self.body[access.line]}"

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.emit(f"{header} {{".lstrip())
        self._indent += 1
        yield
        self._indent -= 1
        self.emit("}")

    def parameter(
        self, name: str, type: str, values: Sequence[float], functions: Sequence[str] = ()
    ) -> Parameter:
        storage = Storage.FIELD if self.dice.chance(self.field_share) else Storage.ARGUMENT
        self.parameters.append(Parameter(name, type, values, storage, functions))
        return self.parameters[-1]
