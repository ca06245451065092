"""The engine's own files, as they lie in its package."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from ninefold import host

PACKAGE = Path(host.__file__).parent


@cache
def engine_sources() -> dict[str, bytes]:
    """Its Python, by a path such as ninefold/host.py."""
    files = sorted(PACKAGE.rglob("*.py"))
    return {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in files}


def engine_stylesheets(modules: Collection[str]) -> list[Path]:
    """Those of these modules, in the order of the cascade."""
    return [sheet for sheet, owner in _stylesheet_owners().items() if owner in modules]


def is_a_widgets_own(sheet: Path) -> bool:
    return sheet.is_relative_to(PACKAGE / "widgets")


@cache
def _stylesheet_owners() -> dict[Path, str]:
    """A stylesheet belongs to the module of the same name, or else to its package."""
    owners = {}
    for folder in host.STYLED_FOLDERS:
        for sheet in sorted((PACKAGE / folder).rglob("*.css")):
            owner = sheet.with_suffix("") if sheet.with_suffix(".py").exists() else sheet.parent
            owners[sheet] = ".".join(owner.relative_to(PACKAGE.parent).parts)
    return owners
