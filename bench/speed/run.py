#!/usr/bin/env python3
"""Times random kernels against -O3 over drawn shapes, and lists where Lory decides wrongly.

A loss is a call that Lory's build makes slower. A refusal is one that it leaves alone, though the
plan that it had found would gain much.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "test/random"))

from shapes import KINDS, draw  # noqa: E402

from hosts import CLANG  # noqa: E402
from kernel import Kernel  # noqa: E402
from source import render  # noqa: E402

TARGETS = {"sse2": "x86-64", "avx2": "x86-64-v3", "avx512": "x86-64-v4", "native": "native"}
# Without aligned loops, where a short one happens to lie changes its speed by a quarter.
COMPILE = [CLANG, "-O3", "-w", "-falign-loops=64", f"-I{ROOT}/test/random"]
LIBRARY = ["-shared", "-fPIC", "-fno-semantic-interposition", "-Wl,-Bsymbolic", "-lm"]
LOSS, HEAVY_LOSS, GAIN, NO_GAIN = 0.95, 0.8, 1.5, 1.1
SPARSE_CALL = next(call for call, kind in KINDS.items() if kind.name == "sparse")


@dataclass(frozen=True)
class Built:
    kernel: Kernel
    libraries: list[Path]  # -O3, Lory, and perhaps Lory with every plan forced
    remark: str


@dataclass(frozen=True)
class Pair:
    """One kernel at one shape. The gains are over -O3."""

    built: Built
    call: int
    nanoseconds: float
    gain: float
    forced_gain: float | None

    @property
    def is_refusal(self) -> bool:
        return self.gain < NO_GAIN and (self.forced_gain or 0) >= GAIN

    def __str__(self) -> str:
        kernel = self.built.kernel
        shape = "x".join(str(size.value(self.call)) for size in kernel.sizes)
        forced = f" forced {self.forced_gain:.2f}x" if self.forced_gain else ""
        return (
            f"{self.gain:.2f}x{forced} {kernel.seed} {kernel.family} {KINDS[self.call].name} "
            f"{shape} {self.nanoseconds / 1000:.1f} us: {self.built.remark}"
        )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("seeds", nargs="*", type=int, help="just these kernels, with all their times")
    add("--seed", type=int, default=0, help="the first kernel's seed (default: 0)")
    add("--count", type=int, default=100, help="how many kernels (default: 100)")
    add("--target", choices=TARGETS, default="native", help="default: %(default)s")
    add("--refusals", action="store_true", help="also time each kernel with its plan forced")
    add("--plugin", type=Path, default=ROOT / "target/release/liblory.so")
    add("--keep", type=Path, help="a folder for the kernels' sources and builds")
    return parser.parse_args()


def build(arguments: argparse.Namespace, folder: Path, seed: int) -> Built | None:
    if not (kernel := draw(seed)):
        return None
    source, path = render([kernel]), folder / f"{seed}.c"
    path.write_text(source.files["kernels.c"])
    command = [*COMPILE, f"-march={TARGETS[arguments.target]}", *source.flags, str(path), *LIBRARY]

    def compiled(name: str, options: str | None) -> tuple[Path, str]:
        library = path.with_suffix(f".{name}.so")
        plugin = [f"-fpass-plugin={arguments.plugin}", "-Rpass=lory", "-Rpass-missed=lory"]
        done = subprocess.run(
            [*command, *([] if options is None else plugin), "-o", library],
            env=os.environ | {"LORY_OPTIONS": options or ""},
            check=True,
            capture_output=True,
            text=True,
        )
        return library, done.stderr

    lory, remarks = compiled("lory", "")
    changes = re.findall(r"' optimized: ([^;\[]*)", remarks)
    if not changes and not arguments.refusals:
        return Built(kernel, [], "")
    libraries = [compiled("plain", None)[0], lory]
    libraries += [compiled("forced", "-polly-process-unprofitable")[0]] * arguments.refusals
    causes = re.findall(r"' not optimized: ([^;\[]*)", remarks)
    return Built(kernel, libraries, "; ".join(it.strip() for it in changes or causes[:1]))


def timed(timer: Path, built: Built) -> Iterator[Pair]:
    if not built.libraries:  # The code is -O3's.
        yield from (Pair(built, call, 0, 1, None) for call in built.kernel.calls)
        return
    command = [str(timer), str(SPARSE_CALL), *map(str, built.libraries)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        print(f"kernel {built.kernel.seed} stopped with status {done.returncode}", file=sys.stderr)
    for call, *times in map(str.split, done.stdout.splitlines()):
        plain, lory, *forced = map(float, times)
        yield Pair(built, int(call), plain, plain / lory, plain / forced[0] if forced else None)


def report(pairs: list[Pair], arguments: argparse.Namespace) -> None:
    losses = sorted((it for it in pairs if it.gain < LOSS), key=lambda it: it.gain)
    refusals = [it for it in pairs if it.is_refusal]
    for title, group in (("Losses", losses), ("Refusals", refusals)):
        if group and not arguments.seeds:
            print(title, *group, sep="\n  ")
    if arguments.seeds:
        print(*pairs, sep="\n")
    heavy = sum(it.gain < HEAVY_LOSS for it in pairs)
    print(
        f"{len(pairs)} pairs, geometric mean {geometric_mean(it.gain for it in pairs):.2f}x: "
        f"{len(losses)} under {LOSS}x, {heavy} under {HEAVY_LOSS}x"
        + (f", {len(refusals)} refuse a gain of {GAIN}x" if arguments.refusals else "")
    )


def main() -> None:
    arguments = parse_arguments()
    # At a large shape, a kernel's local array may take hundreds of megabytes.
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))
    seeds = arguments.seeds or range(arguments.seed, arguments.seed + arguments.count)
    with tempfile.TemporaryDirectory(prefix="lory-speed-") as name:
        folder: Path = (arguments.keep or Path(name)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        timer = folder / "timer"
        source = Path(__file__).with_name("timer.c")
        subprocess.run([*COMPILE, "-rdynamic", source, "-o", timer], check=True)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            builds = list(pool.map(partial(build, arguments, folder), seeds))
        # Nothing else runs meanwhile.
        pairs = [pair for built in builds if built for pair in timed(timer, built)]
    if not pairs:
        sys.exit("no kernel has a call to time")
    report(pairs, arguments)


if __name__ == "__main__":
    main()
