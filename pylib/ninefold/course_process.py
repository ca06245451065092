"""Making a whole Python process into a course's, for one program. It is never made back."""

import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from json import loads

from ninefold.authored import files
from ninefold.practice import fresh_start
from ninefold.practice.events import Ended, RunEvent, sender
from ninefold.practice.installing import PackageInstaller, holding, imported_by
from ninefold.practice.outside import Outside, SiteFile, SitePackage
from ninefold.practice.pictures import TurtleImporter
from ninefold.practice.sandbox import SCRIPT
from ninefold.practice.workspace import Workspace
from ninefold.ui.typed_json import decode


@dataclass(frozen=True)
class Offer:
    """What the site offers to a lesson's code."""

    folder: str  # the lesson's, within the course
    files: tuple[SiteFile, ...]
    packages: tuple[SitePackage, ...]


def packages_for(message: str, offer: str) -> list[str]:
    """The names of those that a `Run` request's code will probably import. Both are JSON."""
    task = loads(message)
    programs = [task["code"], *task.get("setup", {}).values()]
    if "exercise" in task:
        from ninefold.authored import exercises  # which a plain cell need not wait for

        programs.append(files.source(f"{exercises.FOLDER}/{task['exercise']}.py"))
    packages = decode(Offer, loads(offer)).packages
    return [package.name for package in holding(imported_by(programs, files.sources()), packages)]


def move_in(
    message: str,
    offer: str,
    outside: Outside,
    fetch: Callable[[str], bytes | None],
    root: str,
    site_packages: str,
) -> None:
    """Lays the course out in `root`, for a `Run` request. `fetch` takes a path in the site."""
    if fresh_start.workspace:  # this worker is being used again, for the same code
        return
    offered = decode(Offer, loads(offer))

    def fetch_whole(file: SiteFile) -> bytes:
        from hashlib import sha256  # only runs that fetch pay for this import

        data = fetch(file.path)
        if data is None or sha256(data).hexdigest() != file.sha256:
            # Not an error that the code could catch, and then go on to a wrong result.
            sender(outside.post)(RunEvent("unfetched", file.name))
            raise Ended
        return data

    files.root = root
    script = f"{offered.folder}/{SCRIPT}".lstrip("/")
    code = {script: loads(message)["code"].encode(errors="replace").decode(), **files.sources()}
    fresh_start.workspace = Workspace(root, code, offered.files, fetch_whole)
    fresh_start.workspace.enter(offered.folder)
    sys.meta_path.insert(0, PackageInstaller(offered.packages, site_packages, fetch_whole))
    if "turtle.py" not in code:
        sys.meta_path.insert(0, TurtleImporter())
    os.environ["MPLBACKEND"] = "module://ninefold.practice.matplotlib_backend"
    random.seed()  # now, while a run that may have to be replayed is recording
