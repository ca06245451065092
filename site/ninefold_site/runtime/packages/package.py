"""What comes of asking for a package."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str  # canonical
    version: str
    wheel: str  # the file that it came from
    sha256: str  # of that file
    imports: tuple[str, ...]  # the top-level modules that it provides
    needs: tuple[str, ...]  # the canonical names of its direct dependencies
    archive: Path  # in the disk cache: a zip to unpack into site-packages
    licence: bytes


class PackageError(Exception):
    """Why a package cannot be had, and what to do. Whoever catches it names the package."""
