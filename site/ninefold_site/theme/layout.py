"""Lessons set in the theme, with navigation, and the pages that every site has."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from urllib.parse import quote

from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.lessons.links import relative
from ninefold_site.runtime.engine_parts import Forecast, forecast, modules_for
from ninefold_site.theme.assets import Assets
from ninefold_site.theme.editions import Edition, make_edition
from ninefold_site.theme.fingerprints import fingerprints
from ninefold_site.theme.manifest import manifest
from ninefold_site.theme.policy import policy, script_hash
from ninefold_site.theme.qr_code import qr_code
from ninefold_site.theme.short_code import with_short_code_unbroken
from ninefold_site.theme.syllabus import make_syllabus
from ninefold_site.theme.templating import Templates

OFFLINE_PAGE = "assets/offline.html"


@dataclass(frozen=True)
class Layout:
    course: Course
    editions: Sequence[Edition]
    assets: Assets
    templates: Templates
    url: str

    def render(self, template: str, route: str, **values: object) -> bytes:
        def absolute(target: str) -> str:
            return self.url + quote(target) if self.url else link(target)

        link = partial(relative, route=route)
        shared = {
            "config": self.course.config,
            "editions": self.editions,
            "edition": self.editions[0],
            "assets": self.assets,
            "url": self.url,
            "link": link,
            "absolute": absolute,
            "policy": partial(policy, self.course),
            "script_hash": script_hash,
            "qr_code": qr_code,
            "with_short_code_unbroken": with_short_code_unbroken,
        }
        return self.templates.render(template, shared | values).encode()

    def lesson(self, edition: Edition, index: int) -> bytes:
        lesson = edition.order[index]
        return self.render(
            "lesson.html" if index else "home.html",
            lesson.page.route,
            edition=edition,
            lesson=lesson,
            index=index,
            previous=edition.neighbour(lesson, -1),
            following=edition.neighbour(lesson, 1),
            manifest=manifest(edition, self.assets.app_icons)[0],
            settings=self._settings(lesson, edition),
        )

    def class_view(self, edition: Edition, page: Lesson) -> bytes:
        settings = self._settings(page, edition)
        settings["phrases"] = {**self._phrases(edition), **edition.say.phrases["class_page"]}
        return self.render(
            "class-view.html",
            page.page.route,
            edition=edition,
            lesson=page,
            index=None,
            manifest=manifest(edition, self.assets.app_icons)[0],
            settings=settings | {"needsLibrary": True},
            syllabus=asdict(make_syllabus(self.course, self.editions, edition)),
        )

    def _phrases(self, edition: Edition) -> dict[str, object]:
        phrases = edition.say.phrases
        return {**phrases["page"], **(phrases["loading"] if self.assets.python.files else {})}

    def _settings(self, lesson: Lesson, edition: Edition) -> dict[str, object]:
        """What static/js/page/settings.js reads."""
        own_code = self._forecast(lesson)
        modules = modules_for(widget.fence.kind for widget in lesson.widgets) | own_code.modules
        runtime = self.assets.python.runtime(edition.language, modules)
        return {
            "root": relative("", lesson.page.route),
            "page": lesson.page.name,
            "aliases": self.course.aliases,
            "folder": lesson.page.folder,
            "fingerprints": fingerprints(lesson, self.editions),
            "early": lesson.opens_with_a_widget,
            "languages": {other.language: other.language_name for other in self.editions},
            "editor": self.assets.scripts.editor,
            "runtime": runtime,
            "needsLibrary": own_code.needs_library or any(w.has_editor for w in lesson.widgets),
            "phrases": self._phrases(edition),
            "sheets": next(iter(lesson.sheets), None),
        }

    def _forecast(self, lesson: Lesson) -> Forecast:
        values = (value for widget in lesson.widgets for value in widget.options.values())
        return forecast(re.findall(r"[\w-]+", " ".join(values)), self.course.code)


def lay_out(
    course: Course, lessons: Sequence[Lesson], assets: Assets, templates: Templates, url: str
) -> dict[str, Callable[[], bytes]]:
    """Each page is set only when it is asked for, so `serve` sets only those that are visited."""
    editions = [make_edition(course, language, lessons) for language in course.homes]
    layout = Layout(course, editions, assets, templates, url)
    extras = {"404.html": "404.html", OFFLINE_PAGE: "offline.html"}
    if editions[0].home.page.route:
        extras["index.html"] = "languages.html"
    if url:  # a sitemap may hold only whole addresses
        extras["sitemap.xml"] = "sitemap.xml"
    pages: dict[str, Callable[[], bytes]] = {
        path: partial(layout.render, template, "") for path, template in extras.items()
    }
    for edition in editions:
        path, content = manifest(edition, assets.app_icons)
        pages[path] = partial(bytes, content)
        for index, lesson in enumerate(edition.order):
            pages[lesson.page.route + "index.html"] = partial(layout.lesson, edition, index)
        if view := edition.class_view:
            pages[view.page.route + "index.html"] = partial(layout.class_view, edition, view)
        for route, page in course.old_routes.items():
            if page.language == edition.language:
                moved = {"edition": edition, "lesson": edition.lessons[page.name]}
                pages[route + "index.html"] = partial(layout.render, "moved.html", route, **moved)
    return pages
