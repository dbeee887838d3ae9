"""The commands that build and run a file of kernels, in the folder that holds it."""

import os
import shlex
import shutil
import signal
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

from dice import Dice
from hosts import CLANG, I386_FLAGS, RUSTC
from kernel import Language
from options import FREE_CONTRACTION, GROUP_SIZE, Options, options_for
from source import Source

COMPILERS = {
    Language.C: CLANG,
    Language.CXX: os.environ.get("LORY_CXX", "clang++-22"),
    Language.FORTRAN: os.environ.get("LORY_FC", "flang-22"),
}
# Rust's flags for those of clang that have a counterpart.
RUST_FLAGS = {
    "-O0": "-Copt-level=0",
    "-O2": "-Copt-level=2",
    "-O3": "-Copt-level=3",
    "-march=native": "-Ctarget-cpu=native",
    "-march=x86-64-v3": "-Ctarget-cpu=x86-64-v3",
    "-g": "-g",
}
HEADERS = [
    Path(__file__).with_name(name)
    for name in ("kernel.h", "buffers.h", "containers.h", "harness.rs")
]
DRIVER = Path(__file__).with_name("driver.c")
KERNELS = "kernels.o"
I386_DRIVER = "driver-i386.o"
# After Lory has run, these add calls of the driver's function that makes threads nap.
NAP_FLAGS = ("-fsanitize-coverage=bb,no-prune,trace-pc", "-fno-sanitize-link-runtime")

COMPILE_SECONDS = 120
# The driver limits each kernel's time; this only catches the driver itself.
RUN_SECONDS = 900


class CommandFailed(Exception):
    def __init__(self, summary: str, output: str) -> None:
        super().__init__(summary)
        self.output = output


@dataclass(frozen=True)
class Command:
    arguments: list[str]
    seconds: int
    environment: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        settings = [f"{name}={shlex.quote(value)}" for name, value in self.environment.items()]
        return " ".join([*settings, shlex.join(self.arguments)])

    def run(self, folder: Path) -> tuple[str, str]:
        """Returns stdout and stderr."""
        with subprocess.Popen(
            self.arguments,
            cwd=folder,
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
            process_group=0,
        ) as process:
            try:
                stdout, stderr = process.communicate(timeout=self.seconds)
            except subprocess.TimeoutExpired:
                raise CommandFailed(f"{self.arguments[0]} took over {self.seconds} s", "") from None
            finally:
                # After a timeout or an interrupt. Compilers do their work in child processes.
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)
        if code := process.returncode:
            ending = signal.strsignal(-code) if code < 0 else f"exit {code}"
            raise CommandFailed(f"{self.arguments[0]} failed ({ending})", stderr)
        return stdout, stderr


@dataclass(frozen=True)
class Build:
    compile: list[Command]
    execute: Command


