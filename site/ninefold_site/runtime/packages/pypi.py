"""Getting a wheel from PyPI, through pip, so that the user's index and proxy settings hold."""

import re
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from ninefold_site.problems import tell
from ninefold_site.runtime.packages.lock import PyodideLock
from ninefold_site.runtime.packages.package import PackageError
from ninefold_site.runtime.packages.wheels import Wheel, read_file, read_wheel
from ninefold_site.supervising.programs import run_program

PIP_SECONDS = 600
# Only at -vv does pip say that it could not read an index. It then ends as if that were empty.
PIP_OPTIONS = ("-vv", "--no-deps", "--only-binary=:all:", "--no-input", "--retries=1")
QUIET = ("--disable-pip-version-check", "--no-color", "--progress-bar=off")
# The last is what pip says instead of the first when its settings constrain the package.
NO_MATCH = re.compile(r"No matching distribution|requires a different Python|ResolutionImpossible")
BY_HAND = "put the wheel in the folder that NINEFOLD_LIBRARIES names"


class Pypi:
    def __init__(self, lock: PyodideLock) -> None:
        self._lock = lock
        self._fetched: list[Wheel] = []
        self.offered: dict[str, list[Version]] = {}  # for the browser, where none would do

    def find(self, name: str, versions: SpecifierSet) -> Wheel | None:
        for wheel in self._fetched:
            if wheel.name == name and wheel.meets(versions):
                return wheel
        tell(f"Looking for {name}{versions} with pip...")
        found = self._download(name, versions)
        # An older pip passes over a pre-release even when nothing else would do.
        if not found and any(versions.filter(self.offered[name], prereleases=True)):
            found = self._download(name, versions, "--pre")
        if found:
            self._fetched.append(found)
        return found

    def _download(self, name: str, versions: SpecifierSet, *options: str) -> Wheel | None:
        target = f"--python-version={self._lock.python}", f"--platform={self._lock.platform}"
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            said = _run_pip(*target, *options, f"--dest={scratch}", f"{name}{versions}")
            if file := next(Path(scratch).glob("*.whl"), None):
                return read_wheel(file.name, read_file(file), self._lock)
        if reason := _failure(said):
            raise PackageError(
                f"pip could not fetch it from PyPI ({reason[:300]}). "
                f"Check the connection and pip's settings, or {BY_HAND}."
            )
        self.offered[name] = _versions_offered(said)
        return None


def _run_pip(*arguments: str) -> str:
    if not find_spec("pip"):
        raise PackageError(
            "pip is needed to look for it on PyPI, and this Python has none. "
            f"Run `{sys.executable} -m ensurepip`, or {BY_HAND}."
        )
    command = [sys.executable, "-P", "-m", "pip", "download", *PIP_OPTIONS, *QUIET, *arguments]
    try:
        done = run_program(command, ".", seconds=PIP_SECONDS)
    except subprocess.TimeoutExpired:
        return f"ERROR: it had not finished after {PIP_SECONDS} seconds"
    return (done.stdout + done.stderr).decode(errors="replace")


def _failure(said: str) -> str:
    """Why pip got no wheel, unless it is that there is none."""
    for address, cause in re.findall(r"Could not fetch URL (\S+): (.*) - skipping", said):
        if address.startswith("http") and not cause.startswith("404"):
            return f"could not reach {address}: {cause.rpartition('Caused by ')[2]}"
    if NO_MATCH.search(said):
        return ""
    errors = re.findall(r"(?m)^ERROR: (.*[^\s:])\s*$", said)
    return str(errors[0] if errors else said.strip().rpartition("\n")[2] or "it gave no reason")


def _versions_offered(said: str) -> list[Version]:
    versions = []
    if listed := re.search(r"\(from versions: (.*)\)", said):
        for text in listed[1].split(", "):
            with suppress(InvalidVersion):  # such as "none"
                versions.append(Version(text))
    return versions
