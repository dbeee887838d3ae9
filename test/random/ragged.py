"""Nests over vectors of vectors that ask each row for its size."""

from dataclasses import replace

import values
from indices import Index, Integer, Interval
from kernel import Kernel
from loops import loop
from variables import Array


def write_ragged(kernel: Kernel) -> None:
    dice = kernel.dice
    rows, depth, columns = (kernel.new_size() for _ in range(3))
    result, left = kernel.new_array(2), kernel.new_array(2)
    with loop(kernel, 0, rows) as i, loop(kernel, 0, _row_size(kernel, left, i, depth)) as k:
        factor = values.read(kernel, kernel.cell(left, i, k), result.element)
        if dice.chance(0.3):
            target = kernel.cell(result, *dice.choice([(i, k), (k, i)]))
            kernel.emit(f"{target} += {values.factor(kernel, target.element)} * {factor};")
            return
        right = kernel.new_array(2)
        measured, row = dice.choice([(right, k), (result, i)])
        with loop(kernel, 0, _row_size(kernel, measured, row, columns)) as j:
            other = values.read(kernel, kernel.cell(right, k, j), result.element)
            kernel.emit(f"{kernel.cell(result, i, j)} += {factor} * {other};")


def _row_size(kernel: Kernel, array: Array, row: Index, longest: Index) -> Index:
    """The only accesses to the array must be to this row, below this size."""
    array.ragged = True
    # Even an empty row is given one element.
    spans = tuple(span and Interval(0, max(span.high, 1)) for span in longest.ranges)
    size = Index(f"{kernel.row(array, row)}.size()", Integer.SIZE, spans)
    last = tuple(span and Interval(0, span.high - 1) for span in spans)
    kernel.cell(array, row, replace(size, ranges=last))
    return size.cast(kernel.integer)
