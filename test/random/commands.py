"""The commands that build and run a file of kernels, in the folder that holds it."""

import os
import shlex
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from options import Options

CLANG = "clang-22"
SOURCE = "kernels.c"
HEADER = Path(__file__).with_name("kernel.h")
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
    compile: Command
    execute: Command


@dataclass(frozen=True)
class Toolchain:
    plugin: Path | None  # None tests the generator alone
    driver: Path  # as an object or as source

    def reference(self, options: Options) -> Build:
        """The cheapest build with the expected bits: `fmuladd` fuses alike at every level."""
        if self.plugin:
            return self._build("reference", ["-O0", *options.flags])
        sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        return self._build("reference", ["-O0", *options.flags, *sanitizers])

    def plain(self, options: Options) -> Build:
        """The subject, less Lory."""
        return self._build("plain", [options.level, *options.flags])

    def subject(self, options: Options) -> Build:
        if not self.plugin:
            return self.plain(options)
        flags = [options.level, *options.flags, f"-fpass-plugin={self.plugin}"]
        flags += ["-fverify-intermediate-code", "-Rpass=lory", "-Rpass-missed=lory"]
        return self._build("lory", flags, LORY_OPTIONS=" ".join([*options.lory, "-lory-trace"]))

    def _build(self, program: str, flags: list[str], **environment: str) -> Build:
        quiet = ["-w", "-fno-caret-diagnostics", "-fno-crash-diagnostics"]
        files = [SOURCE, str(self.driver), "-lm", "-lgomp", "-o", program]
        return Build(
            Command([CLANG, *flags, *quiet, *files], COMPILE_SECONDS, environment),
            # Threads that spin would starve one another when they outnumber the free cores.
            Command([f"./{program}"], RUN_SECONDS, {"OMP_WAIT_POLICY": "passive"}),
        )


def compile_driver(folder: Path) -> Path:
    Command([CLANG, "-O2", "-c", str(DRIVER), "-o", "driver.o"], COMPILE_SECONDS).run(folder)
    return folder / "driver.o"
