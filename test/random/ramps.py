"""Positions that follow a counter in steps that are not whole, as in resampling."""

from typing import NamedTuple

from indices import Index, Interval
from kernel import CALL_COUNT, Kernel
from variables import Parameter

# Steps and shifts are multiples of this, so that positions are exact, whether fused or not.
GRAIN = 1 / 64
# Around 2, the cells of one vector's lanes begin to outgrow a window of two vectors.
STEPS = (0, 1, 7, 32, 45, 64, 64, 77, 96, 127, 128, 129, 136, 137, 147, 150, 192, 333)


class Ramp(NamedTuple):
    """The position is `counter * scale + shift`."""

    scale: Parameter
    shift: Parameter
    cells: tuple[Interval | None, ...]  # by call: the first and the last that it falls in


def new_ramp(kernel: Kernel, counter: Index, type: str, overhang: int = 0) -> Ramp:
    """It rises or falls. Its low end is in cell 0, or up to `overhang` cells ahead of that."""
    dice = kernel.dice
    scales, shifts, cells = [], [], []
    for call in range(CALL_COUNT):
        span = counter.ranges[call]
        scale = dice.choice(STEPS) * GRAIN * dice.choice([1, 1, -1])
        low, high = sorted(end * scale for end in span or (0, 0))
        shift = dice.randrange(64) * GRAIN - low - dice.randint(0, overhang)
        scales.append(scale)
        shifts.append(shift)
        cells.append(span and Interval(0, max(int(high + shift), 0)))
    names = [kernel.fresh_name(stem) for stem in ("scale", "shift")]
    return Ramp(
        kernel.parameter(names[0], type, scales),
        kernel.parameter(names[1], type, shifts),
        tuple(cells),
    )


def shorter_table(kernel: Kernel, ramp: Ramp) -> Index:
    """The length of a table that the ramp may overrun."""
    ends = [span.high + 1 if span else 1 for span in ramp.cells]
    lengths = [max(end - kernel.dice.choice([0, 1, 5, end // 2]), 1) for end in ends]
    return kernel.integer_parameter(kernel.fresh_name("length"), lengths, kernel.integer)
