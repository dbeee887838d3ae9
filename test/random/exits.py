"""Adds ways out to a finished nest. Most calls never take them, and some do part-way."""

from math import prod

from indices import Index
from kernel import CALL_COUNT, EXITING_CALL, Access, Kernel
from variables import Element


def add_checks(kernel: Kernel) -> None:
    """Assertions on subscripts."""
    dice = kernel.dice
    for access in some_accesses(kernel, dice.randint(1, 3)):
        subscript = dice.choice(access.subscripts)
        limits = [span.high + dice.choice([1, 1, 4]) if span else 0 for span in subscript.ranges]
        for call in _exiting_calls(kernel):
            if span := subscript.ranges[call]:
                limits[call] = dice.choice([span.high, dice.randint(span.low, span.high)])
        limit = kernel.integer_parameter(kernel.fresh_name("limit"), limits)
        failure = f"check_failed(__LINE__, {dice.choice([subscript.text, '0'])});"
        if dice.chance(0.2):
            failure = f"return {_position(access)};"
        kernel.insert(access, f"if (!({subscript.compare('<', limit)})) {failure}")


def add_rare_exits(kernel: Kernel) -> None:
    """Tests on data. The body must be one block, so that a `goto` skips no declaration."""
    dice = kernel.dice
    kernel.plants_specials = True
    for access in some_accesses(kernel, dice.weighted({1: 4, 2: 1})):
        way_out = dice.weighted(
            {
                f"return {_position(access)};": 5,
                "return -1;": 1,
                f"{{ {access.place} = 0; return {_position(access)}; }}": 1,
                "goto done;": 2,
                "break;": 1.5,
            }
        )
        kernel.insert(access, f"if ({_rare_condition(kernel, access)}) {way_out}")
    kernel.emit("done:;")


def some_accesses(kernel: Kernel, count: int) -> list[Access]:
    """Favours pivots."""
    accesses = [access for access in kernel.accesses if access.loops]
    weights = [8 if _is_diagonal(access) else 1 for access in accesses]
    return kernel.dice.choices(accesses, weights, k=count) if accesses else []


def _is_diagonal(access: Access) -> bool:
    return len(access.subscripts) == 2 and access.subscripts[0].text == access.subscripts[1].text


def _exiting_calls(kernel: Kernel) -> set[int]:
    return {EXITING_CALL, kernel.dice.randrange(EXITING_CALL, CALL_COUNT)}


def _position(access: Access) -> Index:
    return access.loops[0].counter + 1


def _rare_condition(kernel: Kernel, access: Access) -> str:
    cell, element, dice = access.place, access.place.element, kernel.dice
    if element.is_real and dice.chance(0.3):
        return dice.choice([f"{cell} != {cell}", f"!__builtin_isfinite({cell})", f"{cell} == 0"])
    # The share of fresh random cells that pass the test, such that about two of them do.
    shares = [0.0] * CALL_COUNT
    for call in _exiting_calls(kernel):
        spans = {subscript.text: subscript.ranges[call] for subscript in access.subscripts}
        cells = prod(span.high - span.low + 1 for span in spans.values() if span)
        shares[call] = min(2 / cells, 0.5)
    name = kernel.fresh_name("tiny")
    if element.is_real:
        tiny = kernel.parameter(name, element.value, [share / 2 for share in shares])
        size = f"fabs{element.suffix}({cell})"
        return dice.choice([f"{size} < {tiny}", f"!({size} >= {tiny})"])
    mask = 0xFF if element is Element.UINT8 else 0x7FFF
    limits = [int(share * mask) + (share > 0) for share in shares]
    return f"({cell} & {mask}) < {kernel.parameter(name, 'unsigned', limits)}"
