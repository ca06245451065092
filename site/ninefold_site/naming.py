"""Addresses that change whenever their content does, so that a browser can keep them for ever."""

import hashlib
import re
from collections.abc import Mapping

HASHED = re.compile(r"assets/[a-z]+-[0-9a-f]{10}/")


def named(label: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Files in a folder named for their content, so that they can refer to each other as before."""
    listing = " ".join(name + hashlib.sha256(data).hexdigest() for name, data in files.items())
    digest = hashlib.sha256(listing.encode()).hexdigest()
    return {f"assets/{label}-{digest[:10]}/{name}": data for name, data in files.items()}
