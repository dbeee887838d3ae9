"""Nests that append their sums: by a length or a cursor in a struct, or with `push_back`."""

from dataclasses import replace

from indices import Index, Integer, Interval
from kernel import CALL_COUNT, EXITING_CALL, OVERLAPPING_CALL, SHORT_STRIDE_CALL, Kernel
from sums import Sums
from variables import Array, Container, Element, Room, Storage

CALLS = range(CALL_COUNT)


def write_appends(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.field_share, kernel.global_share, kernel.restrict = 1, 0, False
    kernel.integer = dice.choice(list(Integer))
    # Only a store that may alias the fields keeps LLVM from holding them in registers.
    aliasing = Element.UNSIGNED if kernel.integer.signed is Integer.INT else Element.UINT64
    kernel.element = dice.choice([kernel.element, kernel.element, aliasing, Element.UINT8])
    sums, target = Sums(kernel), kernel.new_array(1, kernel.element)
    step = dice.weighted({1: 10, 2: 1})
    added = [count * step for count in sums.counts]
    filled = [dice.choice([0, 0, 2, 9]) for _ in CALLS]
    ends = [a + b for a, b in zip(filled, added, strict=True)]
    _touch(kernel, target, ends)

    if dice.chance(0.25):
        target.is_bumped = True
        with sums.each() as total:
            for _ in range(step):
                kernel.emit(f"*{target.symbol}++ = {total};")
        return

    is_stack = dice.chance(0.12)
    length = kernel.integer_parameter("length", ends if is_stack else filled)
    kernel.changed_fields.append("length")
    capacity = None
    if not is_stack and dice.chance(0.15):
        capacity = kernel.integer_parameter("capacity", _capacities(kernel, filled, added))
    if sums.taps.rank == 1 and sums.taps.element is aliasing:
        _read_the_length(kernel, sums.taps, sums.depth)
    with sums.each() as total:
        if capacity:
            kernel.emit(f"if ({length} + {step} > {capacity}) return 1;")
        if is_stack:
            lines = [f"{target.symbol}[--{length}] = {total};"] * step
        elif dice.chance(0.08):
            lines = [f"if ({total} > 0) {target.symbol}[{length}++] = {total};"]
        elif dice.chance(0.75):
            lines = [f"{target.symbol}[{length}++] = {total};"] * step
        else:
            lines = [f"{target.symbol}[{length}] = {total};", f"{length} += {step};"]
        for line in lines:
            kernel.emit(line)


def write_push_backs(kernel: Kernel) -> None:
    dice = kernel.dice
    sums, target = Sums(kernel), kernel.new_array(1, kernel.element)
    target.container = Container.VECTOR
    step = dice.weighted({1: 10, 2: 1})
    method = dice.choice(["push_back", "push_back", "emplace_back"])
    prologue = dice.weighted({"none": 6, "clear": 1, "reserve": 2})
    if prologue == "clear":
        kernel.emit(f"{target.symbol}.clear();")
    elif prologue == "reserve":
        wanted = _capacities(kernel, [0] * CALL_COUNT, [count * step for count in sums.counts])
        more = kernel.integer_parameter("more", wanted)
        kernel.emit(f"{target.symbol}.reserve({target.symbol}.size() + {more});")
    with sums.each() as total:
        test = f"if ({total} > 0) " if dice.chance(0.05) else ""
        for _ in range(step):
            kernel.emit(f"{test}{target.symbol}.{method}({total});")

    filled = [dice.choice([0, 0, 2, 9]) for _ in CALLS]
    taps = sums.taps
    is_alike = taps.rank == 1 and taps.element is target.element
    if is_alike and prologue != "clear" and taps.storage is target.storage is Storage.ARGUMENT:
        taps.aliases[OVERLAPPING_CALL] = target.name
        filled[OVERLAPPING_CALL] = taps.reach[OVERLAPPING_CALL][0]
    give_room(kernel, target, filled, [count * step for count in sums.counts])


def give_room(kernel: Kernel, vector: Array, filled: list[int], added: list[int]) -> None:
    """By call, the vector starts with `filled` items, and the kernel pushes `added` at most."""
    _touch(kernel, vector, [a + b for a, b in zip(filled, added, strict=True)])
    size, type = f"size{vector.name}", Integer.SIZE.value
    capacities = _capacities(kernel, filled, added)
    if kernel.dice.chance(0.5):  # Little room or none, so that it grows several times.
        capacities = [
            start + kernel.dice.choice([0, 0, 1, more // 2])
            for start, more in zip(filled, added, strict=True)
        ]
    vector.room = Room(
        kernel.parameter(size, type, filled),
        kernel.parameter(f"capacity{vector.name}", type, capacities),
    )


def _capacities(kernel: Kernel, filled: list[int], added: list[int]) -> list[int]:
    """The first calls have enough and exactly enough; some later ones have too little."""
    dice = kernel.dice
    spare = [dice.choice([0, 0, 1, 50]) for _ in CALLS]
    spare[:2] = dice.sample([0, dice.randint(1, 50)], 2)
    spare[EXITING_CALL] = -1
    spare[SHORT_STRIDE_CALL] = -dice.choice([1, dice.randint(2, 20), added[SHORT_STRIDE_CALL]])
    return [
        size + max(more + rest, 0) for size, more, rest in zip(filled, added, spare, strict=True)
    ]


def _touch(kernel: Kernel, array: Array, lengths: list[int]) -> None:
    spans = tuple(Interval(0, length - 1) if length else None for length in lengths)
    array.cell([replace(kernel.constant(0), ranges=spans)])


def _read_the_length(kernel: Kernel, taps: Array, depth: Index) -> None:
    """In one call, a tap is the very field that the nest bumps."""
    kernel.padded_fields["length"] = taps.element
    hit = kernel.dice.randrange(depth.value(SHORT_STRIDE_CALL))
    taps.aliases[SHORT_STRIDE_CALL] = f"({taps.item_type} *)&s.length - {hit}"
