"""Prints the tables from which the driver calls a kernel."""

from collections.abc import Iterable

from kernel import CALL_COUNT, Kernel
from memory import visible_arrays
from variables import Array, Storage


def braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _placement(array: Array, call: int) -> str:
    placement = array.placements[call]
    plant = placement.plant
    items: list[object] = [placement.host, placement.offset, placement.length]
    if plant.length or placement.rows is not None:
        items.append(braces([plant.offset, plant.length, plant.value, plant.stride]))
    for level in (placement.rows, placement.planes):
        if level is not None:
            entries = braces(braces([entry.offset, entry.length]) for entry in level)
            items += [len(level), f"(const struct row[]){entries if level else '{{0}}'}"]
    if array.contents:
        contents = array.contents[call]
        items += [f".content_count = {len(contents)}", f"(const int[]){braces(contents)}"]
    return braces(items)


def _address(kernel: Kernel, array: Array) -> str:
    return kernel.global_symbol(array.name) if array.storage is Storage.GLOBAL else "0"


def table(kernel: Kernel) -> list[str]:
    arrays = visible_arrays(kernel)
    descriptions = braces(
        braces([f'"{a.name}"', a.element.name, _address(kernel, a)]) for a in arrays
    )
    lines = [
        f"// Scalars: {', '.join(parameter.name for parameter in kernel.parameters)}.",
        f"static const struct kernel {kernel.name}_table = {{",
        f'  "{kernel.name}", {kernel.name}_invoke,',
        f"  {len(arrays)}, (const struct array[]){descriptions},",
        f"  {CALL_COUNT}, (const struct call[]){{",
    ]
    for call in range(CALL_COUNT):
        if call not in kernel.calls:
            lines.append("    {0},")
            continue
        scalars = braces(parameter.values[call] for parameter in kernel.parameters)
        placements = braces(_placement(array, call) for array in arrays)
        lines.append(f"    {{(const double[]){scalars}, (const struct placement[]){placements}}},")
    # The OpenMP runtime behind the kernel's own parallel region may leave anything in errno.
    compares_errno = "0" if "-fopenmp" in kernel.flags else "MATH_SETS_ERRNO"
    return [*lines, f"  }}, {compares_errno}}};"]
