"""course.toml, which is optional, as is everything in it."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ninefold_site.course.text import line_of, read_text
from ninefold_site.problems import Report, advice

FILE_NAME = "course.toml"
FORMAT = 1
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
URL = re.compile(r"https?://[^\s?#]+")
COLOUR = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
SOURCE = re.compile(r"[\w.:/*'+=-]+")  # of a content security policy
SETTINGS = (
    *("format", "title", "url", "languages", "markdown", "chapters", "packages"),
    *("logo", "colour", "css", "script-sources"),
)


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
    logo: str = ""
    colour: str = ""
    css: tuple[str, ...] = ()
    script_sources: tuple[str, ...] = ()
    markdown: Literal["github", "mkdocs"] | None = None
    packages: Mapping[str, int] = field(default_factory=dict)  # each with its line


def read_config(file: Path, files: Collection[str], encoding: str, report: Report) -> Config:
    """`files` are those of the course, which settings may name."""
    if not file.is_file():
        return Config()
    table, text = read_toml(file, encoding, report)
    return _Settings(file, text, files, report).config(table)


def read_toml(file: Path, encoding: str, report: Report) -> tuple[dict[str, Any], str]:
    text = read_text(file, encoding, report)
    try:
        return tomllib.loads(text), text
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)  # the other place is the end of the document
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        lines = text.split("\n")
        report.error(file, line, f"{cause}. {_toml_advice(lines[line - 1])}")
        return {}, text


def _toml_advice(line: str) -> str:
    """What a word processor, a web page or a Chinese keyboard leaves in a file is hard to see."""
    if line.startswith("```"):
        return "Remove the ``` lines around the settings."
    if stray := re.search(r"[^\x00-\x7f]", re.sub(r"""\".*?\"|'.*?'|#.*""", "", line)):
        name = unicodedata.name(stray[0], "character").lower()
        return f"The line has “{stray[0]}” ({name}). Use plain spaces, quotes and commas."
    return 'A setting looks like this: title = "My course".'


@dataclass(frozen=True)
class _Settings:
    file: Path
    text: str
    files: Collection[str]
    report: Report

    def config(self, table: dict[str, Any]) -> Config:
        self._refuse_unknown(table, SETTINGS)
        if table.get("format", FORMAT) != FORMAT:
            self._error("format", f"this Ninefold reads format {FORMAT}. Upgrade Ninefold.")
        url = self._text(table, "url", URL, "a whole address", "https://example.org/maths/")
        chapters = table.get("chapters", [])
        if not isinstance(chapters, list) or not all(isinstance(c, dict) for c in chapters):
            self._error("chapters", "begin each chapter with a line [[chapters]].")
            chapters = []
        logo = self._text(table, "logo", re.compile(".+"), "a picture's name", "logo.png")
        css = tuple(self._names(table, "css", '["extra.css"]'))
        for key, name in [("logo", logo), *(("css", name) for name in css)]:
            if name and name not in self.files:
                self._error(key, f"the course has no file “{name}”.{advice(name, self.files)}")
        return Config(
            self._wording(table),
            url and url.rstrip("/") + "/",
            self._matching(table, "languages", LANGUAGE_TAG, "a language tag", "en or zh-Hans"),
            tuple(map(self._chapter, chapters)),
            logo,
            self._text(table, "colour", COLOUR, "a colour", "#2257c5"),
            css,
            tuple(self._matching(table, "script-sources", SOURCE, "a source", "https://a.org")),
            self._dialect(table),
            self._names(table, "packages", '["networkx==3.7"]'),
        )

    def _dialect(self, table: dict[str, Any]) -> Literal["github", "mkdocs"] | None:
        name = table.get("markdown")
        if name in (None, "github", "mkdocs"):
            return name
        self._error("markdown", 'this must be "github" or "mkdocs".')
        return None

    def _chapter(self, table: dict[str, Any]) -> Chapter:
        self._refuse_unknown(table, ("title", "lessons"))
        return Chapter(self._wording(table), self._names(table, "lessons", '["first", "second"]'))

    def _wording(self, table: dict[str, Any]) -> Wording:
        title = table.get("title", {})
        if isinstance(title, str):
            return Wording({"": title})
        if isinstance(title, dict) and all(isinstance(text, str) for text in title.values()):
            return Wording(title)
        cause = 'this must be text in quotes, or one a language: title.en = "…".'
        self._error("title", cause, title)
        return Wording()

    def _text(
        self, table: dict[str, Any], key: str, form: re.Pattern[str], what: str, example: str
    ) -> str:
        text = table.get(key, "")
        if isinstance(text, str) and (not text or form.fullmatch(text)):
            return text
        self._error(key, f'this must be {what}, such as "{example}".')
        return ""

    def _matching(
        self, table: dict[str, Any], key: str, form: re.Pattern[str], what: str, example: str
    ) -> dict[str, int]:
        names = self._names(table, key, json.dumps(example.split(" or ")))
        for name in [name for name in names if not form.fullmatch(name)]:
            cause = f"“{name}” is not {what}. Use one such as {example}."
            self.report.error(self.file, names.pop(name), cause)
        return names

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
        number = lines[0][0] if lines else line_of(self.text, key)
        self.report.error(self.file, number, f"{key}: {cause}")
