"""The theme, the scripts and the Python runtime, each at an address that its content names."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ninefold_site.colours import accent_style
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.naming import named
from ninefold_site.runtime.bundles import make_bundles
from ninefold_site.runtime.fetching import fetch_all
from ninefold_site.runtime.libraries import EDITOR, IDIOMORPH, PYODIDE, notices

STATIC = Path(__file__).parent / "static"
THEME = ("theme", "layout", "prose", "code", "finder")
FIGURES = ("controls", "boards", "trees")
EDITED = {"run", "exercise"}  # the widgets that have an editor
LICENCES = "assets/licences.txt"
STATIC_IMPORT = re.compile(r'^import .*?"\./(.+?)";', re.MULTILINE)


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]
    icon: str
    style: str
    base_style: str  # the first sheet's text, for the pages that can link to nothing
    scripts: str  # their folder
    imports: Mapping[str, Sequence[str]]  # each script that starts by itself, then all it imports
    editor: str
    runtime: Mapping[str, object]  # tells the worker what to fetch
    licences: str = LICENCES


def gather_assets(course: Course, lessons: Sequence[Lesson]) -> Assets:
    """A course gets only what its widgets need: with none, it needs no download at all."""
    figures = [(fence.kind, figure) for lesson in lessons for fence, figure in lesson.figures]
    libraries = _Libraries.fetch(bool(figures), any(kind in EDITED for kind, _ in figures))
    own = json.dumps({"code": course.code, "phrases": course.phrases}).encode()
    course_file = named("course", {"course.json": own}) if figures else {}
    manifest = libraries.manifest | _manifest(course_file)

    accent = accent_style(course.config.colour) if course.config.colour else ""
    sheets = [STATIC / f"css/{name}.css" for name in (*THEME, *FIGURES)]
    sheets += sorted((STATIC / "css/widgets").glob("*.css"))
    css = [sheet.read_text("utf-8") for sheet in sheets]
    style = named("site", {"site.css": "\n".join([*css, accent]).encode()})
    icon = named("icon", {"icon.svg": (STATIC / "icon.svg").read_bytes()})
    sources = {file.name: file.read_bytes() for file in sorted((STATIC / "js").glob("*.js"))}
    scripts = named("js", sources | libraries.patcher)
    # At the root, since a service worker looks after only its own folder.
    worker = {"service-worker.js": (STATIC / "service-worker.js").read_bytes()}
    first_moves = {path: data for _, figure in figures for path, data in figure.files.items()}
    return Assets(
        {**style, **icon, **scripts, **worker, **libraries.files, **course_file, **first_moves},
        course.config.logo or next(iter(icon)),
        next(iter(style)),
        css[0] + accent,
        next(iter(scripts)).rpartition("/")[0],
        {name: _with_imports(name, sources) for name in ("site.js", "main.js", "worker.js")},
        libraries.editor,
        {"files": manifest, "lock": libraries.lock} if figures else {},
    )


@dataclass(frozen=True)
class _Libraries:
    files: dict[str, bytes]
    patcher: dict[str, bytes]  # it goes beside our scripts, which import it
    manifest: dict[str, object]
    editor: str = ""
    lock: object = None

    @classmethod
    @cache
    def fetch(cls, widgets: bool, edited: bool) -> "_Libraries":
        if not widgets:
            return cls({LICENCES: notices({}, python=False)}, {}, {})
        libraries = [IDIOMORPH, *(EDITOR if edited else [])]
        pyodide, *fetched = fetch_all([PYODIDE, *libraries])
        sources, licences = {}, {}
        for library, contents in zip(libraries, fetched, strict=True):
            sources[f"{library.slug}.js"], licences[str(library)] = contents.values()
        patcher = {"idiomorph.js": sources.pop("idiomorph.js")}
        editor = _editor(sources) if sources else {}
        bundles = make_bundles(pyodide)
        runtime = (
            named("pyodide", pyodide)
            | named("startup", {"startup.zip": bundles.startup})
            | named("engine", {"engine.zip": bundles.engine})
        )
        files = editor | runtime | {LICENCES: notices(licences, python=True)}
        return cls(files, patcher, _manifest(runtime), next(iter(editor), ""), bundles.lock)


def _with_imports(script: str, sources: Mapping[str, bytes]) -> list[str]:
    found = [script]
    for name in found:
        imported = STATIC_IMPORT.findall(sources.get(name, b"").decode())
        found += [other for other in imported if other not in found]
    return found


def _manifest(files: Mapping[str, bytes]) -> dict[str, object]:
    return {
        Path(path).name: {
            "path": path,
            "size": len(data),
            "sha256": hashlib.sha256(data).hexdigest(),
        }
        for path, data in files.items()
    }


def _editor(packages: Mapping[str, bytes]) -> dict[str, bytes]:
    """CodeMirror's packages import each other by bare names, which a browser cannot follow."""
    files = {"codemirror.js": (STATIC / "codemirror.js").read_bytes(), **packages}
    for library in EDITOR:
        bare = re.compile(rf"""from (["']){re.escape(library.name)}\1""".encode())
        nearby = f'from "./{library.slug}.js"'.encode()
        files = {name: bare.sub(nearby, source) for name, source in files.items()}
    return named("editor", files)
