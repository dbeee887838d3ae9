"""Fits the sizes of C++ containers to a kernel that is laid out."""

import re
from dataclasses import replace

from kernel import CALL_COUNT, EXITING_CALL, OVERLAPPING_CALL, Kernel
from memory import visible_arrays
from rows import NULL
from variables import Array, Container, Placement, Storage


def fit_containers(kernel: Kernel) -> None:
    dice, arrays = kernel.dice, visible_arrays(kernel)
    for array in arrays:
        if array.ragged:
            for call in range(EXITING_CALL, CALL_COUNT):
                for _ in range(dice.choice([0, 1, 1, 20])):
                    _shorten_a_row(kernel, array, call)
    checked = [array for array in arrays if array.container is Container.CHECKED_VECTOR]
    if checked:
        for call in (EXITING_CALL, dice.randrange(EXITING_CALL, CALL_COUNT)):
            shorten(kernel, dice.choice(checked), call)
    # Swapping would move a size from one array to another.
    steady = [a for a in arrays if not any(a in (b, b.twin) for b in arrays if b.twin)]
    # So would pushing, onto a vector or onto one that is passed in its place.
    steady = [array for array in steady if not array.room and not array.aliases]
    unchecked = [array for array in steady if array not in checked]
    measured = [a for a in unchecked if not a.record and dice.chance(0.7) and _take_size(kernel, a)]
    _pass_twice(kernel, [array for array in unchecked if array not in measured])


def _size(placement: Placement) -> int:
    return placement.length if placement.rows is None else len(placement.rows)


def _shorter(kernel: Kernel, length: int) -> int:
    return max(kernel.dice.choice([length - 1, kernel.dice.randint(0, length) - 1]), 0)


def shorten(kernel: Kernel, array: Array, call: int) -> None:
    """Makes a bounds check fail, if the nest gets that far."""
    placement = array.placements[call]
    size = _shorter(kernel, _size(placement))
    if placement.rows is None:
        array.placements[call] = replace(placement, length=size)
    elif kernel.dice.chance(0.3):
        array.placements[call] = replace(placement, rows=placement.rows[:size])
    else:
        _shorten_a_row(kernel, array, call)


def _shorten_a_row(kernel: Kernel, array: Array, call: int) -> None:
    if rows := [*(array.placements[call].rows or ())]:
        row = kernel.dice.randrange(len(rows))
        rows[row] = replace(rows[row], length=_shorter(kernel, rows[row].length))
        array.placements[call] = replace(array.placements[call], rows=rows)


def _take_size(kernel: Kernel, array: Array) -> bool:
    """Has loops ask the array for one of the kernel's sizes, if one is large enough."""
    for size in kernel.sizes:
        lengths = [size.value(call) for call in range(CALL_COUNT)]
        if any(_size(p) > length for p, length in zip(array.placements, lengths, strict=True)):
            continue
        for call, (old, length) in enumerate(zip([*array.placements], lengths, strict=True)):
            array.placements[call] = (
                replace(old, length=length)
                if old.rows is None
                else replace(old, rows=[*old.rows, *[NULL] * (length - len(old.rows))])
            )
        name, query = rf"(?<![\w>]){size}\b", f"({size.type.value}){array.symbol}.size()"
        kernel.body = [
            re.sub(name, query, line) if "for (" in line else line for line in kernel.body
        ]
        return True
    return False


def _pass_twice(kernel: Kernel, arrays: list[Array]) -> None:
    """The only way in which vectors overlap."""
    call = OVERLAPPING_CALL
    vectors = [a for a in arrays if a.container.is_vector and a.storage is Storage.ARGUMENT]
    pairs = [(a, b) for a in vectors for b in vectors if a is not b and _covers(a, b, call)]
    if pairs:
        host, guest = kernel.dice.choice(pairs)
        guest.aliases[call] = host.name


def _covers(host: Array, guest: Array, call: int) -> bool:
    outer, inner = host.placements[call], guest.placements[call]
    return (
        (host.item_type, host.has_row_table) == (guest.item_type, guest.has_row_table)
        and not guest.ragged
        and _size(outer) >= _size(inner)
        and all(
            a.length >= b.length for a, b in zip(outer.rows or (), inner.rows or (), strict=False)
        )
    )
