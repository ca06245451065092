"""The engine's own files, as they lie in its package."""

from functools import cache
from pathlib import Path

from ninefold import host

PACKAGE = Path(host.__file__).parent


@cache
def engine_sources() -> dict[str, bytes]:
    """Its Python, by a path such as ninefold/host.py."""
    files = sorted(PACKAGE.rglob("*.py"))
    return {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in files}


def engine_stylesheets() -> list[Path]:
    folders = (PACKAGE / name for name in host.STYLED_FOLDERS)
    return [file for folder in folders for file in sorted(folder.rglob("*.css"))]
