"""Rust loops for vector lanes: saturating casts, and look-ups behind bounds checks."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from containers import shorten
from indices import Index, Integer
from kernel import CALL_COUNT, SHORT_STRIDE_CALL, Kernel
from points import plant_infinities
from ramps import new_ramp, shorter_table
from rust import blend, loop, new_input
from rust_functions import TYPES
from rust_indirect import looked_up
from tails import below
from variables import Element

# For each width, an element that holds an integer of either sign.
HOLDERS = {8: Element.UINT8, 16: Element.INT16, 32: Element.UNSIGNED, 64: Element.UINT64}


@contextmanager
def _each_point(kernel: Kernel) -> Iterator[list[Index]]:
    sizes = kernel.dice.choice([[200], [9, 90]])
    with ExitStack() as stack:
        yield [stack.enter_context(loop(kernel, 0, kernel.new_size(size))) for size in sizes]


def _test(kernel: Kernel, value: object) -> str:
    if kernel.element.is_real:
        return f"{value} > {kernel.dice.choice([-0.48, -0.2, 0.0, 0.4])}"
    return f"{value} & {kernel.dice.choice([1, 6, 63])} != 0"


def write_rust_casts(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.element = dice.choice([Element.FLOAT, Element.DOUBLE])
    kernel.plants_specials, is_masked = True, dice.chance(0.3)
    if is_masked:
        plant_infinities(kernel)
    with _each_point(kernel) as point:
        kernel.emit(f"let x = {kernel.cell(new_input(kernel, len(point)), *point)};")
        with kernel.block(f"if {_test(kernel, 'x')}") if is_masked else nullcontext():
            for _ in range(dice.randint(1, 3)):
                _cast(kernel, point)


def _cast(kernel: Kernel, point: list[Index]) -> None:
    """In each call the values lie within the type's range, around one of its ends, or far out."""
    dice, real = kernel.dice, kernel.element
    bits, sign = dice.choice(list(HOLDERS)), dice.choice("iu")
    low, high = (-(2 ** (bits - 1)), 2 ** (bits - 1)) if sign == "i" else (0, 2**bits)
    # The distance between neighbouring reals at the upper end, and no less than 1.
    spacing = max(high / 2 ** (24 if real is Element.FLOAT else 53), 1)
    lines: list[tuple[float, float]] = [(8 * spacing, end) for end in (low, high, high, high // 2)]
    lines += [((high - low) * share, (low + high) / 2) for share in (0.9, 3)]
    lines += [(6, 0), (1e30, 0)]
    drawn = dice.choices(lines, k=CALL_COUNT)
    scale, shift = (
        kernel.parameter(kernel.fresh_name(stem), real.value, [float(it[at]) for it in drawn])
        for at, stem in enumerate(["scale", "shift"])
    )
    value = f"(x * {scale} + {shift}){dice.choice(['', '', '', '.floor()', '.abs()'])}"
    if dice.chance(0.15):
        value = f"({value} * (x * {scale}).sqrt())"
    holder = HOLDERS[dice.choice([bits, bits, 64])]
    cell = kernel.cell(kernel.new_array(len(point), holder), *point)
    kernel.emit(f"{cell} = {value} as {sign}{bits} as {TYPES[holder.value]};")


def shorten_a_result(kernel: Kernel) -> None:
    """The input keeps its length, which its planted values rely on."""
    shorten(kernel, kernel.dice.choice(kernel.arrays[1:]), SHORT_STRIDE_CALL)


def write_rust_lookups(kernel: Kernel) -> None:
    dice = kernel.dice
    with _each_point(kernel) as point:
        kernel.emit(f"let mut sum = {kernel.cell(new_input(kernel, len(point)), *point)};")
        for _ in range(dice.weighted({1: 3, 2: 1})):
            tested = kernel.cell(kernel.arrays[0], *point)
            with kernel.block(f"if {_test(kernel, tested)}" if dice.chance(0.25) else ""):
                at = _ramp(kernel, point[-1]) if dice.chance(0.65) else looked_up(kernel, point[-1])
                row = point[:-1] if dice.chance(0.5) else []
                table = new_input(kernel, len(row) + 1)
                taps = [kernel.cell(table, *row, at + tap) for tap in range(dice.randint(1, 2))]
                kernel.emit(f"sum += {blend(kernel, taps)};")
        kernel.emit(f"{kernel.cell(kernel.new_array(len(point)), *point)} = sum;")


def _ramp(kernel: Kernel, counter: Index) -> Index:
    """A position ahead of the table saturates to its first cell."""
    dice = kernel.dice
    real = dice.choice([Element.FLOAT, Element.DOUBLE]).value
    ramp = new_ramp(kernel, counter, real, dice.choice([0, 9]))
    position = f"({counter} as {TYPES[real]} * {ramp.scale} + {ramp.shift})"
    kernel.emit(f"let at = {position}{dice.choice(['', '', ' as u32'])} as usize;")
    if dice.chance(0.7):
        return Index("at", Integer.SIZE, ramp.cells)
    length = shorter_table(kernel, ramp)
    kernel.emit(f"let at = at.min({length} - 1);")
    return below(kernel, "at", length)
