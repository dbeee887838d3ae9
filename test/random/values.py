"""The arithmetic on data, free of undefined behaviour and of results that LLVM may choose.

LLVM folds `fmuladd` of two constants without fusing, so a product's bits would depend on what
gets unrolled and forwarded. Hence the only real value that may be known at compile time is
zero, whose products are exact: real literals and converted integers appear only as factors.
Nothing reads a NaN's bits, converts a real to an integer, or calls `fmin` on signed zeros.
"""

from collections.abc import Callable

from kernel import Kernel
from variables import Element, Place


def read(kernel: Kernel, place: Place, element: Element) -> str:
    """The place's value, in the type that `element` computes in."""
    element = element.arithmetic
    if place.element is element:
        return place.text
    if place.element.is_real and not element.is_real:
        return f"({element.value})({place} > 0)"
    if element.is_real and not place.element.is_real:
        return from_integer(kernel, f"{place} % 4", element)
    return f"({element.value}){place}"


def from_integer(kernel: Kernel, text: str, element: Element) -> str:
    converted = f"({element.arithmetic.value})({text})"
    return f"({converted} * {kernel.coefficient(element)})" if element.is_real else converted


def factor(kernel: Kernel, element: Element) -> str:
    """Something to multiply by: below one for reals, so that recurrences stay finite."""
    if kernel.dice.chance(0.4):
        return kernel.coefficient(element)
    if element.is_real:
        return kernel.dice.choice(["0.1", "0.25", "0.3", "0.5", "0.7"]) + element.suffix
    return f"{kernel.dice.choice([3, 5, 7, 31])}u"


def root(text: str, element: Element) -> str:
    """A square root that is defined for all data; integers get a stand-in."""
    if not element.is_real:
        return f"({text} >> 1)"
    return f"sqrt{element.suffix}(fabs{element.suffix}({text}))"


def quotient(kernel: Kernel, dividend: str, divisor: str, element: Element) -> str:
    if not element.is_real:
        return f"{dividend} * ({divisor} | 1)"
    if kernel.dice.chance(0.5):
        return f"{dividend} / {divisor}"
    return f"{dividend} / (fabs{element.suffix}({divisor}) + {kernel.coefficient(element)})"


def _call(kernel: Kernel, element: Element, left: str, right: Callable[[], str]) -> str:
    """Some of these leave errno alone, some set it to one value, and some to either of two."""
    dice, suffix = kernel.dice, element.suffix
    argument = f"{left} + {kernel.coefficient(element)}"
    name = dice.choice(
        ["sqrt", "exp", "exp", "log", "sin", "tanh", "floor", "squash", "pow", "hypot"]
    )
    if name in ("pow", "hypot"):
        argument += f", {right()}"
    elif name == "exp" and dice.chance(0.4):  # out of range for some cells
        argument = f"-{100 if element is Element.FLOAT else 700} * ({argument})"
    elif name == "log" and dice.chance(0.3):  # both a pole and a domain error
        argument = f"floor{suffix}({argument})"
    return f"{name}{suffix}({argument})"


def expression(kernel: Kernel, element: Element, leaf: Callable[[], str], depth: int) -> str:
    """A random tree over the leaves, safe to use as an operand."""
    if depth == 0:
        return leaf()
    dice = kernel.dice
    left = expression(kernel, element, leaf, depth - 1)

    def right() -> str:
        return expression(kernel, element, leaf, dice.randrange(depth))

    if element.is_real and dice.chance(kernel.library_share):
        return _call(kernel, element, left, right)
    match dice.weighted({"sum": 6, "scale": 4, "product": 3, "extreme": 1, "special": 1.5}):
        case "sum":
            return f"({left} {dice.choice('++-')} {right()})"
        case "scale":
            return f"({factor(kernel, element)} * {left} + {right()})"
        case "product":
            return f"({left} * {right()})"
        case "extreme":
            return f"{dice.choice(['MIN', 'MAX'])}({left}, {right()})"
    if not element.is_real:
        return dice.choice([f"({left} ^ {right()})", f"({left} >> 3)", f"({left} / 3)"])
    match dice.weighted({"root": 3, "bare root": 1, "quotient": 3}):
        case "root":
            return root(left, element)
        case "bare root":  # may give NaN and set errno
            return f"sqrt{element.suffix}({left} + {kernel.coefficient(element)})"
    return f"({quotient(kernel, left, right(), element)})"
