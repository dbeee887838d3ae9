"""Adds a store to a finished nest that, in some calls, lands on one of the nest's size fields."""

from exits import some_accesses
from indices import Integer
from kernel import CALL_COUNT, EXITING_CALL, SHORT_STRIDE_CALL, Kernel
from variables import Element


def overwrite_a_size(kernel: Kernel) -> None:
    """The store only caps a value, so that no size drops to 0 and wraps a bound such as n - 1."""
    dice = kernel.dice
    # The types that C lets alias the field.
    unsigned = Element.UNSIGNED if kernel.integer is Integer.INT else Element.UINT64
    flags = kernel.new_array(1, dice.choice([Element.UINT8, Element.UINT8, unsigned]))
    (access,) = some_accesses(kernel, 1)
    counter = dice.choice(access.loops).counter
    caps = [dice.choice([7, 13, 22, 30]) for _ in range(CALL_COUNT)]
    cell, cap = flags.cell([counter]), kernel.integer_parameter("cap", caps)
    kernel.insert(access, f"{cell} = {cell} > {cap} ? {cap} : {cell};")
    field = dice.choice(kernel.sizes).text.removeprefix("s->")
    kernel.padded_fields[field] = flags.element
    for call in (EXITING_CALL, SHORT_STRIDE_CALL):
        if span := counter.ranges[call]:
            hit = dice.randint(span.low, span.high)
            flags.aliases[call] = f"({flags.item_type} *)&s.{field} - {hit}"
