"""The user's cache of fetched and compiled files. All of it can be deleted at any time."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cached(name: str) -> Path:
    return Path(os.environ.get("NINEFOLD_CACHE") or user_cache_path("ninefold")) / name


def keep(name: str, data: bytes) -> None:
    """Whole or not at all, even with two builds at once."""
    file = cached(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f"{file.name}.{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(file)
