"""Tables over intervals, where a cell is the best way to split its interval in two."""

from collections.abc import Iterator
from contextlib import contextmanager

import values
from indices import Index
from kernel import Kernel
from loops import loop
from optima import choose_cost_type, improve, penalty
from variables import Element, Place


def write_intervals(kernel: Kernel) -> None:
    dice = kernel.dice
    choose_cost_type(kernel)
    element, n = kernel.element, kernel.new_size(dice.choice([43, 43, 70]))
    table = kernel.new_array(2)
    # Under a minimum no sum of two cells can keep growing, and so overflow.
    extreme = "MIN" if element is Element.INT else dice.choice(["MIN", "MAX"])
    transposed, origin = dice.chance(0.1), dice.weighted({0: 4, 1: 1})

    def cell(i: Index, j: Index) -> Place:
        return kernel.cell(table, *((j, i) if transposed else (i, j)))

    if dice.chance(0.4):
        with loop(kernel, origin, n + origin) as i:
            kernel.emit(f"{cell(i, i)} = 0;")
    with _intervals(kernel, origin, n) as (i, j):
        target = best = cell(i, j)
        if dice.chance(0.4):
            best = Place(kernel.fresh_name("best"), element)
            kernel.emit(f"{element.value} {best} = {target};")
        if dice.chance(0.4):
            highest = "__builtin_inf()" if element.is_real else "30000"
            kernel.emit(f"{best} = {highest if extreme == 'MIN' else 0};")
        if dice.chance(0.35):  # intervals that are shorter at an end, or at both
            shorter = j.minus_smaller(1)
            ends = [(i + 1, j), (i, shorter), (i + 1, shorter)]
            for first, last in dice.sample(ends, dice.randint(1, 3)):
                improve(kernel, extreme, best, f"{cell(first, last)} + {penalty(kernel)}")
        # The two parts either meet in the splitting point, or lie on either side of a cut.
        skip, cut = dice.choice([(0, 1), (0, 1), (1, 0), (1, 1)])
        with loop(kernel, i + skip, j, down=dice.chance(0.08)) as k:
            term = f"{cell(i, k)} + {cell(k + cut, j)}{_split_cost(kernel, i, k, j)}"
            record = ""
            if dice.chance(0.15):
                record = f"{kernel.cell(kernel.new_array(2, Element.UNSIGNED), i, j)} = {k};"
            improve(kernel, extreme, best, term, record)
        if best is not target:
            kernel.emit(f"{target} = {best};")
        if dice.chance(0.2):
            kernel.emit(f"{target} += {_weight(kernel, i, j)};")


@contextmanager
def _intervals(kernel: Kernel, origin: int, n: Index) -> Iterator[tuple[Index, Index]]:
    """Yields both ends of each interval, after those of all the intervals inside it."""
    stop = n + origin
    match kernel.dice.weighted({"lengths": 4, "rows": 4, "columns": 1}):
        case "lengths":
            # A length counts either the steps or the cells.
            extra = kernel.dice.randint(0, 1)
            with (
                loop(kernel, 1 + extra, n + extra) as length,
                loop(kernel, origin, (stop + extra).minus_smaller(length)) as i,
            ):
                last = (i + length - extra).known_below(stop)
                kernel.emit(f"{last.type.value} last = {last};")
                yield i, Index("last", last.type, last.ranges)
        case "rows":
            with loop(kernel, origin, stop, down=True) as i, loop(kernel, i + 1, stop) as j:
                yield i, j
        case _:
            with loop(kernel, origin, stop) as j, loop(kernel, origin, j, down=True) as i:
                yield i, j


def _split_cost(kernel: Kernel, i: Index, k: Index, j: Index) -> str:
    match kernel.dice.choice(["none", "interval", "chain"]):
        case "interval":
            return f" + {_weight(kernel, i, j)}"
        case "chain":
            sides = kernel.new_array(1, _weight_type(kernel))
            return " + " + " * ".join(kernel.cell(sides, at).text for at in (i, k + 1, j + 1))
    return ""


def _weight(kernel: Kernel, i: Index, j: Index) -> str:
    cell = kernel.cell(kernel.new_array(2, _weight_type(kernel)), i, j)
    return values.read(kernel, cell, kernel.element)


def _weight_type(kernel: Kernel) -> Element:
    """Bytes, where a product is computed as an `int`."""
    return Element.UINT8 if kernel.element in (Element.INT, Element.INT16) else kernel.element
