"""Rust nests that count and index, over flat slices or vectors of vectors."""

from contextlib import ExitStack

from indices import Index
from kernel import Kernel
from rust import accumulate, blend, factor, loop, new_input, zero
from tails import below
from variables import Array, Container


def write_rust_nest(kernel: Kernel) -> None:
    kernel.dice.weighted({_product: 5, _elimination: 2, _stencil: 2, _transposition: 1})(kernel)


def write_rust_swaps(kernel: Kernel) -> None:
    dice, sizes = kernel.dice, _grid_sizes(kernel)
    now = kernel.new_array(len(sizes))
    after = kernel.new_twin(now)
    before = kernel.new_twin(now) if dice.chance(0.25) else None
    # Vectors exchange their contents; slices, the references to them.
    owns = now.container is Container.VECTOR and dice.chance(0.8)
    swap = "std::mem::swap({}, {});" if owns else "std::mem::swap(&mut {}, &mut {});"
    with loop(kernel, 0, kernel.new_size(9)):
        _sweep(kernel, after, now, sizes, before)
        if before:
            kernel.emit(swap.format(before.name, now.name))
        kernel.emit(swap.format(now.name, after.name))
    if dice.chance(0.3):
        _sweep(kernel, kernel.new_array(len(sizes)), now, sizes)


def write_rust_pivots(kernel: Kernel) -> None:
    """An elimination on a vector of rows, two of which change places in each step."""
    n, a = kernel.new_size(70), kernel.new_array(2)
    with loop(kernel, 0, n) as k:
        pivot = below(kernel, "pivot", kernel.here(n))
        kernel.emit(f"let mut {pivot} = {k};")
        with loop(kernel, k + 1, n) as i:
            kernel.emit(
                f"if {kernel.cell(a, i, k)} > {kernel.cell(a, pivot, k)} {{ {pivot} = {i}; }}"
            )
        kernel.emit(f"{a.symbol}.swap({k}, {pivot});")
        _clear_below(kernel, a, k, n)


def _product(kernel: Kernel) -> None:
    dice = kernel.dice
    drawn = [kernel.new_size() for _ in range(dice.choice([1, 3, 3]))]
    sizes = dict(zip("ijk", drawn * 3, strict=False))
    c, a, b = kernel.new_array(2), new_input(kernel, 2), new_input(kernel, 2)
    *outer, inner = list(dice.choice(["ijk", "ijk", "ikj", "ikj", "jik", "kij", "jki"]))
    counters: dict[str, Index] = {}

    def cell(array: Array, axes: str) -> str:
        return kernel.cell(array, *(counters[axis] for axis in axes)).text

    if dice.chance(0.3):
        with loop(kernel, 0, sizes["i"]) as i, loop(kernel, 0, sizes["j"]) as j:
            kernel.emit(f"{kernel.cell(c, i, j)} = {zero(kernel)};")
    with ExitStack() as stack:
        for axis in outer:
            counters[axis] = stack.enter_context(loop(kernel, 0, sizes[axis]))
        is_local = inner == "k" and dice.chance(0.6)
        if is_local:
            kernel.emit(f"let mut sum = {dice.choice([zero(kernel), cell(c, 'ij')])};")
        stop = counters[dice.choice(outer)] + 1 if dice.chance(0.2) else sizes[inner]
        with loop(kernel, 0, stop) as counters[inner]:
            left = cell(a, dice.weighted({"ik": 3, "ki": 1}))
            right = cell(b, dice.weighted({"kj": 2, "jk": 1}))
            accumulate(kernel, "sum" if is_local else cell(c, "ij"), left, right)
        if is_local:
            kernel.emit(f"{cell(c, 'ij')} {dice.choice(['=', '+='])} sum;")


def _elimination(kernel: Kernel) -> None:
    """A product in place: over all of the matrix, or over what lies beyond the pivot."""
    n, a, is_whole = kernel.new_size(), kernel.new_array(2), kernel.dice.chance(0.4)
    with loop(kernel, 0, n) as k:
        _clear_below(kernel, a, k, n, is_whole)


def _clear_below(kernel: Kernel, a: Array, k: Index, n: Index, is_whole: bool = False) -> None:
    start = kernel.constant(0) if is_whole else k + 1
    with loop(kernel, start, n) as i:
        if not is_whole:
            kernel.emit(f"{kernel.cell(a, i, k)} *= {factor(kernel)};")
        with loop(kernel, start, n) as j:
            accumulate(kernel, kernel.cell(a, i, j), kernel.cell(a, i, k), kernel.cell(a, k, j))


def _transposition(kernel: Kernel) -> None:
    n, m = kernel.new_size(), kernel.new_size()
    target, source, weights = kernel.new_array(2), new_input(kernel, 2), new_input(kernel, 1)
    with loop(kernel, 0, n) as i, loop(kernel, 0, m) as j:
        weight = kernel.cell(weights, kernel.dice.choice([i, j, i + j]))
        accumulate(kernel, kernel.cell(target, j, i), kernel.cell(source, i, j), weight)


def _stencil(kernel: Kernel) -> None:
    sizes = _grid_sizes(kernel)
    grid = kernel.new_array(len(sizes))
    other = kernel.new_array(len(sizes)) if kernel.dice.chance(0.6) else grid
    with loop(kernel, 0, kernel.new_size(9)):
        _sweep(kernel, other, grid, sizes)
        if other is not grid:
            _sweep(kernel, grid, other, sizes)


def _grid_sizes(kernel: Kernel) -> list[Index]:
    rank = kernel.dice.weighted({1: 2, 2: 6, 3: 1})
    return [kernel.new_size(13 if rank == 3 else 43, smallest=1) for _ in range(rank)]


def _sweep(
    kernel: Kernel, target: Array, source: Array, sizes: list[Index], older: Array | None = None
) -> None:
    dice = kernel.dice
    with ExitStack() as stack:
        point = [stack.enter_context(loop(kernel, 1, size - 1)) for size in sizes]
        terms = [
            kernel.cell(source, *(counter + dice.choice([-1, 0, 0, 1]) for counter in point))
            for _ in range(dice.randint(2, 5))
        ]
        rest = f" - {kernel.cell(older, *point)}" if older else ""
        kernel.emit(f"{kernel.cell(target, *point)} = {blend(kernel, terms)}{rest};")
