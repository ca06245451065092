"""Headings, with the anchors that GitHub gives them and a link to each."""

import re
from collections import Counter
from dataclasses import dataclass
from html import escape, unescape

from pymdownx.slugs import slugify

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.raw_html import ATTRIBUTE, ATTRIBUTES, COMMENT

HEADING = re.compile(
    rf"{COMMENT}|<(script|textarea)\b.*?(?:</\1>|\Z)"
    rf"|<h(?P<level>[1-6])(?P<attributes>{ATTRIBUTES})\s*>"
    r"(?P<contents>(?>(?:(?!</?h[1-6]).)*))</h(?P=level)>",
    re.IGNORECASE | re.DOTALL,
)
MARKUP = re.compile(r'<sup id="fnref.*?</sup>|<[^<>]*>')
EMOJI = re.compile(r'<span class="emoji" title="([^"]*)">[^<>]*</span>')
# The accent of \hat counts as a letter, and the slug would take what follows a < for a tag.
BEFORE_SLUG = str.maketrans("\n", " ", "<\u02c6")
SLUG = slugify(case="lower")


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    text: str


def with_anchors(html: str, say: Catalogue) -> tuple[str, list[Heading]]:
    """Raw HTML's headings count too: a README often centres its title that way."""
    headings: list[Heading] = []
    names = _AnchorNames()

    def anchored(found: re.Match[str]) -> str:
        level, attributes, contents = found.group("level", "attributes", "contents")
        if not level:
            return found[0]
        given = {one["key"]: one["value"] for one in ATTRIBUTE.finditer(attributes)}
        name = unescape((given.get("id") or "").strip("\"'"))
        if not name:
            words = _words(EMOJI.sub(r"\1", contents))  # GitHub spells an emoji's name out
            name = names.unused(SLUG(words.translate(BEFORE_SLUG), "-"))
            attributes += f' id="{name}"'
        names.taken.add(name)
        if text := " ".join(_words(contents).split()):
            headings.append(Heading(int(level), name, text))
            label = escape(say("prose.heading_link", heading=text))
            contents += (
                f'<a class="heading-link" href="#{escape(name)}" aria-label="{label}"'
                " data-pagefind-ignore></a>"
            )
        return f"<h{level}{attributes}>{contents}</h{level}>"

    return HEADING.sub(anchored, html), headings


def _words(html: str) -> str:
    return unescape(MARKUP.sub("", html.replace("<br>", " ")))


class _AnchorNames:
    def __init__(self) -> None:
        self.taken: set[str] = set()
        self.copies: Counter[str] = Counter()

    def unused(self, slug: str) -> str:
        name = slug = slug or "section"
        while name in self.taken:
            self.copies[slug] += 1
            name = f"{slug}-{self.copies[slug]}"
        return name
