"""The page's scripts, with the libraries that they import. They are published with no bundler."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rjsmin import jsmin

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.runtime.fetching import fetch_all
from ninefold_site.runtime.libraries import EDITOR, IDIOMORPH

STATIC = Path(__file__).parents[1] / "static"
PAGE, WIDGETS, WORKER = "page/start.js", "widgets/start.js", "python/worker.js"
SERVICE_WORKER = "offline/service-worker.js"
STATIC_IMPORT = re.compile(r'^import [^;]*?"(\..+?)";', re.MULTILINE)


@dataclass(frozen=True)
class Scripts:
    files: Mapping[str, bytes]
    folder: str
    imports: Mapping[str, list[str]]  # each script that starts by itself, then all that it imports
    editor: str  # the path of CodeMirror, if it is there
    service_worker: bytes
    licences: Mapping[str, bytes]


@cache
def gather_scripts(*, widgets: bool, editor: bool) -> Scripts:
    files = sorted((STATIC / "js").rglob("*.js"))
    ours = {file.relative_to(STATIC / "js").as_posix(): file.read_bytes() for file in files}
    service_worker = _with_imports_pasted(SERVICE_WORKER, ours)
    del ours[SERVICE_WORKER]

    libraries = [*([IDIOMORPH] if widgets else []), *(EDITOR if editor else [])]
    theirs, licences = {}, {}
    for library, contents in zip(libraries, fetch_all(libraries), strict=True):
        theirs[f"{library.slug}.js"], licences[str(library)] = contents.values()
    if widgets:
        ours["widgets/idiomorph.js"] = theirs.pop("idiomorph.js")
    editor_files = _editor(theirs) if editor else {}
    # Their comments and types would be nearly half of what a first move waits for.
    published = in_hashed_folder("js", {name: jsmin(source) for name, source in ours.items()})
    return Scripts(
        published | editor_files,
        posixpath.commonpath(list(published)),
        {script: _with_imports(script, ours) for script in (PAGE, WIDGETS, WORKER)},
        next(iter(editor_files), ""),
        service_worker,
        licences,
    )


def _beside(script: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(script), address))


def _with_imports(script: str, sources: Mapping[str, bytes]) -> list[str]:
    found = [script]
    for name in found:
        addresses = STATIC_IMPORT.findall(sources.get(name, b"").decode())
        imported = [_beside(name, address) for address in addresses]
        found += [other for other in imported if other not in found]
    return found


def _with_imports_pasted(script: str, sources: Mapping[str, bytes]) -> bytes:
    """Not every browser lets a service worker import a module."""

    def module(found: re.Match[str]) -> str:
        source = sources[_beside(script, found[1])].decode()
        return re.sub("^export ", "", source, flags=re.MULTILINE)

    return STATIC_IMPORT.sub(module, sources[script].decode()).encode()


def _editor(packages: Mapping[str, bytes]) -> dict[str, bytes]:
    """CodeMirror's packages import each other by bare names, which a browser cannot follow."""
    files = {"codemirror.js": (STATIC / "codemirror.js").read_bytes(), **packages}
    for library in EDITOR:
        bare = re.compile(rf"""from (["']){re.escape(library.name)}\1""".encode())
        nearby = f'from "./{library.slug}.js"'.encode()
        files = {name: bare.sub(nearby, source) for name, source in files.items()}
    return in_hashed_folder("editor", files)
