"""Loads at computed addresses that lie close together: in a window, in a row, or by a test."""

from contextlib import nullcontext
from dataclasses import replace

import values
from index_arrays import entry, new_subscripts
from indices import Index, Integer, Interval
from kernel import Kernel
from loops import loop
from points import condition, each_point, load, new_cell, plant_infinities
from ramps import new_ramp, shorter_table
from tails import below, new_local
from variables import Element, Layout, Place


def write_resampling(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.adjoins = dice.chance(0.6)
    # AVX2 permutes only cells of four bytes.
    kernel.element = dice.choice([Element.FLOAT, Element.FLOAT, Element.UNSIGNED, kernel.element])
    with each_point(kernel) as point:
        value = new_local(kernel, "value", kernel.element.arithmetic, load(kernel, point))
        for _ in range(dice.weighted({1: 3, 2: 1})):
            _resample(kernel, point, value)
        kernel.emit(f"{new_cell(kernel, point)} {dice.choice(['=', '+='])} {value};")


def _resample(kernel: Kernel, point: list[Index], value: Place) -> None:
    dice, counter = kernel.dice, point[-1]
    real = dice.choice([Element.FLOAT, Element.DOUBLE])
    ends = dice.weighted({"exact": 5, "tested": 2, "clamped": 1, "wrapped": 1})
    ramp = new_ramp(kernel, counter, real.value, 9 if ends in ("tested", "clamped") else 0)
    position = new_local(kernel, "position", real, f"{counter} * {ramp.scale} + {ramp.shift}")
    type = dice.choice(list(Integer))
    type = type.signed if ends in ("tested", "clamped") else type
    at = Index(kernel.fresh_name("at"), type, ramp.cells)
    kernel.emit(f"{type.value} {at} = ({type.value}){position};")
    tests = [condition(kernel, value, value.element)] if dice.chance(0.25) else []
    if ends != "exact":
        length = shorter_table(kernel, ramp).cast(type)
        at = replace(below(kernel, at.text, length), type=type)
        if ends == "tested":
            tests.append(f"{at} >= 0 && {at} < {length}")
        elif ends == "clamped":
            kernel.emit(f"{at} = {at} < 0 ? 0 : MIN({at}, {length} - 1);")
        else:
            kernel.emit(f"{at} %= {length};")
    row = point[:-1] if dice.chance(0.6) else []
    table = kernel.new_array(len(row) + 1)
    with kernel.block(f"if ({' && '.join(tests)})") if tests else nullcontext():
        for tap in range(dice.weighted({1: 3, 2: 3, 3: 1})):
            cell = values.read(kernel, kernel.cell(table, *row, at + tap), value.element)
            weight = values.factor(kernel, value.element)
            if value.element.is_real and dice.chance(0.5):
                weight = f"({value.element.value})({position} - {at})"
            kernel.emit(f"{value} += {weight} * {cell};")


def write_upsampling(kernel: Kernel) -> None:
    """Neighbouring points share a cell of a coarser grid."""
    dice, element = kernel.dice, kernel.element.arithmetic
    kernel.adjoins = dice.chance(0.6)
    times = dice.weighted({2: 6, 4: 3, 8: 1, 3: 0.5})
    with each_point(kernel) as point:
        total = new_local(kernel, "total", element, load(kernel, point))
        coarse = kernel.new_array(len(point))
        rows = [row // dice.choice([1, times]) for row in point[:-1]]
        with loop(kernel, 0, kernel.new_size(7)) if dice.chance(0.8) else nullcontext() as k:
            for _ in range(dice.randint(1, 3)):
                # Below zero, C's quotient is no floor.
                fine = point[-1] + dice.weighted({0: 4, 1: 3, dice.randint(2, 9): 2, -1: 0.5})
                if dice.chance(0.1):
                    fine += dice.choice([k or point[0], kernel.sizes[0], kernel.sizes[0] * times])
                column = (fine // times).never_negative() + (k or dice.randint(0, 1))
                cell = values.read(kernel, kernel.cell(coarse, *rows, column), element)
                weight = load(kernel, [k]) if k else values.factor(kernel, element)
                guard = f"if ({condition(kernel, total, element)}) " if dice.chance(0.12) else ""
                kernel.emit(f"{guard}{total} += {weight} * {cell};")
        kernel.emit(f"{new_cell(kernel, point)} = {total};")


def write_picked_rows(kernel: Kernel) -> None:
    """Each point takes a dot product along a row that data or a division picks."""
    dice, element = kernel.dice, kernel.element.arithmetic
    kernel.adjoins = dice.chance(0.6)
    kernel.layout = dice.choice([kernel.layout, Layout.FLAT])
    kernel.integer = dice.choice([Integer.LONG, Integer.LONG, Integer.SIZE, kernel.integer])
    count, length = kernel.new_size(70), kernel.new_size(30)
    with loop(kernel, dice.weighted({0: 5, 1: 1}), count) as i:
        picks = [_pick(kernel, i) for _ in range(dice.weighted({1: 3, 2: 2}))]
        total = new_local(kernel, "total", element, 0)
        with loop(kernel, dice.weighted({0: 5, 1: 1}), length, down=dice.chance(0.2)) as k:
            factors = [load(kernel, dice.choice([[k], [i, k]]))] if len(picks) == 1 else []
            for pick in picks:
                back = (length - 1).minus_smaller(k)
                column = dice.weighted({k: 6, k + 1: 1, back: 3, k * 2: 0.5})
                factors.append(load(kernel, dice.choice([[pick, column], [pick + column]])))
            kernel.emit(f"{total} += {' * '.join(factors)};")
        kernel.emit(f"{new_cell(kernel, [i])} = {total};")


def _pick(kernel: Kernel, at: Index) -> Index:
    dice = kernel.dice
    if dice.chance(0.6):
        rows = kernel.new_size(smallest=1)
        picked = entry(kernel, new_subscripts(kernel, at, rows), at, rows)
    else:  # as in a polyphase filter
        up, down = (kernel.new_size(7, smallest=1) for _ in range(2))
        picked = dice.choice([at * down // up, at * down % up])
    local = Index(kernel.fresh_name("pick"), kernel.integer, picked.ranges)
    kernel.emit(f"{local.type.value} {local} = {picked};")
    return local


def write_computed_rows(kernel: Kernel) -> None:
    kernel.adjoins = kernel.dice.chance(0.6)
    if kernel.dice.chance(0.2):
        plant_infinities(kernel)
    kernel.dice.weighted({_upwind: 3, _looked_up_rows: 2})(kernel)


def _upwind(kernel: Kernel) -> None:
    """A test on data chooses between neighbours."""
    dice, element = kernel.dice, kernel.element.arithmetic
    with each_point(kernel) as point:
        flow = new_local(kernel, "flow", element, load(kernel, point))
        grid, terms = kernel.new_array(len(point)), []
        test = condition(kernel, flow, element)
        for _ in range(dice.randint(1, 3)):
            if dice.chance(0.3):
                test = condition(kernel, load(kernel, point), element)
            subscripts = [*point]
            for dimension in dice.sample(range(len(point)), dice.randint(1, len(point))):
                subscripts[dimension] = _either(kernel, test, point[dimension])
            terms.append(values.read(kernel, kernel.cell(grid, *subscripts), element))
        guard = f"if ({condition(kernel, flow, element)}) " if dice.chance(0.2) else ""
        target = [*point[:-1], _either(kernel, test, point[-1])] if dice.chance(0.1) else point
        kernel.emit(f"{guard}{new_cell(kernel, target)} = {flow} * ({' - '.join(terms)});")


def _either(kernel: Kernel, test: str, counter: Index) -> Index:
    dice = kernel.dice
    near, far = counter + dice.choice([0, 0, 1]), counter + dice.choice([1, 2, 2, 17])
    if dice.chance(0.15):
        far = dice.choice([counter * 2, kernel.constant(0)])
    ranges = tuple(
        Interval(min(a.low, b.low), max(a.high, b.high)) if a and b else None
        for a, b in zip(near.ranges, far.ranges, strict=True)
    )
    if dice.chance(0.25):
        return counter + Index(f"({test})", Integer.INT, (Interval(0, 1),) * len(ranges))
    one, other = dice.sample([near, far], 2)
    return Index(f"({test} ? {one} : {other})", counter.type, ranges)


def _looked_up_rows(kernel: Kernel) -> None:
    """Data picks the rows, and the lanes go along them."""
    dice, element = kernel.dice, kernel.element.arithmetic
    kernel.layout = dice.choice([kernel.layout, Layout.FLAT])
    rows = kernel.new_size(smallest=1)
    with each_point(kernel) as point:
        total = new_local(kernel, "total", element, load(kernel, point))
        with loop(kernel, 0, kernel.new_size(12)) as k:
            at = point[0] + k if len(point) > 1 else k
            row = entry(kernel, new_subscripts(kernel, at, rows), at, rows)
            column = point[-1] * dice.weighted({1: 5, 2: 1}) + dice.randint(0, 1)
            guard = f"if ({condition(kernel, total, element)}) " if dice.chance(0.3) else ""
            kernel.emit(f"{guard}{total} += {load(kernel, [k])} * {load(kernel, [row, column])};")
        kernel.emit(f"{new_cell(kernel, point)} = {total};")
