"""Lessons set in the theme, with navigation, and the pages that every site has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ninefold.locales import Catalogue, closest_language, section
from ninefold_site.assets import Assets
from ninefold_site.course import Course, Page
from ninefold_site.lessons import Lesson
from ninefold_site.lessons.links import relative
from ninefold_site.output import Files

TEMPLATES = Environment(
    loader=PackageLoader("ninefold_site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Edition:
    """The course in one language."""

    language: str
    title: str
    home: Lesson
    chapters: Sequence[tuple[str, Sequence[Lesson]]]
    lessons: dict[str, Lesson]  # by name, in reading order, the home page first

    @property
    def say(self) -> Catalogue:
        return Catalogue(self.language)

    @property
    def language_name(self) -> str:
        borrowed = closest_language(self.language) == "en" != self.language.partition("-")[0]
        return self.language if borrowed else self.say("site.language_name")


def lay_out(course: Course, lessons: Sequence[Lesson], assets: Assets) -> Files:
    editions = [_edition(course, language, lessons) for language in course.homes]
    site = {"editions": editions, "assets": assets, "url": course.config.url}

    def render(template: str, route: str, **values: object) -> bytes:
        def absolute(target: str) -> str:
            return course.config.url + quote(target) if course.config.url else link(target)

        link = partial(relative, route=route)
        return (
            TEMPLATES.get_template(template)
            .render(site, link=link, absolute=absolute, **values)
            .encode()
        )

    files = {"404.html": render("404.html", "", edition=editions[0])}
    if editions[0].home.page.route:
        files["index.html"] = render("languages.html", "", edition=editions[0])
    for edition in editions:
        order = list(edition.lessons.values())
        for index, lesson in enumerate(order):
            files[lesson.page.route + "index.html"] = render(
                "lesson.html" if index else "home.html",
                lesson.page.route,
                edition=edition,
                lesson=lesson,
                previous=order[index - 1] if index > 1 else None,
                following=order[index + 1] if index + 1 < len(order) else None,
                phrases=section(edition.say.language, "loading"),
            )
    # An author's own 404.html, or chooser of languages, is kept.
    return {name: content for name, content in files.items() if name not in course.files}


def _edition(course: Course, language: str, lessons: Sequence[Lesson]) -> Edition:
    unlisted = {lesson.page.name: lesson for lesson in lessons if lesson.page.language == language}
    home = unlisted.pop("", None)
    title = course.config.title.into(language) or (
        home.title if home else course.folder.resolve().name
    )
    if home is None:
        page = Page(Path(), "", language, "", course.homes[language], {}, "")
        home = Lesson(page, title, Markup("<h1>{}</h1>").format(title), (), ())
    chapters = [
        (chapter.title.into(language), [unlisted.pop(name) for name in names if name in unlisted])
        for chapter, names in zip(course.config.chapters, course.chapters, strict=True)
    ]
    chapters = [chapter for chapter in [*chapters, ("", list(unlisted.values()))] if chapter[1]]
    order = [home, *(lesson for _, members in chapters for lesson in members)]
    return Edition(language, title, home, chapters, {lesson.page.name: lesson for lesson in order})
