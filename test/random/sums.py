"""Dense work that yields one sum after another, for some other code to use."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import values
from kernel import CALL_COUNT, Kernel
from loops import loop
from variables import Place


class Sums:
    """A filter, a matrix times a vector, or a product, which yields one sum after another."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.shape = kernel.dice.weighted({"filter": 4, "rows": 2, "columns": 2, "product": 2})
        self.bounds = [kernel.new_size() for _ in range(2 if self.shape == "product" else 1)]
        self.depth = kernel.new_size()
        self.data = kernel.new_array(1 if self.shape == "filter" else 2)
        self.taps = kernel.new_array(len(self.bounds))
        count = self.bounds[0] * self.bounds[1] if self.shape == "product" else self.bounds[0]
        self.counts = [count.value(call) for call in range(CALL_COUNT)]

    @contextmanager
    def each(self) -> Iterator[Place]:
        kernel = self.kernel
        with ExitStack() as stack:
            i, *rest = (
                stack.enter_context(loop(kernel, 0, bound, down=kernel.dice.chance(0.08)))
                for bound in self.bounds
            )
            total = Place(kernel.fresh_name("sum"), kernel.element.arithmetic)
            kernel.emit(f"{total.element.value} {total} = 0;")
            with loop(kernel, 0, self.depth) as k:
                subscripts = {"filter": [i + k], "columns": [k, i]}.get(self.shape, [i, k])
                cells = kernel.cell(self.data, *subscripts), kernel.cell(self.taps, k, *rest)
                a, b = (values.read(kernel, cell, total.element) for cell in cells)
                kernel.emit(f"{total} += {a} * {b};")
            yield total
