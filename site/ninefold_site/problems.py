"""What is wrong with a course, gathered so that an author sees all of it at once."""

import sys
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from ninefold.host import Catalogue, CodeFault, suggestion

T = TypeVar("T")
PROGRESS_SECONDS = 3


class Failure(Exception):
    """A job that could not be done, with a message fit to print as it is."""


@dataclass(frozen=True, order=True)
class Problem:
    file: Path
    line: int
    cause: str
    level: Literal["error", "warning", "note"] = "error"

    def __str__(self) -> str:
        label = "" if self.level == "error" else f"{self.level}: "
        return f"{self.file}:{self.line}: {label}{self.cause}"


@dataclass
class Report:
    problems: set[Problem] = field(default_factory=set)

    def error(self, file: Path, line: int, cause: str) -> None:
        self.problems.add(Problem(file, line, cause))

    def warn(self, file: Path, line: int, cause: str) -> None:
        self.problems.add(Problem(file, line, cause, "warning"))

    def note(self, file: Path, line: int, cause: str) -> None:
        """Never stops a build, so a course that an earlier release passed strictly still passes."""
        self.problems.add(Problem(file, line, cause, "note"))

    def fault(self, course: Path, fault: CodeFault) -> None:
        self.error(course / fault.file, fault.line, Catalogue()(fault.cause))

    def conclude(self, *, strict: bool) -> None:
        """Raises if the build must stop, and otherwise prints the warnings and notes."""
        lines = [str(problem) for problem in sorted(self.problems)]
        stopping = ("error", "warning") if strict else ("error",)
        fatal = [problem for problem in self.problems if problem.level in stopping]
        if fatal:
            lines.append(f"{counted(len(fatal), 'problem')} to fix; nothing was written.")
            raise Failure("\n".join(lines))
        for line in lines:
            tell(line)


def tell(news: str) -> None:
    """Progress and warnings go to standard error, which leaves standard output to results."""
    print(f"{news}\n", end="", file=sys.stderr, flush=True)  # in one piece, as threads call this


def with_progress(results: Iterable[T], total: int, things: str) -> Iterator[T]:
    """Says now and then how far slow work has got. Quick work says nothing."""
    last = time.monotonic()
    for done, result in enumerate(results, 1):
        if time.monotonic() - last > PROGRESS_SECONDS and done < total:
            tell(f"{done:,} of {total:,} {things}...")
            last = time.monotonic()
        yield result


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def advice(word: str, known: Collection[str]) -> str:
    """A suggestion for a wrong word, unless it would be a list too long to read."""
    phrase = suggestion(word, known)
    unhelpful = "choices" in phrase.values and not 0 < len(known) <= 12
    return "" if unhelpful else " " + Catalogue()(phrase)
