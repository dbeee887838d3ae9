"""The commands that build and run a file of kernels, in the folder that holds it."""

import os
import shlex
import shutil
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from kernel import Language
from options import Options
from source import Source

CLANG = "clang-22"
COMPILERS = {Language.C: CLANG, Language.CXX: "clang++-22", Language.FORTRAN: "flang-22"}
HEADERS = [Path(__file__).with_name(name) for name in ("kernel.h", "containers.h")]
DRIVER = Path(__file__).with_name("driver.c")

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

    def reference(self, source: Source, options: Options) -> Build:
        """The cheapest build with the expected bits: `fmuladd` fuses alike at every level."""
        flags = ["-O0"]
        if not self.plugin and source.language is not Language.FORTRAN:
            flags += ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        return self._build("reference", source, options, flags)

    def plain(self, source: Source, options: Options) -> Build:
        """The subject, less Lory."""
        return self._build("plain", source, options, [options.level])

    def subject(self, source: Source, options: Options) -> Build:
        if not self.plugin:
            return self.plain(source, options)
        flags = [options.level, f"-fpass-plugin={self.plugin}", "-Rpass=lory", "-Rpass-missed=lory"]
        if source.language is not Language.FORTRAN:
            flags.append("-fverify-intermediate-code")
        lory = " ".join([*options.lory, "-lory-trace"])
        return self._build("lory", source, options, flags, LORY_OPTIONS=lory)

    def _build(
        self, program: str, source: Source, options: Options, flags: list[str], **environment: str
    ) -> Build:
        commands, inputs = [], []
        for file in [*source.files, str(self.driver)]:
            if file.endswith(".c") and source.language is not Language.C:
                commands.append(Command([CLANG, "-w", "-c", file], COMPILE_SECONDS))
                file = Path(file).with_suffix(".o").name
            inputs.append(file)
        flags = [*flags, *options.flags, *source.flags, "-w"]
        if source.language is Language.FORTRAN:
            flags = [flag for flag in flags if flag != "-fno-math-errno"]
        else:
            flags += ["-fno-caret-diagnostics", "-fno-crash-diagnostics"]
        arguments = [COMPILERS[source.language], *flags, *inputs, "-lm", "-lgomp", "-o", program]
        return Build(
            [*commands, Command(arguments, COMPILE_SECONDS, environment)],
            # Threads that spin would starve one another when they outnumber the free cores.
            Command([f"./{program}"], RUN_SECONDS, {"OMP_WAIT_POLICY": "passive"}),
        )


def write_files(source: Source, folder: Path) -> None:
    for header in HEADERS:
        shutil.copy(header, folder)
    for name, text in source.files.items():
        (folder / name).write_text(text)


def compile_driver(folder: Path) -> Path:
    Command([CLANG, "-O2", "-c", str(DRIVER), "-o", "driver.o"], COMPILE_SECONDS).run(folder)
    return folder / "driver.o"
