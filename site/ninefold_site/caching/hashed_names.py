"""Addresses that change whenever their content does, so that a browser can keep them for ever."""

import hashlib
from collections.abc import Mapping


def in_hashed_folder(label: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, in one folder that is named for their content. A label is letters only."""
    listing = " ".join(name + hashlib.sha256(data).hexdigest() for name, data in files.items())
    digest = hashlib.sha256(listing.encode()).hexdigest()
    return {f"assets/{label}-{digest[:10]}/{name}": data for name, data in files.items()}
