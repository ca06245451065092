"""Where some Markdown comes from."""

from dataclasses import dataclass
from pathlib import Path

from ninefold.host import Catalogue
from ninefold_site.problems import Report


@dataclass(frozen=True)
class Source:
    file: Path
    say: Catalogue
    report: Report

    def warn(self, line: int, cause: str) -> None:
        self.report.warn(self.file, line, cause)
