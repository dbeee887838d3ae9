"""An independent loop whose iterations each go through a row of their own again and again."""

from collections.abc import Callable
from contextlib import nullcontext

import values
from indices import Index, maximum, minimum
from kernel import Kernel
from loops import loop
from points import condition, load, new_cell
from tails import new_local
from variables import Place

Row = Callable[[Index], Place]


def write_own_rows(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.adjoins, kernel.stray_element_share = dice.chance(0.6), 0
    if dice.chance(0.3):
        _recurrent_layer(kernel)
        return
    count, n = kernel.new_size(), kernel.new_size(30)
    rows = kernel.new_array(2)
    with loop(kernel, dice.weighted({0: 5, 1: 1}), count, down=dice.chance(0.06)) as r:
        own, shift = r + dice.weighted({0: 6, 1: 1}), dice.weighted({0: 6, 2: 1})
        shape = dice.weighted({_solve: 4, _relax: 3, _correlate: 2})
        shape(kernel, r, n, lambda column: kernel.cell(rows, own, column + shift))
        if dice.chance(0.08):  # the iterations only look independent
            first = kernel.constant(shift)
            kernel.emit(f"{kernel.cell(rows, own + 1, first)} += {kernel.cell(rows, own, first)};")


def _read(kernel: Kernel, place: Place) -> str:
    return values.read(kernel, place, kernel.element)


def _solve(kernel: Kernel, _: Index, n: Index, x: Row) -> None:
    """One right-hand side of a triangular or banded system: forwards, backwards, or both."""
    dice = kernel.dice
    width = kernel.new_size(9, smallest=1) if dice.chance(0.6) else None
    for down in dice.choice([[False], [False], [True], [False, True]]):
        matrix, by_columns = kernel.new_array(2), dice.chance(0.5)
        with loop(kernel, 0, n, down=down) as j:
            start, stop = (j + 1, n) if down != by_columns else (kernel.constant(0), j)
            if width and down != by_columns:
                stop = minimum(stop, j + width + 1)
            elif width:
                start = maximum(start, j - width)
            if by_columns:
                _divide(kernel, x(j))
            with loop(kernel, start, stop) as i:
                target, source = (i, j) if by_columns else (j, i)
                term = f"{_read(kernel, kernel.cell(matrix, j, i))} * {_read(kernel, x(source))}"
                test = condition(kernel, x(source), kernel.element)
                kernel.emit(f"{f'if ({test}) ' * dice.chance(0.15)}{x(target)} -= {term};")
            if not by_columns:
                _divide(kernel, x(j))


def _divide(kernel: Kernel, cell: Place) -> None:
    if kernel.dice.chance(0.6):
        pivot = load(kernel, [kernel.loops[-1].counter])
        kernel.emit(
            f"{cell} = {values.quotient(kernel, _read(kernel, cell), pivot, cell.element)};"
        )


def _relax(kernel: Kernel, _: Index, n: Index, x: Row) -> None:
    """Sweeps along the row, which may leave cells as they are."""
    dice, element = kernel.dice, kernel.element.arithmetic
    with loop(kernel, 0, kernel.new_size(12)) as t:
        start = dice.choice([t + 1, kernel.constant(1), kernel.constant(1)])
        step, down = dice.weighted({1: 8, 2: 1}), dice.chance(0.2)
        with loop(kernel, start, n, step=step, down=down) as i:
            near = _read(kernel, x(i + (1 if down else -1)))
            term = f"{values.factor(kernel, element)} * {near} + {load(kernel, [t, i])}"
            value = new_local(kernel, "value", element, term)
            forms = [
                f"{x(i)} += {value};",
                f"{x(i)} = {value};",
                f"if ({value} < {x(i)}) {x(i)} = {value};",
                f"if ({condition(kernel, value, element)}) {x(i)} = {value};",
            ]
            kernel.emit(dice.choice(forms))


def _correlate(kernel: Kernel, r: Index, n: Index, x: Row) -> None:
    """The row is only read."""
    dice, element = kernel.dice, kernel.element.arithmetic
    with loop(kernel, 0, kernel.new_size(12)) as lag:
        total = new_local(kernel, "total", element, 0)
        with loop(kernel, lag, n) as i:
            other = _read(kernel, x(i.minus_smaller(lag)))
            other = dice.choice([other, load(kernel, [lag, i])])
            decay = f"{values.factor(kernel, element)} * " * dice.chance(0.5)
            kernel.emit(f"{total} = {decay}{total} + {_read(kernel, x(i))} * {other};")
        kernel.emit(f"{new_cell(kernel, [r, lag])} = {total};")


def _recurrent_layer(kernel: Kernel) -> None:
    """Each step of a time loop takes the same weights, or now and then changes some."""
    dice, element = kernel.dice, kernel.element.arithmetic
    n, steps = kernel.new_size(), kernel.new_size(12)
    weights, states = kernel.new_array(2), kernel.new_array(2)
    shape = dice.weighted({"square": 5, "triangle": 1, "growing": 1})
    with loop(kernel, 0, steps) as t:
        with loop(kernel, dice.weighted({0: 5, 1: 1}), n) as i:
            total = new_local(kernel, "total", element, load(kernel, [t, i]))
            stop = {"square": n, "triangle": i + 1, "growing": n + t}[shape]
            with loop(kernel, 0, stop) as j:
                state = _read(kernel, kernel.cell(states, t, j))
                test = condition(kernel, state, element)
                with kernel.block(f"if ({test})") if dice.chance(0.1) else nullcontext():
                    kernel.emit(
                        f"{total} += {_read(kernel, kernel.cell(weights, i, j))} * {state};"
                    )
            value = (
                f"tanh{element.suffix}({total})" if element.is_real and dice.chance(0.4) else total
            )
            kernel.emit(f"{kernel.cell(states, t + 1, i)} = {value};")
        if dice.chance(0.15):
            with loop(kernel, 0, n) as i:
                kernel.emit(f"{kernel.cell(weights, i, t)} += {kernel.cell(states, t + 1, i)};")
