"""Serial loops in which most iterations may change nothing: searches, cutoffs and filters."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

import values
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from optima import improve
from points import condition, load, new_cell, plant_infinities
from tails import below, new_local
from variables import Element, Place


@dataclass(frozen=True)
class Scan:
    kernel: Kernel
    rows: list[Index]  # the counter of a loop around it, if there is one
    length: Index

    @property
    def element(self) -> Element:
        return self.kernel.element.arithmetic

    def key(self, at: Index) -> Place:
        """What an iteration tests: a cell, its size, or a distance."""
        kernel, dice, element = self.kernel, self.kernel.dice, self.element
        array = kernel.new_array(len(self.rows) + 1)
        if dice.chance(0.5):
            array.contents = [_ordered(kernel, self.length.value(c)) for c in range(CALL_COUNT)]
        column = at * 2 if dice.chance(0.1) else at
        key = values.read(kernel, kernel.cell(array, *self.rows, column), element)
        if kernel.plants_specials and element.is_real and dice.chance(0.6):
            key = f"({key} + 0 * {key})"  # a NaN in place of each infinity
        match dice.weighted({"plain": 4, "size": 2, "distance": 2, "tree": 1}):
            case "size" if element.is_real:
                other = f" - {load(kernel, [at])}" if dice.chance(0.5) else ""
                key = f"fabs{element.suffix}({key}{other})"
            case "distance":
                dx = new_local(kernel, "dx", element, f"{key} - {kernel.coefficient(element)}")
                dy = new_local(kernel, "dy", element, load(kernel, [at]))
                key = f"{dx} * {dx} + {dy} * {dy}"
            case "tree":
                key = f"{key} + {values.expression(kernel, element, lambda: load(kernel, [at]), 1)}"
        local = new_local(kernel, "key", element, key)
        if dice.chance(0.4):
            self.relax(local, at)
        return local

    def relax(self, key: Place, at: Index) -> None:
        """Writes cells that are the iteration's own, or that only look so."""
        kernel, dice = self.kernel, self.kernel.dice
        array = kernel.new_array(1, self.element)
        cell = kernel.cell(array, at * dice.weighted({1: 9, 2: 1}))
        match dice.weighted({"store": 2, "add": 2, "improve": 4, "passes": 2}):
            case "store":
                kernel.emit(f"{cell} = {key};")
            case "add":
                kernel.emit(f"{cell} += {key};")
            case "improve":
                also = f"{new_cell(kernel, [at], Element.UNSIGNED)} = {at};" * dice.chance(0.5)
                improve(kernel, "MIN", cell, key.text, also)
            case _:
                kernel.emit(f"if ({self.passes(key)}) {cell} -= {key};")
        if dice.chance(0.7):
            kernel.emit(f"{key} = {cell if dice.chance(0.8) else kernel.cell(array, at + 1)};")

    def passes(self, key: Place) -> str:
        """A test whose hits are rare in some calls and frequent in others."""
        kernel, dice = self.kernel, self.kernel.dice
        if dice.chance(0.3):
            return condition(kernel, key, self.element)
        is_real = self.element.is_real
        limits = [-0.49, -0.4, 0, 1e-18, 0.02, 0.3, 0.7, 9] if is_real else [0, 3, 40, 2**26, 2**31]
        drawn = dice.choices(limits, k=CALL_COUNT)
        return f"{key} < {kernel.parameter(kernel.fresh_name('cutoff'), self.element.value, drawn)}"

    def keep(self, result: Place) -> None:
        if self.rows:
            self.kernel.emit(f"{new_cell(self.kernel, self.rows, result.element)} = {result};")
        else:
            self.kernel.export(result)


def write_screened(kernel: Kernel) -> None:
    dice = kernel.dice
    if dice.chance(0.4):
        plant_infinities(kernel)
    scans: dict[Callable[[Scan], None], float] = {_search: 4, _norm: 2, _cutoff: 3, _filter: 2}
    with ExitStack() as stack:
        sizes = [kernel.new_size(6)] if dice.chance(0.4) else []
        rows = [stack.enter_context(loop(kernel, 0, size)) for size in sizes]
        dice.weighted(scans)(Scan(kernel, rows, kernel.new_size(dice.choice([90, 400]))))


