"""The order of pages that a project lists, matched to the pages that the course has."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ninefold_site.course.mdbook import SUMMARY
from ninefold_site.course.pages import Page
from ninefold_site.course.project import Listed, Project, Stated
from ninefold_site.problems import Report, advice, counted

WEB_ADDRESS = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
ADVISED = 10  # each suggestion searches every page's name


@dataclass(frozen=True, eq=False)  # two sections may have the same title
class Section:
    title: str
    page: str | None = None  # the name of the page that heads it


Trail = tuple[Section, ...]  # the sections that a page is in, outermost first


@dataclass(frozen=True)
class Contents:
    trails: Mapping[str, Mapping[str, Trail]]  # by language, then by page name in reading order
    titles: Mapping[str, str]  # by the page's path
    hidden: Collection[str] = ()  # the names of pages that are published, and listed nowhere

    def of(self, language: str) -> Mapping[str, Trail]:
        """A language that has no list of its own follows the first that has."""
        return self.trails.get(language) or next(filter(None, self.trails.values()), {})

    def titled(self, page: Page) -> Page:
        """As in MkDocs, a listed title comes before that of the front matter."""
        title = self.titles.get(page.path)
        return replace(page, meta={**page.meta, "title": title}) if title else page


def match_contents(
    project: Project | None,
    pages: Sequence[Page],
    homes: Mapping[str, str],
    in_chapters: Collection[str],
    report: Report,
) -> Contents:
    """`in_chapters` are the names of the pages that course.toml places itself."""
    if not project:
        return Contents({}, {})
    by_path = {_plain_path(page.path): page for page in pages}
    matcher = _Matcher(by_path, next(iter(homes.values())), report, {name: {} for name in homes})
    matcher.add(project.contents, ())
    hidden = [page.name for page in pages if project.dialect.mdbook and page.path == SUMMARY]
    contents = Contents(matcher.trails, matcher.titles, hidden)
    if matcher.titles:
        known = {"", *hidden, *in_chapters}
        unlisted = [
            p for p in pages if p.name not in known and p.name not in contents.of(p.language)
        ]
        _note_unlisted([page for page in unlisted if not page.draft], project, report)
    return contents


def _note_unlisted(pages: Sequence[Page], project: Project, report: Report) -> None:
    if pages:
        listing = SUMMARY if project.dialect.mdbook else "the nav"
        cause = f"{listing} leaves out {counted(len(pages), 'page')}, starting with this one."
        report.note(pages[0].file, 1, f"{cause} The home page lists such pages last.")


@dataclass
class _Matcher:
    pages: Mapping[str, Page]  # by path
    default_home: str
    report: Report
    trails: dict[str, dict[str, Trail]]
    titles: dict[str, str] = field(default_factory=dict)
    misses: int = 0

    def add(self, entries: Iterable[Listed], trail: Trail) -> None:
        for entry in entries:
            page = self._page(entry.path) if entry.path else None
            within = trail
            if entry.children and (page or entry.title):
                within = (*trail, Section(entry.title, page.name if page else None))
            if page:
                self.trails[page.language][page.name] = within
                self.titles[page.path] = entry.title
            self.add(entry.children, within)

    def _page(self, listed: Stated) -> Page | None:
        path = _plain_path(listed.text)
        page = self.pages.get(path) or self.pages.get(self.default_home + path)
        if page and page.path not in self.titles:
            return page
        if page:
            cause = "is listed twice. It keeps its first place."
        elif WEB_ADDRESS.match(listed.text) or "#" in path:
            cause = "is left out of the outline, which lists only whole pages of the course."
        else:
            self.misses += 1
            cause = "is not a page of the course, and is left out."
            cause += advice(path, self.pages) if self.misses <= ADVISED else ""
        self.report.note(listed.file, listed.line, f"“{listed.text}” {cause}")
        return None


def _plain_path(path: str) -> str:
    return unicodedata.normalize("NFC", posixpath.normpath(path.replace("\\", "/")).lstrip("/"))
