"""Runs the tests under test/: lit-22 -sv test [-Dplugin=PATH] [-Dbindir=LLVM_BIN_DIRECTORY]."""

import os
import runpy
import shlex
import shutil
import subprocess
from pathlib import Path

import lit.formats

root = Path(__file__).resolve().parent
inputs = root / "test/Inputs"
hosts = runpy.run_path(str(root / "test/random/hosts.py"))
plugin = Path(lit_config.params.get("plugin", root / "target/release/liblory.so")).resolve()
if not plugin.is_file():
    lit_config.fatal(f"{plugin} is missing: run `cargo build --release`")
bindir = (
    lit_config.params.get("bindir")
    or subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
)

config.name = "lory"
config.suffixes = [".ll", ".c", ".cpp", ".f90", ".rs", ".test"]
config.test_format = lit.formats.ShTest()
config.test_source_root = str(root)
config.test_exec_root = str(root / "target/lit")
config.excludes = {entry.name for entry in root.iterdir()} - {"test"} | {"Inputs", "random"}

config.environment.update(
    # The `lory` command is built beside the plugin.
    PATH=os.pathsep.join([os.path.abspath(bindir), str(plugin.parent), os.environ["PATH"]]),
    XDG_DATA_HOME=str(root / "target/lit/data"),
    CPATH=str(inputs),
    # Three threads split most loops unevenly, and must not spin on a machine with fewer cores.
    OMP_NUM_THREADS="3",
    OMP_WAIT_POLICY="passive",
    LORY_OPTIONS="-lory-check",
)

if hosts["rustc_loads_plugin"]():
    config.available_features.add("rustc")
    # rustup's proxy needs variables that lit removes, so the tests call the compiler itself.
    sysroot = subprocess.check_output(["rustc", "--print=sysroot"], text=True).strip()
    config.environment["RUSTC"] = f"{sysroot}/bin/rustc"
    config.substitutions.append(("%cargo", shlex.quote(f"{sysroot}/bin/cargo")))
if shutil.which("clang-19"):
    config.available_features.add("clang-19")
if hosts["runs_i386"]():
    config.available_features.add("i386")

if "--polly-export" in subprocess.check_output([f"{bindir}/opt", "--help-hidden"], text=True):
    config.available_features.add("polly")

load = shlex.quote(str(plugin))
scripts = shlex.quote(str(inputs))
config.substitutions += [
    ("%loadPolly", "-load-pass-plugin=%plugin -polly-process-unprofitable -polly-use-llvm-names"),
    # clang with the plugin, printing every remark.
    ("%lory", "clang -fpass-plugin=%plugin -Rpass=lory -Rpass-missed=lory -fno-caret-diagnostics"),
    # Prints the test's C as plain SSA with named blocks, for opt to read.
    ("%ssa", f"sh {scripts}/ssa.sh %s"),
    # Each script's head says what it compares and prints.
    ("%compare-ir", f"sh {scripts}/compare-ir.sh %t %plugin %s"),
    ("%compare-rust", f"sh {scripts}/compare-rust.sh %t %plugin %s"),
    ("%compare", f"sh {scripts}/compare.sh %t %plugin"),
    ("%unchanged", f"sh {scripts}/unchanged.sh %t %plugin %s"),
    ("%ran-alike", f"sh {scripts}/ran-alike.sh %t"),
    ("%plugin", load),
    ("%root", shlex.quote(str(root))),
]

config.available_features |= {"avx2", "avx512vl"} & {*Path("/proc/cpuinfo").read_text().split()}
if shutil.which("qemu-aarch64") and Path("/usr/aarch64-linux-gnu/lib/libc.a").exists():
    config.available_features.add("aarch64")
