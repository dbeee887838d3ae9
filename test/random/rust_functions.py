"""Prints a finished kernel as a Rust function, with the adapter that the driver calls."""

from kernel import Kernel
from variables import Array, Element

PRELUDE = """\
mod harness;
use harness::*;
"""

# By the name in C.
TYPES = {
    "size_t": "usize",
    "long": "isize",
    Element.DOUBLE.value: "f64",
    Element.FLOAT.value: "f32",
    Element.UNSIGNED.value: "u32",
    Element.UINT64.value: "u64",
    Element.UINT8.value: "u8",
    Element.INT16.value: "i16",
    Element.INT.value: "i32",
}


def rust_function(kernel: Kernel) -> list[str]:
    arguments = [f"{each.name}: {TYPES[each.type]}" for each in kernel.parameters]
    arguments += [f"mut {array.name}: {_reference(array)}" for array in kernel.arrays]
    return [
        "#[no_mangle]",
        "#[inline(never)]",
        f"pub fn {kernel.name}<'a>({', '.join(arguments)}) {{",
        *kernel.finished_body(),
        "}",
    ]


def rust_adapter(kernel: Kernel) -> list[str]:
    loads, stores = [], []
    arguments = [
        f"*scalars.add({number}) as {TYPES[each.type]}"
        for number, each in enumerate(kernel.parameters)
    ]
    for number, array in enumerate(kernel.arrays):
        name, view = array.name, f"(*arrays.add({number}))"
        if array.has_row_table:
            loads.append(f"let mut {name} = {view}.load_rows();")
            stores.append(f"{view}.store_rows(&{name});")
        elif array.container.is_vector:
            items = f"{view}.slice().to_vec()"
            if room := array.room:
                size, capacity = (
                    arguments[kernel.parameters.index(each)] for each in (room.size, room.capacity)
                )
                items = f"with_room({view}.slice(), {size}, {capacity})"
                stores.append(f"observe_capacity(&{name});")
            loads.append(f"let mut {name} = {items};")
            stores.append(f"store(&{name}, {view}.slice());")
        else:
            loads.append(f"let mut {name} = {view}.slice();")
        arguments.append(f"&mut {name}")
    call = f"catching(&mut || std::hint::black_box({kernel.name})({', '.join(arguments)}));"
    return [
        "#[no_mangle]",
        f'pub unsafe extern "C" fn {kernel.name}_invoke(',
        "  _call: i32, scalars: *const f64, arrays: *const View, _out: *mut u8,",
        ") {",
        *(f"  {line}" for line in [*loads, call, *stores]),
        "}",
    ]


def _reference(array: Array) -> str:
    """All share one lifetime, so that two of them can be swapped."""
    item = TYPES[array.item_type]
    if array.has_row_table:
        item = f"Vec<{item}>"
    whole = f"Vec<{item}>" if array.container.is_vector else f"[{item}]"
    return f"&'a {'' if array.read_only else 'mut '}{whole}"
