"""A course as it lies on disk: its settings, its pages in order, and its other files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ninefold.locales import PACKAGES
from ninefold_site.course.config import FILE_NAME, Config, read_config
from ninefold_site.course.files import course_files
from ninefold_site.course.front_matter import split_front_matter
from ninefold_site.course.text import read_text
from ninefold_site.problems import Failure, Report, advice


@dataclass(frozen=True)
class Page:
    file: Path
    path: str  # within the course: en/a/b.md
    language: str
    name: str  # the same in every translation: a/b, or empty for the home page
    route: str  # where it is published: en/a/b/
    meta: Mapping[str, str]
    text: str


@dataclass(frozen=True)
class Course:
    folder: Path
    config: Config
    homes: Mapping[str, str]  # the route of each language's home page, the default language first
    pages: Sequence[Page]
    chapters: Sequence[Sequence[str]]  # the page names in each chapter of the config
    files: Mapping[str, Path]  # to publish as they are
    code: Mapping[str, str]  # the text of its Python files


def check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Failure(f"{folder}: there is no such folder. To start a course: ninefold new DIR")


def load_course(folder: Path, report: Report) -> Course:
    check_folder(folder)
    config = read_config(folder / FILE_NAME, report)
    paths = list(course_files(folder))
    markdown = sorted(filter(is_markdown, paths), key=_natural_order)
    if not markdown:
        raise Failure(f"{folder}: there is no Markdown here. Add a lesson, such as index.md.")
    homes = _homes(folder, config, markdown, report)
    files = {path: folder / path for path in paths if not is_markdown(path)}
    pages = _pages(folder, markdown, homes, report)
    for page in pages:
        for rival in page.route + "index.html", page.route.rstrip("/"):
            if rival in files:
                report.error(
                    page.file, 1, f"this page and {rival} would share an address. Rename one."
                )
    chapters = _chapters(folder, config, pages, report)
    return Course(folder, config, homes, pages, chapters, files, read_code(folder, report))


def read_code(folder: Path, report: Report) -> dict[str, str]:
    paths = (path for path in course_files(folder) if path.endswith(".py"))
    return {path: read_text(folder / path, report) for path in paths}


def is_markdown(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown"))


def _page_name(path: str) -> str:
    file = PurePosixPath(path)
    name = file.parent if file.stem.lower() in ("index", "readme") else file.with_suffix("")
    return "/".join(name.parts)


def _natural_order(path: str) -> list[str | int]:
    """Lesson 2 before lesson 10, and a folder's own page before the pages in it."""
    parts = re.split(r"([0-9]+)", _page_name(path).casefold().replace("/", "\0"))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _homes(folder: Path, config: Config, markdown: list[str], report: Report) -> dict[str, str]:
    tops = {path.partition("/")[0] for path in markdown if path.lower() != "readme.md"}
    languages = list(config.languages)
    if not languages:
        languages = [name for name in PACKAGES if name in tops] if tops <= set(PACKAGES) else []
    if len(languages) < 2 and (not tops or tops != set(languages)):
        return {languages[0] if languages else "en": ""}
    for language in set(languages) - tops:
        cause = f"“{language}” has no lessons. Put them in a folder named {language}/."
        report.error(folder / FILE_NAME, config.languages[language], cause)
    return {language: f"{language}/" for language in languages}


def _pages(folder: Path, markdown: list[str], homes: dict[str, str], report: Report) -> list[Page]:
    pages: dict[str, Page] = {}
    # Each README comes last, to give way to its folder's index.
    for path in sorted(markdown, key=_is_readme):
        file = folder / path
        language = next((name for name, home in homes.items() if path.startswith(home)), None)
        if language is None:
            if not _is_readme(path):
                where = ", ".join(homes.values())
                report.warn(file, 1, f"this page is not published. Move it into one of: {where}")
            continue
        name = _page_name(path.removeprefix(homes[language]))
        route = homes[language] + (name and f"{name}/")
        if rival := pages.get(route):
            if not (_is_readme(path) and PurePosixPath(rival.path).stem.lower() == "index"):
                report.error(file, 1, f"this and {rival.file} would be the same page. Rename one.")
            continue
        meta, text = split_front_matter(read_text(file, report), file, report)
        pages[route] = Page(file, path, language, name, route, meta, text)
    return sorted(pages.values(), key=lambda page: _natural_order(page.path))


def _is_readme(path: str) -> bool:
    return PurePosixPath(path).stem.lower() == "readme"


def _chapters(folder: Path, config: Config, pages: list[Page], report: Report) -> list[list[str]]:
    names = sorted({page.name for page in pages})
    chapters: list[list[str]] = []
    for chapter in config.chapters:
        chapters.append([])
        for listed, line in chapter.lessons.items():
            name = _page_name(listed if is_markdown(listed) else f"{listed.strip('/')}.md")
            if name not in names:
                cause = f"there is no lesson “{listed}”.{advice(name, list(filter(None, names)))}"
                report.error(folder / FILE_NAME, line, cause)
            elif any(name in earlier for earlier in chapters):
                report.error(folder / FILE_NAME, line, f"“{listed}” is listed twice. Keep one.")
            else:
                chapters[-1].append(name)
    return chapters
