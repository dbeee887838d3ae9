"""Tails that call a function which LLVM does not inline, by its name or through a pointer."""

import values
from kernel import CALL_COUNT, EXITING_CALL, SHORT_STRIDE_CALL, Kernel
from tails import coin, own_cell, row_start, write_with_tails
from variables import Element, Place


def write_helpers(kernel: Kernel) -> None:
    write_with_tails(kernel, {_pure: 3, _on_cells: 4, _on_a_row: 4, _on_a_local: 2, _on_state: 2})


def write_callbacks(kernel: Kernel) -> None:
    kernel.restrict = False
    write_with_tails(kernel, {_callback: 1})


def _name(kernel: Kernel, stem: str) -> str:
    """Unique in the file, and without the kernel's name, by which traces are told apart."""
    return f"{kernel.fresh_name(stem)}_{kernel.seed}"


def _define(kernel: Kernel, result: str, parameters: str, body: str) -> str:
    name = _name(kernel, "helper")
    kernel.helpers.append(f"__attribute__((noinline)) static {result} {name}({parameters}) {{")
    kernel.helpers += [f"  {body}", "}"]
    return name


def _pure_function(kernel: Kernel, element: Element) -> str:
    """It touches no memory, but may set errno, read a constant table or call another."""
    type, suffix = element.value, element.suffix
    if element.is_real:
        results = [f"x / (1 + fabs{suffix}(x))", "x > 0 ? x : x / 8", f"tanh{suffix}(x)"]
        results += [f"exp{suffix}(-200 * x * x)", "x * x / 4 - x"]
    else:
        results = ["x ^ x >> 7", "x % 5 ? x * 31 : x / 5"]
    bodies = [f"return {result};" for result in results]
    bodies.append(f"static const {type} t[] = {{3, 5, 7}}; return x / t[(x > 0) + (x > 9)];")
    body = kernel.dice.choice(bodies)
    if kernel.dice.chance(0.15):
        body = f"x += {_pure_function(kernel, element)}(x); {body}"
    return _define(kernel, type, f"{type} x", body)


def _maybe_if(kernel: Kernel, value: Place, statement: str) -> None:
    test = f"if ({coin(kernel, value)}) " if kernel.dice.chance(0.2) else ""
    kernel.emit(test + statement)


def _pure(kernel: Kernel, value: Place) -> None:
    _maybe_if(kernel, value, f"{value} = {_pure_function(kernel, value.element)}({value});")


def _on_cells(kernel: Kernel, value: Place) -> None:
    """The helper's footprint is a constant number of bytes from each pointer."""
    type, last = value.element.value, kernel.dice.randint(1, 3)
    bodies = [
        f"p[0] = MIN(p[0], x); p[{last}] += x; return *q;",
        f"return p[0] * x + p[{last}] - *q;",
        f"*q += x; return p[{last}];",
        f"if (x < *q) p[{last}] = x; else *q = p[0]; return x;",
    ]
    helper = _define(kernel, type, f"{type} *p, {type} *q, {type} x", kernel.dice.choice(bodies))
    first = row_start(kernel, value.element, kernel.constant(last + 1))
    call = f"{helper}({first}, &{own_cell(kernel, value.element)}, {value})"
    _maybe_if(kernel, value, f"{value} = {call};" if kernel.dice.chance(0.6) else f"{call};")


def _on_a_row(kernel: Kernel, value: Place) -> None:
    """The helper has a loop, so its footprint is not a constant."""
    type, length = value.element.value, kernel.new_size(smallest=1)
    statements = ["x += p[i] * q[i];", "p[i] += x * q[i];", "if (p[i] > x) return q[i];"]
    statement = kernel.dice.choice([*statements, "p[n - 1 - i] = q[i] + x;"])
    parameters = f"{type} *p, const {type} *q, long n, {type} x"
    body = f"for (long i = 0; i < n; i++) {statement} return x;"
    helper = _define(kernel, type, parameters, body)
    rows = ", ".join(row_start(kernel, value.element, length) for _ in range(2))
    _maybe_if(kernel, value, f"{value} = {helper}({rows}, {length}, {value});")


def _on_a_local(kernel: Kernel, value: Place) -> None:
    """The local belongs to one iteration, or carries a value through the nest."""
    type = value.element.value
    helper = _define(kernel, "void", f"{type} *p, {type} x", "*p = *p / 2 + x;")
    if kernel.dice.chance(0.5):
        kernel.emit(f"{helper}(&{value}, {own_cell(kernel, value.element)});")
        return
    local = Place(kernel.fresh_name("carried"), value.element)
    kernel.declarations.append(f"{type} {local} = 0;")
    kernel.export(local)
    _maybe_if(kernel, value, f"{helper}(&{local}, {value});")


def _on_state(kernel: Kernel, value: Place) -> None:
    """A generator of random numbers, whose calls must keep their order and their count."""
    state = Place(_name(kernel, "state"), Element.UNSIGNED)
    kernel.helpers.append(f"static unsigned {state} = 1;")
    kernel.export(state)
    body = f"return ({state} = {state} * 1664525 + 1013904223) >> 16;"
    noise = Place(f"{_define(kernel, 'unsigned', 'void', body)}()", Element.UNSIGNED)
    _maybe_if(kernel, value, f"{value} += {values.read(kernel, noise, value.element)};")


def _callback(kernel: Kernel, value: Place) -> None:
    """The first calls get pure functions. Some later ones get one that uses the nest's arrays."""
    dice, element, type = kernel.dice, value.element, value.element.value
    functions = [_pure_function(kernel, element) for _ in range(dice.randint(1, 2))]
    if element.is_real and dice.chance(0.5):
        functions.append(dice.choice(["sin", "tanh", "squash"]) + element.suffix)
    choices = [0, *(dice.randrange(len(functions)) for _ in range(CALL_COUNT - 1))]

    callback_type, watched = _name(kernel, "callback"), _name(kernel, "watched")
    kernel.helpers += [f"typedef {type} (*{callback_type})({type});", f"static {type} *{watched};"]
    meddling = [f"return *{watched} = *{watched} / 2 + x;", f"return x + *{watched};"]
    for call, body in zip((EXITING_CALL, SHORT_STRIDE_CALL), meddling, strict=True):
        choices[call] = len(functions)
        functions.append(_define(kernel, type, f"{type} x", body))
    # It aims the pointer at a cell in each iteration, or once for all.
    cells = [access for access in kernel.accesses if access.array.element is element]
    if cells and dice.chance(0.85):
        array = dice.choice(cells).array
        cell = array.cell([kernel.constant(dice.randint(0, 3)) for _ in range(array.rank)])
        kernel.body[0] = f"  {watched} = &{cell};\n{kernel.body[0]}"
    else:
        kernel.emit(f"{watched} = &{own_cell(kernel, element)};")

    callback = kernel.parameter(kernel.fresh_name("apply"), callback_type, choices, functions)
    _maybe_if(kernel, value, f"{value} = {callback}({value});")
