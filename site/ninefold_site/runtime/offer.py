"""What a site offers to its cells: the course's other files, and its packages."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.course.config import FILE_NAME
from ninefold_site.problems import Report
from ninefold_site.runtime.packages import Package, gather_packages

MAX_FILE_BYTES = 50_000_000  # a larger file is published, but code does not see it

Entry = dict[str, object]  # a `SiteFile` or `SitePackage`, in the engine's practice/outside.py


@dataclass(frozen=True)
class CourseOffer:
    code: Mapping[str, str]
    data: Mapping[str, Path]  # by path within the course
    packages: Sequence[Package]

    @cached_property
    def data_entries(self) -> list[Entry]:
        sizes = ((name, file, file.stat().st_size) for name, file in self.data.items())
        return [
            {"name": name, "path": quote(name), "size": size, "sha256": _digest(file)}
            for name, file, size in sizes
            if size <= MAX_FILE_BYTES
        ]

    @cached_property
    def package_entries(self) -> list[Entry]:
        return [
            {"name": package.name, "path": path, "imports": package.imports, "needs": package.needs}
            | {"size": file.stat().st_size, "sha256": _digest(file)}
            for package, (path, file) in zip(self.packages, self.archives.items(), strict=True)
        ]

    @cached_property
    def archives(self) -> dict[str, Path]:
        """The packages' files, by their paths in the site."""

        def path(package: Package) -> str:
            named = {f"{package.name}.zip": _digest(package.archive).encode()}
            return next(iter(in_hashed_folder("package", named)))

        return {path(package): package.archive for package in self.packages}


def make_offer(course: Course, report: Report) -> CourseOffer:
    data = {name: file for name, file in course.files.items() if name not in course.code}
    packages = gather_packages(course.config.packages, course.folder / FILE_NAME, report)
    return CourseOffer(course.code, data, packages)


def _digest(file: Path) -> str:
    status = file.stat()
    return _digest_when(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=100_000)  # `serve` asks again at every edit
def _digest_when(file: Path, changed: int, size: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
