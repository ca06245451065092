"""Which Markdown a course is written in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

EXTENSION = re.compile(
    r"(?:markdown\.extensions\.)?(?P<plain>[a-z]\w*)|(?P<pymdownx>pymdownx(?:\.blocks)?\.[a-z]\w*)"
)
# What the mkdocs dialect reads when there is no mkdocs.yml to list extensions.
USUAL = (
    *("abbr", "def_list", "sane_lists"),
    *("pymdownx.arithmatex", "pymdownx.emoji", "pymdownx.snippets"),
)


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

    @property
    def short_name(self) -> str:
        """Such as `tables` or `pymdownx.keys`; or nothing, if it cannot be of those packages."""
        found = EXTENSION.fullmatch(self.name.partition(":")[0])
        return found["plain"] or found["pymdownx"] if found else ""

    @property
    def plain_options(self) -> dict[str, object]:
        """Without those that name Python's objects. They keep their defaults."""
        return {key: value for key, value in self.options.items() if _is_plain(value)}


@dataclass(frozen=True)
class Dialect:
    project: Path  # the folder of mkdocs.yml or book.toml, or else the course. Includes stay in it
    name: Literal["github", "mkdocs"] = "github"
    extensions: tuple[ListedExtension, ...] | None = None  # None where there is no mkdocs.yml
    mdbook: bool = False
    encoding: str = ""  # that of --encoding, for included files

    @property
    def listed(self) -> tuple[ListedExtension, ...]:
        if self.name != "mkdocs":
            return ()
        if self.extensions is None:
            return tuple(ListedExtension(name, {}, self.project, 1) for name in USUAL)
        return self.extensions

    def extension(self, name: str) -> ListedExtension | None:
        return next((listed for listed in self.listed if listed.short_name == name), None)


def _is_plain(value: object) -> bool:
    if isinstance(value, Mapping):
        return all(map(_is_plain, value.values()))
    return all(map(_is_plain, value)) if isinstance(value, list) else not isinstance(value, Tagged)
