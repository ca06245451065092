"""Which Markdown a course is written in."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Tagged:
    """A YAML value such as `!!python/name:a.b`, kept as data so that it runs nothing."""

    tag: str  # as written, such as !!python/name:a.b or !relative
    value: object


@dataclass(frozen=True)
class ListedExtension:
    """An entry under `markdown_extensions` in mkdocs.yml."""

    name: str
    options: Mapping[str, object]
    file: Path
    line: int


@dataclass(frozen=True)
class Dialect:
    project: Path  # the folder of mkdocs.yml or book.toml, or else the course. Includes stay in it
    name: Literal["github", "mkdocs"] = "github"
    extensions: tuple[ListedExtension, ...] = ()
    mdbook: bool = False
