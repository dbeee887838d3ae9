"""The ways to spell a loop over a given range."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from indices import Index, Integer, Interval, combine
from kernel import Kernel, Loop
from variables import Element, Place


@contextmanager
def loop(
    kernel: Kernel, start: Index | int, stop: Index, *, step: int | Index = 1, down: bool = False
) -> Iterator[Index]:
    """Opens a loop whose counter stays in [start, stop), and yields the counter."""
    dice = kernel.dice
    start = kernel.here(kernel.constant(start) if isinstance(start, int) else start)
    type = dice.choice(list(Integer)) if dice.chance(0.05) else kernel.integer
    longest = step if isinstance(step, int) else step.highest
    if start.lowest < 0 or (down and (longest > 1 or stop.lowest < 0)):
        type = type.signed

    outlives = dice.chance(0.04)
    name = "ijklabcd"[len(kernel.loops)]
    if outlives:
        name = kernel.fresh_name(name)
        kernel.declarations.append(f"{type.value} {name} = 0;")
        kernel.export(Place(name, Element.UINT64))

    spans = combine(start, stop, lambda first, end: (first.low, end.high - 1))
    ranges = tuple(span if span and span.low <= span.high else None for span in spans)
    counter = Index(name, type, ranges)
    # The loop's test also sees values outside the range.
    tested = Index(
        name, type, combine(start, stop, lambda a, b: (a.low, max(a.high, b.high + longest)))
    )
    if down:
        clauses = _downwards(tested, start, stop, step, longest)
    else:
        clauses = _upwards(kernel, tested, start, stop, step)

    kernel.loops.append(Loop(counter, start, stop, len(kernel.body)))
    with kernel.block(f"for ({'' if outlives else type.value + ' '}{clauses})"):
        yield counter
    kernel.loops.pop()
    if outlives and not down and not kernel.loops:
        kernel.final_counters.append(tested)


def _upwards(kernel: Kernel, counter: Index, start: Index, stop: Index, step: int | Index) -> str:
    inclusive = kernel.dice.chance(0.1)
    test = counter.compare("<=", stop - 1) if inclusive else counter.compare("<", stop)
    advance = f"{counter}++" if step == 1 else f"{counter} += {step}"
    return f"{counter} = {start}; {test}; {advance}"


def _downwards(counter: Index, start: Index, stop: Index, step: int | Index, longest: int) -> str:
    if counter.type.is_unsigned:
        return f"{counter} = {stop}; {counter}-- > {start};"
    below_zero = replace(counter, ranges=(Interval(-longest, 0),) * len(counter.ranges))
    advance = f"{counter}--" if step == 1 else f"{counter} -= {step}"
    return f"{counter} = {stop - 1}; {below_zero.compare('>=', start)}; {advance}"
