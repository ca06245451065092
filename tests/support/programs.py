"""Finding, or else installing, the programs that the tests need."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.courses import ROOT

CONDA_TOOLS = Path(sys.prefix) / "tools"
SHELL = "chromium-headless-shell"


class Missing(Exception):
    """A program could not be had. This fails a test; it never skips one."""


def _on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def _succeeds(*command):
    print("Running:", *command, file=sys.stderr)
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(command, stdin=subprocess.DEVNULL, timeout=600).returncode == 0
    return False


def _apt_install(package):
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and shutil.which("apt-get") and _succeeds("apt-get", "update", "-qq"):
        _succeeds("apt-get", "install", "-y", "-qq", package)


def _playwright_chromium():
    def ask():
        with sync_playwright() as playwright:
            return playwright.chromium.executable_path

    # A thread can hold only one Playwright, and the caller may have started its own.
    with ThreadPoolExecutor(1) as thread:
        path = thread.submit(ask).result()
    return path if Path(path).exists() else None


def chromium(install=False):
    if named := os.environ.get("NINEFOLD_CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise Missing(f"NINEFOLD_CHROMIUM is {named}, which is not a program. Mend or unset it.")
    # The headless shell has no window to draw, and runs the tests a tenth faster.
    names = SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
    found = _on_path(*names) or _playwright_chromium()
    if not found and install:
        if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
            _apt_install(SHELL)
        found = _on_path(*names) or _playwright_chromium()
    if not found:
        raise Missing(
            "No Chromium was found or could be installed. Install Chromium or Chrome, then put it "
            "on PATH or set NINEFOLD_CHROMIUM to its path."
        )
    return found


def firefox(install=False):
    names = "firefox-esr", "firefox"
    if not _on_path(*names) and install:
        _apt_install("firefox-esr")
    if found := _on_path(*names):
        return found
    raise Missing("No Firefox was found. Install it (on Debian: firefox-esr) and put it on PATH.")


def webkit_driver():
    if found := _on_path("WebKitWebDriver"):
        return found
    raise Missing("No WebKitWebDriver was found. Install it (on Debian: webkit2gtk-driver).")


def _from_conda(program, package, install):
    found = shutil.which(program)
    # A version manager's shim is on PATH even when its program is not installed.
    if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
        return found
    home = CONDA_TOOLS / program
    manager = _on_path("micromamba", "mamba", "conda")
    if install and manager and not (home / "bin" / program).exists():
        channel = "--override-channels", "-c", "conda-forge"
        _succeeds(manager, "create", "-y", "-q", "-p", str(home), *channel, package)
    if (home / "bin" / program).exists():
        return str(home / "bin" / program)
    raise Missing(
        f"No {program} was found. Put it on PATH, or install micromamba to have it fetched."
    )


def python314(install=False):
    return _from_conda("python3.14", "python=3.14", install)


def actionlint(install=False):
    return _from_conda("actionlint", "actionlint=1.7.12", install)


def axe(install=False):
    """The script of axe-core, in the version that package.json pins."""
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["axe-core"]
    home = ROOT / "node_modules/axe-core"

    def installed():
        about = home / "package.json"
        return about.exists() and json.loads(about.read_bytes())["version"] == pinned

    if install and not installed() and (npm := _on_path("npm")):
        _succeeds(npm, "install", "--prefix", str(ROOT), "--silent", "--no-audit", "--no-fund")
    if installed():
        return home / "axe.min.js"
    raise Missing(f"No axe-core {pinned} was found. Install Node and npm, then run npm install.")


def install_all(full):
    for find in [chromium, *([firefox, python314, actionlint, axe] if full else [])]:
        with suppress(Missing):  # the tests that need it will fail, and say what to do
            find(install=True)
