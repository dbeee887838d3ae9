"""Reductions over any of a nest's loops: integer, bitwise, extreme, and the place of an extreme."""

from contextlib import ExitStack

from indices import Index
from kernel import Kernel
from loops import loop
from variables import Element, Place

# The statement of each fold, and the value that it starts from.
INTEGER_FOLDS = [
    ("{total} += {value};", "0"),
    ("{total} -= {value};", "0"),
    ("{total} *= {value} | 1;", "1"),
    ("{total} ^= {value};", "0"),
    ("{total} |= ({value} % 61 == 0 ? {value} : 0);", "0"),
    ("{total} &= ({value} % 61 == 0 ? {value} : -1);", "-1"),
    ("if ({value} & 2) {total}++;", "0"),
    # These two only look like reductions.
    ("{total} = {total} * 3u + {value};", "0"),
    ("{total} = {value} - {total};", "0"),
]
EXTREME_FOLDS = [
    ("{total} = MIN({total}, {value});", "100"),
    ("{total} = MAX({value}, {total});", "0"),
    ("if ({value} > {total}) {total} = {value};", "0"),
]


def write_reduction(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.plants_specials = kernel.compares_nans = True
    if dice.chance(0.6):
        kernel.element = dice.choice(
            [Element.UNSIGNED, Element.UINT8, Element.INT16, Element.UINT64]
        )
    depth = dice.weighted({2: 1, 3: 1})
    sizes = [kernel.new_size(43 if depth == 2 else 27) for _ in range(depth)]
    kept = dice.randrange(depth)
    with ExitStack() as stack:
        outer = [stack.enter_context(loop(kernel, 0, size)) for size in sizes[:kept]]
        dice.weighted({_fold_locally: 4, _fold_in_memory: 3, _locate: 3})(
            kernel, outer, sizes[kept:]
        )


def _open(kernel: Kernel, stack: ExitStack, sizes: list[Index]) -> list[Index]:
    return [stack.enter_context(loop(kernel, 0, s, down=kernel.dice.chance(0.1))) for s in sizes]


def _operand(kernel: Kernel, counters: list[Index]) -> Place:
    subscripts = kernel.dice.sample(counters, 2)
    return kernel.cell(kernel.new_array(2, kernel.element), *subscripts)


def _value(kernel: Kernel, counters: list[Index]) -> str:
    """A cell, a product or a distance."""
    cast = f"({kernel.element.arithmetic.value})"
    a = f"{cast}{_operand(kernel, counters)}"
    if kernel.dice.chance(0.4):
        return a
    b = f"{cast}{_operand(kernel, counters)}"
    return kernel.dice.choice([f"({a} * {b})", f"({a} > {b} ? {a} - {b} : {b} - {a})"])


def _any_fold(kernel: Kernel) -> tuple[str, str]:
    return kernel.dice.choice(EXTREME_FOLDS + ([] if kernel.element.is_real else INTEGER_FOLDS))


def _keep(kernel: Kernel, outer: list[Index], result: Place) -> None:
    if outer:
        cell = kernel.cell(kernel.new_array(len(outer), result.element), *outer)
        kernel.emit(f"{cell} = {result};")
    else:
        kernel.export(result)


def _fold_locally(kernel: Kernel, outer: list[Index], sizes: list[Index]) -> None:
    dice = kernel.dice
    folds = {kernel.fresh_name("total"): _any_fold(kernel) for _ in range(dice.choice([1, 1, 2]))}
    element = dice.choice([kernel.element, kernel.element.arithmetic])
    # Sums of bytes cannot overflow an int, though a careless regrouping might seem to.
    is_signed = not element.is_real and dice.chance(0.3)
    if is_signed:
        folds = {name: dice.choice(INTEGER_FOLDS[:2] + EXTREME_FOLDS) for name in folds}
    for name, (_, initial) in folds.items():
        kernel.emit(f"{'int' if is_signed else element.value} {name} = {initial};")
    with ExitStack() as stack:
        value = _value(kernel, outer + _open(kernel, stack, sizes))
        for name, (fold, _) in folds.items():
            kernel.emit(fold.format(total=name, value=f"(int8_t){value}" if is_signed else value))
    for name in folds:
        _keep(kernel, outer, Place(name, element))


def _fold_in_memory(kernel: Kernel, outer: list[Index], sizes: list[Index]) -> None:
    dice = kernel.dice
    with ExitStack() as stack:
        counters = outer + _open(kernel, stack, sizes)
        subscripts = dice.sample(counters, dice.randrange(len(counters))) or [kernel.constant(0)]
        total = kernel.cell(kernel.new_array(len(subscripts), kernel.element), *subscripts)
        kernel.emit(_any_fold(kernel)[0].format(total=total, value=_value(kernel, counters)))


def _locate(kernel: Kernel, outer: list[Index], sizes: list[Index]) -> None:
    """The keys take few values, so that the order among ties shows."""
    dice, element = kernel.dice, kernel.element.arithmetic
    relation = dice.choice(["<", "<=", ">", ">="])
    best, where = Place("best", element), Place("where", Element.UNSIGNED)
    kernel.emit(f"{element.value} {best} = {100 if '<' in relation else 0};")
    kernel.emit(f"int {where} = -1;")
    with ExitStack() as stack:
        inner = _open(kernel, stack, sizes[:1])
        if len(sizes) > 1 and dice.chance(0.6):  # the nearest centre
            kernel.emit(f"{element.value} key = 0;")
            with ExitStack() as summed:
                counters = outer + inner + _open(kernel, summed, sizes[1:])
                kernel.emit(f"key += {_coarse(kernel, _value(kernel, counters))};")
        else:
            inner += _open(kernel, stack, sizes[1:])
            kernel.emit(f"{element.value} key = {_coarse(kernel, _value(kernel, outer + inner))};")
        position = inner[0] if len(inner) == 1 else inner[0] * 64 + inner[-1]
        kernel.emit(f"if (key {relation} {best}) {{ {best} = key; {where} = {position}; }}")
    _keep(kernel, outer, where)
    if dice.chance(0.5):
        _keep(kernel, outer, best)


def _coarse(kernel: Kernel, value: str) -> str:
    element = kernel.element
    return f"floor{element.suffix}(4 * {value})" if element.is_real else f"({value} >> 3 & 3)"
