"""A course as it lies on disk: its settings, its pages in order, and its other files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from ninefold.host import LANGUAGES, PhraseTable
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course.aliases import read_aliases
from ninefold_site.course.config import FILE_NAME, Config, Wording, read_config
from ninefold_site.course.contents import Contents, match_contents
from ninefold_site.course.dialect import Dialect
from ninefold_site.course.files import course_files
from ninefold_site.course.finding_project import find_project, project_folder
from ninefold_site.course.language import note_if_chinese, stated_language
from ninefold_site.course.pages import Page, is_markdown, page_name, read_pages, with_stand_ins
from ninefold_site.course.phrase_files import read_phrases
from ninefold_site.course.text import read_text
from ninefold_site.problems import Failure, Report, advice

__all__ = [
    "Course",
    "Page",
    "check_folder",
    "is_markdown",
    "load_course",
    "project_folder",
    "read_code",
]


@dataclass(frozen=True)
class Course:
    folder: Path
    config: Config
    homes: Mapping[str, str]  # the route of each language's home page, the default language first
    pages: Sequence[Page]
    chapters: Sequence[Sequence[str]]  # the page names in each chapter of the config
    contents: Contents  # as mkdocs.yml or SUMMARY.md lists them
    files: Mapping[str, Path]  # to publish as they are
    code: Mapping[str, str]  # the text of its Python files
    phrases: Mapping[str, PhraseTable]  # by language: ours, with the course's own in their place
    dialect: Dialect
    aliases: Mapping[str, str]  # lessons' names, by their earlier names or a widget's `lesson#id`

    @cached_property
    def old_routes(self) -> dict[str, Page]:
        """Where each renamed lesson was once published."""
        pages = {(page.language, page.name): page for page in self.pages}
        return {
            f"{home}{old}/": pages[language, name]
            for old, name in self.aliases.items()
            for language, home in self.homes.items()
            if (language, name) in pages and "#" not in old
        }

    @cached_property
    def class_view_name(self) -> str:
        """It gives way to anything of the course's own."""
        paths = [*self.files, *self.old_routes, *(page.route for page in self.pages)]
        homes = self.homes.values()
        taken = {p.removeprefix(home).partition("/")[0].casefold() for p in paths for home in homes}
        names = (f"class-view-{number}" if number > 1 else "class-view" for number in count(1))
        return next(name for name in names if name not in taken)

    def class_view_route(self, language: str) -> str:
        return f"{self.homes[language]}{self.class_view_name}/"


def check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Failure(f"{folder}: there is no such folder. To start a course: ninefold new DIR")


def load_course(
    folder: Path, report: Report, cache: BuildCache, *, drafts: bool = False, encoding: str = ""
) -> Course:
    check_folder(folder)
    paths = list(course_files(folder))
    markdown = list(filter(is_markdown, paths))
    if not markdown:
        raise Failure(f"{folder}: there is no Markdown here. Add a lesson, such as index.md.")
    files = {path: folder / path for path in paths if not is_markdown(path)}
    config = read_config(folder / FILE_NAME, files, encoding, report)
    project = find_project(folder, encoding, report, cache)
    dialect = project.dialect if project else Dialect(folder)
    dialect = replace(dialect, name=config.markdown or dialect.name, encoding=encoding)
    if project and project.title and not config.title.by_language:
        config = replace(config, title=Wording({"": project.title}))
    named = _homes(folder, config, markdown, report)
    # The project's language only labels the pages. It never makes a folder of them a translation.
    stated = "" if named else stated_language(project, report)
    homes = named or {stated or "en": ""}
    written = read_pages(folder, markdown, homes, encoding, report, cache)
    # `mdbook init` writes "en" whatever the book is to be in.
    if not named and (not stated or (dialect.mdbook and stated == "en")):
        note_if_chinese(written, report)
    chapters = _chapters(folder, config, written, report)
    in_chapters = {name for chapter in chapters for name in chapter}
    contents = match_contents(project, written, homes, in_chapters, report)
    published = [contents.titled(page) for page in written if drafts or not page.draft]
    pages = with_stand_ins(published, homes)
    files = _without_shared_addresses(files, pages, report)
    code = _read_python(files, encoding, report)
    phrases = read_phrases(folder, list(homes), encoding, report, english_serves=stated)
    aliases = read_aliases(pages, homes, files, report)
    return Course(
        folder, config, homes, pages, chapters, contents, files, code, phrases, dialect, aliases
    )


def read_code(folder: Path, encoding: str, report: Report) -> dict[str, str]:
    return _read_python({path: folder / path for path in course_files(folder)}, encoding, report)


def _read_python(files: Mapping[str, Path], encoding: str, report: Report) -> dict[str, str]:
    python = (path for path in files if path.endswith(".py"))
    return {path: read_text(files[path], encoding, report) for path in python}


def _homes(folder: Path, config: Config, markdown: list[str], report: Report) -> dict[str, str]:
    """Empty if neither course.toml nor the folders name a language."""
    tops = {path.partition("/")[0] for path in markdown if path.lower() != "readme.md"}
    languages = list(config.languages)
    if not languages:
        languages = [name for name in LANGUAGES if name in tops] if tops <= set(LANGUAGES) else []
    if len(languages) < 2 and (not tops or tops != set(languages)):
        return dict.fromkeys(languages, "")
    for language in set(languages) - tops:
        cause = f"“{language}” has no lessons. Put them in a folder named {language}/."
        report.error(folder / FILE_NAME, config.languages[language], cause)
    return {language: f"{language}/" for language in languages}


def _without_shared_addresses(
    files: Mapping[str, Path], pages: list[Page], report: Report
) -> dict[str, Path]:
    """A page takes its address from any other file, and so links to that file lead to the page."""
    kept = dict(files)
    for page in pages:
        for rival in page.route + "index.html", page.route.rstrip("/"):
            if file := kept.pop(rival, None):
                cause = f"this is not published, as {page.path} has its address, and links to it"
                report.note(file, 1, f"{cause} lead there. To publish both, rename one.")
    return kept


def _chapters(folder: Path, config: Config, pages: list[Page], report: Report) -> list[list[str]]:
    names, placed = {page.name for page in pages}, set()
    chapters: list[list[str]] = []
    for chapter in config.chapters:
        chapters.append([])
        for listed, line in chapter.lessons.items():
            name = page_name(listed if is_markdown(listed) else f"{listed.strip('/')}.md")
            if name not in names:
                cause = f"there is no lesson “{listed}”.{advice(name, sorted(names - {''}))}"
                report.error(folder / FILE_NAME, line, cause)
            elif name in placed:
                report.error(folder / FILE_NAME, line, f"“{listed}” is listed twice. Keep one.")
            else:
                placed.add(name)
                chapters[-1].append(name)
    return chapters
