"""The web app manifest, with which a course can be put on a home screen."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.theme.editions import Edition

ICON_SIZES = (192, 512)
PAPER = "#fcfbf8"  # from theme.css
ROOT = "../../"  # from a hashed folder

Icon = Mapping[str, str]  # as a manifest lists it, but with its `src` from the site's root


def app_icons(logo: str) -> tuple[dict[str, bytes], list[Icon]]:
    """The files to publish, and the icons: the course's logo, or else ours."""
    if logo:
        return {}, [{"src": logo, "sizes": "any"}]
    pictures = [Path(__file__).with_name(f"icon-{size}.png") for size in ICON_SIZES]
    files = in_hashed_folder("icons", {file.name: file.read_bytes() for file in pictures})
    sized = zip(files, ICON_SIZES, strict=True)
    return files, [{"src": path, "sizes": f"{n}x{n}", "type": "image/png"} for path, n in sized]


def manifest(edition: Edition, icons: Sequence[Icon]) -> tuple[str, bytes]:
    """Its path and its content. Each language has its own."""
    content = {
        "name": edition.title,
        "lang": edition.language,
        "dir": edition.direction,
        "start_url": ROOT + quote(edition.home.page.route),
        "scope": ROOT,
        "display": "standalone",
        "background_color": PAPER,
        "icons": [{**icon, "src": ROOT + quote(icon["src"])} for icon in icons],
    }
    data = json.dumps(content, ensure_ascii=False).encode()
    [file] = in_hashed_folder("app", {"manifest.webmanifest": data}).items()
    return file
