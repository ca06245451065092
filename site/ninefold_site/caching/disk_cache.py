"""The user's cache of fetched and computed files. All of it can be deleted at any time."""

import gzip
import hashlib
import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

RESULTS = "results"
RESULT_LIFE_SECONDS = 30 * 24 * 3600


def cached(name: str) -> Path:
    return Path(os.environ.get("NINEFOLD_CACHE") or user_cache_path("ninefold")) / name


def keep(name: str, data: bytes) -> None:
    """Whole or not at all, even with two builds at once."""
    file = cached(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f"{file.name}.{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(file)


def computed_once(inputs: bytes, work: Callable[[], bytes]) -> bytes:
    """The work's result, from an earlier build if one had the same inputs."""
    name = f"{RESULTS}/{hashlib.sha256(inputs).hexdigest()[:32]}.gz"
    with suppress(OSError, EOFError, zlib.error):  # missing or damaged
        if kept := cached(name).read_bytes():
            return gzip.decompress(kept)
    result = work()
    with suppress(OSError):  # a cache that cannot be written only makes builds slower
        keep(name, gzip.compress(result, 3))
    return result


def drop_old_results() -> None:
    """Each edit to a course's Python leaves results behind that will never be asked for again."""
    for file in cached(RESULTS).glob("*"):
        with suppress(OSError):  # another build may be dropping it too
            if time.time() - file.stat().st_mtime > RESULT_LIFE_SECONDS:
                file.unlink()
