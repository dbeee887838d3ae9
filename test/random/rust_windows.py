"""Rust filters that count with `..=` in several types, or that push their sums onto a vector."""

from contextlib import ExitStack

from appends import give_room
from indices import Index, Integer, Interval
from kernel import CALL_COUNT, SHORT_STRIDE_CALL, Kernel
from rust import accumulate, loop, new_input, zero
from rust_nests import write_rust_nest
from variables import Container

CALLS = range(CALL_COUNT)


def write_rust_inclusive(kernel: Kernel) -> None:
    kernel.inclusive_share = kernel.dice.choice([0.5, 1])
    kernel.dice.weighted({write_rust_nest: 3, _inclusive_window: 2})(kernel)


def _inclusive_window(kernel: Kernel) -> None:
    """Both ends of the window are arguments. It may be empty, or end at its type's limit."""
    dice = kernel.dice
    count = kernel.new_size()
    target, signal, taps = kernel.new_array(1), new_input(kernel, 1), new_input(kernel, 1)
    type = dice.choice(["isize", "isize", "i32", "i8", "usize", "u32", "u8"])
    is_signed = type.startswith("i")
    is_centred = is_signed and dice.chance(0.6)
    lasts = [dice.randint(4, 20) for _ in CALLS]
    if type.endswith("8"):
        lasts[SHORT_STRIDE_CALL] = 127 if is_signed else 255
    lasts[-2:] = [0, -1 if is_signed else 0]
    firsts = [-last if is_centred else dice.randint(-3 if is_signed else 0, 3) for last in lasts]
    if not is_centred:
        firsts[-2:] = [0, 1]
    last = f"({kernel.parameter('last', Integer.LONG.value, lasts)} as {type})"
    first = f"-{last}"
    if not is_centred:
        first = f"({kernel.parameter('first', Integer.LONG.value, firsts)} as {type})"
    shifts = f"({first}..={last}).rev()" if dice.chance(0.2) else f"{first}..={last}"
    start = firsts if is_signed else [0] * CALL_COUNT
    spans = (
        Interval(a - origin, b - origin) if a <= b else None
        for a, b, origin in zip(firsts, lasts, start, strict=True)
    )
    k = Index("k", Integer.SIZE, tuple(spans))
    offset = f"(shift as isize - {first} as isize)" if is_signed else "shift"
    with loop(kernel, 0, count) as i:
        kernel.emit(f"let mut sum = {zero(kernel)};")
        with kernel.block(f"for shift in {shifts}"):
            kernel.emit(f"let k = {offset} as usize;")
            accumulate(kernel, "sum", kernel.cell(signal, i + k), kernel.cell(taps, k))
        kernel.emit(f"{kernel.cell(target, i)} = sum;")


def write_rust_pushes(kernel: Kernel) -> None:
    dice = kernel.dice
    shape = dice.weighted({"filter": 4, "rows": 2, "columns": 2, "product": 2})
    bounds = [kernel.new_size() for _ in range(2 if shape == "product" else 1)]
    depth, step = kernel.new_size(), dice.weighted({1: 10, 2: 1})
    count = bounds[0] * bounds[1] if shape == "product" else bounds[0]
    target = kernel.new_array(1)
    target.container = Container.VECTOR
    data, taps = new_input(kernel, 1 if shape == "filter" else 2), new_input(kernel, len(bounds))
    prologues = {"": 6, "clear()": 1, f"reserve({count})": 1, f"reserve_exact({count})": 1}
    if prologue := dice.weighted(prologues):
        kernel.emit(f"{target.name}.{prologue};")
    with ExitStack() as stack:
        i, *rest = (stack.enter_context(loop(kernel, 0, bound)) for bound in bounds)
        kernel.emit(f"let mut sum = {zero(kernel)};")
        with loop(kernel, 0, depth) as k:
            subscripts = {"filter": [i + k], "columns": [k, i]}.get(shape, [i, k])
            accumulate(kernel, "sum", kernel.cell(data, *subscripts), kernel.cell(taps, k, *rest))
        push = f"{target.name}.push(sum);"
        for _ in range(step):
            kernel.emit(f"if sum > {zero(kernel)} {{ {push} }}" if dice.chance(0.05) else push)
    filled = [dice.choice([0, 0, 2, 9]) for _ in CALLS]
    give_room(kernel, target, filled, [count.value(call) * step for call in CALLS])
