"""The files that a page's workers start Python from. This is the only list of them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.runtime.bundles import STANDARD_LIBRARY, pinned_bundles
from ninefold_site.runtime.engine_parts import CORE, part_names
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.offer import CourseOffer

STALL_SECONDS = 30  # with no data for this long, a download has failed
LOCK = "pyodide-lock.json"

Manifest = dict[str, dict[str, object]]


@dataclass(frozen=True)
class PythonFiles:
    files: Mapping[str, bytes] = field(default_factory=dict)
    runtimes: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # by language
    parts: Manifest = field(default_factory=dict)
    phrases: Mapping[str, str] = field(default_factory=dict)  # their paths, by language

    def runtime(self, language: str, modules: Iterable[str]) -> Mapping[str, object] | None:
        """`Runtime` in python/types.js, for a page that needs these modules of the engine."""
        if not self.runtimes:
            return None
        names = sorted({part_names()[module] for module in modules} - {CORE})
        return {**self.runtimes[language], "parts": {name: self.parts[name] for name in names}}


def python_files(course: Course, offer: CourseOffer) -> PythonFiles:
    shared, manifest, parts, lock = _pyodide_and_engine()
    code = _json_file("course", course.code)
    listing = _json_file("files", offer.data_entries)
    files, runtimes, paths = shared | code | listing, {}, {}
    for language, table in course.phrases.items():
        phrases = _json_file("phrases", table)
        files |= phrases
        [paths[language]] = phrases
        startup = manifest | _manifest(code | phrases)
        runtimes[language] = {
            "library": startup.pop(STANDARD_LIBRARY),  # fetched only when it is needed
            "listing": _manifest(listing)["files.json"],
            "packages": offer.package_entries,
            "startup": startup,
            "lock": lock,
            "language": language,
            "stallSeconds": STALL_SECONDS,
        }
    return PythonFiles(files, runtimes, parts, paths)


@cache
def _pyodide_and_engine() -> tuple[dict[str, bytes], Manifest, Manifest, object]:
    pyodide = fetch(PYODIDE)
    bundles = pinned_bundles()
    kept = {name: data for name, data in pyodide.items() if name != STANDARD_LIBRARY}
    files = (
        in_hashed_folder("pyodide", kept)
        | in_hashed_folder("library", {STANDARD_LIBRARY: bundles.library})
        # One folder, as python/snapshot.js keeps there what depends on both.
        | in_hashed_folder("engine", {"startup.zip": bundles.startup, **bundles.parts})
    )
    manifest = _manifest(files)
    del manifest[LOCK]  # Pyodide is handed an empty list of packages, since we install them
    parts = {name: manifest.pop(name) for name in bundles.parts if name != CORE}
    return files, manifest, parts, {"info": json.loads(pyodide[LOCK])["info"], "packages": {}}


def _json_file(name: str, value: object) -> dict[str, bytes]:
    return in_hashed_folder(name, {f"{name}.json": json.dumps(value, ensure_ascii=False).encode()})


def _manifest(files: Mapping[str, bytes]) -> Manifest:
    def entry(path: str, data: bytes) -> dict[str, object]:
        return {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}

    return {PurePosixPath(path).name: entry(path, data) for path, data in files.items()}
