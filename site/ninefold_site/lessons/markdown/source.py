"""Where some Markdown comes from, and what its dialect sets aside to be drawn afterwards."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ninefold.host import Catalogue
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.formulas import Formulas
from ninefold_site.problems import Report

MARK = re.compile("\ufdd0(?P<number>[0-9]+)\ufdd1")  # Unicode keeps these two for such uses


@dataclass(frozen=True)
class FencedBlock:
    label: str
    line: int
    body: list[str]
    closed: bool = True


@dataclass(frozen=True)
class Formula:
    tex: str
    written: str  # with its delimiters
    display: bool
    line: int = 0  # or 0, where the library keeps no lines
    warns: bool = True  # False where the first release drew no formula, so that a fault is a note


@dataclass
class Source:
    file: Path
    dialect: Dialect
    say: Catalogue
    report: Report
    formulas: Formulas = field(default_factory=Formulas)
    aside: list[FencedBlock | Formula] = field(default_factory=list)
    unclosed: list[FencedBlock] = field(default_factory=list)  # that came out as prose
    meta: dict[str, str] = field(default_factory=dict)  # from Python-Markdown's `meta` extension

    def warn(self, line: int, cause: str) -> None:
        self.report.warn(self.file, line, cause)

    def note(self, line: int, cause: str) -> None:
        self.report.note(self.file, line, cause)

    def set_aside(self, item: FencedBlock | Formula) -> str:
        """Gives the mark that stands for it."""
        self.aside.append(item)
        return f"\ufdd0{len(self.aside) - 1}\ufdd1"
