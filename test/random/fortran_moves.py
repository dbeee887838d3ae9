"""Fortran time loops that pass two or three allocatable arrays round with `move_alloc`."""

from contextlib import ExitStack
from itertools import pairwise

from fortran import Routine
from fortran_arguments import Bounds, Passing
from kernel import CALL_COUNT, EXITING_CALL, Kernel


def write_fortran_moves(kernel: Kernel) -> None:
    routine, dice = Routine(kernel, Passing.ALLOCATABLE), kernel.dice
    rank = dice.weighted({1: 2, 2: 5, 3: 1})
    sizes = [kernel.new_size({1: 150, 2: 43, 3: 15}[rank]) for _ in range(rank)]
    for size in sizes:
        routine.size(size)
    arrays = [
        routine.array(*sizes, bounds=bounds)
        for bounds in _bounds(routine, rank, dice.choice([2, 2, 3]))
    ]
    is_local = dice.chance(0.4)
    ring = [f"own_{array}" if is_local else array.name for array in arrays]
    for name in ["saved", *(ring if is_local else [])]:
        routine.locals.append(arrays[0].declaration(routine.passing.value, name))
    copies = list(zip(ring, arrays, strict=True)) if is_local else []
    for own, array in copies:
        routine.emit(f"allocate({own}, source={array})")

    *older, now, after = ring
    counters, asks = "ijk"[:rank], dice.chance(0.2)

    def cell(array: str, shifts: tuple[str, ...] = ("",)) -> str:
        return f"{array}({', '.join(counter + dice.choice(shifts) for counter in counters)})"

    with routine.do("t", 1, "steps"):
        with ExitStack() as stack:
            for axis in reversed(range(rank)):
                # Every array has the cells from 2 to the size less one.
                last = f"size({now}, {axis + 1})" if asks else sizes[axis]
                stack.enter_context(routine.do(counters[axis], 3, f"{last} - 2"))
            terms = [cell(now, ("", "", " - 1", " + 1")) for _ in range(dice.randint(2, 4))]
            rest = "".join(f" - {cell(array)}" for array in older)
            routine.emit(f"{cell(after)} = alpha * ({' + '.join(terms)}){rest}")
        order = ring[::-1] if dice.chance(0.2) else ring
        for target, source in pairwise(["saved", *order, "saved"]):
            routine.emit(f"call move_alloc({source}, {target})")
    for own, array in copies:
        routine.emit(f"{array} = {own}")
    routine.finish()


def _bounds(routine: Routine, rank: int, count: int) -> list[Bounds]:
    """Lower bounds from 0 to 2. The arrays' differ never, always, or only in the later calls."""
    dice = routine.dice
    shared = [dice.randint(0, 2) for _ in range(rank)]
    kind = dice.weighted({"equal": 3, "different": 1, "varying": 4})
    bounds = []
    for number in range(count):
        lowers, axis = [str(lower) for lower in shared], dice.randrange(rank)
        if kind == "different":
            lowers[axis] = str((shared[axis] + number) % 3)
        elif kind == "varying":
            lowers[axis] = f"low{number}"
            later = [dice.randint(0, 2) for _ in range(EXITING_CALL, CALL_COUNT)]
            routine.integer(lowers[axis], [shared[axis]] * EXITING_CALL + later)
        bounds.append(Bounds(lowers, is_explicit=False))
    return bounds
