"""Nests that compute a value in each iteration, and hand it to a tail: code that is not affine."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack

import values
from indices import Index, Interval
from kernel import Kernel
from loops import loop
from nests import Nests
from sums import Sums
from variables import Array, Element, Layout, Place

# Gets a local of an arithmetic type, which it may change.
Tail = Callable[[Kernel, Place], None]


def write_with_tails(kernel: Kernel, tails: Mapping[Tail, float], bare_share: float = 0.1) -> None:
    """The work ahead of the tails is a dense sum, an irregular nest, or a bare load."""
    dice = kernel.dice
    kernel.adjoins = dice.chance(0.6)
    if dice.chance(0.08):
        kernel.layout, kernel.global_share = Layout.ROWS, 0
    drawn = [dice.weighted(tails) for _ in range(dice.weighted({1: 3, 2: 1}))]
    if dice.chance(bare_share):
        with ExitStack() as stack:
            for _ in range(dice.randint(1, 2)):
                stack.enter_context(loop(kernel, 0, kernel.new_size()))
            element = kernel.element.arithmetic
            loaded = values.read(kernel, own_cell(kernel, kernel.element), element)
            _finish(kernel, new_local(kernel, "value", element, loaded), drawn)
    elif dice.chance(0.25):
        _TailedNests(kernel, drawn).write()
    else:
        with Sums(kernel).each() as total:
            _finish(kernel, total, drawn)


class _TailedNests(Nests):
    def __init__(self, kernel: Kernel, tails: list[Tail]) -> None:
        super().__init__(kernel)
        self.depth, self.tails = min(self.depth, 3), tails

    def statement(self) -> None:
        super().statement()
        if self.tails:
            element = self.kernel.element.arithmetic
            value = new_local(self.kernel, "value", element, self.value(element))
            _finish(self.kernel, value, [self.tails.pop()])


def _finish(kernel: Kernel, value: Place, tails: list[Tail]) -> None:
    for tail in tails:
        tail(kernel, value)
    operator = kernel.dice.choice(["=", "=", "+="])
    kernel.emit(f"{own_cell(kernel, value.element)} {operator} {value};")


def point(kernel: Kernel) -> list[Index]:
    """The counters of the innermost two open loops, as subscripts."""
    return [each.counter.never_negative() for each in kernel.loops[-2:]]


def some_array(kernel: Kernel, rank: int, element: Element) -> Array:
    """Mostly a new one. An old one ties the tail to the rest of the nest."""
    old = [
        array
        for array in kernel.arrays
        if (array.rank, array.element) == (rank, element) and not (array.contents or array.lead)
    ]
    if old and kernel.dice.chance(0.2):
        return kernel.dice.choice(old)
    return kernel.new_array(rank, element)


def own_cell(kernel: Kernel, element: Element) -> Place:
    subscripts = point(kernel)
    return kernel.cell(some_array(kernel, len(subscripts), element), *subscripts)


def some_row(kernel: Kernel, element: Element) -> Callable[[Index], Place]:
    """A row's cells, by column. An open loop selects the row, or all iterations share it."""
    outer = [kernel.dice.choice(point(kernel))] if kernel.dice.chance(0.75) else []
    array = some_array(kernel, len(outer) + 1, element)
    return lambda column: kernel.cell(array, *outer, column)


def row_start(kernel: Kernel, element: Element, length: Index) -> str:
    """The address of a row of this many cells."""
    return f"&{some_row(kernel, element)(below(kernel, '0', length))}"


def below(kernel: Kernel, text: str, stop: Index) -> Index:
    """An expression of the kernel's integer type, which the caller keeps in [0, stop)."""
    ranges = tuple(Interval(0, s.high - 1) if s and s.high > 0 else None for s in stop.ranges)
    return Index(text, kernel.integer, ranges)


def new_local(kernel: Kernel, stem: str, element: Element, initial: object) -> Place:
    local = Place(kernel.fresh_name(stem), element)
    kernel.emit(f"{element.value} {local} = {initial};")
    return local


def new_position(kernel: Kernel, stem: str, initial: object, stop: Index) -> Index:
    """A local that is in [0, stop) wherever it serves as a subscript."""
    position = below(kernel, kernel.fresh_name(stem), stop)
    kernel.emit(f"{position.type.value} {position} = {initial};")
    return position


def coin(kernel: Kernel, value: Place) -> str:
    """A test that about half of all values pass."""
    return f"{value} > 0" if value.element.is_real else f"({value} & {kernel.dice.choice([4, 16])})"
