"""All-pairs shortest paths and transitive closures, in place."""

from contextlib import ExitStack

from indices import Index
from kernel import Kernel
from loops import loop
from optima import choose_cost_type, improve
from variables import Array, Element, Place


def write_closure(kernel: Kernel, has_routes: bool = False) -> None:
    dice = kernel.dice
    choose_cost_type(kernel)
    is_boolean = not has_routes and dice.chance(0.35)
    if is_boolean:
        kernel.element = dice.choice([Element.UINT8, Element.UINT8, Element.INT, Element.UINT64])
    origin = dice.weighted({0: 5, 1: 1})
    stop = kernel.new_size(70 if has_routes else dice.choice([43, 43, 70])) + origin
    table = kernel.new_array(2)
    if is_boolean or dice.chance(0.4):
        _prepare(kernel, table, origin, stop, is_boolean)
    route = _new_route(kernel, origin, stop) if has_routes else None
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
            _shorten(kernel, target, steady, moving, (i, j, k), route)


def write_routes(kernel: Kernel) -> None:
    """A second table gets each path's midpoint, successor or predecessor."""
    write_closure(kernel, has_routes=True)


def _prepare(kernel: Kernel, table: Array, origin: int, stop: Index, is_boolean: bool) -> None:
    """Few edges, and no negative cycles, so that the table does not fill with one value."""
    with loop(kernel, origin, stop) as i, loop(kernel, origin, stop) as j:
        edge = kernel.cell(kernel.new_array(2, Element.UINT8), i, j)
        value = f"{edge} < 8" if is_boolean else f"{i} == {j} ? 0 : {edge} < 40 ? {edge} + 1 : 120"
        kernel.emit(f"{kernel.cell(table, i, j)} = {value};")


def _new_route(kernel: Kernel, origin: int, stop: Index) -> Array:
    """Mostly filled first, which shows that all of its cells can be read."""
    dice = kernel.dice
    route = kernel.new_array(2, dice.choice([Element.UNSIGNED, Element.UNSIGNED, Element.INT16]))
    if dice.chance(0.8):
        with loop(kernel, origin, stop) as i, loop(kernel, origin, stop) as j:
            kernel.emit(f"{kernel.cell(route, i, j)} = {dice.choice([i, j])};")
    return route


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
    kernel: Kernel,
    target: Place,
    a: Place,
    b: Place,
    counters: tuple[Index, Index, Index],
    route: Array | None,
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
    if route:
        # The last is a near miss: it lies in neither the pivot's row nor its column.
        ways = {(i, k): 3, (k, j): 4, (j, i): 0.5}
        via = k if dice.chance(0.2) else kernel.cell(route, *dice.weighted(ways))
        record = f"{kernel.cell(route, i, j)} = {via};"
    improve(kernel, extreme, target, term, record)
