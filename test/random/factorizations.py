"""Nests like factorizations and triangular solves: products in place, with pivots between."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array, Place

Matrix = Callable[[Index, Index], Place]


def write_factorization(kernel: Kernel) -> None:
    kernel.dice.choice([_right_looking, _by_rows, _cholesky, _solve, _closure, _orthogonalize])(
        kernel, kernel.new_size(kernel.dice.choice([43, 43, 43, 70]))
    )


def write_doolittle(kernel: Kernel) -> None:
    """Each step finishes a row of one factor and a column of the other."""
    dice = kernel.dice
    n, a = kernel.new_size(dice.choice([43, 43, 70])), _matrix(kernel)
    lower, upper = (a, a) if dice.chance(0.6) else (_matrix(kernel), _matrix(kernel))
    by_distance = dice.chance(0.3)

    def finish(step: Index, is_row: bool, is_divided: bool) -> None:
        first = step + (is_divided and dice.chance(0.92))
        start, stop = (kernel.constant(0), n.minus_smaller(first)) if by_distance else (first, n)
        with loop(kernel, start, stop) as counter:
            other = (first + counter).known_below(n) if by_distance else counter
            i, j = (step, other) if is_row else (other, step)
            target = (upper if is_row else lower)(i, j)
            if lower is not a:
                kernel.emit(f"{target} = {a(i, j)};")
            _reduce(kernel, target, _before(kernel, step), lambda k: (lower(i, k), upper(k, j)))
            if is_divided:
                _divide(kernel, target, (lower if is_row else upper)(step, step))

    row_first = dice.chance(0.7)  # otherwise it is Crout's method
    with loop(kernel, 0, n) as step:
        finish(step, is_row=row_first, is_divided=False)
        finish(step, is_row=not row_first, is_divided=True)


def _matrix(kernel: Kernel) -> Matrix:
    array: Array = kernel.new_array(2, kernel.element)
    transposed = kernel.dice.chance(0.25)
    return lambda i, j: kernel.cell(array, *((j, i) if transposed else (i, j)))


def _after(kernel: Kernel, counter: Index, stop: Index) -> AbstractContextManager[Index]:
    """Sometimes takes in the diagonal, which adds dependences that the textbook nest lacks."""
    return loop(kernel, counter + kernel.dice.chance(0.92), stop)


def _before(kernel: Kernel, counter: Index) -> AbstractContextManager[Index]:
    return loop(kernel, 0, counter + kernel.dice.chance(0.08))


def _subtract(kernel: Kernel, target: Place, left: Place, right: Place) -> None:
    kernel.emit(f"{target} -= {values.read(kernel, left, target.element)} * {right};")


def _divide(kernel: Kernel, target: Place, pivot: Place) -> None:
    dividend = values.read(kernel, target, target.element)
    kernel.emit(f"{target} = {values.quotient(kernel, dividend, pivot.text, target.element)};")


def _reduce(
    kernel: Kernel,
    target: Place,
    summed: AbstractContextManager[Index],
    factors: Callable[[Index], tuple[Place, Place]],
) -> None:
    """Subtracts a dot product from the target, in place or through a local."""
    total = target
    if kernel.dice.chance(0.4):
        total = Place(kernel.fresh_name("sum"), target.element)
        kernel.emit(f"{total.element.value} {total} = {target};")
    with summed as k:
        _subtract(kernel, total, *factors(k))
    if total is not target:
        kernel.emit(f"{target} = {total};")


def _right_looking(kernel: Kernel, n: Index) -> None:
    a, dice = _matrix(kernel), kernel.dice
    columns = kernel.new_size() if dice.chance(0.3) else n
    separate, symmetric = dice.chance(0.5), dice.chance(0.3)
    with loop(kernel, 0, n) as k:
        if separate:
            with _after(kernel, k, n) as i:
                _divide(kernel, a(i, k), a(k, k))
        with _after(kernel, k, n) as i:
            if not separate:
                _divide(kernel, a(i, k), a(k, k))
            with _after(kernel, k, i + 1 if symmetric else columns) as j:
                _subtract(kernel, a(i, j), a(i, k), a(j, k) if symmetric else a(k, j))


def _by_rows(kernel: Kernel, n: Index) -> None:
    a = _matrix(kernel)
    with loop(kernel, 0, n) as i:
        with _before(kernel, i) as j:
            _reduce(kernel, a(i, j), _before(kernel, j), lambda k: (a(i, k), a(k, j)))
            _divide(kernel, a(i, j), a(j, j))
        with loop(kernel, i, n) as j:
            _reduce(kernel, a(i, j), _before(kernel, i), lambda k: (a(i, k), a(k, j)))


def _cholesky(kernel: Kernel, n: Index) -> None:
    a = _matrix(kernel)

    def below_diagonal(i: Index, j: Index) -> None:
        _reduce(kernel, a(i, j), _before(kernel, j), lambda k: (a(i, k), a(j, k)))
        _divide(kernel, a(i, j), a(j, j))

    by_rows = kernel.dice.chance(0.5)
    with loop(kernel, 0, n) as i:
        if by_rows:
            with _before(kernel, i) as j:
                below_diagonal(i, j)
        _reduce(kernel, a(i, i), _before(kernel, i), lambda k: (a(i, k), a(i, k)))
        kernel.emit(f"{a(i, i)} = {values.root(a(i, i).text, kernel.element)};")
        if not by_rows:
            with _after(kernel, i, n) as j:
                below_diagonal(j, i)


def _solve(kernel: Kernel, n: Index) -> None:
    triangle, x, m, dice = _matrix(kernel), _matrix(kernel), kernel.new_size(), kernel.dice
    # A sweep against the triangle's direction is a triangular product in place.
    down, upper, unit_diagonal = dice.chance(0.4), dice.chance(0.4), dice.chance(0.3)

    def summed(i: Index) -> AbstractContextManager[Index]:
        return _after(kernel, i, n) if upper else _before(kernel, i)

    def solve_cell(i: Index, j: Index) -> None:
        _reduce(kernel, x(i, j), summed(i), lambda k: (triangle(i, k), x(k, j)))
        if not unit_diagonal:
            _divide(kernel, x(i, j), triangle(i, i))

    match dice.choice(["ijk", "jik", "ikj"]):
        case "ijk":
            with loop(kernel, 0, n, down=down) as i, loop(kernel, 0, m) as j:
                solve_cell(i, j)
        case "jik":
            with loop(kernel, 0, m) as j, loop(kernel, 0, n, down=down) as i:
                solve_cell(i, j)
        case _:
            with loop(kernel, 0, n, down=down) as i:
                with summed(i) as k, loop(kernel, 0, m) as j:
                    _subtract(kernel, x(i, j), triangle(i, k), x(k, j))
                if not unit_diagonal:
                    with loop(kernel, 0, m) as j:
                        _divide(kernel, x(i, j), triangle(i, i))


def _closure(kernel: Kernel, n: Index) -> None:
    """Shortest paths, over all pairs or over intervals."""
    a = _matrix(kernel)

    def relax(i: Index, j: Index, k: Index) -> None:
        kernel.emit(f"{a(i, j)} = MIN({a(i, j)}, {a(i, k)} + {a(k, j)});")

    if kernel.dice.chance(0.5):
        with loop(kernel, 0, n) as k, loop(kernel, 0, n) as i, loop(kernel, 0, n) as j:
            relax(i, j, k)
    else:
        with (
            loop(kernel, 0, n, down=True) as i,
            _after(kernel, i, n) as j,
            _after(kernel, i, j) as k,
        ):
            relax(i, j, k)


def _orthogonalize(kernel: Kernel, n: Index) -> None:
    a, r, m = _matrix(kernel), _matrix(kernel), kernel.new_size()
    with loop(kernel, 0, n) as k, _after(kernel, k, n) as j:
        kernel.emit(f"{r(k, j)} = 0;")
        _reduce(kernel, r(k, j), loop(kernel, 0, m), lambda i: (a(i, k), a(i, j)))
        kernel.emit(f"{r(k, j)} *= {values.factor(kernel, kernel.element)};")
        with loop(kernel, 0, m) as i:
            kernel.emit(f"{a(i, j)} += {values.read(kernel, a(i, k), kernel.element)} * {r(k, j)};")
