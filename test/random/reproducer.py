"""Saves a failure as a folder that reproduces it without the tester."""

import shutil
from pathlib import Path

from commands import DRIVER, Toolchain, write_files
from generate import generate
from options import options_for
from source import render
from trial import Outcome


def save(outcome: Outcome, plugin: Path | None, keep: Path) -> Path:
    """Returns the script that builds and compares."""
    folder = keep / str(outcome.seed)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(DRIVER, folder)
    source = render([generate(case) for case in outcome.file_cases])
    write_files(source, folder)
    (folder / "failure.txt").write_text(f"{outcome.failure}\n{outcome.log}")

    toolchain, options = Toolchain(plugin, Path(DRIVER.name)), options_for(outcome.seed)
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
{expected.execute} >expected.txt
{actual.execute} >actual.txt 2>trace.txt
diff expected.txt actual.txt
"""
    )
    script.chmod(0o755)
    return script
