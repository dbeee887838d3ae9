"""Time loops that swap two buffers, or rotate three, by exchanging their pointers."""

from itertools import pairwise

import values
from kernel import CALL_COUNT, Kernel
from loops import loop
from stencils import grid_sizes, sweep
from variables import Array, Container, Element, Place, Storage


def write_rotation(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.restrict, kernel.global_share = False, 0
    sizes = grid_sizes(kernel)
    radius = dice.weighted({1: 5, 2: 1})
    now = kernel.new_array(len(sizes))
    after = kernel.new_twin(now)
    before = kernel.new_twin(now) if dice.chance(0.35) else None
    ring = [before, now, after] if before else [now, after]
    if now.storage is Storage.ARGUMENT and now.container is Container.POINTER and dice.chance(0.7):
        _export_pointers(kernel, ring)

    # The first calls cover both parities, and every remainder by three.
    first = dice.randint(4, 9)
    counts = [first + call for call in range(3)]
    counts += [dice.randint(2, 9), dice.randint(2, 9)]
    counts += [dice.randint(0, 3) for _ in range(CALL_COUNT - len(counts))]
    when = dice.weighted({"last": 10, "first": 2, "between": 1, "sometimes": 1})
    with loop(kernel, dice.choice([0, 0, 1]), kernel.integer_parameter("steps", counts)) as step:
        if when == "first":
            rotate(kernel, ring)
        if dice.chance(0.2):
            source = kernel.cell(now, *(kernel.constant(radius) for _ in sizes))
            kernel.emit(f"{source} += {values.from_integer(kernel, step.text, now.element)};")
        sweep(kernel, after, now, sizes, radius, radius, before)
        if when == "sometimes":
            with kernel.block(f"if ({(step % 3).compare('!=', 1)})"):
                rotate(kernel, ring)
        elif when != "first":
            rotate(kernel, ring)
        if when == "between":
            sweep(kernel, after, now, sizes, radius, radius)
    if dice.chance(0.3):
        sweep(kernel, kernel.new_array(len(sizes)), dice.choice(ring), sizes, 0, 0)


def rotate(kernel: Kernel, ring: list[Array]) -> None:
    symbols = [array.symbol for array in ring]
    if ring[0].container.is_vector:
        form = kernel.dice.choice(["{}.swap({});", "std::swap({}, {});"])
        for pair in pairwise(symbols):
            kernel.emit(form.format(*pair))
        return
    saved = kernel.fresh_name("saved")
    kernel.emit(f"__typeof__({symbols[0]}) {saved} = {symbols[0]};")
    for target, source in zip(symbols, [*symbols[1:], saved], strict=True):
        kernel.emit(f"{target} = {source};")


def _export_pointers(kernel: Kernel, ring: list[Array]) -> None:
    """Fields need none of this, since the adapter looks at them."""
    kernel.declarations.append(f"const void *first = {ring[0].symbol};")
    for array in kernel.dice.sample(ring, kernel.dice.randint(1, len(ring))):
        kernel.export(Place(f"{array.symbol} == first", Element.UINT64))
