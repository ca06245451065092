"""What Pyodide's lock file says: the platform in the browser, and the packages built for it."""

import json
from dataclasses import dataclass

from packaging.requirements import Requirement
from packaging.tags import Tag, compatible_tags, cpython_tags
from packaging.utils import canonicalize_name

from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE


@dataclass(frozen=True)
class LockedFile:
    name: str
    version: str
    file_name: str
    sha256: str
    depends: tuple[str, ...]

    @property
    def compiled(self) -> bool:
        return not self.file_name.endswith("-any.whl")


class PyodideLock:
    def __init__(self, text: bytes) -> None:
        lock = json.loads(text)
        info = lock["info"]
        self.python: str = info["python"]
        self.platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
        major, minor = map(int, self.python.split(".")[:2])
        abi = f"cp{major}{minor}"
        self.tags: set[Tag] = {
            *cpython_tags((major, minor), [abi], [self.platform]),
            *compatible_tags((major, minor), abi, [self.platform]),
        }
        # Every variable is set, since `packaging` takes any other from the host.
        self._markers = {
            "implementation_name": "cpython",
            "implementation_version": self.python,
            "os_name": "posix",
            "platform_machine": info["arch"],
            "platform_python_implementation": "CPython",
            "platform_release": info["platform"].removeprefix("emscripten_").replace("_", "."),
            "platform_system": "Emscripten",
            "platform_version": "#1",
            "python_full_version": self.python,
            "python_version": f"{major}.{minor}",
            "sys_platform": "emscripten",
        }
        self.files = {
            name: LockedFile(
                name,
                entry["version"],
                entry["file_name"],
                entry["sha256"],
                tuple(map(canonicalize_name, entry["depends"])),
            )
            for name, entry in lock["packages"].items()
            # The other files hold packages' tests.
            if entry["file_name"].endswith(".whl") or entry["package_type"] == "shared_library"
        }

    def applies(self, requirement: Requirement, extra: str = "") -> bool:
        """Whether the requirement's marker holds in the browser."""
        marker = requirement.marker
        return marker is None or marker.evaluate(self._markers | {"extra": extra})


def pinned_lock() -> PyodideLock:
    return PyodideLock(fetch(PYODIDE)["pyodide-lock.json"])
