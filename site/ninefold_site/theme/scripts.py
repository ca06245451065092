"""The page's scripts, with the libraries that they import."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rjsmin import jsmin

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.runtime.fetching import fetch_all
from ninefold_site.runtime.libraries import EDITOR, IDIOMORPH
from ninefold_site.theme.joining import joined

STATIC = Path(__file__).parents[1] / "static"
# Those that a page or a worker starts, or that are fetched when they are first needed.
EVERYWHERE = ("page/start.js", "page/diagrams.js", "page/search-index.js")
WITH_WIDGETS = ("widgets/start.js", "python/worker.js")
WITH_TASKS = ("classroom/start.js",)
SERVICE_WORKER = "offline/service-worker.js"


@dataclass(frozen=True)
class Scripts:
    files: Mapping[str, bytes]
    folder: str
    editor: str  # the path of CodeMirror, if it is there
    service_worker: bytes
    licences: Mapping[str, bytes]


@cache
def gather_scripts(*, widgets: bool, editor: bool, tasks: bool) -> Scripts:
    files = sorted((STATIC / "js").rglob("*.js"))
    ours = {file.relative_to(STATIC / "js").as_posix(): file.read_text("utf-8") for file in files}
    libraries = [*([IDIOMORPH] if widgets else []), *(EDITOR if editor else [])]
    theirs, licences = {}, {}
    for library, contents in zip(libraries, fetch_all(libraries), strict=True):
        theirs[f"{library.slug}.js"], licences[str(library)] = contents.values()
    if widgets:
        ours["widgets/idiomorph.js"] = theirs.pop("idiomorph.js").decode()
    editor_files = _editor(theirs) if editor else {}
    names = EVERYWHERE + (WITH_WIDGETS if widgets else ()) + (WITH_TASKS if tasks else ())
    # Their comments and types would be nearly half of what a first move waits for.
    published = in_hashed_folder("js", {name: jsmin(joined(name, ours)).encode() for name in names})
    return Scripts(
        published | editor_files,
        next(iter(published)).removesuffix(f"/{names[0]}"),
        next(iter(editor_files), ""),
        joined(SERVICE_WORKER, ours).encode(),
        licences,
    )


def _editor(packages: Mapping[str, bytes]) -> dict[str, bytes]:
    """CodeMirror's packages import each other by bare names, which a browser cannot follow."""
    files = {"codemirror.js": (STATIC / "codemirror.js").read_bytes(), **packages}
    for library in EDITOR:
        bare = re.compile(rf"""from (["']){re.escape(library.name)}\1""".encode())
        nearby = f'from "./{library.slug}.js"'.encode()
        files = {name: bare.sub(nearby, source) for name, source in files.items()}
    return in_hashed_folder("editor", files)
