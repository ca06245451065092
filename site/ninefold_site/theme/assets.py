"""All that a site holds besides its pages: styles, scripts, first moves and Python."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.runtime.engine_files import engine_stylesheets
from ninefold_site.runtime.libraries import notices
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.runtime.python_files import PythonFiles, python_files
from ninefold_site.theme.colours import accent_style
from ninefold_site.theme.diagrams import Mermaid, gather_mermaid
from ninefold_site.theme.scripts import Scripts, gather_scripts

THEME = Path(__file__).parent
STYLESHEETS = (
    "theme",
    "layout",
    "course-map",
    "saved-work",
    "prose",
    "formulas",
    "code",
    "diagrams",
    "search",
)
LICENCES, PACKAGES = "assets/licences.txt", "assets/packages.json"


@dataclass(frozen=True)
class Assets:
    hashed: Mapping[str, bytes | Path]  # the files that are named for their content
    fixed: Mapping[str, bytes]  # those whose names never change
    icon: str
    style: str
    base_style: str  # the first sheet's text, for the pages that can link to nothing
    scripts: Scripts
    runtimes: Mapping[str, Mapping[str, object]]  # tell a worker what to fetch; none with no widget
    mermaid: Mermaid
    licences: str = LICENCES


def gather_assets(course: Course, lessons: Sequence[Lesson], offer: CourseOffer) -> Assets:
    """A course gets only what its widgets and diagrams need: with none, it needs no download."""
    widgets = [widget for lesson in lessons for widget in lesson.widgets]
    first_moves = {path: data for widget in widgets for path, data in widget.files.items()}
    editor = any(widget.has_editor for widget in widgets)
    offer = offer if editor else CourseOffer({}, {}, ())
    python = python_files(course, offer) if widgets else PythonFiles({}, {})
    scripts = gather_scripts(widgets=bool(widgets), editor=editor)
    mermaid = gather_mermaid(lessons)

    accent = accent_style(course.config.colour) if course.config.colour else ""
    sheets = [*(THEME / f"css/{name}.css" for name in STYLESHEETS), *engine_stylesheets()]
    css = [sheet.read_text("utf-8") for sheet in sheets]
    style = in_hashed_folder("site", {"site.css": "\n".join([*css, accent]).encode()})
    icon = in_hashed_folder("icon", {"icon.svg": (THEME / "icon.svg").read_bytes()})
    hashed = {**style, **icon, **scripts.files, **python.files, **mermaid.files, **first_moves}
    licences = {f"{package.name} {package.version}": package.licence for package in offer.packages}
    fixed = {
        "service-worker.js": scripts.service_worker,  # at the root: it serves only its own folder
        LICENCES: notices(
            {**scripts.licences, **mermaid.licences, **licences}, python=bool(widgets)
        ),
    }
    if offer.packages:
        fixed[PACKAGES] = _wheels(offer)
    logo = course.config.logo or next(iter(icon))
    return Assets(
        hashed | offer.archives,
        fixed,
        logo,
        next(iter(style)),
        css[0] + accent,
        scripts,
        python.runtimes,
        mermaid,
    )


def _wheels(offer: CourseOffer) -> bytes:
    """Where the packages came from, for an author who wants to pin or audit them."""
    wheels = [
        {"name": each.name, "version": each.version, "wheel": each.wheel, "sha256": each.sha256}
        for each in offer.packages
    ]
    return json.dumps({"format": 1, "packages": wheels}, indent=2).encode()
