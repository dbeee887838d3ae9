"""Integer expressions that know their range, for bounds, conditions and subscripts.

A kernel's calls are drawn before its body, so each expression carries one interval per call.
That is what sizes the arrays and keeps subscripts inside them. An expression of unsigned type
is never negative: operands are cast to signed wherever the result could wrap.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from typing import NamedTuple


class Integer(Enum):
    """The types of counters and sizes, in the order of C's arithmetic conversions."""

    INT = "int"
    UNSIGNED = "unsigned"
    LONG = "long"
    SIZE = "size_t"

    @property
    def signed(self) -> Integer:
        return Integer.INT if self in (Integer.INT, Integer.UNSIGNED) else Integer.LONG

    @property
    def is_unsigned(self) -> bool:
        return self is not self.signed


class Precedence(IntEnum):
    SUM = 0
    PRODUCT = 1
    ATOM = 2


class Interval(NamedTuple):
    """Both ends are included."""

    low: int
    high: int


# One entry per call; None where that call never evaluates the expression.
Ranges = tuple[Interval | None, ...]


@dataclass(frozen=True)
class Index:
    text: str
    type: Integer
    ranges: Ranges
    precedence: Precedence = Precedence.ATOM

    def __str__(self) -> str:
        return self.text

    @property
    def lowest(self) -> int:
        return min((interval.low for interval in self.ranges if interval), default=0)

    @property
    def highest(self) -> int:
        return max((interval.high for interval in self.ranges if interval), default=0)

    def operand(self, precedence: Precedence) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"

    def cast(self, type: Integer) -> Index:
        if type is self.type:
            return self
        return Index(f"({type.value}){self.operand(Precedence.ATOM)}", type, self.ranges)

    def as_signed(self) -> Index:
        return self.cast(self.type.signed)

    def __add__(self, other: Index | int) -> Index:
        if isinstance(other, int) and other <= 0:
            return self - -other if other else self
        return _binary(self, "+", other, lambda a, b: (a.low + b.low, a.high + b.high))

    def __sub__(self, other: Index | int) -> Index:
        if isinstance(other, int) and other <= 0:
            return self + -other
        return _binary(self, "-", other, lambda a, b: (a.low - b.high, a.high - b.low))

    def minus_smaller(self, other: Index | int) -> Index:
        """The difference, where the caller knows that it is not negative."""
        return _binary(
            self, "-", other, lambda a, b: (max(a.low - b.high, 0), max(a.high - b.low, 0))
        )

    def __mul__(self, factor: Index | int) -> Index:
        def bounds(a: Interval, b: Interval) -> tuple[int, int]:
            corners = [x * y for x in a for y in b]
            return min(corners), max(corners)

        return _binary(self, "*", factor, bounds)

    def __floordiv__(self, divisor: Index | int) -> Index:
        """C's division, which rounds towards zero. A divisor has one value in each call."""

        def bounds(a: Interval, b: Interval) -> tuple[int, int]:
            # A call with a divisor of 0 must not get as far as the division.
            ends = [int(end / (b.low or 1)) for end in a]
            return min(ends), max(ends)

        return _binary(self, "/", divisor, bounds)

    def __mod__(self, divisor: Index | int) -> Index:
        def bounds(a: Interval, b: Interval) -> tuple[int, int]:
            most = max(b.high, -b.low, 1) - 1
            return max(min(a.low, 0), -most), min(max(a.high, 0), most)

        return _binary(self, "%", divisor, bounds)

    def compare(self, relation: str, other: Index | int) -> str:
        left, right = _reconcile(self, _lift(other, self))
        return f"{left} {relation} {right}"

    def never_negative(self) -> Index:
        """This expression, moved up by a constant if it has to be."""
        return self + max(-self.lowest, 0)

    def known_below(self, stop: Index) -> Index:
        """This expression where a test has shown it to be in [0, stop)."""
        spans = combine(self, stop, lambda a, b: (max(a.low, 0), min(a.high, b.high - 1)))
        return replace(self, ranges=tuple(s if s and s.low <= s.high else None for s in spans))

    def value(self, call: int) -> int:
        """For an expression of parameters alone."""
        interval = self.ranges[call]
        assert interval and interval.low == interval.high
        return interval.low

    def only_in(self, calls: Iterable[bool]) -> Index:
        kept = (r if live else None for r, live in zip(self.ranges, calls, strict=True))
        return replace(self, ranges=tuple(kept))


def constant(value: int, call_count: int) -> Index:
    return Index(f"{value:d}", Integer.INT, (Interval(value, value),) * call_count)


def minimum(left: Index, right: Index) -> Index:
    return _extreme("MIN", min, left, right)


def maximum(left: Index, right: Index) -> Index:
    return _extreme("MAX", max, left, right)


Bounds = Callable[[Interval, Interval], tuple[int, int]]


def combine(left: Index, right: Index, bounds: Bounds) -> Ranges:
    pairs = zip(left.ranges, right.ranges, strict=True)
    return tuple(Interval(*bounds(a, b)) if a and b else None for a, b in pairs)


def _lift(value: Index | int, like: Index) -> Index:
    return constant(value, len(like.ranges)) if isinstance(value, int) else value


def _reconcile(left: Index, right: Index) -> tuple[Index, Index]:
    """Keeps C from converting a negative operand to the other's unsigned type."""
    if left.lowest < 0 or right.lowest < 0:
        return left.as_signed(), right.as_signed()
    return left, right


def _common_type(left: Index, right: Index) -> Integer:
    return max(left.type, right.type, key=list(Integer).index)


def _binary(left: Index, operator: str, other: Index | int, bounds: Bounds) -> Index:
    left, right = _reconcile(left, _lift(other, left))
    ranges = combine(left, right, bounds)
    if any(interval and interval.low < 0 for interval in ranges):
        left, right = left.as_signed(), right.as_signed()
    precedence = Precedence.SUM if operator in "+-" else Precedence.PRODUCT
    text = f"{left.operand(precedence)} {operator} {right.operand(Precedence(precedence + 1))}"
    return Index(text, _common_type(left, right), ranges, precedence)


def _extreme(macro: str, pick: Callable[[int, int], int], left: Index, right: Index) -> Index:
    left, right = _reconcile(left, right)
    ranges = combine(left, right, lambda a, b: (pick(a.low, b.low), pick(a.high, b.high)))
    return Index(f"{macro}({left}, {right})", _common_type(left, right), ranges)
