"""The random tester's kernels, with sizes that are worth timing."""

from dataclasses import dataclass
from math import exp, log, prod

from dice import Dice
from families import FAMILIES
from generate import Case, generate
from kernel import CALL_COUNT, Kernel, Language

# These set their own sizes, break the guard's assumptions, or keep their arrays in one object.
UNSUITED = {
    *("simulation", "wrapping", "overwritten", "members", "flagged-sizes", "openmp", "views"),
    *("large-body", "outer-loop", "singular", "whole-arrays", "checked"),
}
# A size that is meant to stay below this counts taps, channels or time steps.
LEAST_EXTENT = 14
MAX_CELLS = 12_000_000


@dataclass(frozen=True)
class Kind:
    name: str
    sizes: tuple[int, int]  # the least and the greatest
    work: int  # the most iterations of a nest


# By the number of the call. The others are those in which a kernel leaves early or has short rows.
KINDS = {
    0: Kind("tiny", (2, 24), 100_000),
    1: Kind("skinny", (100, 20_000), 2_000_000),
    3: Kind("sparse", (16, 400), 1_000_000),
    5: Kind("powers", (8, 1024), 2_000_000),
    6: Kind("large", (150, 3000), 10_000_000),
}


def _between(dice: Dice, low: int, high: int) -> int:
    return round(exp(dice.uniform(log(low), log(high))))


def _shape(dice: Dice, kind: Kind, limits: list[int], depth: int) -> list[int]:
    sizes = [
        _between(dice, *(kind.sizes if limit >= LEAST_EXTENT else (1, 2 * limit)))
        for limit in limits
    ]
    if kind.name == "skinny":
        for at in dice.sample(range(len(sizes)), dice.randint(1, max(1, len(sizes) - 1))):
            sizes[at] = _between(dice, 2, 40)
    # A size may bound several loops.
    while prod(sizes) * max(sizes) ** max(0, depth - len(sizes)) > kind.work and max(sizes) > 4:
        sizes[sizes.index(max(sizes))] = max(sizes) * 3 // 4
    return [1 << size.bit_length() - 1 for size in sizes] if kind.name == "powers" else sizes


def _work(kernel: Kernel, call: int) -> int:
    """A bound on the iterations of its deepest nest."""
    nests = [[loop.counter.ranges[call] for loop in it.loops] for it in kernel.accesses]
    return max(
        (prod(it.high - it.low + 1 if it else 0 for it in nest) for nest in nests), default=0
    )


def draw(seed: int) -> Kernel | None:
    """A kernel in C, whose calls are of the `KINDS`. Those that take too long are left out."""
    dice = Dice(f"shapes {seed}")
    shares = {
        name: family.share
        for name, family in FAMILIES.items()
        if family.language is Language.C and name not in UNSUITED
    }
    case = Case(seed, dice.weighted(shares))
    small = generate(case)
    if not small.size_limits:
        return None
    depth = max((len(access.loops) for access in small.accesses), default=0)
    limits = small.size_limits
    shapes = [_shape(dice, KINDS.get(call, KINDS[0]), limits, depth) for call in range(CALL_COUNT)]
    kernel = generate(case, shapes)

    def is_affordable(call: int) -> bool:
        cells = sum(array.placements[call].length for array in kernel.arrays)
        return 0 < _work(kernel, call) <= 4 * KINDS[call].work and cells <= MAX_CELLS

    kernel.calls = [call for call in KINDS if is_affordable(call)]
    return kernel if kernel.calls else None
