"""Prints the C or C++ function that turns the driver's values into a call of the kernel."""

from functions import container_type, descriptor_type, inputs, takes_group
from kernel import Kernel, Language
from memory import visible_arrays
from tables import braces
from variables import Array, Container, Parameter, Storage


def adapter_signature(kernel: Kernel) -> str:
    return (
        f"void {kernel.name}_invoke(int call, const double *scalars, "
        "const struct view *arrays, struct results *out)"
    )


def adapter(kernel: Kernel) -> list[str]:
    vectors = [array for array in visible_arrays(kernel) if array.container.is_vector]
    lines = [
        f"auto {array.name} = {_load(kernel, array)};"
        for array in vectors
        if array.storage is Storage.ARGUMENT
    ]
    callee = kernel.name
    arguments = [_value(kernel, each) for each in inputs(kernel, Storage.ARGUMENT)]
    arguments += [f"&{kernel.group}", "out"] if takes_group(kernel) else ["out"]
    if fields := inputs(kernel, Storage.FIELD):
        values = braces(f".{field.name} = {_value(kernel, field)}" for field in fields)
        lines.append(f"struct {kernel.name}_fields s = {values};")
        callee, arguments = (
            ("s.run", arguments) if kernel.is_method else (callee, ["&s", *arguments])
        )
    call = f"observe({callee}({', '.join(arguments)}));"
    if vectors:
        call = f"try {{ {call} }} catch (const std::exception &e) {{ observe_text(e.what()); }}"
    lines.append(call)
    lines += [f"store({a.symbol.replace('->', '.')}, {_view(kernel, a)});" for a in vectors]
    lines += [f"observe({a.symbol.replace('->', '.')}.capacity());" for a in vectors if a.room]
    lines += _observe_fields(kernel)
    linkage = 'extern "C" ' if kernel.language is Language.CXX else ""
    return [
        f"{linkage}__attribute__((optnone))",
        f"{adapter_signature(kernel)} {{",
        *(f"  {line}" for line in lines),
        "}",
    ]


def _observe_fields(kernel: Kernel) -> list[str]:
    """The fields that the kernel may have changed."""
    lines = [f"observe(s.{name});" for name in [*kernel.padded_fields, *kernel.changed_fields]]
    for array in kernel.arrays:
        if array.is_bumped:
            start = f"({array.item_type} *){_view(kernel, array)}.start"
            lines.append(f"observe(s.{array.name} - {start});")
        if array.twin and array.storage is Storage.FIELD and array.container is Container.POINTER:
            first = f"{_view(kernel, array.twin)}.start"
            lines += [f"observe(s.{each.name} == {first});" for each in (array, array.twin)]
    return lines


def _view(kernel: Kernel, array: Array) -> str:
    return f"arrays[{visible_arrays(kernel).index(array)}]"


def _load(kernel: Kernel, array: Array) -> str:
    loaded = f"load<{container_type(array)}>({_view(kernel, array)})"
    if room := array.room:
        return f"with_room({loaded}, {_value(kernel, room.size)}, {_value(kernel, room.capacity)})"
    return loaded


def _value(kernel: Kernel, variable: Parameter | Array) -> str:
    if isinstance(variable, Parameter):
        scalar = f"scalars[{kernel.parameters.index(variable)}]"
        if variable.functions:
            return f"({variable.type}[]){braces(variable.functions)}[(int){scalar}]"
        # A negative value reaches an unsigned type by way of a signed one.
        casts = "" if variable.type in ("double", "float") else "(long)"
        return f"({variable.type}){casts}{scalar}"
    if variable.container.is_vector and variable.storage is Storage.ARGUMENT:
        value = variable.name
    elif variable.container is not Container.POINTER:
        value = _load(kernel, variable)
    elif kernel.language is Language.CXX:
        value = f"Untyped{{{_view(kernel, variable)}.start}}"
    else:
        value = f"{_view(kernel, variable)}.start"
    if variable.lead:
        value = f"({variable.item_type} *){value} + {variable.lead}"
    for call, alias in variable.aliases.items():
        value = f"call == {call} ? {alias} : {value}"
    if variable.has_descriptor:
        origin, *strides = (_value(kernel, each) for each in variable.descriptor)
        return f"&({descriptor_type(kernel, variable)}){braces([value, origin, braces(strides)])}"
    return value
