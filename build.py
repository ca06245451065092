#!/usr/bin/env python3
"""Runs Ninefold from a clone, setting up .venv on first use.

python3 build.py [ARGS]         is `ninefold ARGS`; with no arguments it builds content/
python3 build.py test [--all]   runs the tests; other arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(command: list[str], advice: str) -> None:
    # Standard output belongs to the command that follows, which may be piped.
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Could not set up {VENV}. {advice}")


def install(*, dev: bool) -> None:
    """Installs the project, unless this pyproject.toml is already installed from this folder."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "ninefold-installed"
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if wanted in installed and (not dev or "dev" in installed):
        return
    print(f"Setting up {VENV.name} (once)...", file=sys.stderr, flush=True)
    if not installed:
        set_up(
            [sys.executable, "-m", "venv", str(VENV)],
            "On Debian and Ubuntu, install the package python3-venv first.",
        )
    project = f"{ROOT}[dev]" if dev else str(ROOT)
    set_up(
        [str(PYTHON), "-P", "-m", "pip", "install", "-q", "-e", project],
        "The first run needs the network; check the connection and run this again.",
    )
    stamp.write_text(f"{wanted} dev" if dev else wanted)


def hand_over(*arguments: str) -> None:
    # -P keeps this folder off the path, where this file would hide PyPA's `build`.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "nt":  # exec there would give the prompt back while the command still runs
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ninefold needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install(dev=testing)
    if testing:
        os.chdir(ROOT)
        hand_over("pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:])
    else:
        hand_over("ninefold_site", *(arguments or ["build"]))


if __name__ == "__main__":
    main(sys.argv[1:])
