"""Prints a finished kernel as a C or C++ function."""

from kernel import Kernel, Language
from memory import visible_arrays
from variables import Array, Container, Grouping, Layout, Parameter, Storage

# More than any counter's range.
PADDING = 80


def function(kernel: Kernel) -> list[str]:
    lines = [*_globals(kernel), *_descriptors(kernel), *kernel.helpers, *_heading(kernel)]
    local = [array for array in kernel.arrays if array.storage is Storage.LOCAL]
    inside = [f"{_object(array, array.symbol)} = {{0}};" for array in local]
    for view in (array for array in kernel.arrays if array.storage is Storage.VIEW):
        inside.append(f"{_declaration(kernel, view)} = (void *)({view.initializer});")
    allocated = [array for array in kernel.arrays if array.storage is Storage.HEAP]
    for array in allocated:
        size = f"sizeof({array.item_type})" + "".join(f" * ({e})" for e in array.extents)
        inside.append(f"{_declaration(kernel, array)} = malloc({size});")
    lines += [f"  {line}" for line in [*kernel.enclosure, *inside, *kernel.declarations]]
    lines += kernel.finished_body()
    lines += [f"  free({array.name});" for array in allocated]
    for number, result in enumerate(kernel.results):
        kind = "real" if result.element.is_real else "whole"
        lines.append(f"  out->{kind}[{number}] = {result};")
    return [*lines, *(["  }"] if kernel.enclosure else []), "  return 0;", "}"]


def inputs(kernel: Kernel, storage: Storage) -> list[Parameter | Array]:
    """The arguments or the fields, in order."""
    everything: list[Parameter | Array] = [*kernel.parameters, *visible_arrays(kernel)]
    return [each for each in everything if each.storage is storage]


def container_type(array: Array) -> str:
    if array.container is Container.SPAN:
        return f"std::span<{array.item_type}>"
    row = f"std::vector<{array.item_type}>"
    return f"std::vector<{row}>" if array.has_row_table else row


def descriptor_type(kernel: Kernel, array: Array) -> str:
    return f"struct {kernel.name}_{array.name}"


def takes_group(kernel: Kernel) -> bool:
    """Whether the last argument but one points to the struct of global arrays."""
    return kernel.grouping is Grouping.BY_POINTER and bool(inputs(kernel, Storage.GLOBAL))


def _globals(kernel: Kernel) -> list[str]:
    arrays = [array for array in kernel.arrays if array.storage is Storage.GLOBAL]
    if kernel.grouping is Grouping.NONE or not arrays:
        return [f"{_object(array, array.symbol)};" for array in arrays]
    members = " ".join(f"{_object(array, array.name)};" for array in arrays)
    return [f"struct {kernel.group} {{ {members} }} {kernel.group};"]


def _descriptors(kernel: Kernel) -> list[str]:
    return [
        f"{descriptor_type(kernel, array)} {{ {array.item_type} *data; "
        f"{array.stride_type.value} origin, strides[{array.rank}]; }};"
        for array in kernel.arrays
        if array.has_descriptor
    ]


def _heading(kernel: Kernel) -> list[str]:
    arguments = [_declaration(kernel, each) for each in inputs(kernel, Storage.ARGUMENT)]
    if takes_group(kernel):
        arguments.append(f"struct {kernel.group} *work")
    signature = ", ".join([*arguments, "struct results *out"])
    fields = " ".join(_field(kernel, each) for each in inputs(kernel, Storage.FIELD))
    struct = f"struct {kernel.name}_fields"
    if fields and kernel.is_method:
        return [
            f"{struct} {{ {fields} int run({signature}); }};",
            "__attribute__((noinline))",
            f"int {kernel.name}_fields::run({signature}) {{",
            "  auto *s = this;",
        ]
    linkage = 'extern "C" ' if kernel.language is Language.CXX else ""
    return [
        *([f"{struct} {{ {fields} }};"] if fields else []),
        f"{linkage}__attribute__((noinline))",
        f"int {kernel.name}({f'{struct} *s, ' if fields else ''}{signature}) {{",
    ]


def _field(kernel: Kernel, field: Parameter | Array) -> str:
    text = f"{_declaration(kernel, field)};"
    if element := kernel.padded_fields.get(field.name):
        return f"{element.value} before[{PADDING}]; {text} {element.value} after[{PADDING}];"
    return text


def _object(array: Array, name: str) -> str:
    return f"{array.item_type} {name}" + "".join(f"[{e}]" for e in array.extents)


def _declaration(kernel: Kernel, variable: Parameter | Array) -> str:
    if isinstance(variable, Parameter):
        return f"{variable.type} {variable.name}"
    if variable.container is not Container.POINTER:
        by_reference = variable.container.is_vector and variable.storage is Storage.ARGUMENT
        return f"{container_type(variable)} {'&' if by_reference else ''}{variable.name}"
    name = f"*{'__restrict ' if kernel.restrict else ''}{variable.name}"
    if variable.has_descriptor:
        return f"const {descriptor_type(kernel, variable)} {name}"
    if variable.has_row_table:
        return f"{variable.entry_type}{name}"
    if variable.layout in (Layout.FLAT, Layout.STRIDED) or variable.rank == 1:
        return f"{variable.item_type} {name}"
    return f"{variable.item_type} ({name})" + "".join(f"[{e}]" for e in variable.extents[1:])
