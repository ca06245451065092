"""What the settings of an MkDocs or mdBook project say of a course."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.course.dialect import Dialect


@dataclass(frozen=True)
class Stated:
    """A setting's text, and where it stands."""

    text: str
    file: Path
    line: int


@dataclass(frozen=True)
class Listed:
    """An entry of `nav` or of SUMMARY.md: a page, a section, or a page with others under it."""

    title: str
    path: Stated | None
    children: Sequence["Listed"] = ()


@dataclass(frozen=True)
class Project:
    dialect: Dialect
    source: Stated  # its folder of Markdown, from the project's own
    title: str = ""
    language: Stated | None = None
    contents: Sequence[Listed] = ()
