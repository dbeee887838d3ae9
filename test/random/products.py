"""Nests like a matrix product, which reach the register tiles and the packing."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Array, Place


def write_products(kernel: Kernel) -> None:
    dice = kernel.dice
    largest = dice.choice([43, 43, 43, 70])
    sizes = [kernel.new_size(largest) for _ in range(dice.choice([1, 2, 3, 3]))]
    with ExitStack() as stack:
        batch = []
        if kernel.has_planes or dice.chance(0.08):
            batch = [stack.enter_context(loop(kernel, 0, kernel.new_size(4)))]
        operand = None
        for _ in range(dice.weighted({1: 6, 2: 1})):
            product = Product(kernel, sizes, batch, operand)
            product.write()
            operand = product.result


def write_long_product(kernel: Kernel) -> None:
    """A packed block is over a hundred steps deep, however small the caches are."""
    limits = kernel.dice.choice([(43, 43, 300), (43, 43, 300), (19, 19, 1100), (110, 140, 160)])
    sizes = [kernel.new_size(largest) for largest in limits]
    product = Product(kernel, sizes, [], None)
    if kernel.dice.chance(0.7):
        product.sizes = dict(zip("ijk", sizes, strict=True))
    product.write()


class Product:
    """C[i][j] accumulates A[i][k] * B[k][j], give or take."""

    def __init__(
        self, kernel: Kernel, sizes: list[Index], batch: list[Index], left: Array | None
    ) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.batch = batch
        rank = 2 + len(batch)
        self.result = kernel.new_array(rank)
        self.left = left or (self.result if dice.chance(0.12) else kernel.new_array(rank))
        shared = dice.choice([self.left, self.left, self.result])
        self.right = shared if dice.chance(0.25) else kernel.new_array(2)
        self.sizes = dict(zip("ijk", (dice.sample(sizes, len(sizes)) * 3)[:3], strict=True))
        self.order = dice.choice(["ijk", "ijk", "ijk", "ikj", "ikj", "jik", "jki", "kij", "kji"])
        # Each pair says that the first counter stays below the second.
        ascending = dice.sample("ijk", 3)
        pairs = [(ascending[0], ascending[1]), (ascending[1], ascending[2])]
        self.triangles = pairs[: dice.weighted({0: 12, 1: 6, 2: 1})]
        # In a band, the steps are a window that slides with the rows or with the columns.
        self.band = dice.choice("ij") if dice.chance(0.15) else None
        self.axes = dice.weighted({"ij": 9, "ji": 1})
        self.counters: dict[str, Index] = {}

    def write(self) -> None:
        dice = self.dice
        prologue = dice.weighted({"none": 4, "separate": 2, "inside": 4})
        if prologue == "separate":
            self.sweep("ij")
        outer, inner = self.order.split("k")
        with self.loops(outer):
            if not inner and dice.chance(0.5):
                self.dot_product()
                return
            if prologue == "inside":
                self.sweep(inner)
            with self.loops("k" + inner):
                self.update(self.target())
            if dice.chance(0.15):
                self.sweep(inner, last=True)

    def loops(self, axes: str) -> AbstractContextManager[object]:
        kernel, dice = self.kernel, self.dice
        stack = ExitStack()
        for axis in axes:
            start, stop = kernel.constant(dice.weighted({0: 15, 1: 1})), self.sizes[axis]
            for lower, upper in self.triangles:
                if axis == lower and upper in self.counters:
                    stop = self.counters[upper] + dice.randint(0, 1)
                elif axis == upper and lower in self.counters:
                    start = self.counters[lower] + dice.randint(0, 1)
            if axis == "k" and self.band in self.counters:
                start = self.counters[self.band]
                stop = start + self.sizes[dice.choice("ijk")]
            step, down = dice.weighted({1: 30, 2: 1}), dice.chance(0.05)
            opened = loop(kernel, start, stop, step=step, down=down)
            self.counters[axis] = stack.enter_context(opened)
            stack.callback(self.counters.pop, axis)
        return stack

    def cell(self, array: Array, axes: str) -> Place:
        subscripts = [self.counters[axis] + self.dice.chance(0.02) for axis in axes]
        return self.kernel.cell(array, *self.batch[: array.rank - 2], *subscripts)

    def target(self) -> Place:
        return self.cell(self.result, self.axes)

    def operand(self, array: Array, axes: Mapping[str, float]) -> str:
        cell = self.cell(array, self.dice.weighted(axes))
        return values.read(self.kernel, cell, self.result.element)

    def sweep(self, axes: str, last: bool = False) -> None:
        """Touches each cell of the result once, before or after the sums."""
        with self.loops(axes):
            target = self.target()
            if not last and self.dice.chance(0.5):
                self.kernel.emit(f"{target} = 0;")
            else:
                self.kernel.emit(f"{target} *= {values.factor(self.kernel, target.element)};")

    def dot_product(self) -> None:
        kernel, dice, target = self.kernel, self.dice, self.target()
        total = Place(kernel.fresh_name("sum"), target.element.arithmetic)
        kernel.emit(f"{total.element.value} {total} = {dice.choice(['0', '0', target.text])};")
        with self.loops("k"):
            self.update(total)
        scaled = f"{values.factor(kernel, total.element)} * {total}"
        final = dice.choice([total.text, total.text, scaled, f"{scaled} + {target}"])
        kernel.emit(f"{target} = {final};")

    def update(self, target: Place) -> None:
        kernel, element = self.kernel, target.element
        a = self.operand(self.left, {"ik": 3, "ki": 1})
        b = self.operand(self.right, {"kj": 2, "jk": 1})
        match self.dice.weighted({"plain": 10, "scaled": 3, "tropical": 2, "twin": 1, "any": 2}):
            case "plain":
                kernel.emit(f"{target} {self.dice.choice(['+=', '+=', '-='])} {a} * {b};")
            case "scaled":
                kernel.emit(f"{target} += {values.factor(kernel, element)} * {a} * {b};")
            case "tropical":
                kernel.emit(f"{target} = MIN({target}, {a} + {b});")
            case "twin":
                c, d = self.operand(self.right, {"ik": 1}), self.operand(self.left, {"jk": 1})
                kernel.emit(f"{target} += {a} * {b} + {c} * {d};")
            case _:
                other = values.expression(kernel, element, lambda: self.dice.choice([a, b]), 1)
                kernel.emit(f"{target} += ({a} - {b}) * {other};")
