"""Gives a finished kernel's arrays their extents, and their places in each call.

Buffers end at the last cell that the subscripts' ranges reach, so that a stray access meets a
guard page. Some calls get overlapping arrays or short strides, for which Lory's guard must fail.
"""

from math import prod

from indices import Index
from kernel import CALL_COUNT, Kernel
from variables import Array, Layout, Placement, Storage

# Both are calls with large sizes, where wrongly entering the new code would show.
OVERLAPPING_CALL = 3
SHORT_STRIDE_CALL = 4


def lay_out(kernel: Kernel) -> None:
    for array in kernel.arrays:
        array.extents = [_extent(kernel, array, dimension) for dimension in range(array.rank)]
    arrays = visible_arrays(kernel)
    for number, array in enumerate(arrays):
        array.placements = [Placement(number, 0, _length(array, c)) for c in range(CALL_COUNT)]
    if not kernel.restrict:
        _overlap(kernel, arrays)


def visible_arrays(kernel: Kernel) -> list[Array]:
    """The arrays that the driver fills and hashes."""
    return [array for array in kernel.arrays if array.storage is not Storage.LOCAL]


def _extent(kernel: Kernel, array: Array, dimension: int) -> Index:
    dice = kernel.dice
    needed = [max(reach[dimension], 1) for reach in array.reach]
    if array.layout is Layout.FIXED or dimension == 0:
        return kernel.constant(max(needed) + dice.choice([0, 0, 1, 5]))
    if dice.chance(0.7):
        for size in (size + margin for margin in range(3) for size in kernel.sizes):
            if all(_value(size, call) >= needed[call] for call in range(CALL_COUNT)):
                return size
    strides = [length + dice.choice([0, 0, 1, 3]) for length in needed]
    if array.layout is Layout.FLAT:
        enough = needed[SHORT_STRIDE_CALL]
        strides[SHORT_STRIDE_CALL] = dice.choice([enough - 1, dice.randrange(enough)])
    return kernel.integer_parameter(f"ld{array.name}{dimension}", strides)


def _value(size: Index, call: int) -> int:
    interval = size.ranges[call]
    assert interval and interval.low == interval.high
    return interval.low


def _length(array: Array, call: int) -> int:
    """The number of elements from the array's start to the last one that the call can touch."""
    extents = [_value(extent, call) for extent in array.extents]
    if array.storage is Storage.GLOBAL:
        return prod(extents)
    if 0 in array.reach[call]:
        return 0
    last = 0
    for extent, reach in zip(extents, array.reach[call], strict=True):
        last = last * extent + reach - 1
    return last + 1


def _overlap(kernel: Kernel, arrays: list[Array]) -> None:
    """Moves one array into another's buffer. C's aliasing rules ask for equal types."""
    dice, call = kernel.dice, OVERLAPPING_CALL
    pairs = [
        (host, guest)
        for host in arrays
        for guest in arrays
        if host is not guest
        and host.element is guest.element
        and guest.storage is not Storage.GLOBAL
        and (host.storage is not Storage.GLOBAL or _length(guest, call) <= _length(host, call))
    ]
    if not pairs:
        return
    host, guest = dice.choice(pairs)
    host_length, guest_length = _length(host, call), _length(guest, call)
    # A global cannot grow. Otherwise the furthest offset shares a single element.
    furthest = host_length - (guest_length if host.storage is Storage.GLOBAL else 1)
    furthest = max(furthest, 0)
    offset = min(dice.choice([0, 1, dice.randint(0, furthest), furthest]), furthest)
    number = arrays.index(host)
    host.placements[call] = Placement(number, 0, max(host_length, offset + guest_length))
    guest.placements[call] = Placement(number, offset, 0)
