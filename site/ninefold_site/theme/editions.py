"""The course in each language: its title, its sections and the order of reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from markupsafe import Markup

from ninefold.host import Catalogue
from ninefold_site.course import Course, Page
from ninefold_site.course.contents import Section, Trail
from ninefold_site.lessons import Lesson
from ninefold_site.theme.outline import Chapters, Members, Outline
from ninefold_site.theme.styles import class_view_kinds, home_kinds

# A page lists only the lessons near it, or a site would grow with the square of its pages.
OUTLINED = 40


@dataclass(frozen=True)
class Edition:
    language: str
    title: str
    order: Sequence[Lesson]  # every page, with the home page first
    reading: Sequence[Lesson]  # those that Previous and Next lead through
    others: Sequence[Lesson]  # those that the project's own list leaves out
    trails: Mapping[str, Trail]  # by the lesson's name
    is_listed: bool  # by mkdocs.yml or SUMMARY.md
    class_view: Lesson | None  # the page, with no text of its own, if the course sets any task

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
    def is_long(self) -> bool:
        return len(self._outlined) > OUTLINED

    @property
    def contents(self) -> Members:
        """For the home page, which leaves itself out."""
        return self._outline.nested([one for one in self._outlined if one is not self.home])

    @property
    def first_with_tasks(self) -> Lesson | None:
        """Where the home page invites a new reader to start."""
        numbered = (one for one in self.reading if one.page.numbered and one is not self.home)
        return next((lesson for lesson in numbered if lesson.tasks), None)

    def counterpart(self, lesson: Lesson) -> Lesson:
        """The same page in this language, or else the home page."""
        if self.class_view and lesson.page.name == self.class_view.page.name:
            return self.class_view
        return self.lessons.get(lesson.page.name, self.home)

    def chapters_near(self, lesson: Lesson) -> Chapters:
        place = self._places.get(lesson.page.name, 0)
        lessons = self.reading if place < len(self.reading) else self._outlined
        first = max(0, min(place - OUTLINED // 2, len(lessons) - OUTLINED))
        return self._outline.chapters(lessons[first : first + OUTLINED])

    def neighbour(self, lesson: Lesson, step: int) -> Lesson | None:
        places, place = range(len(self.reading)), self._places.get(lesson.page.name, -1)
        return self.reading[place + step] if place in places and place + step in places else None

    @cached_property
    def _outlined(self) -> list[Lesson]:
        return [*self.reading, *self.others]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {lesson.page.name: place for place, lesson in enumerate(self._outlined)}

    @property
    def _outline(self) -> Outline:
        return Outline(self.lessons, self.trails)


def make_edition(course: Course, language: str, lessons: Sequence[Lesson]) -> Edition:
    own = {lesson.page.name: lesson for lesson in lessons if lesson.page.language == language}
    home = own.pop("", None)
    fallback = home.title if home else course.folder.resolve().name
    title = course.config.title.into(language) or fallback
    if home is None:
        page = Page(Path(), "", language, "", course.homes[language], {}, "")
        home = Lesson(page, title, Markup("<h1>{}</h1>").format(title), (), ())
    pages = {"": replace(home, figure_kinds=home_kinds(home.figure_kinds, lessons)), **own}
    listed = course.contents.of(language)
    placed = _in_chapters(course, language)
    if placed and "" in listed:  # course.toml's chapters start after the home page
        placed = {"": (), **placed}
    placed |= {name: trail for name, trail in listed.items() if name not in placed}
    placed = {name: trail for name, trail in placed.items() if name in pages}
    loose = [name for name in own if name not in placed and name not in course.contents.hidden]
    others = _in_folders(loose, own)
    if listed:
        other_pages = Section(Catalogue(language)("site.other_pages"))
        others = {name: (other_pages, *trail) for name, trail in others.items()}
    else:
        placed, others = placed | others, {}
    return Edition(
        language,
        title,
        order=[pages[name] for name in dict.fromkeys(["", *placed, *others, *own])],
        reading=[pages[name] for name in placed],
        others=[pages[name] for name in others],
        trails=placed | others,
        is_listed=bool(listed),
        class_view=_class_view(course, language, lessons),
    )


def _class_view(course: Course, language: str, lessons: Sequence[Lesson]) -> Lesson | None:
    name, kinds = course.class_view_name, class_view_kinds(lessons)
    page = Page(Path(), "", language, name, course.class_view_route(language), {}, "")
    title = Catalogue(language)("class.title")
    return Lesson(page, title, "", (), (), figure_kinds=kinds) if kinds else None


def _in_chapters(course: Course, language: str) -> dict[str, Trail]:
    trails: dict[str, Trail] = {}
    for chapter, names in zip(course.config.chapters, course.chapters, strict=True):
        title = chapter.title.into(language)
        trails |= dict.fromkeys(filter(None, names), (Section(title),) if title else ())
    return trails


def _in_folders(names: Sequence[str], lessons: Mapping[str, Lesson]) -> dict[str, Trail]:
    """Each folder is a section, named by its own page. Pages in no folder come first."""
    unplaced, sections = set(names), {}
    for folder in {folder for name in lessons for folder in _folders_to(name)[:-1]}:
        title = lessons[folder].title if folder in lessons else folder.rpartition("/")[2]
        headed = "/" in folder and folder in unplaced  # a chapter has its own page as its first
        sections[folder] = Section(title, folder if headed else None)
    trails = {
        name: tuple(sections[folder] for folder in _folders_to(name) if folder in sections)
        for name in names
    }
    return dict(sorted(trails.items(), key=lambda item: bool(item[1])))


def _folders_to(name: str) -> list[str]:
    """For a/b/c: a, a/b and a/b/c."""
    return list(accumulate(name.split("/"), "{}/{}".format))
