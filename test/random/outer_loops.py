"""Outer loops that cannot be modelled, to put around a nest that can."""

from collections.abc import Iterator
from contextlib import contextmanager

import values
from kernel import CALL_COUNT, Kernel
from loops import loop


@contextmanager
def until_converged(kernel: Kernel) -> Iterator[None]:
    dice, element = kernel.dice, kernel.element.arithmetic
    scale = 0.6 if element.is_real else 2**32 - 1
    limits = [0, *(dice.choice([0, 0.5, 0.8, 1]) * scale for _ in range(CALL_COUNT - 1))]
    tolerance = kernel.parameter("tolerance", element.value, limits)
    kernel.declarations += ["int rounds = 0;", f"{element.value} residual = 0;"]
    with kernel.block(f"while (rounds == 0 || (residual > {tolerance} && rounds < 3))"):
        yield
        kernel.emit("residual = 0;")
        array = kernel.arrays[0]
        with loop(kernel, 0, kernel.sizes[0]) as counter:
            cell = values.read(kernel, kernel.cell(array, *[counter] * array.rank), element)
            kernel.emit(f"residual = MAX(residual, {cell});")
        kernel.emit("rounds++;")
    kernel.emit("observe(rounds);")


@contextmanager
def with_checkpoints(kernel: Kernel) -> Iterator[None]:
    dice = kernel.dice
    kernel.restrict = False
    counts = [2, *(dice.randint(1, 3) for _ in range(CALL_COUNT - 1))]
    rounds = kernel.integer_parameter("rounds", counts)
    with kernel.block(f"for (int turn = 0; turn < {rounds}; turn++)"):
        yield
        kernel.emit(dice.choice(["checkpoint();", "if (turn % 2 == 0) checkpoint();"]))