@dataclass(frozen=True)
class Toolchain:
    plugin: Path | None  # None tests the generator alone
    driver: Path  # as an object or as source
    i386_share: float = 0  # of the files in C
    lory: list[str] | None = None  # the options for every file; None draws them
    flags: tuple[str, ...] = ()  # for every file, beside the drawn ones

    def options(self, seed: int, language: Language) -> Options:
        is_drawn = Dice(f"i386 {seed // GROUP_SIZE}").chance(self.i386_share)
        options = options_for(seed)
        options = replace(options, flags=(*options.flags, *self.flags))
        if self.lory is not None:
            options = replace(options, lory=tuple(self.lory))
        if language is Language.FORTRAN and seed // GROUP_SIZE % 3:
            options = replace(options, flags=(*options.flags, FREE_CONTRACTION))
        return options.for_i386() if is_drawn and language is Language.C else options

    def reference(self, source: Source, options: Options) -> Build:
        """The cheapest build with the expected bits: `fmuladd` fuses alike at every level."""
        flags = ["-O0"]
        if not self.plugin and source.language in (Language.C, Language.CXX):
            flags += ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        return self._build("reference", source, options, flags)

    def plain(self, source: Source, options: Options) -> Build:
        """The subject, less Lory."""
        return self._build("plain", source, options, [options.level])

    def subject(self, source: Source, options: Options) -> Build:
        if not self.plugin:
            return self.plain(source, options)
        lory = " ".join([*options.lory, "-lory-trace", "-lory-check"])
        if source.language is Language.RUST:
            flags = [f"-Zllvm-plugins={self.plugin}", "-Zverify-llvm-ir", "-Cremark=lory"]
            environment = {"LORY_OPTIONS": lory, "RUSTC_BOOTSTRAP": "1"}
            return self._build("lory", source, options, [options.level, *flags], **environment)
        flags = [options.level, f"-fpass-plugin={self.plugin}", "-Rpass=lory", "-Rpass-missed=lory"]
        if source.language is not Language.FORTRAN:
            flags.append("-fverify-intermediate-code")
            # The calls would change what LLVM fuses in the original.
            naps = options.naps and options.has_threads and not options.contracts
            flags += NAP_FLAGS if naps else []
        return self._build("lory", source, options, flags, LORY_OPTIONS=lory)

    def _build(
        self, program: str, source: Source, options: Options, flags: list[str], **environment: str
    ) -> Build:
        steps = self._rustc_steps if source.language is Language.RUST else self._clang_steps
        link = ["-lm", options.openmp_library, "-o", program]
        # Threads that spin would starve one another when they outnumber the free cores.
        threads = {"OMP_WAIT_POLICY": "passive", "OMP_SCHEDULE": options.schedule}
        return Build(
            steps(source, options, flags, link, environment),
            Command([f"./{program}"], RUN_SECONDS, threads),
        )

    def _rustc_steps(
        self,
        source: Source,
        options: Options,
        flags: list[str],
        link: list[str],
        environment: dict[str, str],
    ) -> list[Command]:
        crate, tables = source.files
        flags = [RUST_FLAGS.get(flag, flag) for flag in flags]
        flags += [RUST_FLAGS[flag] for flag in options.flags if flag in RUST_FLAGS]
        flags += [
            "--edition=2021",
            "--crate-type=staticlib",
            f"--emit=obj={KERNELS},link=kernels.a",
            "-Cdebug-assertions=off",
            "-Awarnings",
        ]
        # With several units, rustc prints none of Lory's remarks.
        flags.append("-Ccodegen-units=1")
        inputs = [tables, str(self.driver), "kernels.a"]
        return [
            Command([RUSTC, *flags, crate], COMPILE_SECONDS, environment),
            Command([CLANG, "-w", *inputs, "-Wl,--gc-sections,-S", *link], COMPILE_SECONDS),
        ]

    def _clang_steps(
        self,
        source: Source,
        options: Options,
        flags: list[str],
        link: list[str],
        environment: dict[str, str],
    ) -> list[Command]:
        commands, inputs = [], []
        is_built = self.driver.suffix == ".o"
        driver = self.driver.with_name(I386_DRIVER) if options.is_i386 and is_built else self.driver
        kernels, *others = source.files
        for file in [*others, str(driver)]:
            if file.endswith(".c") and source.language is not Language.C:
                commands.append(Command([CLANG, "-w", "-c", file], COMPILE_SECONDS))
                file = Path(file).with_suffix(".o").name
            inputs.append(file)
        flags = [*flags, *options.flags, *source.flags, "-w"]
        if options.is_i386:  # There is no libomp for it, so a kernel's own team has one thread.
            flags = [flag for flag in flags if flag != "-fopenmp"]
        if source.language is Language.FORTRAN:
            flags = [flag for flag in flags if flag not in ("-fno-math-errno", FREE_CONTRACTION)]
            flags += [] if options.contracts else ["-ffp-contract=off"]
        else:
            flags += ["-fno-caret-diagnostics", "-fno-crash-diagnostics"]
        compiler = [COMPILERS[source.language], *flags]
        linker = [flag for flag in compiler if not flag.startswith("-fpass-plugin")]
        return [
            *commands,
            Command([*compiler, "-c", kernels, "-o", KERNELS], COMPILE_SECONDS, environment),
            Command([*linker, KERNELS, *inputs, *link], COMPILE_SECONDS),
        ]


def write_files(source: Source, folder: Path) -> None:
    for header in HEADERS:
        shutil.copy(header, folder)
    for name, text in source.files.items():
        (folder / name).write_text(text)


def compile_driver(folder: Path, for_i386_too: bool) -> Path:
    if for_i386_too:
        arguments = [CLANG, "-O2", *I386_FLAGS, "-c", str(DRIVER), "-o", I386_DRIVER]
        Command(arguments, COMPILE_SECONDS).run(folder)
    Command([CLANG, "-O2", "-c", str(DRIVER), "-o", "driver.o"], COMPILE_SECONDS).run(folder)
    return folder / "driver.o"
