"""Builds kernels with and without Lory, runs them, and judges each."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

from commands import Build, CommandFailed, Toolchain, write_files
from generate import Case, generate
from kernel import Kernel
from options import options_for
from source import Source, render

MISSED = re.compile(r"^(?:\S+?:(\d+):\d+: )?remark: (.*) \[-Rpass-missed=lory\S*\]$", re.MULTILINE)
MISSED_IN_RUST = re.compile(r"^note: .* lory \(missed\): (.*)$", re.MULTILINE)
# Lory contains its own bugs, and reports them as missed remarks.
CONTAINED_BUG = re.compile(r"internal error|checker")


@dataclass
class Outcome:
    seed: int
    family: str
    file_cases: Sequence[Case]  # the kernels in the file that gave this outcome
    failure: str | None = None
    log: str = ""
    ran: bool = False
    threaded: bool = False
    missed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Observation:
    diagnostics: str
    stdout: str
    stderr: str

    def lines(self, kernel: Kernel) -> list[str]:
        return re.findall(rf"^{kernel.name} (.*)$", self.stdout, re.MULTILINE)

    def traced(self, event: str, kernel: Kernel) -> bool:
        return re.search(rf"lory: {event} \S*{kernel.name}(?!\d|_invoke)", self.stderr) is not None


def try_group(toolchain: Toolchain, cases: Sequence[Case]) -> list[Outcome]:
    """Tries cases that share their options in one file, then each suspect in a file of its own."""
    try:
        together = _try_file(toolchain, cases)
    except CommandFailed as error:
        alone = [_try_alone(toolchain, case) for case in cases]
        if not any(outcome.failure for outcome in alone):
            alone[0] = _not_built(cases, error)
        return alone
    for number, outcome in enumerate(together):
        if outcome.failure and len(cases) > 1:
            retried = _try_alone(toolchain, cases[number])
            together[number] = retried if retried.failure else outcome
    return together


def _try_alone(toolchain: Toolchain, case: Case) -> Outcome:
    try:
        return _try_file(toolchain, [case])[0]
    except CommandFailed as error:
        return _not_built([case], error)


def _not_built(cases: Sequence[Case], error: CommandFailed) -> Outcome:
    return Outcome(cases[0].seed, cases[0].family, cases, str(error), error.output)


def _try_file(toolchain: Toolchain, cases: Sequence[Case]) -> list[Outcome]:
    kernels, options = [generate(case) for case in cases], options_for(cases[0].seed)
    source = render(kernels)
    reference = _observe(toolchain.reference(source, options), source)
    subject = _observe(toolchain.subject(source, options), source)
    if toolchain.plugin and reference.stdout != subject.stdout:
        # Lory answers only for what it changes, not for a difference between LLVM's levels.
        reference = _observe(toolchain.plain(source, options), source)

    remarks = _missed_remarks(source, subject.diagnostics)
    for line, text in remarks:
        if CONTAINED_BUG.search(text) and not any(line in span for span in source.lines.values()):
            raise CommandFailed(text, subject.diagnostics)

    outcomes = []
    for kernel in kernels:
        missed = [text for line, text in remarks if line in source.lines[kernel.name]]
        failure = next(filter(CONTAINED_BUG.search, missed), None)
        failure = failure or _difference(reference.lines(kernel), subject.lines(kernel))
        outcomes.append(
            Outcome(
                kernel.seed,
                kernel.family,
                cases,
                failure,
                log=subject.diagnostics + reference.stderr if failure else "",
                ran=subject.traced("ran", kernel),
                threaded=subject.traced("threads", kernel),
                missed=missed,
            )
        )
    return outcomes


def _missed_remarks(source: Source, diagnostics: str) -> list[tuple[int, str]]:
    """Each with a line of its kernel. rustc's may be a library's, so there the name tells."""
    remarks = [(int(line or 0), text) for line, text in MISSED.findall(diagnostics)]
    for text in MISSED_IN_RUST.findall(diagnostics):
        lines = [span.start for name, span in source.lines.items() if f"'{name}'" in text]
        if lines or CONTAINED_BUG.search(text):  # the others are about the harness
            remarks.append((min(lines, default=0), text))
    return remarks


def _observe(build: Build, source: Source) -> Observation:
    with tempfile.TemporaryDirectory(prefix="lory-random-") as name:
        folder = Path(name)
        write_files(source, folder)
        diagnostics = "".join(command.run(folder)[1] for command in build.compile)
        return Observation(diagnostics, *build.execute.run(folder))


def _difference(expected: list[str], actual: list[str]) -> str | None:
    """Compares what the driver printed for one kernel."""
    if expected[-1:] != ["ended: exit 0"]:
        return f"the build without Lory failed in call {len(expected) - 1}"
    for call, (want, got) in enumerate(zip_longest(expected, actual, fillvalue="")):
        if got == want:
            continue
        if not got.startswith("call"):
            ending = got.replace("Alarm clock", "timeout")
            return f"call {call} {ending}"
        names = [word.split("=")[0] for word in want.split() if word not in got.split()]
        return f"different result in call {call}: {', '.join(names)}"
    return None
