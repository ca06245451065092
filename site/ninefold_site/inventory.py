"""What a page needs to save the course for offline use: each file, and the language it is for."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.theme.assets import Assets
from ninefold_site.theme.search_index import language_of_index

INVENTORY, SIZES = "assets/ninefold-inventory.json", "assets/ninefold-sizes.json"
# Pages from 0.1 that are still open ask for this name, so it is written too if it is free.
OLD_INVENTORY = "assets/inventory.json"

Languages = Mapping[str, Collection[str]]  # by path. A file that is not here is for all of them


def inventory_files(
    course: Course, lessons: Sequence[Lesson], assets: Assets, site: Path
) -> dict[str, bytes]:
    """For a site that is otherwise complete."""
    tags, languages = course.homes, _languages_of_files(course, lessons, assets)
    entries: list[dict[str, Any]] = []
    for file in sorted(filter(Path.is_file, site.rglob("*"))):
        path = file.relative_to(site).as_posix()
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
            entries.append({"path": quote(path), "size": stream.tell(), "sha256": digest})
        if own := languages.get(path) or [t for t in tags if t.lower() == language_of_index(path)]:
            entries[-1]["languages"] = sorted(own)
    each = {tag: sum(e["size"] for e in entries if tag in e.get("languages", tags)) for tag in tags}
    sizes = {"format": 1, "all": sum(entry["size"] for entry in entries), "languages": each}
    listing = json.dumps(entries, separators=(",", ":")).encode()
    files = {INVENTORY: listing, SIZES: json.dumps(sizes).encode()}
    return files if (site / OLD_INVENTORY).exists() else files | {OLD_INVENTORY: listing}


def _languages_of_files(course: Course, lessons: Sequence[Lesson], assets: Assets) -> Languages:
    found = defaultdict(set)
    for lesson in lessons:
        moves = (path for widget in lesson.widgets for path in widget.files)
        for path in (lesson.page.route + "index.html", *moves, *lesson.sheets):
            found[path].add(lesson.page.language)
    for language in course.homes:
        found[course.class_view_route(language) + "index.html"].add(language)
    for route, page in course.old_routes.items():
        found[route + "index.html"].add(page.language)
    for language, path in assets.python.phrases.items():
        found[path].add(language)
    return {**found, **_languages_of_own_files(course, lessons)} if len(course.homes) > 1 else {}


def _languages_of_own_files(course: Course, lessons: Sequence[Lesson]) -> Languages:
    """A language's folder is for that language, and for any whose pages may use what is in it."""
    users = {home: {language} for language, home in course.homes.items()}
    for lesson in lessons:
        borrowed = course.homes.get(lesson.page.borrowed_from or "")
        for home, languages in users.items():
            if home == borrowed or f"../{home}" in lesson.html:
                languages.add(lesson.page.language)
    return {path: users[home] for home in users for path in course.files if path.startswith(home)}
