"""Headings, with the anchors that GitHub gives them and a link to each."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from html import escape, unescape

from pymdownx.slugs import slugify

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.raw_html import ATTRIBUTE, ATTRIBUTES, COMMENT
from ninefold_site.lessons.markdown.source import MARK
from ninefold_site.lessons.tex.plain import with_plain_formulas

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
AS_WRITTEN = re.compile(r'<span data-written="([^"]*)"></span>')


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    text: str


def with_written_words(html: str) -> str:
    """A heading with a formula keeps its words in a tag, where the formula is not drawn."""

    def kept(found: re.Match[str]) -> str:
        if not MARK.search(found["contents"] or ""):
            return found[0]
        words = escape(_words(found["contents"]))
        return f'{found[0][:-5]}<span data-written="{words}"></span>{found[0][-5:]}'

    return HEADING.sub(kept, html)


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
            name = names.unused(_slug(words))
            attributes += f' id="{name}"'
        names.taken.add(name)
        if text := " ".join(_words(with_plain_formulas(contents)).split()):
            headings.append(Heading(int(level), name, text))
            label = escape(say("prose.heading_link", heading=text))
            contents += (
                f'<a class="heading-link" href="#{escape(name)}" aria-label="{label}"'
                " data-pagefind-ignore></a>"
            )
        return f"<h{level}{attributes}>{contents}</h{level}>"

    def second_anchor(found: re.Match[str]) -> str:
        """GitHub and MkDocs name a heading by the TeX of its formulas."""
        name = _slug(unescape(found[1]))
        is_free = name and name not in names.taken
        names.taken.add(name)
        return f'<span id="{name}"></span>' if is_free else ""

    return AS_WRITTEN.sub(second_anchor, HEADING.sub(anchored, html)), headings


def with_title(html: str, headings: list[Heading], title: str) -> tuple[str, list[Heading]]:
    """For a page with no h1. If it opens with its title at a lower level, that becomes the h1."""
    first = next((found for found in HEADING.finditer(html) if found["level"]), None)
    is_first = first and not _words(re.sub(COMMENT, "", html[: first.start()])).strip()
    if first and is_first and headings and headings[0].text.split() == title.split():
        raised = f"<h1{first['attributes']}>{first['contents']}</h1>"
        return html.replace(first[0], raised, 1), [replace(headings[0], level=1), *headings[1:]]
    return f"<h1>{escape(title)}</h1>\n{html}", headings


def _slug(words: str) -> str:
    slug: str = SLUG(words.translate(BEFORE_SLUG), "-")
    return slug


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
