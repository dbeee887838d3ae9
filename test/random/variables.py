"""A kernel's data: element types, scalar parameters, local scalars and arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from indices import Index, Precedence


class Element(Enum):
    """The names are those of `enum element` in kernel.h."""

    DOUBLE = "double"
    FLOAT = "float"
    UNSIGNED = "unsigned"
    UINT8 = "uint8_t"
    UINT64 = "uint64_t"

    @property
    def is_real(self) -> bool:
        return self in (Element.DOUBLE, Element.FLOAT)

    @property
    def arithmetic(self) -> "Element":
        """The type to compute in. Bytes would be promoted to int, which can overflow."""
        return Element.UNSIGNED if self is Element.UINT8 else self

    @property
    def suffix(self) -> str:
        """What C appends to a literal or a math function of this real type."""
        return "f" if self is Element.FLOAT else ""


class Layout(Enum):
    FIXED = auto()  # double A[][45]
    VARIABLE = auto()  # double A[][n]
    FLAT = auto()  # A[i * n + j]


class Storage(Enum):
    ARGUMENT = auto()
    FIELD = auto()  # reached through the struct that the kernel is given
    GLOBAL = auto()
    LOCAL = auto()


@dataclass(frozen=True)
class Parameter:
    """A size, stride or coefficient, with its value in each call."""

    name: str
    type: str
    values: Sequence[float]
    storage: Storage

    def __str__(self) -> str:
        return f"s->{self.name}" if self.storage is Storage.FIELD else self.name


@dataclass(frozen=True)
class Place:
    """A local scalar or an array's cell."""

    text: str
    element: Element

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Placement:
    """See `struct placement` in kernel.h."""

    host: int
    offset: int
    length: int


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
    # These two are settled once the body is written: the declared extent of each dimension,
    # and the array's place in each call.
    extents: list[Index] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    def cell(self, subscripts: Sequence[Index]) -> Place:
        """Records the access. A flat array's strides are left as placeholders."""
        for dimension, subscript in enumerate(subscripts):
            assert subscript.lowest >= 0, f"{self.name}[{subscript}] may be out of bounds"
            for reach, interval in zip(self.reach, subscript.ranges, strict=True):
                if interval:
                    reach[dimension] = max(reach[dimension], interval.high + 1)
        if self.layout is not Layout.FLAT or self.rank == 1:
            return Place(self.symbol + "".join(f"[{s}]" for s in subscripts), self.element)
        offset = subscripts[0].operand(Precedence.PRODUCT)
        for dimension, subscript in enumerate(subscripts[1:], 1):
            outer = offset if dimension == 1 else f"({offset})"
            stride = self.placeholder(dimension)
            offset = f"{outer} * ${stride} + {subscript.operand(Precedence.PRODUCT)}"
        return Place(f"{self.symbol}[{offset}]", self.element)

    def placeholder(self, dimension: int) -> str:
        return f"{self.name}_{dimension}"
