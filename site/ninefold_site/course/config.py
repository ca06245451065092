"""course.toml, which is optional, as is everything in it."""

import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ninefold_site.course.text import line_of, read_text
from ninefold_site.problems import Report, advice

FILE_NAME = "course.toml"
FORMAT = 1
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")


@dataclass(frozen=True)
class Wording:
    """Text by language; the first serves any language that has none of its own."""

    by_language: Mapping[str, str] = field(default_factory=dict)

    def into(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()), "")


@dataclass(frozen=True)
class Chapter:
    title: Wording
    lessons: Mapping[str, int]  # each name, with the line that lists it


@dataclass(frozen=True)
class Config:
    title: Wording = Wording()
    url: str = ""
    languages: Mapping[str, int] = field(default_factory=dict)  # each with its line
    chapters: tuple[Chapter, ...] = ()


def read_config(file: Path, report: Report) -> Config:
    if not file.is_file():
        return Config()
    text = read_text(file, report)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)  # the other place is the end of the document
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        report.error(file, line, f'{cause}. A setting looks like this: title = "My course".')
        return Config()
    return _Reader(file, text, report).config(table)


@dataclass(frozen=True)
class _Reader:
    file: Path
    text: str
    report: Report

    def config(self, table: dict[str, Any]) -> Config:
        self._refuse_unknown(table, ("format", "title", "url", "languages", "chapters"))
        if table.get("format", FORMAT) != FORMAT:
            self._error("format", f"this Ninefold reads format {FORMAT}. Upgrade Ninefold.")
        url = table.get("url", "")
        if not isinstance(url, str) or not re.fullmatch(r"(https?://[^\s?#]+)?", url):
            self._error(
                "url", 'this must be a whole address, such as "https://example.org/maths/".'
            )
            url = ""
        languages = self._names(table, "languages", '["en", "zh-Hans"]')
        for language in [name for name in languages if not LANGUAGE_TAG.fullmatch(name)]:
            cause = f"“{language}” is not a language tag. Use one such as en or zh-Hans."
            self.report.error(self.file, languages.pop(language), cause)
        chapters = table.get("chapters", [])
        if not isinstance(chapters, list) or not all(isinstance(c, dict) for c in chapters):
            self._error("chapters", "begin each chapter with a line [[chapters]].")
            chapters = []
        return Config(
            self._wording(table),
            url and url.rstrip("/") + "/",
            languages,
            tuple(map(self._chapter, chapters)),
        )

    def _chapter(self, table: dict[str, Any]) -> Chapter:
        self._refuse_unknown(table, ("title", "lessons"))
        return Chapter(self._wording(table), self._names(table, "lessons", '["first", "second"]'))

    def _wording(self, table: dict[str, Any]) -> Wording:
        title = table.get("title", {})
        if isinstance(title, str):
            return Wording({"": title})
        if isinstance(title, dict) and all(isinstance(text, str) for text in title.values()):
            return Wording(title)
        self._error(
            "title", 'this must be text in quotes, or one a language: title.en = "…".', title
        )
        return Wording()

    def _names(self, table: dict[str, Any], key: str, example: str) -> dict[str, int]:
        names = table.get(key, [])
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return {name: line_of(self.text, f'"{name}"', f"'{name}'") for name in names}
        self._error(key, f"this must be a list of names in quotes, such as {example}.", names)
        return {}

    def _refuse_unknown(self, table: dict[str, Any], known: Collection[str]) -> None:
        for key in table:
            if key not in known:
                self._error(key, f"there is no such setting here.{advice(key, known)}")

    def _error(self, key: str, cause: str, value: object = "") -> None:
        # Chapters repeat their keys, so prefer a line that also shows the value.
        starts = re.compile(rf"""\s*\[*["']?{re.escape(key)}\b""")
        lines = [(n, line) for n, line in enumerate(self.text.split("\n"), 1) if starts.match(line)]
        lines.sort(key=lambda numbered: str(value) not in numbered[1])
        self.report.error(
            self.file, lines[0][0] if lines else line_of(self.text, key), f"{key}: {cause}"
        )
