"""Rust nests that index by data. In some calls an index is out of range, and the nest panics."""

from contextlib import ExitStack
from dataclasses import replace

from index_arrays import entry, new_subscripts, row_bounds
from indices import Index, Integer
from kernel import OVERLAPPING_CALL, SHORT_STRIDE_CALL, Kernel
from rust import accumulate, loop, new_input, zero
from tails import below
from variables import Element


def write_rust_indirect(kernel: Kernel) -> None:
    dice = kernel.dice
    with ExitStack() as stack:
        rank = dice.randint(1, 2)
        point = [stack.enter_context(loop(kernel, 0, kernel.new_size())) for _ in range(rank)]
        kernel.emit(f"let mut sum = {zero(kernel)};")
        if dice.chance(0.3):
            _gather(kernel, point)
        with loop(kernel, 0, kernel.new_size()) as k:
            left = kernel.cell(new_input(kernel, rank), *point[:-1], k)
            accumulate(kernel, "sum", left, kernel.cell(new_input(kernel, 2), k, point[-1]))
        dice.weighted({_gather: 3, _scatter: 3, _sparse_row: 2, _insertion: 2})(kernel, point)
        kernel.emit(f"{kernel.cell(kernel.new_array(rank), *point)} = sum;")


def _as_usize(index: Index) -> Index:
    return replace(index, text=f"({index} as usize)", type=Integer.SIZE)


def looked_up(kernel: Kernel, at: Index) -> Index:
    dice, stop = kernel.dice, kernel.new_size(smallest=1)
    array = new_subscripts(kernel, at, stop)
    array.read_only = dice.chance(0.85)
    assert array.contents
    # Just past the end, and far from it: an unsigned type takes -1 as its largest value.
    wrong = {
        OVERLAPPING_CALL: stop.value(OVERLAPPING_CALL),
        SHORT_STRIDE_CALL: dice.choice([-1, 255 if array.element is Element.UINT8 else 30000]),
    }
    for call, index in wrong.items():
        if dice.chance(0.7):
            array.contents[call][dice.randrange(len(array.contents[call]))] = index
    return _as_usize(entry(kernel, array, at, stop))


def _subscripts(kernel: Kernel, point: list[Index]) -> list[Index]:
    """Those of a cell in a table, or in one of its rows."""
    at, *rest = kernel.dice.sample(point, kernel.dice.randint(1, len(point)))
    return [looked_up(kernel, at), *rest]


def _gather(kernel: Kernel, point: list[Index]) -> None:
    subscripts = _subscripts(kernel, point)
    kernel.emit(f"sum += {kernel.cell(new_input(kernel, len(subscripts)), *subscripts)};")


def _scatter(kernel: Kernel, point: list[Index]) -> None:
    subscripts = _subscripts(kernel, point)
    cell = kernel.cell(kernel.new_array(len(subscripts)), *subscripts)
    kernel.emit(f"{cell} {kernel.dice.choice(['+=', '+=', '='])} sum;")


def _sparse_row(kernel: Kernel, point: list[Index]) -> None:
    start, stop = map(_as_usize, row_bounds(kernel, kernel.dice.choice(point)))
    # With a lowest value of 0, no spelling of the range subtracts from its end.
    stop = replace(stop, ranges=tuple(span and span._replace(low=0) for span in stop.ranges))
    with loop(kernel, start, stop) as k:
        weight = kernel.cell(new_input(kernel, 1), k)
        accumulate(kernel, "sum", weight, kernel.cell(new_input(kernel, 1), looked_up(kernel, k)))


def _insertion(kernel: Kernel, point: list[Index]) -> None:
    length, best = kernel.new_size(8, smallest=1), kernel.new_array(2)
    at = below(kernel, "at", length)
    cell, before = (kernel.cell(best, point[0], each) for each in (at, at.minus_smaller(1)))
    kernel.emit(f"let mut at = {length - 1};")
    kernel.emit(f"while at > 0 && {before} > sum {{ {cell} = {before}; at -= 1; }}")
    kernel.emit(f"{cell} = sum;")
