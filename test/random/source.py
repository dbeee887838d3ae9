"""Prints finished kernels as one C file, with the tables that the driver reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import Template

from kernel import CALL_COUNT, Kernel
from memory import visible_arrays
from variables import Array, Layout, Parameter, Placement, Storage

REALS = ("double", "float")


@dataclass(frozen=True)
class Source:
    text: str
    lines: dict[str, range]  # by kernel name, numbered as in the compiler's remarks


def render(kernels: Sequence[Kernel]) -> Source:
    lines = ['#include "kernel.h"']
    spans = {}
    for kernel in kernels:
        first = len(lines) + 1
        parts = ["", *_function(kernel), "", *_adapter(kernel), "", *_table(kernel)]
        lines += "\n".join(parts).split("\n")
        spans[kernel.name] = range(first, len(lines) + 1)
    tables = _braces([*(f"&{kernel.name}_table" for kernel in kernels), "0"])
    lines += ["", f"const struct kernel *const kernels[] = {tables};", ""]
    return Source("\n".join(lines), spans)


def _braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _object(array: Array) -> str:
    return f"{array.element.value} {array.symbol}" + "".join(f"[{e}]" for e in array.extents)


def _pointer(array: Array, restrict: bool) -> str:
    name = f"*{'restrict ' if restrict else ''}{array.name}"
    if array.has_row_table:
        return f"{array.element.value} *{name}"
    if array.layout in (Layout.FLAT, Layout.STRIDED) or array.rank == 1:
        return f"{array.element.value} {name}"
    return f"{array.element.value} ({name})" + "".join(f"[{e}]" for e in array.extents[1:])


def _scalar(parameter: Parameter, number: int) -> str:
    """A negative value reaches an unsigned type by way of a signed one."""
    return f"{'' if parameter.type in REALS else '(long)'}scalars[{number}]"


def _inputs(kernel: Kernel, storage: Storage) -> dict[str, str]:
    """The declarations of the arguments or of the fields, each with the adapter's value for it."""
    scalars = {
        f"{parameter.type} {parameter.name}": _scalar(parameter, number)
        for number, parameter in enumerate(kernel.parameters)
        if parameter.storage is storage
    }
    arrays = {
        _pointer(array, kernel.restrict): f"arrays[{number}].start"
        for number, array in enumerate(visible_arrays(kernel))
        if array.storage is storage
    }
    return scalars | arrays


def _function(kernel: Kernel) -> list[str]:
    lines = [f"{_object(array)};" for array in kernel.arrays if array.storage is Storage.GLOBAL]
    arguments = [*_inputs(kernel, Storage.ARGUMENT), "struct results *out"]
    if fields := _inputs(kernel, Storage.FIELD):
        lines.append(f"struct {kernel.name}_fields {{ {'; '.join(fields)}; }};")
        arguments.insert(0, f"struct {kernel.name}_fields *s")
    lines += ["__attribute__((noinline))", f"int {kernel.name}({', '.join(arguments)}) {{"]
    lines += [f"  {_object(a)} = {{0}};" for a in kernel.arrays if a.storage is Storage.LOCAL]
    lines += [f"  {declaration}" for declaration in kernel.declarations]
    strides = {key: text for array in kernel.arrays for key, text in array.placeholders.items()}
    lines += [Template(line).substitute(strides) for line in kernel.body]
    for number, result in enumerate(kernel.results):
        lines.append(
            f"  out->{'real' if result.element.is_real else 'whole'}[{number}] = {result};"
        )
    return [*lines, "  return 0;", "}"]


def _adapter(kernel: Kernel) -> list[str]:
    arguments = [*_inputs(kernel, Storage.ARGUMENT).values(), "out"]
    lines = []
    if fields := _inputs(kernel, Storage.FIELD):
        lines.append(f"struct {kernel.name}_fields s = {_braces(fields.values())};")
        arguments.insert(0, "&s")
    lines.append(f"observe({kernel.name}({', '.join(arguments)}));")
    arrays = visible_arrays(kernel)
    for array in arrays:
        if array.twin and array.storage is Storage.FIELD:
            first = f"arrays[{arrays.index(array.twin)}].start"
            lines += [f"observe(s.{each.name} == {first});" for each in (array, array.twin)]
    return [
        f"static void {kernel.name}_invoke(int call, const double *scalars, "
        "const struct view *arrays, struct results *out) {",
        *(f"  {line}" for line in lines),
        "}",
    ]


def _placement(placement: Placement) -> str:
    plant = placement.plant
    items: list[object] = [placement.host, placement.offset, placement.length]
    if plant.length or placement.rows is not None:
        items.append(_braces([plant.offset, plant.length, plant.value]))
    if placement.rows is not None:
        rows = _braces(_braces([row.offset, row.length]) for row in placement.rows)
        items += [len(placement.rows), f"(const struct row[]){rows if placement.rows else '{{0}}'}"]
    return _braces(items)


def _table(kernel: Kernel) -> list[str]:
    arrays = visible_arrays(kernel)
    descriptions = _braces(
        _braces([f'"{a.name}"', a.element.name, a.symbol if a.storage is Storage.GLOBAL else 0])
        for a in arrays
    )
    lines = [
        f"// Scalars: {', '.join(parameter.name for parameter in kernel.parameters)}.",
        f"static const struct kernel {kernel.name}_table = {{",
        f'  "{kernel.name}", {kernel.name}_invoke,',
        f"  {len(arrays)}, (const struct array[]){descriptions},",
        f"  {CALL_COUNT}, (const struct call[]){{",
    ]
    for call in range(CALL_COUNT):
        scalars = _braces(parameter.values[call] for parameter in kernel.parameters)
        placements = _braces(_placement(array.placements[call]) for array in arrays)
        lines.append(f"    {{(const double[]){scalars}, (const struct placement[]){placements}}},")
    return [*lines, "}};"]
