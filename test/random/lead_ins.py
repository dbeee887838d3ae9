"""Loops that load the pointer to a row only where their data says so."""

from contextlib import nullcontext

import values
from kernel import Kernel
from loops import loop
from points import condition, load, new_cell
from tails import new_local
from variables import Layout


def write_lead_in(kernel: Kernel) -> None:
    dice, element = kernel.dice, kernel.element.arithmetic
    kernel.layout, kernel.global_share, kernel.stray_element_share = Layout.ROWS, 0, 0
    rows, n, m = kernel.new_size(3, smallest=1), kernel.new_size(70), kernel.new_size(12)
    around = loop(kernel, 0, rows) if dice.chance(0.3) else nullcontext(rows - 1)
    with around as row, loop(kernel, dice.weighted({0: 5, 1: 1}), n, down=dice.chance(0.1)) as i:
        total = new_local(kernel, "total", element, load(kernel, [i]))
        with loop(kernel, 0, m) if dice.chance(0.7) else nullcontext(i) as j:
            key = new_local(kernel, "key", element, f"{load(kernel, [i])} - {load(kernel, [j])}")
            test, breaks = condition(kernel, key, element), j is not i and dice.chance(0.4)
            if breaks:
                kernel.emit(f"if ({test}) break;")
            with nullcontext() if breaks else kernel.block(f"if ({test})"):
                term = values.quotient(kernel, load(kernel, [row, j]), str(key), element)
                kernel.emit(f"{total} += {term};")
                if dice.chance(0.4):
                    with kernel.block(f"if ({condition(kernel, total, element)})"):
                        kernel.emit(f"{new_cell(kernel, [row, i])} = {total};")
        kernel.emit(f"{new_cell(kernel, [i])} = {total};")
        if dice.chance(0.3):
            kernel.emit(f"{kernel.new_scalar()} += {total};")
