"""Reading a wheel: whether the browser can use it, what it needs, and its licence."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from packaging.metadata import RawMetadata, parse_email
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version

from ninefold_site.runtime.fetching import MAX_FILE_BYTES
from ninefold_site.runtime.packages.lock import LockedFile, PyodideLock
from ninefold_site.runtime.packages.package import PackageError
from ninefold_site.runtime.packages.unpacking import unpacked

LICENCE_NAME = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice)[^/]*$")
CODE = (".py", ".pyc", ".pyi", ".so")


@dataclass(frozen=True, eq=False)
class Wheel:
    """A wheel, or the zip of a shared library in Pyodide's distribution."""

    name: str
    version: Version
    file_name: str
    sha256: str
    requires: tuple[Requirement, ...]
    extras: frozenset[str]
    licence: bytes = field(repr=False)
    data: bytes = field(repr=False)
    locked: LockedFile | None  # if it is the distribution's

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def meets(self, versions: SpecifierSet) -> bool:
        return versions.contains(self.version, prereleases=True)


def read_file(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise PackageError(
                f"{file.name} is larger than the limit of {MAX_FILE_BYTES / 1e6:g} MB. "
                "Use a smaller package."
            )
        return file.read_bytes()
    except OSError as error:
        raise PackageError(f"{file} cannot be read ({error.strerror}). Check the path.") from None


def read_wheel(
    file_name: str, data: bytes, lock: PyodideLock, locked: LockedFile | None = None
) -> Wheel:
    if locked:
        name, version = locked.name, Version(locked.version)
    else:
        name, version = _name_and_version(file_name, lock)
    files = unpacked(file_name, data)
    metadata = _metadata(file_name, files) if file_name.endswith(".whl") else RawMetadata()
    try:
        requires = tuple(map(Requirement, metadata.get("requires_dist", [])))
        pythons = SpecifierSet(metadata.get("requires_python", ""))
    except ValueError as error:
        cause = str(error).splitlines()[0]
        raise PackageError(f"{file_name} has bad metadata ({cause}). Use another wheel.") from None
    if not locked and lock.python not in pythons:
        raise PackageError(
            f"{file_name} is for Python {pythons}, and the browser has {lock.python}. "
            "Use another version."
        )
    extras = frozenset(map(canonicalize_name, metadata.get("provides_extra", [])))
    sha256, licence = hashlib.sha256(data).hexdigest(), _licence(files, metadata)
    return Wheel(name, version, file_name, sha256, requires, extras, licence, data, locked)


def _name_and_version(file_name: str, lock: PyodideLock) -> tuple[str, Version]:
    try:
        name, version, _, tags = parse_wheel_filename(file_name)
    except InvalidWheelFilename:
        raise PackageError(
            f"{file_name} is not named like a wheel, such as name-1.0-py3-none-any.whl. "
            "Give it back the name that it was built with."
        ) from None
    if not tags & lock.tags:
        raise PackageError(
            f"{file_name} is not a wheel for the browser. Use one for py3-none-any, "
            f"or for Python {lock.python} on {lock.platform}."
        )
    return name, version


def _metadata(file_name: str, files: Mapping[str, bytes]) -> RawMetadata:
    for path, content in files.items():
        if re.fullmatch(r"[^/]+\.dist-info/METADATA", path):
            return parse_email(content)[0]
    raise PackageError(f"{file_name} has no .dist-info/METADATA, so it is not a wheel. Rebuild it.")


def _licence(files: Mapping[str, bytes], metadata: RawMetadata) -> bytes:
    """Each different text once, under its path. Those in .dist-info come first."""
    declared = metadata.get("license_files", [])
    texts: dict[str, str] = {}
    for path in sorted(files, key=lambda path: (".dist-info/" not in path, path.count("/"), path)):
        within = path.partition(".dist-info/")[2]
        named = LICENCE_NAME.search(path) and not path.endswith(CODE)
        if named or within.startswith("licenses/") or within in declared:
            texts.setdefault(files[path].decode(errors="replace").strip(), path)
    if texts:
        return "\n".join(f"{path}:\n\n{text}\n" for text, path in texts.items()).encode()
    stated = [
        metadata.get("license_expression"),
        metadata.get("license"),
        *(line for line in metadata.get("classifiers", []) if line.startswith("License ::")),
    ]
    return ("\n".join(filter(None, stated)) or "It states no licence.").encode() + b"\n"
