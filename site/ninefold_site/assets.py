"""The theme, the scripts and the Python runtime, each at an address that its content names."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ninefold_site.runtime.bundles import make_bundles
from ninefold_site.runtime.fetching import fetch_all
from ninefold_site.runtime.libraries import EDITOR, IDIOMORPH, PYODIDE, notices

STATIC = Path(__file__).parent / "static"
THEME = ("theme", "layout", "prose", "code", "controls", "boards", "trees")
WORKER_ONLY = ("worker.js", "download.js", "types.js")
EDITED = {"run", "exercise"}  # the widgets that have an editor
LICENCES = "assets/licences.txt"


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]
    icon: str
    style: str
    base_style: str  # the first sheet's text, for the page that can link to nothing
    scripts: str = ""  # their folder
    preloads: Sequence[str] = ()
    editor: str = ""
    runtime: Mapping[str, object] = field(default_factory=dict)  # tells the worker what to fetch
    licences: str = ""


def gather_assets(code: Mapping[str, str], widgets: Collection[str]) -> Assets:
    """A course gets only what its widgets need: with none, it needs no download at all."""
    sheets = [STATIC / f"css/{name}.css" for name in THEME]
    sheets += sorted((STATIC / "css/widgets").glob("*.css"))
    style = _named("site", {"site.css": b"\n".join(sheet.read_bytes() for sheet in sheets)})
    icon = _named("icon", {"icon.svg": (STATIC / "icon.svg").read_bytes()})
    plain = Assets(style | icon, next(iter(icon)), next(iter(style)), sheets[0].read_text("utf-8"))
    if not widgets:
        return plain
    libraries = [IDIOMORPH, *(EDITOR if EDITED.intersection(widgets) else [])]
    pyodide, *fetched = fetch_all([PYODIDE, *libraries])
    sources, licences = {}, {}
    for library, contents in zip(libraries, fetched, strict=True):
        sources[f"{library.slug}.js"], licences[str(library)] = contents.values()
    own = {file.name: file.read_bytes() for file in sorted((STATIC / "js").glob("*.js"))}
    scripts = _named("js", own | {"idiomorph.js": sources.pop("idiomorph.js")})
    editor = _editor(sources) if sources else {}
    bundles = make_bundles(pyodide)
    runtime = (
        _named("pyodide", pyodide)
        | _named("startup", {"startup.zip": bundles.startup})
        | _named("engine", {"engine.zip": bundles.engine})
        | _named("course", {"course.json": json.dumps(code).encode()})
    )
    manifest = {
        path.rpartition("/")[2]: {"path": path, "size": len(data), "sha256": _digest(data)}
        for path, data in runtime.items()
    }
    return replace(
        plain,
        files=style | icon | scripts | editor | runtime | {LICENCES: notices(licences)},
        scripts=next(iter(scripts)).rpartition("/")[0],
        preloads=[path for path in scripts if not path.endswith(WORKER_ONLY)],
        editor=next(iter(editor), ""),
        runtime={"files": manifest, "lock": bundles.lock},
        licences=LICENCES,
    )


def _editor(packages: Mapping[str, bytes]) -> dict[str, bytes]:
    """CodeMirror's packages import each other by bare names, which a browser cannot follow."""
    files = {"codemirror.js": (STATIC / "codemirror.js").read_bytes(), **packages}
    for library in EDITOR:
        bare = re.compile(rf"""from (["']){re.escape(library.name)}\1""".encode())
        nearby = f'from "./{library.slug}.js"'.encode()
        files = {name: bare.sub(nearby, source) for name, source in files.items()}
    return _named("editor", files)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _named(label: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Files in a folder named for their content, so that they can refer to each other as before."""
    digest = _digest(" ".join(name + _digest(data) for name, data in files.items()).encode())
    return {f"assets/{label}-{digest[:10]}/{name}": data for name, data in files.items()}
