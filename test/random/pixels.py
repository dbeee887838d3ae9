"""Arithmetic in `int` on bytes and 16-bit numbers, with results in and beyond 16 bits."""

from collections.abc import Callable
from dataclasses import dataclass

from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from points import new_cell
from variables import Element

# The element of an array, the type that its cells are read as, and their least and greatest value.
SAMPLES = [
    (Element.UINT8, "uint8_t", 0, 255),
    (Element.UINT8, "uint8_t", 0, 255),
    (Element.UINT8, "int8_t", -128, 127),
    (Element.INT16, "int16_t", -32768, 32767),
    (Element.INT16, "uint16_t", 0, 65535),
]
CONSTANTS = [1, 2, 3, 7, 60, 127, 128, 129, 255, 256, 257, 32512, 32513, 32767, 65280, 65281, 65535]
PERIOD = 61  # of an array's contents: a prime, so that each value comes to every lane


@dataclass(frozen=True)
class Term:
    text: str
    size: int  # which no value exceeds, whatever its sign


def write_pixels(kernel: Kernel) -> None:
    """Rows of pixels, in each of which a first loop may find the least or the greatest value."""
    dice = kernel.dice
    element, cast, low, high = dice.choice(SAMPLES)
    kernel.element, kernel.adjoins = element, dice.chance(0.6)
    arrays = [kernel.new_array(2, element) for _ in range(dice.randint(1, 2))]
    for array in arrays:
        ends = [low, low + 1, high - 1, high, 0]
        drawn = [dice.choice([*ends, *[dice.randint(low, high)] * 5]) for _ in range(PERIOD)]
        array.contents = [drawn] * CALL_COUNT
    rows, width = kernel.new_size(9), kernel.new_size(200)

    def sample(y: Index, x: Index) -> Term:
        cell = kernel.cell(dice.choice(arrays), y + dice.choice([0, 0, 1]), x + dice.randint(0, 2))
        return Term(f"({cast}){cell}", max(high, -low))

    with loop(kernel, 0, rows) as y:
        extremes = []
        if dice.chance(0.5):
            best = kernel.fresh_name("best")
            kernel.emit(
                f"int {best} = {dice.choice([sample(y, kernel.constant(0)).text, low, high])};"
            )
            with loop(kernel, 0, width) as x:
                term = _term(kernel, lambda: sample(y, x), dice.randint(0, 1))
                kernel.emit(f"int candidate = {term.text};")
                kernel.emit(f"{best} = candidate {dice.choice('<>')} {best} ? candidate : {best};")
            extremes = [Term(best, max(term.size, high, -low))]
        with loop(kernel, 0, width) as x:
            term = _term(
                kernel, lambda: dice.choice([sample(y, x)] * 3 + extremes), dice.randint(1, 3)
            )
            result = new_cell(kernel, [y, x], dice.choice([Element.UINT8, Element.INT16]))
            kernel.emit(f"{result} = {term.text};")


def _term(kernel: Kernel, leaf: Callable[[], Term], depth: int) -> Term:
    """Each part gets a variable, so that it can be named twice. Nothing overflows."""
    if depth == 0:
        return leaf()
    dice = kernel.dice
    constant = dice.choice(CONSTANTS)
    a = _term(kernel, leaf, depth - 1)
    b = Term(str(constant), constant) if dice.chance(0.4) else _term(kernel, leaf, depth - 1)
    by, larger = dice.choice([1, 2, 7, 8, 15, 16]), max(a.size, b.size)
    forms = [
        Term(f"{a.text} {dice.choice('++-')} {b.text}", a.size + b.size),
        Term(f"{a.text} + {b.text}", a.size + b.size),
        Term(f"{a.text} * {b.text}", a.size * b.size),
        Term(f"{a.text} * {2**by}", a.size << by),
        Term(f"{a.text} >> {by}", a.size),
        Term(f"{a.text} {dice.choice('&|^')} {b.text}", 2 * larger),
        Term(f"__builtin_abs({a.text} - {b.text})", a.size + b.size),
        Term(f"{a.text} < {b.text} ? {a.text} : {b.text}", larger),
        Term(f"{a.text} {dice.choice('<>')} {b.text} ? {a.text} : {b.text}", larger),
        Term(f"(unsigned){a.text} < {constant}u ? {b.text} : {a.text}", larger),
        Term(
            f"{a.text} {dice.choice(['==', '<', '>='])} {b.text} ? {constant} : {b.text}",
            65535 + larger,
        ),
    ]
    chosen, name = dice.choice([it for it in forms if it.size < 2**30]), kernel.fresh_name("v")
    kernel.emit(f"int {name} = {chosen.text};")
    return Term(name, chosen.size)
