"""The theme, the scripts and the Python runtime, each at an address that its content names."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ninefold_site.runtime.bundles import make_bundles
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import IDIOMORPH, PYODIDE, notices

STATIC = Path(__file__).parent / "static"
THEME = ("theme", "layout", "prose", "code", "controls", "boards", "trees")
WORKER_ONLY = ("worker.js", "download.js", "types.js")
LICENCES = "assets/licences.txt"


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]
    icon: str
    style: str
    base_style: str  # the first sheet's text, for the page that can link to nothing
    scripts: str = ""  # their folder
    preloads: Sequence[str] = ()
    runtime: Mapping[str, object] = field(default_factory=dict)  # tells the worker what to fetch
    licences: str = ""


def gather_assets(code: Mapping[str, str], *, playable: bool) -> Assets:
    """A course without widgets gets no scripts and no Python, and so needs no download."""
    sheets = [STATIC / f"css/{name}.css" for name in THEME]
    sheets += sorted((STATIC / "css/widgets").glob("*.css"))
    style = _named("site", {"site.css": b"\n".join(sheet.read_bytes() for sheet in sheets)})
    icon = _named("icon", {"icon.svg": (STATIC / "icon.svg").read_bytes()})
    plain = Assets(style | icon, next(iter(icon)), next(iter(style)), sheets[0].read_text("utf-8"))
    if not playable:
        return plain
    pyodide, idiomorph = fetch(PYODIDE), fetch(IDIOMORPH)
    sources = {file.name: file.read_bytes() for file in sorted((STATIC / "js").glob("*.js"))}
    scripts = _named("js", sources | {"idiomorph.js": idiomorph["dist/idiomorph.esm.js"]})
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
        files=style | icon | scripts | runtime | {LICENCES: notices(idiomorph["LICENSE"])},
        scripts=next(iter(scripts)).rpartition("/")[0],
        preloads=[path for path in scripts if not path.endswith(WORKER_ONLY)],
        runtime={"files": manifest, "lock": bundles.lock},
        licences=LICENCES,
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _named(label: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Files in a folder named for their content, so that they can refer to each other as before."""
    digest = _digest(" ".join(name + _digest(data) for name, data in files.items()).encode())
    return {f"assets/{label}-{digest[:10]}/{name}": data for name, data in files.items()}
