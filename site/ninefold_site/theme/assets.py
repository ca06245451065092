"""All that a site holds besides its pages: styles, scripts, first moves and Python."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.runtime.libraries import notices
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.runtime.python_files import PythonFiles, python_files
from ninefold_site.theme.diagrams import Mermaid, gather_mermaid
from ninefold_site.theme.manifest import Icon, app_icons
from ninefold_site.theme.scripts import Scripts, gather_scripts
from ninefold_site.theme.styles import Styles, gather_styles

THEME = Path(__file__).parent
LICENCES, PACKAGES = "assets/licences.txt", "assets/packages.json"


@dataclass(frozen=True)
class Assets:
    hashed: Mapping[str, bytes | Path]  # the files that are named for their content
    fixed: Mapping[str, bytes]  # those whose names never change
    icon: str
    app_icons: Sequence[Icon]
    styles: Styles
    scripts: Scripts
    python: PythonFiles
    mermaid: Mermaid
    licences: str = LICENCES


def gather_assets(course: Course, lessons: Sequence[Lesson], offer: CourseOffer) -> Assets:
    """A course gets only what its widgets and diagrams need: with none, it needs no download."""
    widgets = [widget for lesson in lessons for widget in lesson.widgets]
    first_moves = {path: data for widget in widgets for path, data in widget.files.items()}
    sheets = {path: data for lesson in lessons for path, data in lesson.sheets.items()}
    tasks = any(lesson.tasks for lesson in lessons)
    editor = any(widget.has_editor for widget in widgets)
    offer = offer if editor else CourseOffer({}, {}, ())
    python = python_files(course, offer) if widgets else PythonFiles()
    scripts = gather_scripts(widgets=bool(widgets), editor=editor, tasks=tasks)
    mermaid = gather_mermaid(lessons)
    styles = gather_styles(course, lessons)

    icon = in_hashed_folder("icon", {"icon.svg": (THEME / "icon.svg").read_bytes()})
    hashed = {**styles.files, **icon, **scripts.files, **python.files, **mermaid.files}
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
    icon_files, icons = app_icons(course.config.logo)
    hashed |= first_moves | sheets | icon_files
    return Assets(hashed | offer.archives, fixed, logo, icons, styles, scripts, python, mermaid)


def _wheels(offer: CourseOffer) -> bytes:
    """Where the packages came from, for an author who wants to pin or audit them."""
    wheels = [
        {"name": each.name, "version": each.version, "wheel": each.wheel, "sha256": each.sha256}
        for each in offer.packages
    ]
    return json.dumps({"format": 1, "packages": wheels}, indent=2).encode()
