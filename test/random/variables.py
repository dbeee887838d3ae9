"""A kernel's data: element types, scalar parameters, local scalars and arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from indices import Index, Integer, Precedence


class Element(Enum):
    """The names are those of `enum element` in kernel.h."""

    DOUBLE = "double"
    FLOAT = "float"
    UNSIGNED = "unsigned"
    UINT8 = "uint8_t"
    INT16 = "int16_t"
    UINT64 = "uint64_t"
    INT = "int"  # starts in [0, 1000); only for kernels that rule out overflow

    @property
    def is_real(self) -> bool:
        return self in (Element.DOUBLE, Element.FLOAT)

    @property
    def arithmetic(self) -> "Element":
        """The type to compute in. Narrow ones would be promoted to int, which can overflow."""
        return Element.UNSIGNED if self in (Element.UINT8, Element.INT16) else self

    @property
    def suffix(self) -> str:
        """What C appends to a literal or a math function of this real type."""
        return "f" if self is Element.FLOAT else ""


class Layout(Enum):
    FIXED = auto()  # double A[][45]
    VARIABLE = auto()  # double A[][n]
    FLAT = auto()  # A[i * n + j]
    STRIDED = auto()  # A[origin + i * s + j * t]
    ROWS = auto()  # double **A


class Storage(Enum):
    ARGUMENT = auto()
    FIELD = auto()  # reached through the struct that the kernel is given
    GLOBAL = auto()
    LOCAL = auto()
    HEAP = auto()  # the kernel allocates and frees it, and must write what it reads
    VIEW = auto()  # a local pointer into another array
    DESCRIPTOR = auto()  # a stride or an origin, in the struct that describes its array


class Grouping(Enum):
    """Whether a kernel's global arrays are the members of one struct, and how it gets at that."""

    NONE = auto()
    BY_NAME = auto()
    BY_POINTER = auto()


class Container(Enum):
    POINTER = auto()
    VECTOR = auto()
    CHECKED_VECTOR = auto()  # accessed with at()
    SPAN = auto()  # in Rust, a slice

    @property
    def is_vector(self) -> bool:
        return self in (Container.VECTOR, Container.CHECKED_VECTOR)


@dataclass(frozen=True)
class Record:
    """A type that consists of several elements."""

    type: str
    width: int
    members: Sequence[str] = ()


@dataclass(frozen=True)
class Parameter:
    """A size, stride or coefficient, with its value in each call."""

    name: str
    type: str
    values: Sequence[float]
    storage: Storage
    functions: Sequence[str] = ()  # of a callback, whose values choose among them

    def __str__(self) -> str:
        return f"s->{self.name}" if self.storage is Storage.FIELD else self.name


@dataclass(frozen=True)
class Room:
    """How a vector that the kernel pushes onto starts out."""

    size: Parameter
    capacity: Parameter


@dataclass(frozen=True)
class Place:
    """A local scalar or an array's cell."""

    text: str
    element: Element

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Row:
    """See `struct row` in kernel.h."""

    offset: int
    length: int


@dataclass(frozen=True)
class Plant:
    """See `struct plant` in kernel.h."""

    offset: int = 0
    length: int = 0
    value: str = "0"
    stride: int = 1


@dataclass(frozen=True)
class Placement:
    """See `struct placement` in kernel.h."""

    host: int
    offset: int
    length: int
    plant: Plant = Plant()
    rows: Sequence[Row] | None = None
    planes: Sequence[Row] | None = None


