"""Tails whose loops end on data or lie behind a branch on data, and pointers that data moves."""

from contextlib import nullcontext
from math import prod

import values
from indices import Index, Integer, Interval
from kernel import Kernel
from loops import loop
from tails import (
    below,
    coin,
    new_local,
    new_position,
    own_cell,
    row_start,
    some_array,
    some_row,
    write_with_tails,
)
from variables import Place


def write_opaque_loops(kernel: Kernel) -> None:
    searches = {_insertion: 4, _pivot: 3, _first_match: 2, _bisection: 2}
    pointers = {_scanning_pointer: 1.5, _chosen_pointer: 1, _wandering_pointer: 2}
    write_with_tails(kernel, searches | pointers | {_convergence: 4, _loop_in_a_branch: 3})


def _length(kernel: Kernel) -> Index:
    if kernel.dice.chance(0.2):
        return kernel.constant(kernel.dice.randint(2, 20))
    return kernel.new_size(kernel.dice.choice([8, 30]), smallest=1)


def _insertion(kernel: Kernel, value: Place) -> None:
    dice, length, row = kernel.dice, _length(kernel), some_row(kernel, value.element)
    last, beats = length - 1, dice.choice("<>")
    with kernel.block(f"if ({value} {beats} {row(last)})") if dice.chance(0.6) else nullcontext():
        at = new_position(kernel, "at", last, length)
        before = at.minus_smaller(1)
        test = f"{value} {beats} {row(before)}"
        breaks = dice.chance(0.3)
        with kernel.block(f"for (; {at} > 0{'' if breaks else f' && {test}'}; {at}--)"):
            if breaks:
                kernel.emit(f"if (!({test})) break;")
            kernel.emit(f"{row(at)} = {row(before)};")
            labels = some_row(kernel, value.element) if dice.chance(0.3) else None
            if labels:
                kernel.emit(f"{labels(at)} = {labels(before)};")
        kernel.emit(f"{row(at)} = {value};")


def _pivot(kernel: Kernel, value: Place) -> None:
    dice, length, row = kernel.dice, _length(kernel), some_row(kernel, value.element)
    pivot = new_position(kernel, "pivot", 0, length)
    best = new_local(kernel, "best", value.element, value) if dice.chance(0.5) else None
    with (
        loop(kernel, dice.randint(0, 1), length) as j,
        kernel.block(f"if ({row(j)} > {best or row(pivot)})"),
    ):
        kernel.emit(f"{pivot} = {j};")
        if best:
            kernel.emit(f"{best} = {row(j)};")
    match dice.choice(["read", "exchange", "eliminate", "exchange rows"]):
        case "read":
            kernel.emit(f"{value} += {some_row(kernel, value.element)(pivot)};")
        case "exchange":
            _exchange(kernel, row(pivot), value)
        case "eliminate":
            with kernel.block(f"if ({pivot} != 0)"), loop(kernel, 0, length) as j:
                kernel.emit(f"{row(j)} -= {values.factor(kernel, value.element)} * {row(pivot)};")
        case _:
            matrix, first = some_array(kernel, 2, value.element), kernel.constant(0)
            with kernel.block(f"if ({pivot} != 0)"), loop(kernel, 0, length) as j:
                _exchange(kernel, kernel.cell(matrix, pivot, j), kernel.cell(matrix, first, j))


def _exchange(kernel: Kernel, one: Place, other: Place) -> None:
    saved = new_local(kernel, "old", one.element, one)
    kernel.emit(f"{one} = {other};")
    kernel.emit(f"{other} = {saved};")


def _first_match(kernel: Kernel, value: Place) -> None:
    length, row = _length(kernel), some_row(kernel, value.element)
    at = new_position(kernel, "at", 0, length)
    # Without the last cell, the search ends on a valid subscript.
    stop = kernel.dice.choice([length, length - 1])
    kernel.emit(f"while ({at} < {stop} && {row(at)} < {value}) {at}++;")
    test = f"if ({at} < {length}) " if stop is length else ""
    _use(kernel, value, some_row(kernel, value.element)(at), test)


