"""A page with the files that it includes, as MkDocs' snippets or mdBook's links name them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ninefold_site.course import Page
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.includes.files import Included, ProjectFiles, TooMuch
from ninefold_site.lessons.includes.mdbook import mdbook_lines
from ninefold_site.problems import Problem, Report


@dataclass(frozen=True)
class WholePage:
    file: Path
    text: str
    lines: Sequence[Included] = ()  # none if the text is the page's own
    files: Mapping[Path, str | None] = field(default_factory=dict)  # None for a missing one

    def page_line(self, line: int) -> int:
        """For an included line, that of its include."""
        return self._at(line).page_line if self.lines else line

    def place(self, line: int) -> tuple[Path, int]:
        """The file and line in which the author wrote a line of the whole text."""
        if self.lines and (words := self._at(line).text.strip()):
            for file in reversed(self._at(line).files):
                lines = [other.strip() for other in (self.files[file] or "").split("\n")]
                if words in lines:
                    return file, lines.index(words) + 1
        return self.file, self.page_line(line)

    def placed(self, problem: Problem) -> Problem:
        """The first release read no included file, so a warning about one is only a note."""
        if problem.file != self.file or not self.lines:
            return problem
        file, line = self.place(problem.line)
        softened = problem.level == "warning" and self._at(problem.line).files
        return replace(problem, file=file, line=line, level="note" if softened else problem.level)

    def _at(self, line: int) -> Included:
        return self.lines[min(line, len(self.lines)) - 1]


def with_includes(page: Page, dialect: Dialect, report: Report) -> WholePage:
    files = ProjectFiles(page, dialect, report)
    snippets = dialect.extension("pymdownx.snippets")
    try:
        if dialect.mdbook and "{{" in page.text:
            lines = list(mdbook_lines(page.text, files))
        elif snippets and ("8<-" in page.text or snippets.options.get("auto_append")):
            from ninefold_site.lessons.includes.snippets import snippet_lines  # a slow import

            lines = list(snippet_lines(page.text, snippets, files))
        else:
            return WholePage(page.file, page.text)
    except TooMuch as excess:
        report.error(page.file, files.page_line, str(excess))
        return WholePage(page.file, "", files=files.texts)
    return WholePage(page.file, "\n".join(line.text for line in lines), lines, files.texts)
