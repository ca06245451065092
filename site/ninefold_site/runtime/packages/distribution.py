"""Getting a file of Pyodide's own distribution, checked against the lock file."""

import hashlib
import os

from ninefold_site.problems import tell
from ninefold_site.runtime.fetching import DOWNLOAD_ERRORS, download, named_folder, remedy_for
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.packages.lock import LockedFile
from ninefold_site.runtime.packages.package import PackageError
from ninefold_site.runtime.packages.store import store, stored
from ninefold_site.runtime.packages.wheels import read_file

DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"


def fetch_locked(locked: LockedFile) -> bytes:
    if kept := stored(locked.sha256):
        return kept
    folder = named_folder()
    if folder and (file := folder / locked.file_name).is_file():
        source, data = str(file), read_file(file)
    else:
        base = os.environ.get("NINEFOLD_PYODIDE_CDN") or DISTRIBUTION
        source = f"{base.rstrip('/')}/{locked.file_name}"
        data = _downloaded(source, locked)
    if hashlib.sha256(data).hexdigest() != locked.sha256:
        raise PackageError(
            f"{source} has the wrong hash for Pyodide {PYODIDE.version}, so it was refused. "
            f"Its SHA-256 should be {locked.sha256}. Try again, or use another source."
        )
    store(data)
    return data


def _downloaded(address: str, locked: LockedFile) -> bytes:
    tell(f"Fetching {address}...")
    try:
        return download(address, locked.file_name)
    except DOWNLOAD_ERRORS as error:
        raise PackageError(
            f"Pyodide's distribution has it, but could not be reached at {address} ({error}). "
            f"{remedy_for(error)}; or set NINEFOLD_PYODIDE_CDN to a mirror; or put that file in "
            "the folder that NINEFOLD_LIBRARIES names."
        ) from None
