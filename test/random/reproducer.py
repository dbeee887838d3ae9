"""Saves a failure as a folder that reproduces it without the tester."""

import shutil
from pathlib import Path

from commands import DRIVER, Toolchain, write_files
from source import render
from trial import Outcome


def save(outcome: Outcome, plugin: Path | None, folder: Path) -> Path:
    """Returns the script that builds and compares."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(DRIVER, folder)
    source = render(outcome.kernels)
    write_files(source, folder)
    (folder / "failure.txt").write_text(f"{outcome.failure}\n{outcome.log}")

    toolchain, options = Toolchain(plugin, Path(DRIVER.name)), outcome.options
    expected = (toolchain.plain if plugin else toolchain.reference)(source, options)
    actual = toolchain.subject(source, options)
    compiles = "\n".join(map(str, [*expected.compile, *actual.compile]))
    script = folder / "reproduce"
    script.write_text(
        f"""#!/bin/sh
# Seed {outcome.seed} ({outcome.family}): {outcome.failure}
set -e
cd "$(dirname "$0")"
{compiles}
{expected.execute} >expected.txt 2>expected-trace.txt
{actual.execute} >actual.txt 2>trace.txt
diff expected.txt actual.txt
# Flags and memory may differ a little in any case.
grep -h ^watch trace.txt | diff expected-trace.txt -
"""
    )
    script.chmod(0o755)
    return script
