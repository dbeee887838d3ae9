"""Gives a finished kernel's arrays their extents, and their places in each call.

Buffers end at the last cell that the subscripts' ranges reach, so that a stray access meets a
guard page. Some calls get overlapping arrays or short strides, for which Lory's guard must fail.
"""

from dataclasses import replace
from math import prod

from indices import Index, Precedence
from kernel import (
    ADJACENT_CALL,
    CALL_COUNT,
    EXITING_CALL,
    OVERLAPPING_CALL,
    SHORT_STRIDE_CALL,
    Kernel,
)
from rows import arrange_planes, arrange_rows
from strides import choose_strides
from variables import Array, Layout, Placement, Plant, Row, Storage


def lay_out(kernel: Kernel) -> None:
    arrays = visible_arrays(kernel)
    for array in kernel.arrays:
        number = arrays.index(array) if array in arrays else 0
        if array.twin:
            array.extents = array.twin.extents
        elif array.layout is not Layout.STRIDED:
            array.extents = [_extent(kernel, array, dimension) for dimension in range(array.rank)]
            array.placeholders = {
                array.placeholder(dimension): extent.operand(Precedence.ATOM)
                for dimension, extent in enumerate(array.extents)
            }
        array.placements = _place(kernel, array, number)
    if kernel.may_overlap and not kernel.restrict:
        _overlap(kernel, arrays)
    if kernel.adjoins:
        _adjoin(kernel, arrays)
    for array in arrays:
        if array.record:
            array.placements = [_scaled(p, array.record.width) for p in array.placements]
    if kernel.plants_specials:
        _plant(kernel, arrays)


def visible_arrays(kernel: Kernel) -> list[Array]:
    """The arrays that the driver fills and hashes."""
    hidden = (Storage.LOCAL, Storage.HEAP, Storage.VIEW)
    return [array for array in kernel.arrays if array.storage not in hidden]


def _place(kernel: Kernel, array: Array, number: int) -> list[Placement]:
    """Each call's placement of the array in a buffer of its own."""
    calls = range(CALL_COUNT)
    if array.has_row_table:
        return [_place_rows(kernel, array, number, call) for call in calls]
    if array.twin:
        return [replace(placement, host=number) for placement in array.twin.placements]
    if array.layout is Layout.STRIDED:
        return [Placement(number, 0, length) for length in choose_strides(kernel, array)]
    return [Placement(number, 0, _length(array, call)) for call in calls]


def _place_rows(kernel: Kernel, array: Array, number: int, call: int) -> Placement:
    planes = None
    if array.has_plane_table:
        planes, rows = arrange_planes(kernel.dice, array, call)
    else:
        rows = arrange_rows(kernel.dice, array, call, _length(array, call, first=1))
    end = max([0, *(row.offset + row.length for row in rows)])
    return Placement(number, 0, end, rows=rows, planes=planes)


def _extent(kernel: Kernel, array: Array, dimension: int) -> Index:
    if dimension in array.exact_extents:
        return array.exact_extents[dimension]
    dice = kernel.dice
    needed = [max(reach[dimension], 1) for reach in array.reach]
    # Only an allocation spells out the extents that no address depends on.
    is_allocated = array.storage is Storage.HEAP
    is_unused = dimension <= array.has_row_table + array.has_plane_table and not is_allocated
    if array.layout is Layout.FIXED or is_unused:
        return kernel.constant(max(needed) + dice.choice([0, 0, 1, 5]))
    if dice.chance(0.7):
        for size in (size + margin for margin in range(3) for size in kernel.sizes):
            if all(size.value(call) >= needed[call] for call in range(CALL_COUNT)):
                return size
    strides = [length + dice.choice([0, 0, 1, 3]) for length in needed]
    if array.layout is not Layout.VARIABLE and not is_allocated:
        enough = needed[SHORT_STRIDE_CALL]
        strides[SHORT_STRIDE_CALL] = dice.choice([enough - 1, dice.randrange(enough)])
    return kernel.integer_parameter(f"ld{array.name}{dimension}", strides)


def _length(array: Array, call: int, first: int = 0) -> int:
    """The number of elements up to the last one that the call can touch, from a dimension on."""
    extents = [extent.value(call) for extent in array.extents]
    if array.storage is Storage.GLOBAL:
        return prod(extents)
    if 0 in array.reach[call]:
        return 0
    last = 0
    for extent, reach in zip(extents[first:], array.reach[call][first:], strict=True):
        last = last * extent + reach - 1
    return last + 1


def _may_share(host: Array, guest: Array) -> bool:
    """C's aliasing rules ask for equal types, and subscripts must stay in their range."""
    return host.item_type == guest.item_type and host.contents is guest.contents


def _adjoin(kernel: Kernel, arrays: list[Array]) -> None:
    """Puts the arrays that can share a buffer end to end in one."""
    call = ADJACENT_CALL
    movable = [array for array in arrays if array.storage is not Storage.GLOBAL]
    kernel.dice.shuffle(movable)
    for guest in movable:
        host = next(array for array in movable if _may_share(array, guest))
        if host is not guest:
            outer, inner = host.placements[call], guest.placements[call]
            host.placements[call] = replace(outer, length=outer.length + inner.length)
            guest.placements[call] = replace(inner, host=outer.host, offset=outer.length)


def _overlap(kernel: Kernel, arrays: list[Array]) -> None:
    """Moves one array into another's buffer."""
    dice, call = kernel.dice, OVERLAPPING_CALL
    length = {array: array.placements[call].length for array in arrays}
    pairs = [
        (host, guest)
        for host in arrays
        for guest in arrays
        if host is not guest
        and _may_share(host, guest)
        and not (host.container.is_vector or guest.container.is_vector)
        and guest.storage is not Storage.GLOBAL
        and (host.storage is not Storage.GLOBAL or length[guest] <= length[host])
    ]
    if not pairs:
        return
    host, guest = dice.choice(pairs)
    host_length, guest_length = length[host], length[guest]
    # A global cannot grow. Otherwise the furthest offset shares a single element.
    furthest = host_length - (guest_length if host.storage is Storage.GLOBAL else 1)
    furthest = max(furthest, 0)
    offset = min(dice.choice([0, 1, dice.randint(0, furthest), furthest]), furthest)
    number = arrays.index(host)
    host_length = max(host_length, offset + guest_length)
    host.placements[call] = replace(host.placements[call], length=host_length)
    guest.placements[call] = replace(guest.placements[call], host=number, offset=offset)


def _scaled(placement: Placement, width: int) -> Placement:
    """From records to elements."""
    rows = placement.rows and [Row(r.offset * width, r.length * width) for r in placement.rows]
    offset, length = placement.offset * width, placement.length * width
    return replace(placement, offset=offset, length=length, rows=rows)


def _plant(kernel: Kernel, arrays: list[Array]) -> None:
    dice = kernel.dice
    reals = [array for array in arrays if array.element.is_real]
    for call in (EXITING_CALL, dice.randrange(EXITING_CALL, CALL_COUNT)):
        for array in dice.sample(reals, min(len(reals), 2)):
            placement = array.placements[call]
            length = dice.choice([1, 2, 2, 3])
            if placement.length >= length:
                value = dice.choice(kernel.specials)
                plant = Plant(dice.randint(0, placement.length - length), length, value)
                array.placements[call] = replace(placement, plant=plant)
