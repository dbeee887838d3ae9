"""Turns the arrays of a kernel that is laid out into views of one buffer for each element type."""

from kernel import CALL_COUNT, Kernel
from memory import visible_arrays
from variables import Array, Placement, Storage

CALLS = range(CALL_COUNT)


def share_buffers(kernel: Kernel) -> None:
    _carve(kernel, [1] * CALL_COUNT)


def run_in_parallel(kernel: Kernel) -> None:
    """Makes the kernel the body of an OpenMP loop, each iteration with its own slice of data."""
    dice = kernel.dice
    counts = [3, *(dice.randint(1, 3) for _ in CALLS[1:])]
    slices = kernel.integer_parameter("slices", counts)
    _carve(kernel, counts)
    kernel.is_past_a_limit = True  # The parts of the slices interleave.
    kernel.results.clear()
    kernel.flags.add("-fopenmp")
    schedule = dice.choice(["", " schedule(static, 1)"])
    kernel.enclosure = [
        f"#pragma omp parallel for num_threads({dice.randint(1, 3)}){schedule}",
        f"for ({slices.type.value} slice = 0; slice < {slices}; slice++) {{",
    ]


def _carve(kernel: Kernel, slices: list[int]) -> None:
    arrays = visible_arrays(kernel)
    for array in arrays:
        array.storage = Storage.VIEW
    for number, element in enumerate(dict.fromkeys(array.element for array in arrays)):
        views = [array for array in arrays if array.element is element]
        offsets, lengths = zip(*(_pack(kernel, arrays, views, call) for call in CALLS), strict=True)
        buffer = kernel.new_array(1, element)
        buffer.placements = [Placement(number, 0, lengths[call] * slices[call]) for call in CALLS]
        base = buffer.symbol
        if max(slices) > 1:
            base += f" + slice * {kernel.integer_parameter(f'length{buffer.name}', lengths)}"
        for view in views:
            offset = kernel.integer_parameter(f"offset{view.name}", [o[view] for o in offsets])
            view.initializer = f"{base} + {offset}"


def _pack(
    kernel: Kernel, arrays: list[Array], views: list[Array], call: int
) -> tuple[dict[Array, int], int]:
    """Returns the offsets and the total length. Arrays that overlapped still do."""
    starts, end = {}, 0
    for view in kernel.dice.sample(views, len(views)):
        starts[view] = end + kernel.dice.choice([0, 0, 0, 5])
        end = starts[view] + view.placements[call].length
    places = {view: view.placements[call] for view in views}
    return {view: starts[arrays[p.host]] + p.offset for view, p in places.items()}, end
