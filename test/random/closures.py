"""All-pairs shortest paths and transitive closures, in place."""

from contextlib import ExitStack

from indices import Index
from kernel import Kernel
from loops import loop
from optima import choose_cost_type, improve
from variables import Array, Element, Place


def write_closure(kernel: Kernel) -> None:
    dice = kernel.dice
    choose_cost_type(kernel)
    is_boolean = dice.chance(0.35)
    if is_boolean:
        kernel.element = dice.choice([Element.UINT8, Element.UINT8, Element.INT, Element.UINT64])
    origin = dice.weighted({0: 5, 1: 1})
    stop = kernel.new_size(dice.choice([43, 43, 70])) + origin
    table = kernel.new_array(2)
    if is_boolean or dice.chance(0.4):
        _prepare(kernel, table, origin, stop, is_boolean)
    with ExitStack() as stack:
        k = stack.enter_context(loop(kernel, origin, stop, down=dice.chance(0.05)))
        outer = stack.enter_context(loop(kernel, origin, stop))
        by_rows = dice.chance(0.85)
        steady = kernel.cell(table, *((outer, k) if by_rows else (k, outer)))
        if dice.chance(0.25):  # read once, though the inner loop may change it
            kernel.emit(f"{table.element.value} through = {steady};")
            steady = Place("through", table.element)
        if dice.chance(0.12):
            test = steady.text if is_boolean else outer.compare("!=", k)
            stack.enter_context(kernel.block(f"if ({test})"))
        inner = stack.enter_context(loop(kernel, origin, outer + 1 if dice.chance(0.08) else stop))
        i, j = (outer, inner) if by_rows else (inner, outer)
        target = kernel.cell(table, i, j)
        moving = kernel.cell(table, *((k, j) if by_rows else (i, k)))
        if is_boolean:
            _connect(kernel, target, steady, moving)
        else:
            _shorten(kernel, target, steady, moving, (i, j, k))


def _prepare(kernel: Kernel, table: Array, origin: int, stop: Index, is_boolean: bool) -> None:
    """Few edges, and no negative cycles, so that the table does not fill with one value."""
    with loop(kernel, origin, stop) as i, loop(kernel, origin, stop) as j:
        edge = kernel.cell(kernel.new_array(2, Element.UINT8), i, j)
        value = f"{edge} < 8" if is_boolean else f"{i} == {j} ? 0 : {edge} < 40 ? {edge} + 1 : 120"
        kernel.emit(f"{kernel.cell(table, i, j)} = {value};")


def _connect(kernel: Kernel, target: Place, a: Place, b: Place) -> None:
    forms = [
        f"{target} |= {a} & {b};",
        f"{target} = {target} || ({a} && {b});",
        f"if ({a} && {b}) {target} = 1;",
        # Only looks like a closure: the pivot's own row and column change.
        f"{target} ^= {a} & {b};",
    ]
    kernel.emit(kernel.dice.choice(forms))


def _shorten(
    kernel: Kernel, target: Place, a: Place, b: Place, counters: tuple[Index, Index, Index]
) -> None:
    dice, (i, j, k) = kernel.dice, counters
    extreme, term = dice.weighted(
        {
            ("MIN", f"{a} + {b}"): 8,
            ("MAX", f"{a} + {b}"): 0 if target.element is Element.INT else 1,
            ("MAX", f"MIN({a}, {b})"): 1,
            ("MIN", f"MAX({a}, {b})"): 1,
            ("MAX", f"{a} * {b}"): 1 if target.element.is_real else 0,
        }
    )
    record = ""
    if dice.chance(0.2):
        route = kernel.new_array(2, Element.UNSIGNED)
        record = f"{kernel.cell(route, i, j)} = {dice.choice([k, kernel.cell(route, i, k)])};"
    improve(kernel, extreme, target, term, record)
