"""What Rust kernels share: their habits, loops and arithmetic, and arrays that are too short.

Overflow checks are off, so integers wrap. No index can be negative, and each is a `usize`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from containers import shorten
from indices import Index, Integer, Interval, Precedence, combine
from kernel import CALL_COUNT, EXITING_CALL, Kernel, Loop
from rust_functions import TYPES
from variables import Array, Container, Element, Layout


def adopt_rust_habits(kernel: Kernel, layout: Layout) -> None:
    dice = kernel.dice
    kernel.integer, kernel.layout, kernel.may_overlap = Integer.SIZE, layout, False
    kernel.element = dice.weighted(
        {Element.DOUBLE: 4, Element.FLOAT: 3, Element.UNSIGNED: 2, Element.UINT64: 1}
    )
    kernel.container = dice.weighted({Container.SPAN: 3, Container.VECTOR: 1})
    kernel.field_share = kernel.global_share = 0
    kernel.stray_element_share = kernel.stray_layout_share = 0


def provoke_panics(kernel: Kernel) -> None:
    """Makes a bounds check fail part-way, in a kernel that is laid out."""
    dice = kernel.dice
    for call in (EXITING_CALL, dice.randrange(EXITING_CALL, CALL_COUNT)):
        shorten(kernel, dice.choice([a for a in kernel.arrays if not a.room]), call)


def new_input(kernel: Kernel, rank: int) -> Array:
    array = kernel.new_array(rank)
    array.read_only = kernel.dice.chance(0.85)
    return array


@contextmanager
def loop(kernel: Kernel, start: Index | int, stop: Index) -> Iterator[Index]:
    """Opens a loop whose counter stays in [start, stop), and yields the counter."""
    start = kernel.here(kernel.constant(start) if isinstance(start, int) else start)
    spans = combine(start, stop, lambda first, end: (first.low, end.high - 1))
    ranges = tuple(Interval(*span) if span and span.low <= span.high else None for span in spans)
    counter = Index("ijklabcd"[len(kernel.loops)], Integer.SIZE, ranges)
    counted = kernel.dice.weighted(
        {
            f"{start}..{stop}": 20,
            f"({start}..{stop}).rev()": 1.5,
            f"({start}..{stop}).step_by(2)": 0.5,
            f"{start}..={stop - 1}": 1 if stop.lowest > 0 else 0,
        }
    )
    conversion = None
    if kernel.inclusive_share and kernel.dice.chance(kernel.inclusive_share):
        counted, conversion = _inclusive(kernel, counter, start, stop)
    kernel.loops.append(Loop(counter, start, stop, len(kernel.body)))
    with kernel.block(f"for {counter} in {counted}"):
        if conversion:
            kernel.emit(f"let {counter} = {conversion};")
        yield counter
    kernel.loops.pop()


def _inclusive(kernel: Kernel, counter: Index, start: Index, stop: Index) -> tuple[str, str]:
    """A range with `..=` that may be empty, and the way from its items to the counter."""
    type = kernel.dice.weighted({"usize": 4, "isize": 3, "i32": 2, "u32": 1})
    first, end = (f"{each.operand(Precedence.ATOM)} as {type}" for each in (start, stop))
    if type.startswith("i") or (stop.lowest > 0 and kernel.dice.chance(0.7)):
        counted, conversion = f"{first}..={end} - 1", f"{counter} as usize"
    else:
        counted, conversion = f"{first} + 1..={end}", f"{counter} as usize - 1"
    return f"({counted}).rev()" if kernel.dice.chance(0.12) else counted, conversion


def zero(kernel: Kernel) -> str:
    return f"0{TYPES[kernel.element.value]}"


def factor(kernel: Kernel) -> str:
    if kernel.dice.chance(0.5):
        return kernel.coefficient(kernel.element)
    return kernel.dice.choice(["0.1", "0.25", "0.3"] if kernel.element.is_real else ["3", "7"])


def blend(kernel: Kernel, terms: Sequence[object]) -> str:
    if kernel.dice.chance(0.5):
        return f"{factor(kernel)} * ({' + '.join(map(str, terms))})"
    return " + ".join(f"{factor(kernel)} * {term}" for term in terms)


def accumulate(kernel: Kernel, target: object, a: object, b: object) -> None:
    """`min` on reals may return either zero, so those are compared."""
    smaller = f"{target} = ({target}).min({a} + {b});"
    if kernel.element.is_real:
        smaller = f"if {a} + {b} < {target} {{ {target} = {a} + {b}; }}"
    updates = {
        f"{target} += {a} * {b};": 8,
        f"{target} -= {factor(kernel)} * {a} * {b};": 2,
        f"{target} += ({a} - {b}) * ({a} - {b});": 1,
        f"{target} ^= {a} & {b};": 0 if kernel.element.is_real else 2,
        smaller: 2,
    }
    kernel.emit(kernel.dice.weighted(updates))
