"""Rust nests that walk over rows with `chunks`, `zip` and `enumerate`."""

from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

from indices import Index, Interval
from kernel import CALL_COUNT, EXITING_CALL, Kernel
from rust import accumulate, factor, loop, new_input, zero
from variables import Layout

T = TypeVar("T")


def write_rust_iterators(kernel: Kernel) -> None:
    kernel.dice.weighted({_row_updates: 3, _dot_products: 3, _column_sums: 1})(kernel)


def write_rust_chunks(kernel: Kernel) -> None:
    kernel.prefers_chunks = True
    kernel.dice.weighted({write_rust_iterators: 6, _blocks: 2, _row_sums: 2, _halves: 4})(kernel)


def break_last_chunks(kernel: Kernel) -> None:
    """Adds or takes away a few cells in the later calls of a kernel that is laid out."""
    dice = kernel.dice
    for call in range(EXITING_CALL, CALL_COUNT):
        for array in dice.sample(kernel.arrays, dice.choice([1, 1, 2])):
            placement = array.placements[call]
            length = max(placement.length + dice.choice([-5, -2, -1, -1, 0, 1, 3]), 0)
            array.placements[call] = replace(placement, length=length)


class Matrix:
    def __init__(self, kernel: Kernel, height: Index, width: Index, written: bool = False) -> None:
        self.dice, self.width = kernel.dice, width
        shape = [height, width] if kernel.layout is Layout.ROWS else [height * width]
        self.array = kernel.new_array(len(shape)) if written else new_input(kernel, len(shape))
        self.methods = {"chunks": 40 if kernel.prefers_chunks else 1, "chunks_exact": 2}
        self.mutability = "_mut" if written else ""
        kernel.cell(self.array, *map(_below, shape))

    def rows(self) -> str:
        if self.array.has_row_table:
            return f"{self.array.name}.iter{self.mutability}()"
        method = self.dice.weighted(self.methods)
        return f"{self.array.name}.{method}{self.mutability}({self.width})"

    def row(self, number: str) -> str:
        """This panics if the array is short, where the iterators would only stop."""
        name, width = self.array.name, self.width
        if self.array.has_row_table:
            return self.dice.choice([f"{name}[{number}]", f"{name}[{number}][..{width}]"])
        rest = self.dice.choice([f"({number} + 1) * {width}]", f"][..{width}]"])
        return f"{name}[{number} * {width}..{rest}"


def _walk(kernel: Kernel, ways: list[T]) -> T:
    """The first way zips the rows, which is how Lory can count those of `chunks`."""
    is_zipped = kernel.prefers_chunks and kernel.dice.chance(0.8)
    return ways[0] if is_zipped else kernel.dice.choice(ways)


def _below(size: Index) -> Index:
    spans = (Interval(0, span.high - 1) if span and span.high else None for span in size.ranges)
    return replace(size, ranges=tuple(spans))


def _row_updates(kernel: Kernel) -> None:
    dice = kernel.dice
    n, m, p = (kernel.new_size() for _ in range(3))
    c, a, b = Matrix(kernel, n, m, written=True), Matrix(kernel, n, p), Matrix(kernel, p, m)
    with kernel.block(f"for (target, left) in {c.rows()}.zip({a.rows()})"):
        if dice.chance(0.3):
            kernel.emit(f"target.fill({zero(kernel)});")
        header, x, right = _walk(
            kernel,
            [
                (f"for (&x, right) in left.iter().zip({b.rows()})", "x", "right"),
                ("for (k, &x) in left.iter().enumerate()", "x", b.row("k")),
                (f"for k in 0..{p}", "left[k]", b.row("k")),
            ],
        )
        with kernel.block(header):
            if dice.chance(0.3):
                with kernel.block(f"for j in 0..{m}"):
                    accumulate(kernel, "target[j]", x, f"{right}[j]")
            else:
                with kernel.block(f"for (cell, &y) in target.iter_mut().zip({right}.iter())"):
                    accumulate(kernel, "*cell", x, "y")


