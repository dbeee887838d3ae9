#!/usr/bin/env python3
"""Writes random loop nests, builds them with and without Lory, and compares the results.

A case is one kernel. Its seed alone decides its text, its arguments and its options, so
`--seed S --count 1` repeats it, given the same `--family`, `--options`, `--flags` and `--i386`.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

import reproducer
from commands import COMPILERS, Toolchain, compile_driver
from families import FAMILIES
from generate import Case, case_for, generate
from hosts import runs_i386, rustc_loads_plugin
from kernel import Language
from options import GROUP_SIZE
from shrink import body_lines, shrink
from source import render
from summary import print_coverage, share_ran
from trial import Outcome, try_group

TARGET = Path(__file__).resolve().parents[2] / "target"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="the first kernel's seed (default: 0)")
    add("--count", type=int, default=200, help="how many kernels (default: 200)")
    add("--family", choices=FAMILIES, metavar="NAME", help="only this one of: %(choices)s")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), help="default: one per core")
    add("--plugin", type=Path, default=TARGET / "release/liblory.so", help="default: %(default)s")
    add("--keep", type=Path, default=TARGET / "random", help="for failures (default: %(default)s)")
    add("--min-ran", type=float, default=0, help="fail if Lory's code ran in a smaller fraction")
    add("--i386", type=float, default=0.125, help="the fraction of C files built for 32 bits")
    add("--options", type=str.split, help="Lory's, in place of drawn ones; empty for the defaults")
    add("--flags", type=str.split, default=[], help="the compiler's, beside drawn ones")
    add("--shrink", type=int, default=3, metavar="N", help="shrink N failures (default: 3)")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--print", action="store_true", help="only print the kernels")
    add(
        "--check-generator",
        action="store_true",
        help="leave Lory out: compare a sanitized -O0 build with an optimized one "
        "(needs libclang-rt-22-dev)",
    )
    arguments = parser.parse_args()
    if arguments.seed < 0 or arguments.count < 1 or arguments.jobs < 1:
        parser.error("--count and --jobs must be positive, and --seed must not be negative")
    return arguments


def try_cases(toolchain: Toolchain, cases: list[Case], jobs: int) -> Generator[Outcome, None, None]:
    groups = [list(group) for _, group in groupby(cases, lambda case: case.seed // GROUP_SIZE)]
    pool = ProcessPoolExecutor(jobs)
    try:
        for outcomes in pool.map(partial(try_group, toolchain), groups):
            yield from outcomes
    finally:
        pool.shutdown(cancel_futures=True)


def run_all(cases: list[Case], plugin: Path | None, arguments: argparse.Namespace) -> list[Outcome]:
    """Reports each failure as it is found, and shrinks some at the end."""
    i386_share = arguments.i386 if plugin else 0
    if i386_share and not runs_i386():
        print("Building nothing for 32 bits: this machine cannot build or run i386 programs")
        i386_share = 0
    outcomes = []
    with tempfile.TemporaryDirectory(prefix="lory-random-") as name:
        folder = Path(name)
        # A copy, so that rebuilding the plugin does not disturb a long run.
        copy = Path(shutil.copy(plugin, folder)) if plugin else None
        driver = compile_driver(folder, i386_share > 0)
        toolchain = Toolchain(copy, driver, i386_share, arguments.options, tuple(arguments.flags))
        with closing(try_cases(toolchain, cases, arguments.jobs)) as tried:
            for outcome in tried:
                outcomes.append(outcome)
                if outcome.failure:
                    script = reproducer.save(outcome, plugin, arguments.keep / str(outcome.seed))
                    print(f"FAIL seed {outcome.seed} ({outcome.family}): {outcome.failure}")
                    print(f"  {outcome.options}\n  {script}", flush=True)
                    if arguments.fail_fast:
                        break
        failures = [outcome for outcome in outcomes if outcome.failure and plugin]
        for outcome in failures[: arguments.shrink]:
            if small := shrink(toolchain, outcome):
                script = reproducer.save(small, plugin, arguments.keep / f"{small.seed}/small")
                before, after = (len(body_lines(each.kernels[0])) for each in (outcome, small))
                print(f"Shrank seed {small.seed} from {before} lines to {after}: {small.failure}")
                print(f"  {small.options}\n  {script}", flush=True)
    return outcomes


def main() -> int:
    arguments = parse_arguments()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    cases = [case_for(seed, arguments.family) for seed in seeds]
    if arguments.print:
        for _, kernels in groupby(map(generate, cases), lambda kernel: kernel.language):
            print(*render(list(kernels)).files.values(), sep="\n", end="")
        return 0
    plugin = None if arguments.check_generator else arguments.plugin.resolve()
    if plugin and not plugin.is_file():
        sys.exit(f"{plugin} does not exist: run `cargo build --release`")
    for compiler in COMPILERS.values():
        if not shutil.which(compiler):
            sys.exit(f"{compiler} is not installed: run .ci/install")
    others = [case for case in cases if FAMILIES[case.family].language is not Language.RUST]
    if others != cases and not rustc_loads_plugin():
        print(f"Skipping {len(cases) - len(others)} Rust kernels: there is no rustc on LLVM 22")
        cases = others
    if not cases:
        return 0

    outcomes = run_all(cases, plugin, arguments)
    if plugin:
        print_coverage(outcomes)
    too_few_ran = share_ran(outcomes) < arguments.min_ran
    if too_few_ran:
        print(f"FAIL: Lory's code must run in at least {arguments.min_ran:.1%} of kernels")
    failed = sum(outcome.failure is not None for outcome in outcomes)
    print(f"{len(outcomes) - failed} passed, {failed} failed")
    return int(failed > 0 or too_few_ran)


if __name__ == "__main__":
    sys.exit(main())
