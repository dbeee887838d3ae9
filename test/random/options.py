"""The compiler flags and Lory options that a kernel is built with."""

from dataclasses import dataclass, replace

from dice import Dice
from hosts import I386_FLAGS, has_avx2

# This many consecutive seeds share their options, and so can share one file and one compile.
GROUP_SIZE = 10

FREE_CONTRACTION = "-ffp-contract=fast"  # flang's default
NATIVE = "-march=native"
# Unlike the native one, it comes with no list of features in some front ends.
NAMED_PROCESSOR = "-march=x86-64-v3"
SCHEDULES = ("static", "dynamic", "guided")
CHUNK_SIZES = (1, 2, 3, 7, 16, 1000)


@dataclass(frozen=True)
class Options:
    level: str
    flags: tuple[str, ...]  # these may change the results, so every build gets them
    lory: tuple[str, ...]
    schedule: str  # OMP_SCHEDULE, which `-polly-scheduling=runtime` follows
    naps: bool  # whether threads stop now and then, in C and C++

    @property
    def openmp_library(self) -> str:
        return "-fopenmp=libomp" if "-polly-omp-backend=LLVM" in self.lory else "-lgomp"

    @property
    def has_threads(self) -> bool:
        return "-polly-parallel" in self.lory

    @property
    def is_forced(self) -> bool:
        """Whether the guard leaves out its tests of gain."""
        return "-polly-process-unprofitable" in self.lory

    @property
    def draws_plans(self) -> bool:
        return any(option.startswith("-lory-seed") for option in self.lory)

    @property
    def contracts(self) -> bool:
        """Whether LLVM chooses what fuses, which it does in another way at -O0."""
        return FREE_CONTRACTION in self.flags

    @property
    def is_i386(self) -> bool:
        return I386_FLAGS[0] in self.flags

    def without(self, unwanted: str) -> "Options":
        return replace(self, lory=tuple(option for option in self.lory if option != unwanted))

    def for_i386(self) -> "Options":
        """There is no libomp for it, and kernels that alias a `long` take it to have 64 bits."""
        flags = (*self.flags, *I386_FLAGS, "-static", "-fno-strict-aliasing")
        return replace(self.without("-polly-omp-backend=LLVM"), flags=flags)

    def __str__(self) -> str:
        return " ".join([self.level, *self.flags, *self.lory])


def options_for(seed: int) -> Options:
    dice = Dice(f"options {seed // GROUP_SIZE}")
    flags = {NATIVE: 0.6, "-g": 0.15, "-fno-math-errno": 0.4}
    tile_sizes = ",".join(map(str, dice.choices([1, 2, 3, 4, 5, 7, 8, 13, 16, 32], k=3)))
    caches = ",".join(map(str, sorted(dice.choices([1, 1, 2, 4, 8, 16, 64], k=3))))
    lory = {
        "-polly-process-unprofitable": 1,
        f"-polly-tile-sizes={tile_sizes}": 0.45,
        "-polly-tiling=false": 0.05,
        f"-lory-vector-bits={dice.choice([128, 256, 512])}": 0.4,
        f"-lory-vector-registers={dice.choice([4, 6, 8, 11, 16, 24, 32, 64])}": 0.5,
        f"-lory-fma-latency={dice.randint(1, 9)}": 0.15,
        f"-lory-fma-ports={dice.randint(1, 4)}": 0.15,
        f"-lory-cache-sizes={caches}": 0.6,
        # A seed overrides the shapes and blocks that the machine's figures would give.
        f"-lory-seed={dice.randint(1, 10**6)}": 0.55,
        "-polly-invariant-load-hoisting" + dice.choice(["", "", "=false"]): 0.4,
        "-polly-allow-nonaffine" + dice.choice(["", "", "=false"]): 0.5,
    }
    if dice.chance(0.4):
        lory |= {
            "-polly-parallel": 1,
            "-polly-parallel-force": 0.8,
            f"-polly-num-threads={dice.randint(1, dice.choice([5, 16]))}": 0.8,
            f"-polly-omp-backend={dice.choice(['GNU', 'LLVM', 'LLVM'])}": 0.6,
            f"-polly-scheduling={dice.choice([*SCHEDULES, 'runtime'])}": 0.7,
            f"-polly-scheduling-chunksize={dice.choice(CHUNK_SIZES)}": 0.5,
        }
    options = Options(
        level=dice.weighted({"-O3": 3, "-O2": 1}),
        flags=tuple(flag for flag, share in flags.items() if dice.chance(share)),
        lory=tuple(option for option, share in lory.items() if dice.chance(share)),
        schedule=dice.choice(SCHEDULES) + dice.choice(["", f",{dice.choice(CHUNK_SIZES)}"]),
        naps=dice.chance(0.8),
    )
    if dice.chance(0.25):
        options = replace(options, flags=(*options.flags, FREE_CONTRACTION))
    if dice.chance(0.3):
        options = replace(options, lory=(*options.lory, "-lory-assume-readable"))
    if dice.chance(0.35) and has_avx2():
        named = (NAMED_PROCESSOR if flag == NATIVE else flag for flag in options.flags)
        options = replace(options, flags=tuple(named))
    if dice.chance(0.15):  # Just the default options give a nest its version for small sizes.
        options = replace(options, lory=())
    return options
