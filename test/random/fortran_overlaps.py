"""Fortran assignments between sections of one array, which may overlap or interleave."""

from contextlib import nullcontext

from fortran import Routine
from indices import Index
from kernel import CALL_COUNT, Kernel
from variables import Element

STEPS = [1, 1, 1, -1, -1, 2, 2, -2, 3]


def write_fortran_overlaps(kernel: Kernel) -> None:
    routine, dice = Routine(kernel), kernel.dice
    if dice.chance(0.25):
        routine.is_complex = True
    elif dice.chance(0.6):
        integers = [Element.UINT8, Element.INT16, Element.UNSIGNED, Element.UINT64]
        kernel.element = dice.choice(integers)
    rank = dice.randint(1, 3)
    sizes = [kernel.new_size({1: 150, 2: 43, 3: 13}[rank], smallest=1) for _ in range(rank)]
    for size in sizes:
        routine.size(size)
    array = routine.array(*sizes)
    with routine.do("t", 1, "steps") if dice.chance(0.3) else nullcontext():
        for _ in range(dice.choice([1, 1, 2, 3])):
            main = dice.choice(sizes)
            pairs = [_subscripts(routine, size, size is main) for size in sizes]
            target, source = (", ".join(side) for side in zip(*pairs, strict=True))
            routine.emit(f"{array}({target}) = {array}({source})")
    routine.finish()


def _subscripts(routine: Routine, n: Index, must_move: bool) -> list[str]:
    """The two sides along one axis, which have as many elements."""
    dice = routine.dice
    if dice.chance(0.45):
        return _any_triplets(routine, n)
    pairs = {
        (f"2:{n}", f"1:{n} - 1"): 2,
        (":", f"{n}:1:-1"): 2,
        (f"1:{n} - 1:2", f"2:{n}:2"): 2,
        (f"1:{n} / 2", f"2:{n}:2"): 1,
        (f"1:{n} / 2", f"{n} - {n} / 2 + 1:{n}"): 1,
        (":", ":"): 0 if must_move else 6,
        ("1", f"{n}"): 0 if must_move else 2,
    }
    return dice.sample(dice.weighted(pairs), 2)


def _any_triplets(routine: Routine, size: Index) -> list[str]:
    """They start anywhere, and are empty in some of the later calls."""
    dice, calls = routine.dice, range(CALL_COUNT)

    def integer(stem: str, values: list[int]) -> str:
        name = routine.kernel.fresh_name(stem)
        routine.integer(name, values)
        return name

    is_fixed = dice.chance(0.6)
    sides = [
        [dice.choice(STEPS)] * CALL_COUNT if is_fixed else dice.choices(STEPS, k=CALL_COUNT)
        for _ in range(2)
    ]
    counts = []
    for call in calls:
        most = (size.value(call) - 1) // max(abs(steps[call]) for steps in sides) + 1
        counts.append(dice.choice([most, dice.randint(1, most), *([0, 1] if call > 2 else [])]))
    count, triplets = integer("count", counts), []
    for steps in sides:
        firsts = []
        for call, step in enumerate(steps):
            span = max(counts[call] - 1, 0) * abs(step)
            firsts.append(dice.randint(1, size.value(call) - span) + (span if step < 0 else 0))
        first = integer("first", firsts)
        by = f"({steps[0]})" if is_fixed else integer("by", steps)
        triplets.append(f"{first}:{first} + ({count} - 1) * {by}:{by}")
    return triplets
