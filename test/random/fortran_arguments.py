"""Fortran's array arguments: how the kernel declares one, and how its adapter passes one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from indices import Index, Interval
from kernel import CALL_COUNT, Kernel
from variables import Element, Record

INTERFACE = """\
module driver
  use iso_c_binding
  type, bind(c) :: view
    type(c_ptr) :: start, placement
  end type
end module
"""


class Passing(Enum):
    """The values are the attributes of the dummy argument."""

    ASSUMED_SHAPE = ""
    CONTIGUOUS = ", contiguous"  # the caller makes a copy of a section with gaps
    POINTER = ", pointer"  # the only kind that may overlap
    ALLOCATABLE = ", allocatable"


@dataclass(frozen=True)
class Bounds:
    """The lower bounds, in terms of integers that the kernel and its adapter both have."""

    lowers: Sequence[str]
    is_explicit: bool  # whether the declaration has the upper bounds too, and so no descriptor


def real_type(element: Element) -> str:
    return "real(8)" if element is Element.DOUBLE else "real(4)"


def item_type(element: Element, is_complex: bool) -> str:
    if element.is_real:
        return real_type(element).replace("real", "complex") if is_complex else real_type(element)
    kinds = {Element.UINT8: 1, Element.INT16: 2, Element.UNSIGNED: 4, Element.UINT64: 8}
    return f"integer({kinds[element]})"


def scalar(kernel: Kernel, values: Sequence[int]) -> str:
    """How the adapter reads an integer that has these values."""
    kernel.parameter(kernel.fresh_name("value"), "int", values)
    return f"int(scalars({len(kernel.parameters)}))"


class Argument:
    """A section of the driver's array. Only the first call is sure to have no gaps in it."""

    def __init__(
        self,
        kernel: Kernel,
        passing: Passing,
        shape: Sequence[Index],
        bounds: Bounds | None,
        is_complex: bool,
    ) -> None:
        dice = kernel.dice
        self.passing, self.shape, self.bounds = passing, shape, bounds
        self.lowers = bounds.lowers if bounds else ["1"] * len(shape)
        array = kernel.new_array(1, kernel.element)
        self.name, self.number, self.rank = array.name, len(kernel.arrays), len(shape)
        self.type = item_type(array.element, is_complex)
        if is_complex:
            array.record = Record(f"{array.element.value} _Complex", 2)
        self.triplets, self.extents = [], []
        lengths = [1] * CALL_COUNT
        for size in shape:
            steps = [1, *(dice.weighted({1: 6, 2: 2, 3: 1, -1: 1}) for _ in range(CALL_COUNT - 1))]
            firsts, lasts, extents = [], [], []
            for call, step in enumerate(steps):
                count, margin = size.value(call), dice.choice([0, 0, 2]) if call else 0
                extents.append(max(count - 1, 0) * abs(step) + 1 + margin)
                firsts.append(1 + margin if step > 0 else extents[-1])
                lasts.append(firsts[-1] + (count - 1) * step)
                lengths[call] *= extents[-1]
            self.triplets.append(":".join(scalar(kernel, v) for v in (firsts, lasts, steps)))
            self.extents.append(scalar(kernel, extents))
        kernel.cell(array, replace(shape[0], ranges=tuple(Interval(0, n - 1) for n in lengths)))

    def __str__(self) -> str:
        return self.name

    def declaration(self, attributes: str, name: str) -> str:
        return f"{self.type}{attributes} :: {name}({', '.join(':' * self.rank)})"

    def dummy(self) -> str:
        """Pointers and allocatable arrays bring their bounds with them."""
        if not self.bounds or self.passing in (Passing.POINTER, Passing.ALLOCATABLE):
            return self.declaration(self.passing.value, self.name)
        return f"{self.type}{self.passing.value} :: {self._bounded(self.bounds.is_explicit)}"

    def _bounded(self, has_uppers: bool) -> str:
        ranges = (
            f"{lower}:{lower} + {size} - 1" if has_uppers else f"{lower}:"
            for lower, size in zip(self.lowers, self.shape, strict=True)
        )
        return f"{self}({', '.join(ranges)})"

    @property
    def section(self) -> str:
        return f"whole_{self}({', '.join(self.triplets)})"

    def locals(self) -> list[str]:
        passed = self.passing if self.passing is Passing.ALLOCATABLE else Passing.POINTER
        return [
            self.declaration(", pointer", f"whole_{self}"),
            self.declaration(passed.value, self.name),
        ]

    def before(self) -> list[str]:
        extents = ", ".join(self.extents)
        lines = [f"call c_f_pointer(arrays({self.number})%start, whole_{self}, [{extents}])"]
        if self.passing is not Passing.ALLOCATABLE:
            return [*lines, f"{self._bounded(has_uppers=False)} => {self.section}"]
        if self.bounds:
            lines.append(f"allocate({self._bounded(has_uppers=True)})")
        return [*lines, f"{self} = {self.section}"]

    def after(self) -> list[str]:
        return [f"{self.section} = {self}"] if self.passing is Passing.ALLOCATABLE else []
