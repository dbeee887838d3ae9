"""Integer folds over a whole nest into a few cells, of which each thread would need a copy."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from reductions import EXTREME_FOLDS, INTEGER_FOLDS
from variables import Element, Place

FOLDS = [fold for fold, _ in INTEGER_FOLDS + EXTREME_FOLDS] + [
    "{total} += {value};",
    "{total} += {value};",
    "{total} ^= {value};",
    "if ({value} < {total}) {total} = {value};",
]
# By the type of the data. Only narrow data are sure to keep an `int` from overflowing.
TOTAL_TYPES = {
    Element.UNSIGNED: [Element.UNSIGNED, Element.UNSIGNED, Element.UINT64],
    Element.UINT64: [Element.UINT64],
    Element.INT: [Element.UNSIGNED, Element.UINT64],
    Element.UINT8: [Element.INT, Element.INT, Element.UINT8, Element.UNSIGNED],
    Element.INT16: [Element.INT, Element.INT, Element.INT16, Element.UINT64],
}


def write_totals(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.element = dice.choice(list(TOTAL_TYPES))
    kernel.stray_element_share = 0
    rank = dice.weighted({2: 3, 3: 2})
    sizes = [kernel.new_size(70 if rank == 2 else 23) for _ in range(rank)]
    element = dice.choice(TOTAL_TYPES[kernel.element])
    form = dice.weighted({"scalars": 4, "cells": 2, "channels": 2, "classes": 1, "axis": 1})
    count = dice.choice([1, 1, 2, 3])
    scalars = [_scalar(kernel, element) for _ in range(count if form == "scalars" else 0)]
    cells = None if scalars else kernel.new_array(1, element)
    with ExitStack() as stack:
        point: list[Index] = []
        for size in sizes:
            start = point[-1] if point and dice.chance(0.12) else dice.choice([0, 0, 0, 1])
            point.append(stack.enter_context(loop(kernel, start, size, down=dice.chance(0.08))))
        if dice.chance(0.15):
            stack.enter_context(kernel.block(f"if ({(point[0] + point[-1]) % 3} != 1)"))
        if cells is None:
            totals = scalars
        elif form == "cells":
            totals = [kernel.cell(cells, kernel.constant(number)) for number in range(count)]
        elif form == "channels":
            channels = kernel.new_size(5) if dice.chance(0.5) else kernel.constant(count + 2)
            point.append(stack.enter_context(loop(kernel, 0, channels)))
            totals = [kernel.cell(cells, point[-1])]
        elif form == "classes":
            totals = [kernel.cell(cells, dice.choice(point) % dice.randint(2, 4))]
        else:
            totals = [kernel.cell(cells, dice.choice(point[1:]))]
        _fold(kernel, totals, point)


def _scalar(kernel: Kernel, element: Element) -> Place:
    total = Place(kernel.fresh_name("total"), element)
    initial = kernel.dice.choice(["0", "-1", kernel.coefficient(element)])
    kernel.emit(f"{element.value} {total} = {initial};")
    kernel.export(total)
    return total


def _fold(kernel: Kernel, totals: list[Place], point: list[Index]) -> None:
    dice, element = kernel.dice, totals[0].element.arithmetic
    operands = [kernel.cell(kernel.new_array(len(point[-3:])), *point[-3:])]
    if len(point) > 3 or dice.chance(0.5):
        operands.append(kernel.cell(kernel.new_array(2), point[0], dice.choice(point[1:])))
    may_wrap = element is not Element.INT
    folds = [fold for fold in FOLDS if may_wrap or "*" not in fold]
    operator = dice.choice("*-^+" if may_wrap else "-^+")
    value = f" {operator} ".join(values.read(kernel, o, element) for o in operands)
    if dice.chance(0.15):
        value += f" + {values.from_integer(kernel, dice.choice(point).text, element)}"
    kernel.emit(f"{element.value} value = {value};")
    for total in totals:
        kernel.emit(dice.choice(folds).format(total=total, value="value"))
    # The first two make the order matter, so that private copies would be wrong.
    match dice.weighted({"second fold": 1, "running total": 1, "store": 1, "nothing": 10}):
        case "second fold":
            kernel.emit(dice.choice(folds).format(total=totals[0], value="(value >> 2)"))
        case "running total":
            kernel.emit(f"{operands[0]} = {totals[0]} & 127;")
        case "store":
            kernel.emit(f"{operands[0]} = value >> 1;")
