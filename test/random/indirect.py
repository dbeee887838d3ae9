"""Tails that read and write through arrays of subscripts."""

from collections.abc import Callable
from dataclasses import replace

import values
from index_arrays import entry, new_subscripts, row_bounds
from indices import Index, Integer
from kernel import Kernel
from loops import loop
from tails import below, coin, point, some_array, some_row, write_with_tails
from variables import Element, Place, Storage


def write_indirect(kernel: Kernel) -> None:
    reads = {_gather: 4, _gathered_sum: 2, _looked_up_row: 3}
    write_with_tails(kernel, reads | {_scatter: 4, _histogram: 2, _relabel: 2})


def write_sparse(kernel: Kernel) -> None:
    write_with_tails(kernel, {_sparse_row: 1}, bare_share=0.5)


def _looked_up(kernel: Kernel, at: Index, stop: Index, lead: int = 0) -> Index:
    if kernel.dice.chance(0.15):
        at = _looked_up(kernel, at, stop)
    return entry(kernel, new_subscripts(kernel, at, stop, lead), at, stop)


def _table_cell(kernel: Kernel, element: Element, at: Index) -> Place:
    """Some tables start ahead of their pointer, and take negative subscripts."""
    stop, has_lead = kernel.new_size(smallest=1), kernel.dice.chance(0.25)
    table = kernel.new_array(1, element) if has_lead else some_array(kernel, 1, element)
    if has_lead and table.storage is not Storage.GLOBAL:
        table.lead = kernel.dice.randint(1, 40)
        table.cell([kernel.constant(table.lead)])
    return kernel.cell(table, _looked_up(kernel, at, stop, table.lead))


def _gather(kernel: Kernel, value: Place) -> None:
    test = f"if ({coin(kernel, value)}) " if kernel.dice.chance(0.2) else ""
    cell = _table_cell(kernel, value.element, kernel.dice.choice(point(kernel)))
    kernel.emit(f"{test}{value} {kernel.dice.choice('+*')}= {cell};")


def _gathered_sum(kernel: Kernel, value: Place) -> None:
    weights = some_row(kernel, value.element)
    with loop(kernel, 0, kernel.new_size()) as k:
        kernel.emit(f"{value} += {weights(k)} * {_table_cell(kernel, value.element, k)};")


def _looked_up_row(kernel: Kernel, value: Place) -> None:
    dice = kernel.dice
    row = _looked_up(kernel, dice.choice(point(kernel)), kernel.new_size(smallest=1))
    _update_row(kernel, some_row(kernel, value.element), row, value)


def _update_row(kernel: Kernel, other: Callable[[Index], Place], row: Index, factor: Place) -> None:
    """Adds a multiple of the table's row to another row, or the reverse."""
    dice, table = kernel.dice, some_array(kernel, 2, factor.element)
    with loop(kernel, 0, kernel.new_size()) as j:
        cells = [other(j), kernel.cell(table, *((j, row) if dice.chance(0.2) else (row, j)))]
        target, source = reversed(cells) if dice.chance(0.35) else cells
        kernel.emit(f"{target} += {factor} * {source};")


def _scatter(kernel: Kernel, value: Place) -> None:
    cell = _table_cell(kernel, value.element, kernel.dice.choice(point(kernel)))
    updates = {
        f"{cell} += {value};": 6,
        f"{cell} = {value};": 2,
        f"if ({value} < {cell}) {cell} = {value};": 1,
        f"{value} += {cell}; {cell} = {values.factor(kernel, value.element)} * {value};": 1,
    }
    kernel.emit(kernel.dice.weighted(updates))


def _histogram(kernel: Kernel, value: Place) -> None:
    """Only a test keeps the bin in range."""
    stop, name = kernel.new_size(smallest=1), kernel.fresh_name("bin")
    key = kernel.cell(some_array(kernel, 1, Element.UINT8), kernel.dice.choice(point(kernel)))
    kernel.emit(f"int {name} = {key} / 4 - ({coin(kernel, value)} ? 9 : 0);")
    bin = replace(below(kernel, name, stop), type=Integer.INT)
    tests = [f"{bin} >= 0 && {bin} < (int){stop}", f"(unsigned){bin} < (unsigned){stop}"]
    with kernel.block(f"if ({kernel.dice.choice(tests)})"):
        if kernel.dice.chance(0.5):
            kernel.emit(f"{kernel.cell(some_array(kernel, 1, Element.UNSIGNED), bin)}++;")
        else:
            kernel.emit(f"{some_row(kernel, value.element)(bin)} += {value};")


def _relabel(kernel: Kernel, value: Place) -> None:
    """Stores subscripts: to the array that it reads them from, or to one that may overlap that."""
    dice, stop, at = kernel.dice, kernel.new_size(smallest=1), point(kernel)[-1]
    target = labels = new_subscripts(kernel, at, stop)
    if dice.chance(0.7):
        target = kernel.new_array(1, labels.element)
        target.contents = labels.contents
    label = entry(kernel, labels, at, stop)
    kernel.emit(f"{value} += {kernel.cell(some_array(kernel, 1, value.element), label)};")
    stored = kernel.cell(target, at + dice.randint(0, 1))
    kernel.emit(f"{stored} = {coin(kernel, value)} ? {stop - 1} : {label // 2};")


def _sparse_row(kernel: Kernel, value: Place) -> None:
    dice = kernel.dice
    start, stop = row_bounds(kernel, dice.choice(point(kernel)))
    result = some_row(kernel, value.element)
    with loop(kernel, start, stop, down=dice.chance(0.08)) as k:
        weight = kernel.cell(some_array(kernel, 1, value.element), k)
        match dice.weighted({"gather": 4, "scatter": 2, "rows": 4, "scale": 1}):
            case "gather":
                kernel.emit(f"{value} += {weight} * {_table_cell(kernel, value.element, k)};")
            case "scatter":
                kernel.emit(f"{_table_cell(kernel, value.element, k)} += {weight} * {value};")
            case "rows":
                column = _looked_up(kernel, k, kernel.new_size(smallest=1))
                _update_row(kernel, result, column, weight)
            case _:
                kernel.emit(f"{weight} *= {value};")
