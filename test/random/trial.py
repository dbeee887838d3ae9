"""Builds kernels with and without Lory, runs them, and judges each."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

from commands import COMPILE_SECONDS, KERNELS, Build, Command, CommandFailed, Toolchain, write_files
from generate import Case, generate
from kernel import Kernel
from options import Options
from source import Source, render
from traces import Traces, new_calls, new_trace

MISSED = re.compile(r"^(?:\S+?:(\d+):\d+: )?remark: (.*) \[-Rpass-missed=lory\S*\]$", re.MULTILINE)
MISSED_IN_RUST = re.compile(r"^note: .* lory \(missed\): (.*)$", re.MULTILINE)
ERRNO = re.compile(r"errno=\d+")
# Lory contains its own bugs, and reports them as missed remarks.
CONTAINED_BUG = re.compile(r"internal error")
HAS_LOADED = "its first iterations have loaded the sizes and pointers"
SMALL_SCRATCH = "its scratch memory is not huge"


@dataclass
class Outcome:
    seed: int
    family: str
    kernels: Sequence[Kernel]  # those in the file that gave this outcome; empty unless it failed
    options: Options
    failure: str | None = None
    log: str = ""
    is_defined: bool = True  # whether the builds without Lory agree
    optimized: bool = False
    ran: bool = False
    threaded: bool = False
    missed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Observation:
    diagnostics: str
    stdout: str
    traces: Traces

    def lines(self, kernel: Kernel) -> list[str]:
        return re.findall(rf"^{kernel.name} (.*)$", self.stdout, re.MULTILINE)

    def optimized(self, kernel: Kernel) -> bool:
        remark = rf"in '[^']*{kernel.name}(?!\d|_invoke)[^']*' optimized"
        return re.search(remark, self.diagnostics) is not None

    def traced(self, event: str, kernel: Kernel) -> bool:
        line = rf"lory: {event} \S*{kernel.name}(?!\d|_invoke)"
        return re.search(line, self.traces.stderr) is not None

    def idle_calls(self, kernel: Kernel) -> list[int]:
        """The ordinary calls that did not enter the new code, if there is any."""
        # The driver's line about a call follows what that call has traced.
        parts = re.split(rf"watch {kernel.name} call (\d+) ", self.traces.stderr)
        entry = re.compile(rf"lory: (ran|spoiled) \S*{kernel.name}(?!\d|_invoke)")
        # Such a remark says itself that the new code is not for every input.
        proviso = rf"in '[^']*{kernel.name}(?!\d|_invoke).*(sections with gaps|no version for)"
        if not self.optimized(kernel) or re.search(proviso, self.diagnostics):
            return []
        calls = zip(parts[::2], map(int, parts[1::2]), strict=False)
        return [
            it for trace, it in calls if it in kernel.ordinary_calls and not entry.search(trace)
        ]


def _failed_guard(toolchain: Toolchain, kernel: Kernel, options: Options, call: int) -> str | None:
    """Asks the profile why a call entered no new code. Its data may never lead to that nest."""
    source = render([kernel])
    build = toolchain.subject(source, replace(options, lory=(*options.lory, "-lory-profile")))
    execute = replace(build.execute, arguments=[*build.execute.arguments, str(call)])
    profile = _observe(replace(build, execute=execute), source).traces.stderr
    own = re.findall(rf"in '[^']*{kernel.name}(?!\d|_invoke).*((?:\nlory:  .*)*)", profile)
    needs = re.findall("the guard failed: it needs that (.*)", "".join(own))
    # A plan that is drawn at random may have any temporary.
    needs = [it for it in needs if not (options.draws_plans and it == SMALL_SCRATCH)]
    # The data may keep the first iterations from a load, however ordinary the arrays are.
    needs = [it for it in needs if it != HAS_LOADED]
    return f"the guard fails on ordinary input: it needs that {needs[0]}" if needs else None


def try_group(toolchain: Toolchain, cases: Sequence[Case]) -> list[Outcome]:
    """Tries cases that share their options in one file, then each suspect in a file of its own."""
    kernels = [generate(case) for case in cases]
    options = toolchain.options(cases[0].seed, kernels[0].language)
    if any(kernel.is_long for kernel in kernels):
        options = options.without("-polly-parallel-force")
    try:
        together = _try_file(toolchain, kernels, options)
    except CommandFailed as error:
        alone = [try_alone(toolchain, kernel, options) for kernel in kernels]
        if not any(outcome.failure for outcome in alone):
            alone[0] = _not_built(kernels, options, error)
        return alone
    for number, outcome in enumerate(together):
        if outcome.failure and len(kernels) > 1:
            retried = try_alone(toolchain, kernels[number], options)
            together[number] = retried if retried.failure else outcome
    return together


def try_alone(toolchain: Toolchain, kernel: Kernel, options: Options) -> Outcome:
    try:
        return _try_file(toolchain, [kernel], options)[0]
    except CommandFailed as error:
        if toolchain.plugin and _fails_without_the_plugin(toolchain, kernel, options):
            error = CommandFailed(f"without Lory too, {error}", error.output)
        return _not_built([kernel], options, error)


def _fails_without_the_plugin(toolchain: Toolchain, kernel: Kernel, options: Options) -> bool:
    """LLVM has crashes of its own, and some show only with the flags for remarks."""
    source = render([kernel])
    build = toolchain.subject(source, options)
    commands = [
        replace(it, arguments=[word for word in it.arguments if str(toolchain.plugin) not in word])
        for it in build.compile
    ]
    try:
        _observe(replace(build, compile=commands), source)
    except CommandFailed:
        return True
    return False


def _not_built(kernels: Sequence[Kernel], options: Options, error: CommandFailed) -> Outcome:
    return Outcome(kernels[0].seed, kernels[0].family, kernels, options, str(error), error.output)


def _try_file(toolchain: Toolchain, kernels: Sequence[Kernel], options: Options) -> list[Outcome]:
    source = render(kernels)
    try:
        reference = unoptimized = _observe(toolchain.reference(source, options), source)
    except CommandFailed as error:
        raise CommandFailed(f"without Lory, {error}", error.output) from None
    subject = _observe(toolchain.subject(source, options), source)

    def leftovers(references: list[Traces]) -> dict[str, str | None]:
        calls = new_calls(subject.traces, references, options)
        failure = f"the new code calls {', '.join(calls)}" if calls else None
        return {
            each.name: failure or new_trace(each, subject.traces, references, options)
            for each in kernels
        }

    left = leftovers([reference.traces]) if toolchain.plugin else {}
    differs = reference.stdout != subject.stdout or options.contracts or any(left.values())
    if toolchain.plugin and differs:
        # Lory answers only for what it changes, not for a difference between LLVM's levels.
        reference = _observe(toolchain.plain(source, options), source)
        left = leftovers([unoptimized.traces, reference.traces])

    remarks = _missed_remarks(source, subject.diagnostics)
    for line, text in remarks:
        if CONTAINED_BUG.search(text) and not any(line in span for span in source.lines.values()):
            raise CommandFailed(text, subject.diagnostics)

    outcomes = []
    for kernel in kernels:
        missed = [text for line, text in remarks if line in source.lines[kernel.name]]
        failure = next(filter(CONTAINED_BUG.search, missed), None)
        expected = _with_right_errno(
            *(it.lines(kernel) for it in (reference, unoptimized, subject))
        )
        failure = failure or _difference(kernel, expected, subject.lines(kernel))
        failure = failure or left.get(kernel.name)
        if options.is_forced and not kernel.is_past_a_limit:
            for call in subject.idle_calls(kernel):
                failure = failure or _failed_guard(toolchain, kernel, options, call)
        outcomes.append(
            Outcome(
                kernel.seed,
                kernel.family,
                kernels if failure else [],
                options,
                failure,
                log=subject.diagnostics + reference.traces.stderr if failure else "",
                is_defined=options.contracts
                or reference.lines(kernel) == unoptimized.lines(kernel),
                optimized=subject.optimized(kernel),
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
        names = ["llvm-nm-22", "--undefined-only", "--format=just-symbols", KERNELS]
        symbols = frozenset(Command(names, COMPILE_SECONDS).run(folder)[0].split())
        stdout, stderr = build.execute.run(folder)
        return Observation(diagnostics, stdout, Traces(stderr, symbols))


def _with_right_errno(expected: list[str], unoptimized: list[str], actual: list[str]) -> list[str]:
    """LLVM's vectorizer may call libm in vain, and set `errno`. Then that of -O0 is as good."""
    lines = list(expected)
    for at, pair in enumerate(zip(unoptimized, actual[: len(lines)], strict=False)):
        first, second = map(ERRNO.findall, pair)
        if first and first == second:
            lines[at] = ERRNO.sub(first[0], lines[at])
    return lines


def _difference(kernel: Kernel, expected: list[str], actual: list[str]) -> str | None:
    """Compares what the driver printed for one kernel."""
    calls = [*kernel.calls, kernel.calls[-1]]  # one more line says how the last one ended
    if expected[-1:] != ["ended: exit 0"]:
        return f"the build without Lory failed in call {calls[len(expected) - 1]}"
    for call, (want, got) in zip(calls, zip_longest(expected, actual, fillvalue=""), strict=False):
        if got == want:
            continue
        if not got.startswith("call"):
            ending = got.replace("Alarm clock", "timeout")
            return f"call {call} {ending}"
        names = [word.split("=")[0] for word in want.split() if word not in got.split()]
        return f"different result in call {call}: {', '.join(names)}"
    return None
