"""Which files of a course folder are published."""

import os
from collections.abc import Iterator
from pathlib import Path

from ninefold_site.course.config import FILE_NAME
from ninefold_site.output import is_site

TEMPLATES, PHRASES = "_templates", "_phrases"
SETTINGS = {FILE_NAME, TEMPLATES, PHRASES}
TOOL_FOLDERS = {"__pycache__", "node_modules"}


def is_private(path: Path) -> bool:
    """Whether it belongs to a tool, or to an earlier build, rather than to the course."""
    return (
        path.name.startswith(".")
        or path.name in TOOL_FOLDERS
        or (path / "pyvenv.cfg").exists()
        or (path / "conda-meta").is_dir()
        or is_site(path)
    )


def course_files(course: Path, folder: str = "") -> Iterator[str]:
    """Paths within the course, with forward slashes, in the same order on every system."""
    with os.scandir(course / folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        path = folder + entry.name
        if entry.name.startswith(".") or path in SETTINGS:
            continue
        if entry.is_symlink():
            if _leads_to_a_public_file(Path(entry), course.resolve()):
                yield path
        elif entry.is_file():
            yield path
        elif entry.is_dir() and not is_private(Path(entry)):
            yield from course_files(course, f"{path}/")


def _leads_to_a_public_file(link: Path, course: Path) -> bool:
    target = Path(os.path.realpath(link))
    if not (target.is_relative_to(course) and target.is_file()):
        return False
    inside = target.relative_to(course)
    return not any(is_private(course / part) for part in [inside, *inside.parents[:-1]])
