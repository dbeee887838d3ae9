"""Nests that divide by a run-time size: flattened loops, groups, run-time steps."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

import values
from indices import Index, Integer
from kernel import CALL_COUNT, EXITING_CALL, SHORT_STRIDE_CALL, Kernel
from loops import loop
from variables import Array, Place

CALLS = range(CALL_COUNT)


def write_flattened(kernel: Kernel) -> None:
    kernel.integer = kernel.dice.choice(list(Integer))
    Flattened(kernel).write()


class Flattened:
    """One loop stands for two, whose counters are its own counter's quotient and remainder."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.cancels = dice.chance(0.65)  # in all subscripts
        self.depth, self.columns = kernel.new_size(27), kernel.new_size(27)
        # Quotient and remainder add up to the counter whatever their signs.
        is_signed = self.cancels and not kernel.integer.is_unsigned
        lengths = [dice.randint(2 if call < 2 else 1, 9) for call in CALLS]
        counts = [dice.randint(30, 43), *(dice.randint(5, 43) for _ in CALLS[1:])]
        if is_signed and dice.chance(0.5):
            lengths[SHORT_STRIDE_CALL] *= -1
        if dice.chance(0.5):  # nothing may divide ahead of the loop
            lengths[-1] = counts[-1] = 0
        self.length = kernel.integer_parameter("length", lengths)
        kernel.sizes.append(self.length)
        if dice.chance(0.5):
            self.count = kernel.integer_parameter("count", counts)
        else:
            self.count = kernel.new_size(6) * self.length
        self.first = self.origin = kernel.constant(0)
        if dice.chance(0.25):
            firsts = [dice.randint(0, 5) for _ in CALLS]
            if is_signed:
                firsts[EXITING_CALL] = -dice.randint(1, 12)
                self.origin = kernel.integer_parameter("origin", [max(-f, 0) for f in firsts])
            self.first = kernel.integer_parameter("first", firsts)

    def write(self) -> None:
        kernel, dice = self.kernel, self.dice
        with loop(kernel, self.first, self.count, down=dice.chance(0.08)) as self.counter:
            self.quotient = _maybe_named(kernel, "outer", self.counter // self.length)
            remainder = self.counter % self.length
            if dice.chance(0.25):
                difference = self.counter.minus_smaller(self.quotient * self.length)
                remainder = replace(difference, ranges=remainder.ranges)
            self.remainder = _maybe_named(kernel, "inner", remainder)
            result, left = self.new_rows(must_divide=True), self.new_rows()
            right = kernel.new_array(2)
            match dice.weighted({"dot": 3, "update": 3, "cell": 2}):
                case "dot":
                    with loop(kernel, 0, self.columns) as j:
                        _sum(
                            kernel, result(j), self.depth, left, lambda k: _at(kernel, right, k, j)
                        )
                case "update":
                    with loop(kernel, 0, self.depth) as k, loop(kernel, 0, self.columns) as j:
                        _update(kernel, result(j), left(k), _at(kernel, right, k, j))
                case _:
                    target = kernel.cell(kernel.new_array(1), self.rejoined())
                    taps = kernel.new_array(1)
                    _sum(kernel, target, self.depth, left, lambda k: kernel.cell(taps, k))
                    with loop(kernel, 0, self.columns) as j:
                        _update(kernel, result(j), target, kernel.cell(right, j, j))

    def moved(self, row: Index) -> Index:
        return row if self.origin.highest == 0 else row + self.origin

    def rejoined(self) -> Index:
        whole = self.quotient * self.length
        total = whole + self.remainder if self.dice.chance(0.7) else self.remainder + whole
        return self.moved(replace(total, ranges=self.counter.ranges))

    def new_rows(self, must_divide: bool = False) -> Callable[[Index], Place]:
        """A new array's cell in this iteration's row, by column."""
        kernel = self.kernel
        forms = {"rejoined": 4, "multiplied out": 2, "plain": 0 if must_divide else 3}
        if not self.cancels:
            forms |= {"both": 4, "exchanged": 2, "quotient": 2, "remainder": 2}
        form = self.dice.weighted(forms)
        if form == "multiplied out":
            return self.multiplied_out(kernel.new_array(1))
        row = {
            "rejoined": [self.rejoined()],
            "plain": [self.moved(self.counter)],
            "both": [self.quotient, self.remainder],
            "exchanged": [self.remainder, self.quotient],
            "quotient": [self.quotient],
            "remainder": [self.remainder],
        }[form]
        array = kernel.new_array(len(row) + 1)
        return lambda column: kernel.cell(array, *row, column)

    def multiplied_out(self, array: Array) -> Callable[[Index], Place]:
        widths = [max(self.depth.value(call), self.columns.value(call)) for call in CALLS]
        widths[SHORT_STRIDE_CALL] //= self.dice.choice([1, 2])
        width = self.kernel.integer_parameter(f"width{array.name}", widths)
        start = self.quotient * self.length * width + self.moved(self.remainder) * width
        start = replace(start, ranges=(self.moved(self.counter) * width).ranges)
        return lambda column: self.kernel.cell(array, start + column)


def write_groups(kernel: Kernel) -> None:
    """Each output reads only the inputs of its own group."""
    dice = kernel.dice
    kernel.integer = dice.choice(list(Integer))
    rows = kernel.new_size()
    counts = [1, *(dice.choice([1, 1, 2, 3]) for _ in CALLS[1:])]
    counts[EXITING_CALL] = dice.randint(2, 5)
    # Some sizes leave outputs over, which make one more group.
    sizes = [dice.randint(8, 40) // each * each + dice.choice([0, 0, 0, 1]) for each in counts]
    sizes[-2] = dice.choice([0, counts[-2]])
    used = [size and size + dice.choice([-1, 0, 0, 0, 1, 7]) for size in sizes]
    is_named = dice.chance(0.6)
    if not is_named:  # nothing may divide ahead of the loop
        counts[-1] = sizes[-1] = used[-1] = 0
    groups = kernel.integer_parameter("groups", counts)
    inputs, outputs = kernel.new_size(), kernel.integer_parameter("outputs", sizes)
    kernel.sizes.append(outputs)
    stop = kernel.integer_parameter("used", used) if dice.chance(0.25) else outputs
    depth, share = inputs // groups, outputs // groups
    if is_named:
        depth, share = _named(kernel, "depth", depth), _named(kernel, "share", share)
    result, data, weights = (kernel.new_array(2) for _ in range(3))
    with ExitStack() as stack:
        bounds = {"row": rows, "output": stop}
        counters = {
            role: stack.enter_context(loop(kernel, 0, bounds[role]))
            for role in dice.sample(list(bounds), 2)
        }
        row, output = counters["row"], counters["output"]
        first = _maybe_named(kernel, "first", output // share * depth)
        within = output % share if dice.chance(0.2) else output
        _sum(
            kernel,
            _at(kernel, result, row, output),
            depth,
            lambda k: _at(kernel, data, row, first + k),
            lambda k: _at(kernel, weights, within, k),
        )


def write_steps(kernel: Kernel) -> None:
    """A product in which some loops skip by a run-time step."""
    dice = kernel.dice
    kernel.integer = dice.choice(list(Integer))
    result, left, right = (kernel.new_array(2) for _ in range(3))
    sizes = [kernel.new_size() for _ in range(3)]
    with ExitStack() as stack:
        counters = []
        for depth, size in enumerate(sizes):
            step: int | Index = 1
            if depth == 0 or dice.chance(0.3):
                steps = [dice.randint(1, 5) for _ in CALLS]
                steps[EXITING_CALL] = dice.choice([2, 50])
                step = kernel.integer_parameter(f"step{depth}", steps)
            start, down = dice.choice([0, 0, 1, 3]), dice.chance(0.2)
            counters.append(stack.enter_context(loop(kernel, start, size, step=step, down=down)))
        i, j, k = dice.sample(counters, 3)
        _update(
            kernel, kernel.cell(result, i, j), _at(kernel, left, i, k), _at(kernel, right, k, j)
        )


def _named(kernel: Kernel, stem: str, value: Index) -> Index:
    name = Index(kernel.fresh_name(stem), value.type, value.ranges)
    kernel.emit(f"{name.type.value} {name} = {value};")
    return name


def _maybe_named(kernel: Kernel, stem: str, value: Index) -> Index:
    return _named(kernel, stem, value) if kernel.dice.chance(0.7) else value


def _at(kernel: Kernel, array: Array, row: Index, column: Index) -> Place:
    """For an array that is accessed just once, and so may be transposed."""
    return kernel.cell(array, *((column, row) if kernel.dice.chance(0.25) else (row, column)))


def _update(kernel: Kernel, target: Place, left: Place, right: Place) -> None:
    a, b = (values.read(kernel, each, target.element) for each in (left, right))
    kernel.emit(f"{target} {kernel.dice.choice(['+=', '+=', '-='])} {a} * {b};")


def _sum(
    kernel: Kernel,
    target: Place,
    depth: Index,
    left: Callable[[Index], Place],
    right: Callable[[Index], Place],
) -> None:
    total = target
    if kernel.dice.chance(0.6):
        total = Place(kernel.fresh_name("sum"), target.element.arithmetic)
        kernel.emit(f"{total.element.value} {total} = {kernel.dice.choice(['0', target.text])};")
    with loop(kernel, 0, depth) as k:
        _update(kernel, total, left(k), right(k))
    if total is not target:
        kernel.emit(f"{target} = {total};")