@dataclass(eq=False)
class Array:
    name: str
    symbol: str  # how the kernel's body spells it
    element: Element
    rank: int
    layout: Layout
    storage: Storage
    # By call and dimension: one more than the highest subscript, or 0 if the call has none.
    reach: list[list[int]]
    # By call: the values that the first subscript may take.
    used_rows: list[set[int]]
    stride_type: Integer
    container: Container = Container.POINTER
    record: Record | None = None
    # Whether a table of planes leads to the table of rows, as in `double ***A`.
    has_plane_table: bool = False
    # Whether the nest asks each row for its length, so that rows may be short.
    ragged: bool = False
    # Whether Rust gets it by a shared reference.
    read_only: bool = False
    # Whether the kernel moves the pointer on, in the field that holds it.
    is_bumped: bool = False
    room: Room | None = None
    # Whether it comes in a struct of its own, and the origin and strides that are in there.
    has_descriptor: bool = False
    descriptor: list[Parameter] = field(default_factory=list)
    # By call: the integers that repeat all over an array of subscripts, in place of random ones.
    contents: list[list[int]] | None = None
    # The items ahead of the one that the kernel gets a pointer to.
    lead: int = 0
    # By dimension: an extent that the body relies on.
    exact_extents: dict[int, Index] = field(default_factory=dict)
    # Where a view starts.
    initializer: str = ""
    # By call: what the adapter passes in place of the array's own memory.
    aliases: dict[int, str] = field(default_factory=dict)
    # The array that this one may be swapped with, and whose shape it therefore has.
    twin: "Array | None" = None
    # These are settled once the body is written: the declared extent of each dimension, the
    # text for each placeholder, and the array's place in each call.
    extents: list[Index] = field(default_factory=list)
    placeholders: dict[str, str] = field(default_factory=dict)
    placements: list[Placement] = field(default_factory=list)

    @property
    def has_row_table(self) -> bool:
        return self.layout is Layout.ROWS and self.rank > 1

    @property
    def entry_type(self) -> str:
        """What the outermost table holds."""
        return f"{self.item_type} {'**' if self.has_plane_table else '*'}"

    @property
    def item_type(self) -> str:
        return self.record.type if self.record else self.element.value

    def select(self, subscript: object) -> str:
        return (
            f".at({subscript})" if self.container is Container.CHECKED_VECTOR else f"[{subscript}]"
        )

    def cell(self, subscripts: Sequence[Index]) -> Place:
        """Records the access. Strides are left as placeholders."""
        for dimension, subscript in enumerate(subscripts):
            assert subscript.lowest >= 0, f"{self.name}[{subscript}] may be out of bounds"
            for reach, interval in zip(self.reach, subscript.ranges, strict=True):
                if interval:
                    reach[dimension] = max(reach[dimension], interval.high + 1)
        if self.has_row_table:
            for rows, interval in zip(self.used_rows, subscripts[0].ranges, strict=True):
                rows.update(range(interval.low, interval.high + 1) if interval else ())
        return Place(self.symbol + "".join(map(self.select, self._spell(subscripts))), self.element)

    def placeholder(self, key: int | str) -> str:
        return f"{(self.twin or self).name}_{key}"

    def _spell(self, subscripts: Sequence[Index]) -> list[str]:
        """What goes into each pair of brackets."""
        if self.layout is Layout.STRIDED:
            terms = [
                f"{s.cast(self.stride_type).operand(Precedence.PRODUCT)} * ${self.placeholder(d)}"
                for d, s in enumerate(subscripts)
            ]
            return [" + ".join([f"${self.placeholder('origin')}", *terms])]
        if self.has_row_table and not self.has_plane_table:
            return [subscripts[0].text, self._flatten(subscripts, 1)]
        if self.layout is Layout.FLAT:
            return [self._flatten(subscripts, 0)]
        return [subscript.text for subscript in subscripts]

    def _flatten(self, subscripts: Sequence[Index], first: int) -> str:
        if first == self.rank - 1:
            return subscripts[first].text
        offset = subscripts[first].operand(Precedence.PRODUCT)
        for dimension in range(first + 1, self.rank):
            outer = offset if dimension == first + 1 else f"({offset})"
            inner = subscripts[dimension].operand(Precedence.PRODUCT)
            offset = f"{outer} * ${self.placeholder(dimension)} + {inner}"
        return offset
