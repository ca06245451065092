"""The picture on a lesson's card: one of its own figures, which its front matter names."""

from collections.abc import Mapping
from typing import NamedTuple

from ninefold.host import MINIATURES, miniature
from ninefold_site.course import Page
from ninefold_site.problems import Report, advice


class Figure(NamedTuple):
    kind: str
    options: Mapping[str, str]


class CardPicture(NamedTuple):
    html: str
    kinds: frozenset[str]  # of the figures whose styles it needs


def card_picture(page: Page, figures: Mapping[str, Figure], report: Report) -> CardPicture | None:
    """`figures` are by id. Other tools use this key too, so a miss is only a note."""
    line, _, name = page.meta.get("picture", "").partition(" ")
    drawable = [name for name, figure in figures.items() if figure.kind in MINIATURES]
    if name in drawable:
        kind, options = figures[name]
        kinds = frozenset(["still-board", kind] if kind == "game-map" else ["still-board"])
        return CardPicture(miniature(kind, options), kinds)
    if name and not page.borrowed_from:
        cause = f"picture: “{name}” is not the id of a board, tree, map or grid on this page."
        report.note(page.file, int(line), cause + advice(name, drawable))
    return None
