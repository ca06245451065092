"""Which files of a course folder are published."""

import os
from collections.abc import Iterator
from pathlib import Path

from ninefold_site.course.config import FILE_NAME
from ninefold_site.output import is_site

TOOL_FOLDERS = {"__pycache__", "node_modules"}


def is_private(folder: Path) -> bool:
    """Whether a folder belongs to a tool, or to an earlier build, rather than to the course."""
    return (
        folder.name.startswith(".")
        or folder.name in TOOL_FOLDERS
        or (folder / "pyvenv.cfg").exists()
        or is_site(folder)
    )


def course_files(folder: Path) -> Iterator[str]:
    """Paths within the folder, with forward slashes, in the same order on every system."""
    inside = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_private(Path(parent, name)))
        for name in sorted(names):
            file = Path(parent, name)
            path = file.relative_to(folder).as_posix()
            hidden = name.startswith(".") or path == FILE_NAME
            if not hidden and file.is_file() and file.resolve().is_relative_to(inside):
                yield path
