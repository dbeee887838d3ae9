"""Makes a failing kernel small: drops calls, options, statements and loops while it fails alike."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from commands import Toolchain
from kernel import Kernel
from trial import Outcome, try_alone

T = TypeVar("T")

CLOSING = re.compile(r"\s*(\}|end\b|else\b)")
# After a timeout every attempt would wait as long again, and any careless cut fails without Lory.
HOPELESS = re.compile(r"timeout|took over|without Lory")


def shrink(toolchain: Toolchain, outcome: Outcome) -> Outcome | None:
    """The smallest failure found, unless the kernel fails only beside others, or hopelessly."""
    if len(outcome.kernels) > 1 or HOPELESS.search(outcome.failure or ""):
        return None
    shrinker = _Shrinker(toolchain, outcome)
    shrinker.drop_calls()
    while any([shrinker.drop_code(), shrinker.drop_options()]):
        pass
    return shrinker.best


def body_lines(kernel: Kernel) -> list[str]:
    """An entry of the body may hold several."""
    return [line for entry in kernel.body for line in entry.split("\n")]


class _Shrinker:
    def __init__(self, toolchain: Toolchain, outcome: Outcome) -> None:
        self.toolchain = toolchain
        self.best = outcome

    @property
    def kernel(self) -> Kernel:
        return self.best.kernels[0]

    def drop_calls(self) -> None:
        blamed = re.search(r"call (\d+)", self.best.failure or "")
        self._try_kernel("calls", [int(blamed[1]) if blamed else 0])

    def drop_code(self) -> bool:
        attempts = [
            _reduce(body_lines(self.kernel), _units, partial(self._try_kernel, "body")),
            _reduce(self.kernel.results, _singles, partial(self._try_kernel, "results")),
            _reduce(self.kernel.declarations, _singles, partial(self._try_kernel, "declarations")),
        ]
        return any(attempts)

    def drop_options(self) -> bool:
        def try_options(lory: list[str]) -> bool:
            options = replace(self.best.options, lory=tuple(lory))
            return self._keep(try_alone(self.toolchain, self.kernel, options))

        return _reduce(self.best.options.lory, _singles, try_options)

    def _try_kernel(self, part: str, value: object) -> bool:
        kernel = copy.copy(self.kernel)
        setattr(kernel, part, value)
        return self._keep(try_alone(self.toolchain, kernel, self.best.options))

    def _keep(self, outcome: Outcome) -> bool:
        """Dropping a line may make a kernel undefined, which shows as -O0 and -O3 disagreeing."""
        is_alike = outcome.is_defined and _kind(outcome) == _kind(self.best)
        if is_alike:
            self.best = outcome
        return is_alike


def _kind(outcome: Outcome) -> str:
    """The failure without its numbers, and without the arrays that differ."""
    return re.sub(r"\d+|(?<=different result).*", "", outcome.failure or "")


def _reduce(
    items: Sequence[T],
    spans: Callable[[Sequence[T]], Iterator[range]],
    still_fails: Callable[[list[T]], bool],
) -> bool:
    """Tries without each span in turn. Returns whether any could go."""
    dropped: set[int] = set()
    for span in spans(items):
        without = dropped.union(span)
        rest = [item for at, item in enumerate(items) if at not in without]
        if without != dropped and still_fails(rest):
            dropped = without
    return bool(dropped)


def _singles(items: Sequence[object]) -> Iterator[range]:
    return (range(at, at + 1) for at in range(len(items)))


def _units(lines: Sequence[str]) -> Iterator[range]:
    """Each statement, and each block before its parts, judging by the indentation."""
    depths = [len(line) - len(line.lstrip()) for line in lines]
    for start in (at for at, line in enumerate(lines) if not CLOSING.match(line)):
        stop = start + 1
        while stop < len(lines) and (
            depths[stop] > depths[start]
            or (depths[stop] == depths[start] and CLOSING.match(lines[stop]))
        ):
            stop += 1
        yield range(start, stop)
