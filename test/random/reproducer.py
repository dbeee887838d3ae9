"""Saves a failure as a folder that reproduces it without the tester."""

import shutil
from pathlib import Path

from commands import DRIVER, HEADER, SOURCE, Toolchain
from generate import generate
from options import options_for
from source import render
from trial import Outcome


def save(outcome: Outcome, plugin: Path | None, keep: Path) -> Path:
    """Returns the script that builds and compares."""
    folder = keep / str(outcome.seed)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(HEADER, folder)
    shutil.copy(DRIVER, folder)
    (folder / SOURCE).write_text(render([generate(case) for case in outcome.file_cases]).text)
    (folder / "failure.txt").write_text(f"{outcome.failure}\n{outcome.log}")

    toolchain, options = Toolchain(plugin, Path(DRIVER.name)), options_for(outcome.seed)
    expected = toolchain.plain(options) if plugin else toolchain.reference(options)
    actual = toolchain.subject(options)
    script = folder / "reproduce"
    script.write_text(
        f"""#!/bin/sh
# Seed {outcome.seed}: {outcome.failure}
set -e
cd "$(dirname "$0")"
{expected.compile}
{actual.compile}
{expected.execute} >expected.txt
{actual.execute} >actual.txt 2>trace.txt
diff expected.txt actual.txt
"""
    )
    script.chmod(0o755)
    return script
