"""Sweeps with dozens of arrays and statements, as in a model of the weather."""

from contextlib import ExitStack, nullcontext

import values
from indices import Index
from kernel import Kernel
from loops import loop
from tails import new_local
from variables import Array, Place


def write_large_body(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.global_share, kernel.adjoins = 0, dice.chance(0.5)
    sizes = [kernel.new_size(27) for _ in range(2)]
    first = kernel.new_array(2, kernel.element)
    arrays = [first, *(kernel.new_twin(first) for _ in range(dice.randint(11, 49)))]
    written = arrays[: dice.randint(2, len(arrays) * 2 // 3)]
    sweeps, statements = dice.weighted({1: 3, 2: 1, 4: 1}), dice.randint(24, 100)
    with loop(kernel, 0, kernel.new_size(5)) if dice.chance(0.3) else nullcontext():
        for _ in range(sweeps):
            with ExitStack() as stack:
                point = [stack.enter_context(loop(kernel, 1, size - 1)) for size in sizes]
                _body(kernel, point[:: dice.choice([1, 1, -1])], written, statements // sweeps)


def _body(kernel: Kernel, point: list[Index], written: list[Array], statements: int) -> None:
    dice, element = kernel.dice, kernel.element.arithmetic
    carrying = dice.sample(range(2), dice.weighted({0: 3, 1: 3, 2: 1}))  # axes of dependences
    temporaries: list[Place] = []

    def leaf() -> str:
        if temporaries and dice.chance(0.3):
            return dice.choice(temporaries).text
        array = dice.choice(kernel.arrays)
        moved = [axis for axis in (carrying if array in written else range(2)) if dice.chance(0.3)]
        at = [each + dice.choice([-1, 1]) * (axis in moved) for axis, each in enumerate(point)]
        return values.read(kernel, kernel.cell(array, *at), element)

    for _ in range(statements):
        # Scaled sums stay finite through a long chain of statements.
        terms = f" {dice.choice('++-')} ".join(leaf() for _ in range(dice.randint(1, 3)))
        value = f"{values.factor(kernel, element)} * ({terms})"
        if dice.chance(0.3):
            temporaries.append(new_local(kernel, "t", element, value))
        else:
            operator = dice.choice(["=", "=", "+="])
            kernel.emit(f"{kernel.cell(dice.choice(written), *point)} {operator} {value};")
