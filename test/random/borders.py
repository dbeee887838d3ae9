"""Grid loops whose neighbours are clamped, wrapped, mirrored or tested at the borders."""

from contextlib import ExitStack, nullcontext
from dataclasses import replace

import values
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from points import condition, load, new_cell
from tails import below, new_local
from variables import Place

SIZES = {1: [200], 2: [14, 70], 3: [7, 7, 43]}
MAX_OFFSET = 4


def write_borders(kernel: Kernel) -> None:
    grid = Grid(kernel)
    dice = kernel.dice
    with ExitStack() as stack:
        point = [stack.enter_context(loop(kernel, 0, size)) for size in grid.sizes]
        target = new_cell(kernel, point)
        if dice.chance(0.2):
            faces = [
                test
                for at, size in zip(point, grid.sizes, strict=True)
                for test in (f"{at} == 0", at.compare("==", size - 1))
            ]
            with kernel.block(
                f"if ({' || '.join(dice.sample(faces, dice.randint(1, len(faces))))})"
            ):
                kernel.emit(f"{target} = {load(kernel, point)};")
            stack.enter_context(kernel.block("else"))
        total = new_local(kernel, "total", kernel.element.arithmetic, load(kernel, point))
        dice.weighted({grid.star: 3, grid.window: 2})(point, total)
        test = f"if ({condition(kernel, total, total.element)}) " if dice.chance(0.15) else ""
        kernel.emit(f"{test}{target} = {total};")


class Grid:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        rank = dice.weighted({1: 1.5, 2: 5, 3: 1.5})
        self.source = kernel.new_array(rank)
        rules = {"clamp": 4, "remainder": 2, "wrap": 1, "mirror": 1, "test": 3}
        usual = dice.weighted(rules)
        self.rules = [usual if dice.chance(0.8) else dice.weighted(rules) for _ in range(rank)]
        self.sizes = [
            kernel.new_size(size, smallest=MAX_OFFSET if rule in ("remainder", "mirror") else 0)
            for size, rule in zip(SIZES[rank], self.rules, strict=True)
        ]

    def star(self, point: list[Index], total: Place) -> None:
        dice = self.dice
        for _ in range(dice.randint(2, 5)):
            moved = dice.sample(range(len(point)), min(dice.choice([1, 1, 2]), len(point)))
            offsets = {at: self.kernel.constant(dice.choice([-2, -1, -1, 1, 1, 3])) for at in moved}
            self.add(point, offsets, total, values.factor(self.kernel, total.element))

    def window(self, point: list[Index], total: Place) -> None:
        kernel, dice = self.kernel, self.dice
        radius = kernel.constant(dice.randint(1, 3))
        if dice.chance(0.6):
            radii = [dice.randint(1, 2), *dice.choices(range(MAX_OFFSET + 1), k=CALL_COUNT - 1)]
            radius = kernel.integer_parameter("radius", radii, kernel.integer.signed)
        moved = sorted(dice.sample(range(len(point)), min(dice.randint(1, 2), len(point))))
        is_centred = dice.chance(0.5)
        start, stop = (kernel.constant(0) - radius, radius + 1)
        if not is_centred:
            start, stop = kernel.constant(0), radius * 2 + 1
        with ExitStack() as stack:
            taps = {at: stack.enter_context(loop(kernel, start, stop)) for at in moved}
            weight = load(kernel, [tap + radius if is_centred else tap for tap in taps.values()])
            offsets = taps if is_centred else {at: tap - radius for at, tap in taps.items()}
            self.add(point, offsets, total, weight)

    def add(self, point: list[Index], offsets: dict[int, Index], total: Place, weight: str) -> None:
        subscripts, tests = [*point], []
        for dimension, offset in offsets.items():
            size, rule = self.sizes[dimension].as_signed(), self.rules[dimension]
            at = self.named(point[dimension].as_signed() + offset.as_signed(), size)
            if rule == "test":
                forms = [f"{at} >= 0 && {at} < {size}", f"(size_t){at} < (size_t){size}"]
                tests.append(self.dice.choice(forms))
            else:
                at = self.named(self.inside(rule, at, size), size)
            subscripts[dimension] = at
        cell = values.read(self.kernel, self.kernel.cell(self.source, *subscripts), total.element)
        with self.kernel.block(f"if ({' && '.join(tests)})") if tests else nullcontext():
            self.kernel.emit(f"{total} += {weight} * {cell};")

    def named(self, value: object, size: Index) -> Index:
        """A local that is within the size wherever it serves as a subscript."""
        name = self.kernel.fresh_name("at")
        self.kernel.emit(f"{size.type.value} {name} = {value};")
        return replace(below(self.kernel, name, size), type=size.type)

    def inside(self, rule: str, at: Index, size: Index) -> str:
        last = f"{size} - 1"
        match rule:
            case "clamp":
                forms = [
                    f"{at} < 0 ? 0 : {at} >= {size} ? {last} : {at}",
                    f"{at} < 0 ? 0 : MIN((size_t){at}, (size_t)({last}))",
                    f"MIN(MAX({at}, 0), {last})",
                    f"MAX(MIN({at}, {last}), 0)",
                ]
            case "remainder":
                forms = [f"({at} + {size}) % {size}"] * 3 + [f"({at} % {size} + {size}) % {size}"]
            case "wrap":
                forms = [f"{at} < 0 ? {last} : {at} >= {size} ? 0 : {at}"]
            case _:
                beyond = f"2 * {size} - 1 - {at}"
                forms = [f"{at} < 0 ? -{at} - 1 : {at} >= {size} ? {beyond} : {at}"]
        return self.dice.choice(forms)
