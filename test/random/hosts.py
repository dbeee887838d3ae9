"""What this machine can build and run. lit.cfg.py asks too."""

import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

CLANG = os.environ.get("LORY_CC", "clang-22")
RUSTC = "rustc"
# With SSE2, since the x87's results depend on register allocation.
I386_FLAGS = ("--target=i686-linux-gnu", "-msse2")


def rustc_loads_plugin() -> bool:
    """A plugin loads only into a rustc that is built on the same LLVM."""
    if not shutil.which(RUSTC):
        return False
    version = subprocess.run([RUSTC, "-vV"], capture_output=True, text=True).stdout
    return "LLVM version: 22." in version


@cache
def has_avx2() -> bool:
    processors = Path("/proc/cpuinfo")
    return processors.exists() and "avx2" in processors.read_text().split()


def runs_i386() -> bool:
    """It takes the cross libraries, and a kernel that runs 32-bit programs."""
    with tempfile.TemporaryDirectory(prefix="lory-") as folder:
        program = f"{folder}/empty"
        build = [CLANG, *I386_FLAGS, "-static", "-xc", "-", "-o", program]
        try:
            subprocess.run(build, input=b"int main(void) {}", capture_output=True, check=True)
            subprocess.run([program], check=True)
        except (OSError, subprocess.CalledProcessError):
            return False
    return True
