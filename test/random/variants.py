"""Irregular nests that lean on one idiom each."""

from dataclasses import replace

from indices import Index, Integer, Interval, combine, maximum, minimum
from kernel import CALL_COUNT, EXITING_CALL, Kernel
from nests import Nests
from variables import Array, Element


class WrappingNests(Nests):
    """Subscripts in narrow or unsigned arithmetic, which wraps around in some calls."""

    def __init__(self, kernel: Kernel) -> None:
        super().__init__(kernel)
        dice, later = self.dice, range(EXITING_CALL, CALL_COUNT)
        forwards = [0, 3, *(dice.choice([1, 230, 245, 255]) for _ in later)]
        self.forwards = kernel.integer_parameter("forwards", forwards, Integer.UNSIGNED)
        backwards = [0, 1, *(dice.choice([0, -1, -2]) for _ in later)]
        self.backwards = kernel.integer_parameter("backwards", backwards, Integer.UNSIGNED)

    def innermost(self, subscript: Index) -> Index:
        match self.dice.weighted({"plain": 4, "byte": 2, "mask": 1, "word": 2}):
            case "byte":
                moved = subscript + self.forwards
                return _wrapped(f"(uint8_t)({moved})", Integer.INT, moved, 256)
            case "mask":
                moved = subscript + self.forwards
                return _wrapped(f"(({moved}) & 63)", moved.type, moved, 64)
            case "word":
                base = (subscript + 2).cast(Integer.UNSIGNED)
                ranges = combine(base, self.backwards, lambda a, b: (a.low + b.low, a.high + b.low))
                return Index(f"({base} + {self.backwards})", Integer.UNSIGNED, ranges)
        return subscript


def _wrapped(text: str, type: Integer, value: Index, modulus: int) -> Index:
    anything = Interval(0, modulus - 1)
    return Index(
        text, type, tuple(anything if r and r.high >= modulus else r for r in value.ranges)
    )


class GatheringNests(Nests):
    """Clamped, periodic and looked-up subscripts."""

    def innermost(self, subscript: Index) -> Index:
        kernel, dice = self.kernel, self.dice
        match dice.weighted({"plain": 5, "clamped": 3, "periodic": 1, "byte": 1, "remainder": 0.5}):
            case "clamped":
                moved = subscript + dice.choice([-2, -1, 1, 2])
                return maximum(minimum(moved, self.size() - 1), kernel.constant(0))
            case "periodic":
                return (subscript + 1) % (self.size() + 1)
            case "byte" if len(kernel.arrays) < 10:
                entry = kernel.cell(kernel.new_array(1, Element.UINT8), subscript)
                return Index(entry.text, Integer.INT, (Interval(0, 255),) * CALL_COUNT)
            case "remainder":
                return self.looked_up()
        return subscript


class CopyingNests(Nests):
    """Rows that go through memset, memcpy and memmove."""

    def statement(self) -> None:
        if self.dice.chance(0.4):
            self.row_transfer()
        else:
            super().statement()

    def row_transfer(self) -> None:
        dice, target = self.dice, self.dice.choice(self.arrays)
        source = dice.choice([a for a in self.arrays if a.item_type == target.item_type])
        count = self.size()
        if self.kernel.loops and self.odd():
            count = self.counter().never_negative()
        start, size = self.run(target, count), f"({count}) * sizeof({target.item_type})"
        if dice.chance(0.35):
            byte = 0 if target.element.is_real else dice.choice([0, 1, 255])
            self.kernel.emit(f"memset({start}, {byte}, {size});")
            return
        is_apart = source is not target and not self.kernel.may_overlap
        name = "memcpy" if is_apart else "memmove"
        self.kernel.emit(f"{name}({start}, {self.run(source, count)}, {size});")

    def run(self, array: Array, count: Index) -> str:
        """The address of this many cells in a row."""
        outer = [self.counter().never_negative() for _ in range(array.rank - 1)]
        first = self.kernel.constant(self.dice.choice([0, 0, 1, 2]))
        cells = combine(first, count, lambda a, b: (a.low, a.low + max(b.high - 1, 0)))
        return f"&{self.kernel.cell(array, *outer, replace(first, ranges=cells))}"
