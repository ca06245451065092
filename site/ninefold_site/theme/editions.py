"""The course in each language: its title, its chapters and the order of reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from ninefold.host import Catalogue
from ninefold_site.course import Course, Page
from ninefold_site.lessons import Lesson

# A page lists only the lessons near it, or a site would grow with the square of its pages.
OUTLINED = 40

Chapters = list[tuple[str, list[Lesson]]]


@dataclass(frozen=True)
class Edition:
    language: str
    title: str
    order: Sequence[Lesson]  # the home page first
    chapter_of: Mapping[str, str]  # the title of each lesson's chapter, by the lesson's name

    @property
    def home(self) -> Lesson:
        return self.order[0]

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        return {lesson.page.name: lesson for lesson in self.order}

    @cached_property
    def say(self) -> Catalogue:
        return Catalogue(self.language)

    @property
    def language_name(self) -> str:
        name = self.say("site.language_name")
        borrowed = name == "English" and self.language.partition("-")[0] != "en"
        return self.language if borrowed else name

    @property
    def direction(self) -> str:
        return "rtl" if self.language.partition("-")[0] in ("ar", "fa", "he", "ur") else "ltr"

    @property
    def chapters(self) -> Chapters:
        return self._grouped(self.order[1:])

    @property
    def is_long(self) -> bool:
        return len(self.order) - 1 > OUTLINED

    def chapters_near(self, index: int) -> Chapters:
        first = max(1, min(index - OUTLINED // 2, len(self.order) - OUTLINED))
        return self._grouped(self.order[first : first + OUTLINED])

    def _grouped(self, lessons: Sequence[Lesson]) -> Chapters:
        runs = groupby(lessons, lambda lesson: self.chapter_of[lesson.page.name])
        return [(title, list(members)) for title, members in runs]


def make_edition(course: Course, language: str, lessons: Sequence[Lesson]) -> Edition:
    own = {lesson.page.name: lesson for lesson in lessons if lesson.page.language == language}
    home = own.pop("", None)
    fallback = home.title if home else course.folder.resolve().name
    title = course.config.title.into(language) or fallback
    if home is None:
        page = Page(Path(), "", language, "", course.homes[language], {}, "")
        home = Lesson(page, title, Markup("<h1>{}</h1>").format(title), (), ())
    chapter_of = {
        name: chapter.title.into(language)
        for chapter, names in zip(course.config.chapters, course.chapters, strict=True)
        for name in names
        if name in own
    }
    # Where course.toml is silent, each folder is a chapter, named by its own page.
    folders = {name.partition("/")[0] for name in own if "/" in name}
    tops = {name: name.partition("/")[0] for name in own if name not in chapter_of}
    chapter_of |= {name: "" for name, top in tops.items() if top not in folders}
    for name, top in tops.items():
        chapter_of.setdefault(name, own[top].title if top in own else top)
    return Edition(language, title, [home, *(own[name] for name in chapter_of)], chapter_of)
