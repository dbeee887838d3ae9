#!/usr/bin/env python3
"""Builds the programs with -O3, Polly and Lory, checks their bits, and prints their times."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = {path.stem: path for path in sorted((ROOT / "bench/programs").glob("*.c"))}
TINY = {path.stem: path for path in sorted((ROOT / "bench/tiny").glob("*.c"))}
SPELLINGS = [path for path in sorted((ROOT / "bench/spellings").iterdir()) if path.suffix != ".h"]

COMPILERS = {
    ".c": ["clang-22", "-O3", "-march=native"],
    ".cpp": ["clang++-22", "-O3", "-march=native"],
    ".f90": ["flang-22", "-O3", "-march=native"],
    ".rs": ["rustc", "--edition=2021", "-O", "-Ctarget-cpu=native"],
}
BASELINE = "-O3"
POLLY_OPTIONS = ["-polly", "-polly-vectorizer=stripmine", "-polly-invariant-load-hoisting"]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    hashes: frozenset[str]  # of every run; more than one means a race


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("programs", nargs="*", help=f"any of {', '.join(PROGRAMS)} (default: all)")
    add("--spellings", action="store_true", help="time one product written in ten ways instead")
    add("--tiny", action="store_true", help="time the guard on 3x3 nests instead")
    add("--parallel", action="store_true", help="let Polly and Lory use threads")
    add("--runs", type=int, default=5, help="runs of each build; the median counts (default: 5)")
    add("--plugin", type=Path, default=ROOT / "target/release/liblory.so")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.programs if name not in PROGRAMS]:
        parser.error(f"no such program: {', '.join(unknown)}")
    if bool(arguments.programs) + arguments.spellings + arguments.tiny > 1:
        parser.error("choose one of programs, --spellings and --tiny")
    if arguments.spellings and arguments.parallel:
        parser.error("--spellings runs on one thread")
    if arguments.runs < 1:
        parser.error("--runs must be positive")
    if not arguments.plugin.is_file():
        parser.error(f"{arguments.plugin} does not exist: run `cargo build --release`")
    return arguments


def build_flags(plugin: Path, parallel: bool) -> dict[str, list[str]]:
    threads = ["-mllvm", "-polly-parallel", "-lgomp"] if parallel else []
    return {
        BASELINE: [],
        "Polly": [word for option in POLLY_OPTIONS for word in ("-mllvm", option)] + threads,
        "Lory": [f"-fpass-plugin={plugin.resolve()}", *threads],
    }


def run(command: list[str], folder: str) -> subprocess.CompletedProcess[str]:
    # A stable rustc loads a plugin only with this variable.
    environment = os.environ | {"RUSTC_BOOTSTRAP": "1"}
    done = subprocess.run(command, capture_output=True, text=True, cwd=folder, env=environment)
    if done.returncode:
        sys.exit(f"{done.stderr}{shlex.join(command)} failed with status {done.returncode}")
    return done


def compile_command(source: Path, flags: list[str]) -> list[str]:
    return [*COMPILERS[source.suffix], str(source), *flags]


def measure(builds: dict[str, list[str]], runs: int) -> dict[str, Measurement]:
    """The builds take turns, so that a change in the machine's load falls on all alike."""
    with tempfile.TemporaryDirectory(prefix="lory-bench-") as folder:
        programs = {build: f"{folder}/program.{build}" for build in builds}
        for build, command in builds.items():
            # flang writes module files to the working directory.
            run([*command, "-o", programs[build]], folder)
        rounds = [{build: run([programs[build]], folder) for build in builds} for _ in range(runs)]
    return {
        build: Measurement(
            median(float(results[build].stderr) for results in rounds),
            frozenset(results[build].stdout for results in rounds),
        )
        for build in builds
    }


def print_row(label: str, cells: list[str], note: str = "") -> None:
    print(f"{label:20}{''.join(f'{cell:>10}' for cell in cells)}  {note}".rstrip(), flush=True)


def compare_spellings(plugin: Path, runs: int) -> int:
    """Times every spelling with Lory. Their bits must be those of the first without it."""
    builds = {BASELINE: compile_command(SPELLINGS[0], [])}
    for source in SPELLINGS:
        option = "-Zllvm-plugins" if source.suffix == ".rs" else "-fpass-plugin"
        builds[source.stem] = compile_command(source, [f"{option}={plugin.resolve()}"])
    measured = measure(builds, runs)
    # Fortran prints hexadecimal digits in capitals.
    hashes = {name: {text.lower() for text in each.hashes} for name, each in measured.items()}
    del measured[BASELINE]
    fastest = min(each.seconds for each in measured.values())

    print_row("spelling", ["Lory (s)", "/ fastest"], "bits")
    for name, each in measured.items():
        note = "same" if hashes[name] == hashes[BASELINE] else "DIFFER"
        print_row(name, [f"{each.seconds:.4f}", f"{each.seconds / fastest:.2f}x"], note)
    return int(any(each != hashes[BASELINE] for each in hashes.values()))


def main() -> int:
    arguments = parse_arguments()
    if arguments.spellings:
        return compare_spellings(arguments.plugin, arguments.runs)
    sources = TINY if arguments.tiny else PROGRAMS
    builds = build_flags(arguments.plugin, arguments.parallel)
    speedups: dict[str, list[float]] = {build: [] for build in builds if build != BASELINE}
    lory_differs = False

    print_row("program", [f"{build} (s)" for build in builds] + list(speedups), "bits")
    for name in arguments.programs or sources:
        commands = {build: compile_command(sources[name], flags) for build, flags in builds.items()}
        measured = measure(commands, arguments.runs)
        baseline = measured[BASELINE]
        for build, ratios in speedups.items():
            ratios.append(baseline.seconds / measured[build].seconds)
        different = [build for build in builds if measured[build].hashes != baseline.hashes]
        lory_differs |= "Lory" in different
        print_row(
            name,
            [f"{measurement.seconds:.3f}" for measurement in measured.values()]
            + [f"{ratios[-1]:.2f}x" for ratios in speedups.values()],
            f"DIFFER under {' and '.join(different)}" if different else "same",
        )
    means = [f"{geometric_mean(ratios):.2f}x" for ratios in speedups.values()]
    print_row("geometric mean", [""] * len(builds) + means)
    return int(lory_differs)


if __name__ == "__main__":
    sys.exit(main())
