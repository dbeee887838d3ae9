"""What the kernels for vector lanes share: loops over independent points, and tests on data."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import values
from indices import Index
from kernel import INFINITY, Kernel
from loops import loop
from variables import Element, Place


def plant_infinities(kernel: Kernel) -> None:
    """For data that is compared. In lanes, `<` on a NaN raises a flag that scalar code leaves out
    (see docs/reliability.md), so NaNs have to come from an operation that raises it anyway.
    """
    kernel.plants_specials, kernel.specials = True, [INFINITY, INFINITY, f"-{INFINITY}", "0"]


@contextmanager
def each_point(kernel: Kernel) -> Iterator[list[Index]]:
    """Opens a long loop, alone or in a short one, and yields the counters."""
    dice = kernel.dice
    rows = [kernel.new_size(9)] if dice.chance(0.45) else []
    with ExitStack() as stack:
        yield [
            stack.enter_context(loop(kernel, dice.weighted({0: 5, 1: 1}), size, down=is_down))
            for size in [*rows, kernel.new_size(90 if rows else 200)]
            for is_down in [dice.chance(0.06)]
        ]


def new_cell(kernel: Kernel, point: Sequence[Index], element: Element | None = None) -> Place:
    """Of the kernel's own element unless told: a real may not fit an integer cell."""
    return kernel.cell(kernel.new_array(len(point), element or kernel.element), *point)


def load(kernel: Kernel, point: Sequence[Index]) -> str:
    """A cell of a new array, in the type that the kernel computes in."""
    return values.read(kernel, kernel.cell(kernel.new_array(len(point)), *point), kernel.element)


def condition(kernel: Kernel, value: object, element: Element) -> str:
    """A test that nearly no values pass, or some, or nearly all."""
    dice = kernel.dice
    if element.is_real:
        limit = dice.choice(["-0.48", "-0.3", "0.0", "0.0", "0.1", "0.3", "0.48"])
        return f"{value} {dice.choice(['<', '>', '<=', '>='])} {limit}{element.suffix}"
    return f"({value} & {dice.choice([1, 4, 6, 15, 63])}) {dice.choice(['==', '!='])} 0"
