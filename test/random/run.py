#!/usr/bin/env python3
"""Writes random loop nests, builds them with and without Lory, and compares the results.

A case is one kernel. Its seed alone decides its text, its arguments and its options, so
`--seed S --count 1` repeats it, given the same `--family` if there was one.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import reproducer
from commands import COMPILERS, Toolchain, compile_driver, rustc_loads_plugin
from families import FAMILIES
from generate import Case, case_for, generate
from kernel import Language
from options import GROUP_SIZE, options_for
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


def try_cases(cases: list[Case], plugin: Path | None, jobs: int) -> Iterator[Outcome]:
    groups = [list(group) for _, group in groupby(cases, lambda case: case.seed // GROUP_SIZE)]
    with tempfile.TemporaryDirectory(prefix="lory-random-") as name:
        folder = Path(name)
        # A copy, so that rebuilding the plugin does not disturb a long run.
        copy = Path(shutil.copy(plugin, folder)) if plugin else None
        toolchain = Toolchain(copy, compile_driver(folder))
        with ProcessPoolExecutor(jobs) as pool:
            for outcomes in pool.map(partial(try_group, toolchain), groups):
                yield from outcomes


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

    outcomes = []
    for outcome in try_cases(cases, plugin, arguments.jobs):
        outcomes.append(outcome)
        if outcome.failure:
            script = reproducer.save(outcome, plugin, arguments.keep)
            print(f"FAIL seed {outcome.seed} ({outcome.family}): {outcome.failure}")
            print(f"  {options_for(outcome.seed)}\n  {script}", flush=True)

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
