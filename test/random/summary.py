"""What a run covered: where Lory's code ran, and why it did not elsewhere."""

import re
from collections import Counter
from collections.abc import Sequence

from trial import Outcome

REASONS_SHOWN = 10


def share_ran(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.ran for outcome in outcomes) / len(outcomes)


def print_coverage(outcomes: Sequence[Outcome]) -> None:
    threaded = sum(outcome.threaded for outcome in outcomes) / len(outcomes)
    print(f"Lory's code ran in {share_ran(outcomes):.1%} of kernels, on threads in {threaded:.1%}")
    print(f"{sum(outcome.options.is_i386 for outcome in outcomes)} kernels were built for 32 bits")
    print(f"  {'family':16} kernels     ran   whole (ran, and no nest was left alone)")
    for family in sorted({outcome.family for outcome in outcomes}):
        members = [outcome for outcome in outcomes if outcome.family == family]
        whole = sum(outcome.ran and not outcome.missed for outcome in members) / len(members)
        print(f"  {family:16} {len(members):7} {share_ran(members):7.1%} {whole:7.1%}")

    kernels: Counter[str] = Counter()
    example: dict[str, int] = {}
    for outcome in outcomes:
        for reason in sorted(set(map(_without_names, outcome.missed))):
            kernels[reason] += 1
            example.setdefault(reason, outcome.seed)
    if kernels:
        print("Commonest missed reasons, in kernels:")
    for reason, count in kernels.most_common(REASONS_SHOWN):
        print(f"  {count:5}  {reason} (seed {example[reason]})")


def _without_names(remark: str) -> str:
    """Blanks out quoted names and numbers, so that one cause counts as one reason."""
    return re.sub(r"`[^`]*`|(?<!\w)'[^']*'|\d+", "_", remark)
