"""Prints a finished kernel as a C or C++ function."""

from kernel import Kernel, Language
from memory import visible_arrays
from variables import Array, Container, Layout, Parameter, Storage

# More than any counter's range.
PADDING = 80


def function(kernel: Kernel) -> list[str]:
    lines = [f"{_object(array)};" for array in kernel.arrays if array.storage is Storage.GLOBAL]
    lines += _heading(kernel)
    inside = [f"{_object(a)} = {{0}};" for a in kernel.arrays if a.storage is Storage.LOCAL]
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


def _heading(kernel: Kernel) -> list[str]:
    arguments = [_declaration(kernel, each) for each in inputs(kernel, Storage.ARGUMENT)]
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


def _object(array: Array) -> str:
    return f"{array.item_type} {array.symbol}" + "".join(f"[{e}]" for e in array.extents)


def _declaration(kernel: Kernel, variable: Parameter | Array) -> str:
    if isinstance(variable, Parameter):
        return f"{variable.type} {variable.name}"
    if variable.container is not Container.POINTER:
        by_reference = variable.container.is_vector and variable.storage is Storage.ARGUMENT
        return f"{container_type(variable)} {'&' if by_reference else ''}{variable.name}"
    name = f"*{'__restrict ' if kernel.restrict else ''}{variable.name}"
    if variable.has_row_table:
        return f"{variable.entry_type}{name}"
    if variable.layout in (Layout.FLAT, Layout.STRIDED) or variable.rank == 1:
        return f"{variable.item_type} {name}"
    return f"{variable.item_type} ({name})" + "".join(f"[{e}]" for e in variable.extents[1:])
