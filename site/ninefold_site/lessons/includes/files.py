"""Reading the files that a page includes. They must lie within its project."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.course import Page
from ninefold_site.course.dialect import Dialect
from ninefold_site.course.text import read_text
from ninefold_site.problems import Report

MOST_INCLUDES = 2_000  # for one page; files that include each other twice would never end
MOST_BYTES = 20_000_000  # read for one page, each file as often as it is included


class TooMuch(Exception):
    """The page includes more than its limit."""


@dataclass(frozen=True)
class Included:
    """A line of a page that has had its files included."""

    text: str
    page_line: int
    files: tuple[Path, ...]  # those that it may have come from; none if it is the page's own


class ProjectFiles:
    def __init__(self, page: Page, dialect: Dialect, report: Report) -> None:
        self.page, self.course = page.file, page.course_folder
        self.dialect, self.report = dialect, report
        self.texts: dict[Path, str | None] = {}
        self.page_line = 1  # of the include that is being read
        self._read: list[Path] = []  # for that include
        self._count = self._bytes = 0

    def note(self, cause: str) -> None:
        self.report.note(self.page, self.page_line, cause)

    def find(self, name: str, folders: Iterable[Path]) -> Path | None:
        """The file of this name in the first folder that has it. If none has, that is noted."""
        cause = "there is no such file"
        for folder in folders:
            file = Path(os.path.normpath(folder / name))
            if not _is_within(file, self.dialect.project):
                cause = "it is outside the project"
            elif os.path.isfile(file):  # noqa: PTH113  (Path.is_file raises on a name too long)
                return file
            else:
                self.texts[file] = None
        if "://" in name:
            cause = "nothing is fetched"
        self.note(f"“{name}” is not included: {cause}.")
        return None

    def read(self, file: Path) -> str:
        self._count += 1
        self._bytes += file.stat().st_size
        if self._count > MOST_INCLUDES or self._bytes > MOST_BYTES:
            limit = f"{MOST_INCLUDES:,} includes or {MOST_BYTES:,} bytes"
            raise TooMuch(f"the page passes its limit of {limit} here. Split it into several.")
        if self.texts.get(file) is None:
            found = Report()
            self.texts[file] = read_text(file, self.dialect.encoding, found)
            for problem in found.problems:
                self.report.note(problem.file, problem.line, problem.cause)
        self._read.append(file)
        return self.texts[file] or ""

    def take(self, lines: Iterable[str]) -> Iterator[Included]:
        """The lines that the page's current line came to, with the files read for them."""
        files, self._read = tuple(dict.fromkeys(self._read)), []
        return (Included(line, self.page_line, files) for line in lines)


def are_unchanged(texts: Mapping[Path, str | None], encoding: str) -> bool:
    return all(
        (read_text(file, encoding, Report()) if os.path.isfile(file) else None) == text  # noqa: PTH113
        for file, text in texts.items()
    )


def _is_within(file: Path, project: Path) -> bool:
    """Where links lead counts. Git's own folder may hold a workflow's token."""
    real, top = Path(os.path.realpath(file)), project.resolve()
    return real.is_relative_to(top) and ".git" not in real.relative_to(top).parts
