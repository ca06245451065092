"""Where a package comes from: the user's folder, PyPI, or Pyodide's distribution."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from ninefold_site.runtime.fetching import named_folder
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.packages.distribution import fetch_locked
from ninefold_site.runtime.packages.lock import LockedFile, PyodideLock
from ninefold_site.runtime.packages.package import PackageError
from ninefold_site.runtime.packages.pypi import Pypi
from ninefold_site.runtime.packages.wheels import Wheel, read_file, read_wheel

VERSIONS_SHOWN = 5


def local_wheels() -> list[Path]:
    folder = named_folder()
    return sorted(folder.glob("*.whl")) if folder else []


class WheelSources:
    def __init__(self, lock: PyodideLock) -> None:
        self._lock = lock
        self._pypi = Pypi(lock)
        # The same file must give the same object, or a resolution would never be seen to settle.
        self.from_file = cache(self._read_local)
        self._from_distribution = cache(self._read_locked)

    def find(self, name: str, versions: SpecifierSet, *, for_distribution: bool) -> Wheel:
        """`for_distribution` says that one of the distribution's packages needs it."""
        locked = self._lock.files.get(name)
        if locked and not versions.contains(locked.version, prereleases=True):
            locked = None
        # The distribution's compiled packages were built against each other.
        if locked and locked.compiled and for_distribution:
            return self._from_distribution(locked)
        if wheel := self._from_folder(name, versions) or self._pypi.find(name, versions):
            return wheel
        if locked:
            return self._from_distribution(locked)
        raise PackageError(self._why_not_found(name))

    def _from_folder(self, name: str, versions: SpecifierSet) -> Wheel | None:
        ranks: dict[Path, tuple[bool, bool, Version]] = {}
        for file in local_wheels():
            with suppress(InvalidWheelFilename):
                its_name, version, _, tags = parse_wheel_filename(file.name)
                if its_name == name and versions.contains(version, prereleases=True):
                    ranks[file] = bool(tags & self._lock.tags), not version.is_prerelease, version
        # If all are for other platforms, reading the best one refuses it by name.
        return self.from_file(max(ranks, key=ranks.__getitem__)) if ranks else None

    def _read_local(self, file: Path) -> Wheel:
        data = read_file(file)
        sha256 = hashlib.sha256(data).hexdigest()
        locked = next((each for each in self._lock.files.values() if each.sha256 == sha256), None)
        return read_wheel(file.name, data, self._lock, locked)

    def _read_locked(self, locked: LockedFile) -> Wheel:
        return read_wheel(locked.file_name, fetch_locked(locked), self._lock, locked)

    def _why_not_found(self, name: str) -> str:
        others = []
        if offered := self._pypi.offered[name]:
            latest = ", ".join(map(str, offered[-VERSIONS_SHOWN:]))
            others.append(f"the latest on PyPI: {latest}")
        if locked := self._lock.files.get(name):
            others.append(f"in Pyodide's distribution: {locked.version}")
        if others:
            return (
                "no such version has a wheel for the browser. "
                f"Ask for one that has ({'; '.join(others)})."
            )
        return (
            f"there is no wheel for the browser on PyPI or in Pyodide {PYODIDE.version}'s "
            "distribution, or no such package. Check its name. A wheel must be pure Python, or "
            f"built for {self._lock.platform}; if you have one, list its path."
        )
