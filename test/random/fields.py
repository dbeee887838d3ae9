"""Loops over the fields of structs and the channels of pixels, which lie apart in the lanes."""

from collections.abc import Sequence

import values
from index_arrays import entry, new_subscripts
from indices import Index
from kernel import Kernel
from points import condition, each_point
from tails import new_local
from variables import Element, Place, Record

BYTES = {Element.UINT8: 1, Element.INT16: 2, Element.UNSIGNED: 4}


def write_fields(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.global_share, kernel.stray_element_share = 0, 0
    kernel.library_share, kernel.adjoins = dice.choice([0, 0, 0.1]), dice.chance(0.5)
    if dice.chance(0.3):
        kernel.element = dice.choice([Element.UINT8, Element.UINT8, Element.INT16])
    element = kernel.element.arithmetic
    with each_point(kernel) as point:
        sources = [_item(kernel, point, is_source=True) for _ in range(dice.randint(1, 2))]
        target = sources[0] if dice.chance(0.3) else _item(kernel, point, is_source=False)
        leaves = [values.read(kernel, cell, element) for item in sources for cell in item]
        # Otherwise each use reads the cell again, after stores that may overlap it.
        if dice.chance(0.5):
            leaves = [new_local(kernel, "field", element, leaf).text for leaf in leaves]
        unused = dice.sample(leaves, len(leaves))

        def leaf() -> str:
            return unused.pop() if unused else dice.choice(leaves)

        def store(cell: Place) -> None:
            test = f"if ({condition(kernel, leaf(), element)}) " if dice.chance(0.1) else ""
            value = values.expression(kernel, element, leaf, dice.randint(0, 2))
            kernel.emit(f"{test}{cell} {dice.choice(['=', '=', '+='])} {value};")

        is_masked = dice.chance(0.25)
        with kernel.block(f"if ({condition(kernel, leaf(), element)})" if is_masked else ""):
            for cell in [*target, *dice.choices(target, k=dice.weighted({0: 4, 1: 1}))]:
                store(cell)
                if dice.chance(0.15):
                    unused.append(values.read(kernel, cell, element))


def _item(kernel: Kernel, point: list[Index], is_source: bool) -> list[Place]:
    """All the fields of one item or some of them, perhaps out of order."""
    dice = kernel.dice
    if is_source and dice.chance(0.15):
        stop = kernel.new_size(smallest=1)
        point = [entry(kernel, new_subscripts(kernel, point[-1], stop), point[-1], stop)]
    elif dice.chance(0.15):
        point = [*point[:-1], point[-1] + 1]
    width = dice.weighted({1: 1, 2: 3, 3: 5, 4: 4, 5: 0.5, 6: 0.5, 8: 0.5, 9: 2})
    count = width if dice.chance(0.6) else dice.randint(1, width)
    chosen = dice.sample(range(width), count)
    if dice.chance(0.7):
        chosen.sort()
    if kernel.element in BYTES and dice.chance(0.2):
        return _mixed_struct(kernel, point)
    if dice.chance(0.5):
        members = [f"f{number}" for number in range(width)]
        item = _struct(kernel, point, [Place(each, kernel.element) for each in members])
        return [item[number] for number in chosen]
    # The array ends at the last channel that is used, and not with the last pixel.
    array = kernel.new_array(len(point))
    return [kernel.cell(array, *point[:-1], point[-1] * width + channel) for channel in chosen]


def _mixed_struct(kernel: Kernel, point: list[Index]) -> list[Place]:
    """Integers of several sizes, widest first and with no padding."""
    dice = kernel.dice
    elements = sorted(dice.choices(list(BYTES), k=dice.randint(2, 4)), key=lambda it: -BYTES[it])
    elements += [Element.UINT8] * (-sum(BYTES[each] for each in elements) % BYTES[elements[0]])
    item = _struct(kernel, point, [Place(f"f{n}", each) for n, each in enumerate(elements)])
    return dice.sample(item, dice.randint(1, len(item)))


def _struct(kernel: Kernel, point: list[Index], members: Sequence[Place]) -> list[Place]:
    """The driver sees it as a few elements of the first member's type."""
    array = kernel.new_array(len(point), members[0].element)
    sizes = [BYTES.get(member.element, 1) for member in members]
    array.record = Record(f"struct {kernel.name}_{array.name}", sum(sizes) // sizes[0])
    declared = " ".join(f"{member.element.value} {member};" for member in members)
    definition = f"{array.record.type} {{ {declared} }};"
    # Arrays of one type may overlap.
    for other in kernel.arrays[:-1]:
        if other.record and f"{other.record.type} {{ {declared} }};" in kernel.helpers:
            array.record = other.record
            break
    else:
        kernel.helpers.append(definition)
    item = kernel.cell(array, *point)
    return [Place(f"{item}.{member}", member.element) for member in members]
