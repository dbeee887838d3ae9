"""browse.py REPORT: opens a report in headless Chromium, and prints what a reader would find."""

import html
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROBE = '<!DOCTYPE html><iframe width="1200" src="%s"></iframe><script src="%s"></script>'

with tempfile.TemporaryDirectory() as folder:
    probe = Path(folder, "probe.html")
    report, script = Path(sys.argv[1]).resolve(), Path(__file__).resolve().with_name("probe.js")
    probe.write_text(PROBE % (report.as_uri(), script.as_uri()))
    command = [
        "chromium",
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--allow-file-access-from-files",
        f"--user-data-dir={folder}/profile",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        "--dump-dom",
        probe.as_uri(),
    ]
    page = subprocess.check_output(command, text=True, env={**os.environ, "HOME": folder})
print(html.unescape(page.partition("<body>")[2].partition("</body>")[0]))
