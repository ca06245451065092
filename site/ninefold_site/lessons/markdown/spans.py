"""Python-Markdown, set up to read the inside of one paragraph as GitHub would."""

import re
from functools import cache
from html import unescape
from string import punctuation
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.inlinepatterns import InlineProcessor
from markdown.util import INLINE_PLACEHOLDER_RE, AtomicString


def _balanced(opening: str, closing: str) -> str:
    """Text whose brackets pair, a few deep. A search to any depth would take quadratic time."""
    plain = pattern = f"[^{opening}{closing}]"
    for _ in range(3):
        pattern = f"(?:{plain}|{opening}(?>{pattern}*){closing})"
    return pattern


IN_BRACKETS, IN_PARENTHESES = _balanced(r"\[", r"\]"), _balanced(r"\(", r"\)")
TITLE = r"""(?P<title>"[^"]*+"|'[^']*+')"""
# Unlike GitHub, and like MkDocs, an address may have spaces in it.
DESTINATION = (
    rf"""\(\s*+(?P<address><[^<>\n]*+>|(?>(?:(?!\s["']|\n){IN_PARENTHESES})*))\s*+{TITLE}?\s*+\)"""
)
LINK = rf"\[(?P<text>(?>{IN_BRACKETS}*))\](?:{DESTINATION}|\[(?P<label>[^\[\]]*+)\])?"
# Chinese runs up to an address with no space, so it counts only where a part of the path starts.
BARE_ADDRESS = (
    r"(?<![A-Za-z0-9/.@])(?:https?://|www\.)[A-Za-z0-9](?>(?:[!#-;=?-Z_a-z~]|(?<=[/=#_(-])\w+)*)"
)
BARE_MAIL = r"(?a:(?<![\w.+/:-])[^\W_][\w.+-]*+@[\w-]++(?>(?:\.[\w-]++)+)(?<=[A-Za-z])(?!:))"
ATTRIBUTE = r"""[#.][^\W\d][\w:.-]*+|[a-z][\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]++)|download"""
ATTRIBUTE_LIST = rf"\{{:? *+((?>(?:(?:{ATTRIBUTE}) *+)+))\}}"

Found = tuple[Element | None, int | None, int | None]


def reference_key(label: str) -> str:
    return " ".join(label.casefold().split())


class Links(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)
    md: Markdown

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]  # noqa: N802
        if m["address"] is not None:
            address = self.unescape(m["address"]).strip().removeprefix("<").removesuffix(">")
            title = self.unescape(m["title"] or "")[1:-1]
        elif known := self.md.references.get(reference_key(self._written(m["label"] or m["text"]))):
            address, title = known[0], known[1] or ""
        else:
            return None, m.start(), m.start() + 1
        if m[0].startswith("!"):
            element = Element("img", src=address, alt=self.unescape(m["text"]))
        else:
            element = Element("a", href=address)
            element.text = m["text"]
        if title:
            element.set("title", title)
        return element, m.start(), m.end()

    def _written(self, label: str) -> str:
        """With its code spans back, as [`a`] and [a] are different labels."""
        return INLINE_PLACEHOLDER_RE.sub(
            lambda span: f"`{unescape(self.unescape(span[0]))}`", label
        )


class BareLinks(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]  # noqa: N802
        text = m[0].partition("**")[0]
        unopened = text.count(")") - text.count("(")
        while text[-1] in "?!.,:;*_~'" or (text[-1] == ")" and unopened > 0):
            unopened -= text[-1] == ")"
            text = text[:-1]
        scheme = "mailto:" if m["mail"] else "http://" if text.startswith("www.") else ""
        element = Element("a", href=scheme + text)
        element.text = AtomicString(text)
        return element, m.start(), m.start() + len(text)


def _attribute_lists(markdown: Markdown) -> AttrListTreeprocessor:
    """Takes only what is plainly attributes, so that a heading may end with {1, 2, 3}."""
    processor = AttrListTreeprocessor(markdown)
    vars(processor).update(
        HEADER_RE=re.compile(rf" {ATTRIBUTE_LIST} *$"),
        BLOCK_RE=re.compile(rf"\n{ATTRIBUTE_LIST} *$"),
        INLINE_RE=re.compile(f"^{ATTRIBUTE_LIST}"),
    )
    return processor


@cache
def converter() -> Markdown:
    # pymdownx.betterem is left out: it breaks bold beside Chinese punctuation.
    tilde = {"pymdownx.tilde": {"subscript": False, "smart_delete": False}}
    markdown = Markdown(extensions=list(tilde), extension_configs=tilde, output_format="html")
    markdown.ESCAPED_CHARS = list(punctuation)
    patterns = markdown.inlinePatterns
    references = ("reference", "image_reference", "short_reference", "short_image_ref")
    for name in *references, "image_link", "autolink", "automail", "html", "entity":
        patterns.deregister(name)
    patterns.register(Links("!" + LINK, markdown), "image", 170)
    patterns.register(Links(LINK, markdown), "link", 160)
    patterns.register(BareLinks(f"{BARE_ADDRESS}|(?P<mail>{BARE_MAIL})", markdown), "bare", 120)
    markdown.treeprocessors.deregister("prettify")
    markdown.treeprocessors.register(_attribute_lists(markdown), "attr_list", 8)
    return markdown
