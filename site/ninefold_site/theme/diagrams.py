"""Mermaid, for a course that has diagrams. static/js/page/diagrams.js draws them with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.lessons import Lesson
from ninefold_site.problems import Failure, tell
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import MERMAID

FENCE = '<code class="language-mermaid">'
ENTRY = "/mermaid.esm.min.mjs"


@dataclass(frozen=True)
class Mermaid:
    """Empty if the site does without it."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    entry: str = ""  # the path of the script that imports the rest
    licences: Mapping[str, bytes] = field(default_factory=dict)

    def is_needed_by(self, lesson: Lesson) -> bool:
        return bool(self.entry) and FENCE in lesson.html


def gather_mermaid(lessons: Sequence[Lesson]) -> Mermaid:
    return _fetched() if any(FENCE in lesson.html for lesson in lessons) else Mermaid()


@cache  # also when it fails, or `serve` would wait for the network at every edit
def _fetched() -> Mermaid:
    try:
        contents = fetch(MERMAID)
    except Failure as failure:
        tell(f"Diagrams will be shown as their source, as Mermaid is missing. {failure}")
        return Mermaid()
    licence = contents.pop("LICENSE") + b"\n" + contents.pop("THIRD_PARTY_NOTICES")
    scripts = {name.removeprefix("dist/"): data for name, data in contents.items()}
    files = in_hashed_folder("mermaid", scripts)
    entry = next(path for path in files if path.endswith(ENTRY))
    return Mermaid(files, entry, {str(MERMAID): licence})