def _ordered(kernel: Kernel, count: int) -> list[int]:
    """With ties. In a row that rises or falls, every iteration is a hit or none is."""
    dice = kernel.dice
    entries = dice.choices(range(1, dice.choice([4, 250])), k=max(count, 1))
    stop = dice.choice([0, count // 2, count])
    return sorted(entries[:stop], reverse=dice.chance(0.5)) + entries[stop:]


def _search(scan: Scan) -> None:
    kernel, dice = scan.kernel, scan.kernel.dice
    extremes = dice.sample(["MIN", "MAX"], dice.weighted({1: 4, 2: 1}))
    first = load(kernel, [kernel.constant(0)])
    bests = [new_local(kernel, "best", scan.element, first) for _ in extremes]
    type = dice.choice([Element.UNSIGNED, Element.UINT64])
    places = [new_local(kernel, "at", type, -1) for _ in extremes]
    with loop(kernel, dice.randint(0, 1), scan.length, down=dice.chance(0.1)) as j:
        if dice.chance(0.2):
            kernel.emit(f"if ({new_cell(kernel, [j], Element.UINT8)} & 1) continue;")
        key = scan.key(j)
        for extreme, best, place in zip(extremes, bests, places, strict=True):
            update = f"{place} {dice.weighted({'=': 6, '+=': 1})} {j};"
            improve(kernel, extreme, best, key.text, update)
    for result in [*bests, *places]:
        scan.keep(result)


def _norm(scan: Scan) -> None:
    """The second form rescales a sum at each new maximum, and the third keeps two places."""
    kernel, dice = scan.kernel, scan.kernel.dice
    largest, other = (new_local(kernel, stem, scan.element, 0) for stem in ("largest", "other"))
    with loop(kernel, 0, scan.length) as j:
        key = scan.key(j)
        match dice.weighted({"plain": 3, "rescaled": 1, "runner-up": 1}):
            case "plain":
                improve(kernel, "MAX", largest, key.text)
            case "rescaled":
                ratio = values.quotient(kernel, largest.text, key.text, scan.element)
                improve(kernel, "MAX", largest, key.text, f"{other} += {ratio};")
            case _:
                kernel.emit(f"if ({key} > {largest}) {{ {other} = {largest}; {largest} = {key}; }}")
                kernel.emit(f"else if ({key} > {other}) {other} = {key};")
    scan.keep(largest)
    scan.keep(other)


def _cutoff(scan: Scan) -> None:
    kernel, dice, element = scan.kernel, scan.kernel.dice, scan.element
    kernel.library_share = dice.choice([0, 0.4])
    sums = [new_local(kernel, "sum", element, 0) for _ in range(dice.randint(1, 3))]
    with loop(kernel, 0, scan.length) as j:
        key = scan.key(j)

        def leaf() -> str:
            return key.text if dice.chance(0.6) else load(kernel, [j])

        tests = [scan.passes(key)]
        if scan.rows and dice.chance(0.3):
            tests.insert(0, j.compare("!=", scan.rows[0]))
        if dice.chance(0.2):
            tests.append(condition(kernel, dice.choice([sums[0].text, leaf()]), element))
        with kernel.block(f"if ({' && '.join(tests)})"):
            for total in sums:
                kernel.emit(f"{total} += {values.expression(kernel, element, leaf, 2)};")
            if dice.chance(0.3):
                kernel.emit(f"{new_cell(kernel, [j], element)} -= {key};")
    for total in sums:
        scan.keep(total)


def _filter(scan: Scan) -> None:
    kernel, dice = scan.kernel, scan.kernel.dice
    count = below(kernel, kernel.fresh_name("count"), scan.length)
    kernel.emit(f"{count.type.value} {count} = 0;")
    with loop(kernel, 0, scan.length) as j:
        key = scan.key(j)
        has_room = f" && {count} < {dice.randint(1, 20)}" if dice.chance(0.25) else ""
        with kernel.block(f"if ({scan.passes(key)}{has_room})"):
            for item in dice.sample([key, Place(j.text, Element.UNSIGNED)], dice.randint(1, 2)):
                kernel.emit(f"{new_cell(kernel, [*scan.rows, count], item.element)} = {item};")
            kernel.emit(f"{count}++;")
    scan.keep(Place(count.text, Element.UINT64))
