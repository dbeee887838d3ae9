"""What dynamic programmes share: the types of their costs, and ways to take the best."""

from functools import reduce

from kernel import Kernel
from variables import Element, Place


def choose_cost_type(kernel: Kernel) -> None:
    """The caller must keep `int` from overflowing, even where arrays overlap."""
    kernel.stray_element_share = 0
    kernel.element = kernel.dice.weighted(
        {
            Element.INT: 6,
            Element.DOUBLE: 3,
            Element.FLOAT: 3,
            Element.UNSIGNED: 2,
            Element.INT16: 1,
            Element.UINT8: 0.5,
            Element.UINT64: 1,
        }
    )


def penalty(kernel: Kernel) -> str:
    if kernel.element.is_real or kernel.dice.chance(0.3):
        return kernel.coefficient(kernel.element)
    return str(kernel.dice.randint(1, 3))


def optimum(kernel: Kernel, extreme: str, target: Place, terms: list[str], cost: str = "") -> None:
    """Sets the target to the MIN or MAX of the terms, plus any cost."""
    first, *rest = kernel.dice.sample(terms, len(terms))
    if kernel.dice.chance(0.6):
        best = reduce(lambda left, right: f"{extreme}({left}, {right})", rest, first)
    else:
        best = kernel.fresh_name("best")
        kernel.emit(f"{target.element.value} {best} = {first};")
        for term in rest:
            improve(kernel, extreme, best, term)
    kernel.emit(f"{target} = {best}{cost and ' + '}{cost};")


def improve(kernel: Kernel, extreme: str, target: object, term: str, also: str = "") -> None:
    """Replaces the target if the term is better, and then runs any other statement too."""
    relation = {"MIN": "<", "MAX": ">"}[extreme] + kernel.dice.choice(["", "", "", "="])
    forms = [f"if ({term} {relation} {target}) {{ {target} = {term};{also and ' '}{also} }}"]
    if not also:
        forms += [f"{target} = {extreme}({target}, {term});"]
        forms += [f"{target} = {extreme}({term}, {target});"]
    kernel.emit(kernel.dice.choice(forms))
