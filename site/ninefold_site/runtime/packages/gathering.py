"""From a course's list to its packages, doing only what the disk cache does not already hold."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from ninefold_site.caching.disk_cache import cached
from ninefold_site.problems import Failure, Report
from ninefold_site.runtime.packages import lock
from ninefold_site.runtime.packages.archives import archive_of, recipe
from ninefold_site.runtime.packages.entries import read_entry
from ninefold_site.runtime.packages.package import Package, PackageError
from ninefold_site.runtime.packages.resolving import WheelResolver
from ninefold_site.runtime.packages.sources import local_wheels
from ninefold_site.runtime.packages.store import recall, remember, store
from ninefold_site.runtime.packages.trimming import top_level_modules, trimmed
from ninefold_site.runtime.packages.unpacking import unpacked
from ninefold_site.runtime.packages.wheels import Wheel, read_file


class WheelRecord(TypedDict):
    name: str
    version: str
    wheel: str
    sha256: str
    imports: list[str]
    needs: list[str]
    licence: str


def gather(entries: Mapping[str, int], config_file: Path, report: Report) -> list[Package]:
    key = _resolution_key(entries, config_file.parent)
    if (kept := recall(key)) and (packages := _packages(json.loads(kept.read_bytes()))):
        return packages
    own = Report()
    needs = WheelResolver(lock.pinned_lock(), config_file, own).resolve(entries)
    report.problems |= own.problems
    if own.problems:
        return []
    records = [_record(wheel, needs[wheel]) for wheel in sorted(needs, key=lambda one: one.name)]
    for wheel in needs:
        store(wheel.data)
    remember(key, json.dumps(records).encode())
    if (packages := _packages(records)) is None:
        raise Failure(f"Files went from {cached('packages')} during the build. Try again.")
    return packages


def _resolution_key(entries: Iterable[str], course: Path) -> str:
    """All that a resolution depends on but PyPI, which is asked only when one of these changes."""
    inputs: list[object] = [recipe(), *sorted(entries)]
    for entry in sorted(entries):
        with suppress(PackageError):  # resolving reports it
            if isinstance(file := read_entry(entry, course), Path):
                inputs.append(hashlib.sha256(read_file(file)).hexdigest())
    for file in local_wheels():  # not hashed, as they may be the whole distribution
        with suppress(OSError):
            inputs.append((file.name, file.stat().st_size, file.stat().st_mtime_ns))
    return json.dumps(inputs)


def _record(wheel: Wheel, needs: list[str]) -> WheelRecord:
    files = trimmed(unpacked(wheel.file_name, wheel.data))
    return WheelRecord(
        name=wheel.name,
        version=str(wheel.version),
        wheel=wheel.file_name,
        sha256=wheel.sha256,
        # A shared library's .so files are not modules.
        imports=top_level_modules(files) if wheel.file_name.endswith(".whl") else [],
        needs=needs,
        licence=wheel.licence.decode(),
    )


def _packages(records: list[WheelRecord]) -> list[Package] | None:
    """None if the cache has lost a wheel that is needed."""
    packages = []
    for record in records:
        if not (archive := archive_of(record["wheel"], record["sha256"])):
            return None
        packages.append(
            Package(
                name=record["name"],
                version=record["version"],
                wheel=record["wheel"],
                sha256=record["sha256"],
                imports=tuple(record["imports"]),
                needs=tuple(record["needs"]),
                archive=archive,
                licence=record["licence"].encode(),
            )
        )
    return packages
