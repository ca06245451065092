"""Files in the disk cache that are named for their SHA-256, so that damage shows."""

import hashlib
from contextlib import suppress
from pathlib import Path

from ninefold_site.caching.disk_cache import cached, keep


def store(data: bytes) -> str:
    sha256 = hashlib.sha256(data).hexdigest()
    keep(_name(sha256), data)
    return sha256


def stored(sha256: str) -> bytes | None:
    with suppress(OSError, ValueError):
        data = stored_path(sha256).read_bytes()
        if hashlib.sha256(data).hexdigest() == sha256:
            return data
    return None


def stored_path(sha256: str) -> Path:
    return cached(_name(sha256))


def remember(key: str, data: bytes) -> Path:
    """Stores the data so that `recall` finds it by the key."""
    sha256 = store(data)
    keep(_label(key), sha256.encode())
    return stored_path(sha256)


def recall(key: str) -> Path | None:
    with suppress(OSError, ValueError):
        sha256 = cached(_label(key)).read_text("ascii")
        if stored(sha256) is not None:
            return stored_path(sha256)
    return None


def _name(sha256: str) -> str:
    return f"packages/files/{sha256}"


def _label(key: str) -> str:
    return f"packages/keys/{hashlib.sha256(key.encode()).hexdigest()[:32]}"
