"""Fortran nests that call `norm2`: of a column, a row, or a small array of their own."""

from fortran import Routine
from fortran_arguments import real_type
from kernel import Kernel


def write_fortran_norms(kernel: Kernel) -> None:
    routine = Routine(kernel)
    kernel.dice.choice([_columns, _distances])(routine)
    routine.finish()


def _columns(routine: Routine) -> None:
    """Scales each column. The nest may write what the next norm reads."""
    dice, kernel = routine.dice, routine.kernel
    n, m = kernel.new_size(), kernel.new_size()
    a, b = routine.array(n, m), routine.array(n, m)
    target = dice.choice([a, b, b])
    part = dice.weighted({":, j": 6, "2:, j": 1, "::2, j": 1, ":, 1": 1, ":, :j": 1})
    with routine.do("j", 1, f"size({a}, 2)"):
        routine.emit(f"total = alpha / (alpha + norm2({a}({part})))")
        with routine.do("i", 1, f"size({a}, 1)"):
            routine.emit(f"{target}(i, j) = total * {a}(i, j)")
        if dice.chance(0.5):
            with routine.do("k", "j + 1", f"size({a}, 2)"), routine.do("i", 1, f"size({a}, 1)"):
                routine.emit(f"{target}(i, k) = {target}(i, k) - total * {target}(i, j)")


def _distances(routine: Routine) -> None:
    dice, kernel = routine.dice, routine.kernel
    n, m, width = kernel.new_size(), kernel.new_size(), dice.randint(2, 4)
    order = -1 if dice.chance(0.25) else 1  # whether a point is a column or a row
    a, b = (routine.array(*[kernel.constant(width), size][::order]) for size in (n, m))
    c = routine.array(n, m)
    left, right = (", ".join([f"1:{width}", counter][::order]) for counter in "ij")
    routine.locals.append(f"{real_type(kernel.element)} :: gap({width})")
    with routine.do("j", 1, f"size({c}, 2)"), routine.do("i", 1, f"size({c}, 1)"):
        difference = f"{a}({left}) - {b}({right})"
        vector = dice.weighted({"gap": 4, difference: 1, f"{a}({left})": 1})
        if vector == "gap":
            routine.emit(f"gap = {difference}")
        length = dice.weighted({f"norm2({vector})": 3, f"sum(({vector})**2)": 1})
        routine.emit(f"{c}(i, j) = {dice.choice(['', f'{c}(i, j) + alpha * '])}{length}")
