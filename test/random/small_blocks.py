"""Products of many small blocks of constant size, which LLVM unrolls into one long body."""

import values
from kernel import Kernel
from loops import loop
from variables import Element


def write_small_blocks(kernel: Kernel) -> None:
    dice = kernel.dice
    element = kernel.element = dice.choice([Element.FLOAT, Element.DOUBLE, Element.UNSIGNED])
    rows, terms, columns = dice.randint(1, 3), dice.randint(2, 4), dice.choice([4, 4, 5, 8])
    left, right, product = (kernel.new_array(1, element) for _ in range(3))
    with loop(kernel, 0, kernel.new_size(90)) as n:
        block = kernel.constant(0) if dice.chance(0.3) else n * (terms * columns)
        for i in range(rows):
            for j in range(columns):
                pairs = [
                    (
                        kernel.cell(left, n * (rows * terms) + (i * terms + k)),
                        kernel.cell(right, block + (k * columns + j)),
                    )
                    for k in range(terms)
                ]
                total = " + ".join(
                    " * ".join(values.read(kernel, it, element) for it in pair) for pair in pairs
                )
                kernel.emit(
                    f"{kernel.cell(product, n * (rows * columns) + (i * columns + j))} = {total};"
                )