def _dot_products(kernel: Kernel) -> None:
    dice = kernel.dice
    n, m, p = (kernel.new_size() for _ in range(3))
    c, a, b = Matrix(kernel, n, m, written=True), Matrix(kernel, n, p), Matrix(kernel, m, p)
    outer, left = _walk(
        kernel,
        [
            (f"for (target, left) in {c.rows()}.zip({a.rows()})", "left"),
            (f"for (i, target) in {c.rows()}.enumerate()", a.row("i")),
        ],
    )
    inner, right = _walk(
        kernel,
        [
            (f"for (cell, right) in target.iter_mut().zip({b.rows()})", "right"),
            ("for (j, cell) in target.iter_mut().enumerate()", b.row("j")),
        ],
    )
    pairs = f"{left}.iter().zip({right}.iter())"
    with kernel.block(outer), kernel.block(inner):
        match dice.choice(["sum", "fold", "loop"]):
            case "sum":
                kernel.emit(f"*cell = {pairs}.map(|(x, y)| x * y).sum();")
            case "fold":
                kernel.emit(f"*cell = {pairs}.fold(*cell, |sum, (x, y)| sum + x * y);")
            case _:
                kernel.emit(f"let mut sum = {zero(kernel)};")
                with kernel.block(f"for (&x, &y) in {pairs}"):
                    accumulate(kernel, "sum", "x", "y")
                kernel.emit(f"*cell += {factor(kernel)} * sum;")


def _blocks(kernel: Kernel) -> None:
    """The inner loops count to the width, which a short chunk panics at, or to its length."""
    n, m = kernel.new_size(), kernel.new_size()
    c, a, b = Matrix(kernel, n, m, written=True), Matrix(kernel, n, m), Matrix(kernel, m, m)
    depth, width = (kernel.dice.choice([m, m, f"{row}.len()"]) for row in ("left", "target"))
    with (
        kernel.block(f"for (target, left) in {c.rows()}.zip({a.rows()})"),
        kernel.block(f"for k in 0..{depth}"),
        kernel.block(f"for j in 0..{width}"),
    ):
        accumulate(kernel, "target[j]", "left[k]", f"{b.array.name}[k * {m} + j]")


def _halves(kernel: Kernel) -> None:
    """Butterflies. A short last chunk panics at the split, or has a short second part."""
    dice = kernel.dice
    n, m = kernel.new_size(13), kernel.new_size()
    a, weights = Matrix(kernel, n, m * 2, written=True), new_input(kernel, 1)
    kernel.cell(weights, _below(m))
    middle = dice.weighted({f"{m}": 4, "chunk.len() / 2": 2, f"{m}.min(chunk.len())": 1})
    pairs = "low.iter_mut().zip(high.iter_mut())"
    counted = ("low[j]", "high[j]", f"{weights.name}[j]")
    header, (x, y, weight) = dice.choice(
        [
            (f"for (x, y) in {pairs}", ("*x", "*y", factor(kernel))),
            (f"for ((x, y), &w) in {pairs}.zip({weights.name}.iter())", ("*x", "*y", "w")),
            (f"for j in 0..{dice.choice([m, 'low.len()', 'high.len()'])}", counted),
        ]
    )
    steps = loop(kernel, 0, kernel.new_size(5)) if dice.chance(0.3) else nullcontext()
    with steps, kernel.block(f"for chunk in {a.rows()}"):
        kernel.emit(f"let (low, high) = chunk.split_at_mut({middle});")
        with kernel.block(header):
            if dice.chance(0.4):
                accumulate(kernel, x, y, weight)
            else:
                kernel.emit(f"let (u, v) = ({x}, {weight} * {y});")
                kernel.emit(f"{x} = u + v;")
                kernel.emit(f"{y} = u - v;")


def _row_sums(kernel: Kernel) -> None:
    n, m = kernel.new_size(), kernel.new_size()
    a, sums, weights = Matrix(kernel, n, m), kernel.new_array(1), new_input(kernel, 1)
    kernel.cell(sums, _below(n))
    kernel.cell(weights, _below(m))
    with (
        kernel.block(f"for (cell, row) in {sums.name}.iter_mut().zip({a.rows()})"),
        kernel.block(f"for (&x, &y) in row.iter().zip({weights.name}.iter())"),
    ):
        accumulate(kernel, "*cell", "x", "y")


def _column_sums(kernel: Kernel) -> None:
    n, m = kernel.new_size(), kernel.new_size()
    a, sums, weights = Matrix(kernel, n, m), kernel.new_array(1), new_input(kernel, 1)
    kernel.cell(sums, _below(m))
    kernel.cell(weights, _below(n))
    with (
        kernel.block(f"for (i, row) in {a.rows()}.enumerate()"),
        kernel.block(f"for (cell, &x) in {sums.name}.iter_mut().zip(row.iter())"),
    ):
        accumulate(kernel, "*cell", "x", f"{weights.name}[i]")