def _bisection(kernel: Kernel, value: Place) -> None:
    """It ends whether or not the row is sorted."""
    length, row = _length(kernel), some_row(kernel, value.element)
    low, high = (new_position(kernel, "end", initial, length) for initial in (0, length - 1))
    middle = below(kernel, f"({low} + {high}) / 2", length)
    step = f"if ({row(middle)} < {value}) {low} = {middle} + 1; else {high} = {middle};"
    kernel.emit(f"while ({low} < {high}) {step}")
    _use(kernel, value, some_row(kernel, value.element)(low))


def _use(kernel: Kernel, value: Place, cell: object, test: str = "") -> None:
    uses = [f"{value} += {cell};", f"{cell} += {value};", f"{cell} = {value};"]
    kernel.emit(test + kernel.dice.choice(uses))


def _convergence(kernel: Kernel, value: Place) -> None:
    dice, element = kernel.dice, value.element
    small = kernel.coefficient(element)
    if dice.chance(0.35):  # no counter bounds it
        if element.is_real:
            kernel.emit(f"while ({value} > {small} && {value} < 1e30f) {value} *= 0.75f;")
        else:
            kernel.emit(f"while ({value} > 1000 * {small}) {value} = {value} / 3 + {small};")
        return
    most = _length(kernel)
    rounds = new_position(kernel, "rounds", 0, most + 1)
    term = new_local(kernel, "term", element, value)
    large = f"{term} * {term} > 0.01f * {small}" if element.is_real else f"{term} % 8 != 0"
    with kernel.block(f"for (; {rounds} < {most} && {large}; {rounds}++)"):
        shift = f"{own_cell(kernel, element)}"
        if dice.chance(0.5):
            shift = some_row(kernel, element)(rounds.known_below(most)).text
        kernel.emit(f"{term} = {values.factor(kernel, element)} * ({term} + {shift});")
        kernel.emit(f"{value} += {term};")
    if dice.chance(0.5):
        kernel.emit(f"{value} += {values.from_integer(kernel, rounds.text, element)};")


def _loop_in_a_branch(kernel: Kernel, value: Place) -> None:
    length, tested = _length(kernel), kernel.dice.choice([value, own_cell(kernel, value.element)])
    for header in [f"if ({coin(kernel, tested)})", "else"][: kernel.dice.weighted({1: 3, 2: 1})]:
        row, other = (some_row(kernel, value.element) for _ in range(2))
        with kernel.block(header), loop(kernel, 0, length) as j:
            updates = [f"{row(j)} += {value} * {other(j)};", f"{value} += {row(j)} * {other(j)};"]
            kernel.emit(kernel.dice.choice([*updates, f"{row(j)} = 0;"]))


def _scanning_pointer(kernel: Kernel, value: Place) -> None:
    length, pointer, end = _length(kernel), kernel.fresh_name("at"), kernel.fresh_name("end")
    start = row_start(kernel, value.element, length)
    kernel.emit(f"{value.element.value} *{pointer} = {start}, *{end} = {pointer} + ({length - 1});")
    test = kernel.dice.choice(["<", "!="])
    kernel.emit(f"while ({pointer} {test} {end} && *{pointer} < {value}) {pointer}++;")
    _use(kernel, value, f"*{pointer}")


def _chosen_pointer(kernel: Kernel, value: Place) -> None:
    length, pointer = _length(kernel), kernel.fresh_name("row")
    one, other = (row_start(kernel, value.element, length) for _ in range(2))
    kernel.emit(f"{value.element.value} *{pointer} = {coin(kernel, value)} ? {one} : {other};")
    with loop(kernel, 0, length) as j:
        _use(kernel, value, f"{pointer}[{j}]")


def _wandering_pointer(kernel: Kernel, value: Place) -> None:
    """It lives through the nest, and has room to move on in every iteration."""
    step, pointer = kernel.dice.randint(1, 2), kernel.fresh_name("cursor")
    by_call = zip(*(each.counter.ranges for each in kernel.loops), strict=True)
    visits = [prod(span.high - span.low + 1 if span else 0 for span in spans) for spans in by_call]
    reached = Index("0", Integer.INT, tuple(Interval(0, count * step) for count in visits))
    start = kernel.new_array(1, value.element).cell([reached])
    kernel.declarations.append(f"{value.element.value} *{pointer} = &{start};")
    tested = kernel.dice.choice([value, own_cell(kernel, value.element)])
    _use(kernel, value, f"*{pointer}")
    kernel.emit(f"if ({coin(kernel, tested)}) {pointer} += {step};")
