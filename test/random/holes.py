"""Makes a finished nest skip some rows of a row table, so that they can be null pointers."""

from kernel import Kernel, Loop
from variables import Array


def skip_rows(kernel: Kernel) -> None:
    """The nest must not exchange rows."""
    dice = kernel.dice
    for array in dice.sample(kernel.arrays, len(kernel.arrays)):
        if not array.has_row_table or not (loop := _row_loop(kernel, array)):
            continue
        row, period = loop.counter, dice.choice([2, 3, 17])
        test, first_call = f"{row} % {period} == 1", 0
        if dice.chance(0.5):
            array.cell([row, *[kernel.constant(0)] * (array.rank - 1)])
            test, first_call = f"!{array.symbol}[{row}]", 2
        kernel.body[loop.header] += f" if ({test}) continue;"
        for rows in array.used_rows[first_call:]:
            rows -= {number for number in rows if number % period == 1}
        return


def _row_loop(kernel: Kernel, array: Array) -> Loop | None:
    """The loop whose counter is the row in every access to the array."""
    loops = {
        next(
            (loop for loop in access.loops if loop.counter.text == access.subscripts[0].text), None
        )
        for access in kernel.accesses
        if access.array is array
    }
    return loops.pop() if len(loops) == 1 else None
