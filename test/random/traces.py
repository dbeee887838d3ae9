"""What a run leaves besides its results: floating-point flags and traps, memory, and calls."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kernel import Kernel
from options import Options

# As the driver numbers them. It reports a trap only of a call that raises no flag.
INVALID = 1
FLAGS = {INVALID: "invalid", 2: "division by zero", 4: "overflow"}
TRAP = 8
# What a build may take beyond twice the memory of one without Lory, and for each thread.
SPARE_KIB = 8 << 10
KIB_PER_THREAD = 1 << 10
MAX_THREADS = 16

# `-lory-trace` writes its lines and keeps errno. The rest is no call, or the driver's.
ALWAYS_ALLOWED = re.compile(
    r"memcpy|memset|write|__errno_location|_GLOBAL_OFFSET_TABLE_|__sanitizer_cov_trace_pc"
)
# The loops for an assignment between sections get their temporary as flang's library does.
ASSIGNMENT = "_FortranAAssign"
ALLOWED_WITH_ASSIGNMENTS = re.compile(r"malloc|free")
ALLOWED_WITH_THREADS = re.compile(r"(GOMP|omp|__kmpc)_\w+|pthread_atfork|__u?(div|mod)di3")


@dataclass(frozen=True)
class Traces:
    stderr: str
    symbols: frozenset[str]  # those that the kernels' object file leaves undefined

    def flags(self, kernel: Kernel) -> dict[int, int]:
        found = re.findall(rf"^watch {kernel.name} call (\d+) flags (\d+)$", self.stderr, re.M)
        return {int(call): int(flags) for call, flags in found}

    def peak(self, kernel: Kernel) -> int:
        found = re.search(rf"^watch {kernel.name} peak (\d+)$", self.stderr, re.M)
        return int(found[1]) if found else 0


def new_calls(subject: Traces, references: Sequence[Traces], options: Options) -> list[str]:
    """The functions that only the build with Lory names, and may not."""
    new = subject.symbols.difference(*(each.symbols for each in references))
    allowed = [ALWAYS_ALLOWED, *([ALLOWED_WITH_THREADS] if options.has_threads else [])]
    allowed += [ALLOWED_WITH_ASSIGNMENTS] if ASSIGNMENT in subject.symbols else []
    return sorted(name for name in new if not any(each.fullmatch(name) for each in allowed))


def new_trace(
    kernel: Kernel, subject: Traces, references: Sequence[Traces], options: Options
) -> str | None:
    """What the build with Lory does that none of the references does."""
    for call, flags in subject.flags(kernel).items():
        known = INVALID if kernel.compares_nans else 0
        for each in references:
            known |= each.flags(kernel).get(call, 0)
        if flags & TRAP and not known:
            return f"call {call} traps"
        if names := [name for flag, name in FLAGS.items() if flags & flag & ~known]:
            return f"call {call} raises a false flag: {', '.join(names)}"
    most = max(each.peak(kernel) for each in references)
    spare = SPARE_KIB + options.has_threads * MAX_THREADS * KIB_PER_THREAD
    if subject.peak(kernel) > 2 * most + spare:
        return f"the peak memory is {subject.peak(kernel)} KiB against {most}"
    return None
