"""Complex products and quotients, which call the run-time library on a NaN."""

from contextlib import ExitStack

from indices import Index
from kernel import Kernel, Language
from loops import loop
from variables import Element, Place, Record


def write_complex(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.plants_specials = True
    element = dice.choice([Element.DOUBLE, Element.FLOAT])
    is_c = kernel.language is Language.C
    type = f"{element.value} _Complex" if is_c else f"std::complex<{element.value}>"
    sizes = {axis: kernel.new_size(27) for axis in dice.weighted({"ijk": 3, "ij": 1})}
    order = dice.sample([*sizes], len(sizes))
    counters: dict[str, Index] = {}

    def cell(axes: str) -> Place:
        subscripts = [counters[axis] for axis in axes if axis in sizes]
        array = kernel.new_array(len(subscripts), element)
        array.record = Record(type, 2)
        return kernel.cell(array, *subscripts)

    with ExitStack() as stack:
        for axis in order[:-1]:
            counters[axis] = stack.enter_context(loop(kernel, 0, sizes[axis]))
        is_local = order[-1] == "k" and dice.chance(0.6)
        if is_local:
            kernel.emit(f"{type} sum = 0;")
        with loop(kernel, 0, sizes[order[-1]]) as counters[order[-1]]:
            operator = dice.weighted({"*": 8, "/": 1, "+": 1})
            value = f"{cell('ik')} {operator} {cell(dice.choice(['kj', 'jk']))}"
            kernel.emit(f"{'sum' if is_local else cell('ij')} {dice.choice('++-')}= {value};")
        if is_local:
            kernel.emit(f"{cell('ij')} = sum;")
