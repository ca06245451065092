"""Headings, with the anchors that GitHub gives them and a link to each."""

import re
from collections import Counter
from dataclasses import dataclass
from html import escape, unescape

from pymdownx.slugs import slugify

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.raw_html import ATTRIBUTE, ATTRIBUTES

NOT_WORDS = re.compile(r'<sup class="footnote-ref".*?</sup>|<[^<>]*>')
RAW = re.compile(rf"<h([1-6])({ATTRIBUTES})\s*>((?>(?:(?!</?h[1-6])[\s\S])*))</h\1>", re.IGNORECASE)
SLUG = slugify(case="lower")


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    text: str


class Headings:
    def __init__(self, say: Catalogue) -> None:
        self.say = say
        self.found: list[Heading] = []
        self.taken: set[str] = set()
        self.copies: Counter[str] = Counter()

    def html(self, level: int, attributes: str, contents: str) -> str:
        words = unescape(NOT_WORDS.sub("", contents.replace("<br>", " ")))
        text = " ".join(words.split())
        given = {found["key"]: found["value"] for found in ATTRIBUTE.finditer(attributes)}
        name = unescape((given.get("id") or "").strip("\"'"))
        if not name:
            name = self._unused(SLUG(words.replace("<", "").replace("\n", " "), "-"))
            attributes += f' id="{name}"'
        self.taken.add(name)
        link = ""
        if text:
            self.found.append(Heading(level, name, text))
            label = escape(self.say("prose.heading_link", heading=text))
            link = (
                f'<a class="heading-link" href="#{escape(name)}" aria-label="{label}"'
                " data-pagefind-ignore></a>"
            )
        return f"<h{level}{attributes}>{contents}{link}</h{level}>"

    def within(self, html: str) -> str:
        """Raw HTML's headings count too: a README often centres its title that way."""
        return RAW.sub(lambda found: self.html(int(found[1]), found[2], found[3]), html)

    def _unused(self, slug: str) -> str:
        name = slug = slug or "section"
        while name in self.taken:
            self.copies[slug] += 1
            name = f"{slug}-{self.copies[slug]}"
        return name
