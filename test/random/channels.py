"""Filters over samples or pixels whose channels are interleaved, and counted at run time."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from points import load
from tails import new_local
from variables import Array, Layout, Place

# What keeps the loop over the channels from joining the one around it.
FLAWS = ("padded input", "padded output", "in place", "weights", "gain", "counter", "first", "hop")


def write_channels(kernel: Kernel) -> None:
    dice, element = kernel.dice, kernel.element.arithmetic
    kernel.layout = dice.weighted({Layout.FLAT: 3, Layout.VARIABLE: 1})
    kernel.global_share, kernel.stray_layout_share, kernel.adjoins = 0, 0, dice.chance(0.6)
    flaw = dice.choice(FLAWS) if dice.chance(0.35) else None
    counts = [dice.randint(2, 5), *dice.choices([1, 1, 2, 3, 3, 4, 5, 8, 19], k=CALL_COUNT - 1)]
    channels = kernel.integer_parameter("channels", counts)
    sizes = [kernel.new_size(7), kernel.new_size(30)] if dice.chance(0.4) else [kernel.new_size(70)]
    taps = kernel.new_size(7 if len(sizes) > 1 else 12)

    def interleaved(is_padded: bool) -> Array:
        array = kernel.new_array(len(sizes) + 1, kernel.element)
        pitch = channels
        if is_padded:
            pitches = [count + dice.choice([0, 1, 1, 3]) for count in counts]
            pitch = dice.choice([channels + 1, kernel.integer_parameter("pitch", pitches)])
        array.exact_extents[len(sizes)] = pitch
        return array

    source = interleaved(flaw == "padded input")
    target = source if flaw == "in place" else interleaved(flaw == "padded output")
    is_causal = dice.chance(0.25)
    with ExitStack() as stack:
        point = [stack.enter_context(loop(kernel, 0, size)) for size in sizes[:-1]]
        start = taps if is_causal else kernel.constant(dice.weighted({0: 4, 2: 1}))
        x = stack.enter_context(loop(kernel, start, start + sizes[-1], down=dice.chance(0.04)))
        c = stack.enter_context(loop(kernel, int(flaw == "first"), channels))
        cell = kernel.cell(target, *point, x + dice.weighted({0: 5, 1: 1}), c)
        total = cell
        if dice.chance(0.7):
            initial = values.read(kernel, kernel.cell(source, *point, x, c), element)
            total = new_local(kernel, "total", element, dice.choice([0, 0, initial]))
        with ExitStack() as window:
            offsets = [window.enter_context(loop(kernel, 0, taps)) for _ in sizes]
            rows = [y + offset for y, offset in zip(point, offsets, strict=False)]
            first, k = x * 2 if flaw == "hop" else x, offsets[-1] * dice.weighted({1: 6, 2: 1})
            column = first.minus_smaller(offsets[-1]) if is_causal else first + k
            sample = values.read(kernel, kernel.cell(source, *rows, column, c), element)
            _accumulate(kernel, total, sample, [*offsets, c] if flaw == "weights" else offsets)
        if flaw == "gain":
            kernel.emit(f"{total} *= {load(kernel, [dice.choice([x, c])])};")
        elif flaw == "counter":
            kernel.emit(
                f"{total} += {values.from_integer(kernel, dice.choice([x, c]).text, element)};"
            )
        if total is not cell:
            kernel.emit(f"{cell} {dice.choice(['=', '=', '+='])} {total};")


def _accumulate(kernel: Kernel, total: Place, sample: str, tap: list[Index]) -> None:
    term = f"{load(kernel, tap)} * {sample}"
    forms = {f"{total} += {term};": 6, f"{total} += {sample};": 1}
    kernel.emit(kernel.dice.weighted(forms | {f"{total} = MAX({total}, {term});": 1}))
