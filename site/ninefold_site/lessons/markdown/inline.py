"""The inside of a paragraph, a heading or a cell.

One pass first sets aside what Python-Markdown must not read: formulas, tags and footnote marks.
"""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement

from ninefold_site.lessons.markdown import limits
from ninefold_site.lessons.markdown.footnotes import Footnotes
from ninefold_site.lessons.markdown.maths import formula_html
from ninefold_site.lessons.markdown.raw_html import COMMENT, TAG, Tags
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.markdown.spans import BARE_ADDRESS, DESTINATION, converter

CODE_SPAN = r"(?P<ticks>`++)(?>(?:[^`]++|(?!(?P=ticks)(?!`))`++)+)(?P=ticks)(?!`)"
# Prices stay prices: $5 or $10, 5$/10$, $5，设$x$. So do variables: $HOME/$USER, ${a}${b}.
FORMULA_START = r"(?<![0-9])\$(?![\s$]|[0-9.,]++[\u3000-\u9fff\uff00-\uffef])"
FORMULA_END = r"(?<!\s)\$(?![0-9{]|(?<=[/:_]\$)[A-Za-z])"
SPECIAL = re.compile(
    r"(?=[\\`$<\[\]hw])(?:"
    rf"(?P<kept>\\[^\n]|{CODE_SPAN}|\]{DESTINATION})"
    rf"|(?P<url>{BARE_ADDRESS})"
    r"|(?P<stray>`++)"
    r"|(?P<line_break>\\\n)"
    r"|\$\$(?P<display>(?>(?:\\.|[^\\$]|\$(?!\$))+))\$\$"
    r"|\$`(?P<quoted>[^`]++)`\$"
    rf"|{FORMULA_START}(?P<formula>(?>(?:\\text\{{[^{{}}]*+\}}|\\.|[^\\$`])+)){FORMULA_END}"
    r"|\$ (?P<padded>(?=[^$\n]*?[\\^_=])(?>(?:\\.|[^\\$`\n])+))(?<= )\$(?! ?[0-9])"
    r"|(?P<unclosed>(?<![^\n])\$\$(?=\n|$))"
    r"|\[\^(?P<note>[^\[\]]++)\]"
    r"|<(?P<autolink>[a-zA-Z][\w+.-]*+://[^\s<>]*+|(?:mailto|tel):[^\s<>]++)>"
    r"|<(?P<mail>[\w.+-]++@[\w.-]++)>"
    rf"|(?P<comment>{COMMENT})|(?P<tag>{TAG.pattern}))",
    re.DOTALL,
)
MARKUP = re.compile(r"[\\`*_~\[<${@]|://|www\.|  \n")
ASIDE = re.compile("\ue002([0-9]+)\ue003")
# Chinese and Japanese put no space between words, so a line break between them is none either.
UNSPACED = "[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
EDGE = r"(?>(?:</?(?:strong|em|del|a)\b[^<>]*+>|[“”‘’…—])*)"
WRAPPED = re.compile(rf"({UNSPACED}{EDGE})\n(?={EDGE}{UNSPACED})")


class Inline:
    """For one page."""

    def __init__(self, source: Source, tags: Tags, footnotes: Footnotes) -> None:
        self.source, self.tags, self.footnotes = source, tags, footnotes
        self.markdown = converter().reset()
        self.aside: list[tuple[str, str]] = []  # the HTML, and what was written
        self.in_link = False

    def html(self, text: str, line: int) -> str:
        """With no element around it."""
        return self.contents(self.element("span", text, line))

    def element(self, tag: str, text: str, line: int) -> Element:
        limits.check_paragraph(text, line)
        root = Element("div")
        element = SubElement(root, tag)
        element.text = text
        if not MARKUP.search(text):
            return element
        element.text = SPECIAL.sub(lambda found: self._special(found, line), text)
        try:
            for processor in self.markdown.treeprocessors:
                processor.run(root)
        except RecursionError:
            converter.cache_clear()  # it was left half-way
            raise limits.TooLarge(line, "emphasis is nested too deeply. Flatten it.") from None
        for inner in element.iter():
            for key, value in inner.items():
                if value:  # an image's description, say, holds text and no markup
                    inner.set(key, ASIDE.sub(lambda found: self.aside[int(found[1])][1], value))
        return element

    def contents(self, element: Element) -> str:
        html = self.markdown.serializer(element)
        html = html[html.index(">") + 1 : html.rindex("<")]
        if "\n" in html and not html.isascii():
            html = WRAPPED.sub(r"\1", html)
        return ASIDE.sub(lambda found: self.aside[int(found[1])][0], html)

    def _special(self, found: re.Match[str], first_line: int) -> str:
        kind, written = found.lastgroup or "", found[0]
        if kind == "kept" or (kind == "url" and not self.in_link):
            return written
        line = first_line + found.string.count("\n", 0, found.start())
        html = self._html_of(kind, found, line)
        if html is None:
            return written
        self.aside.append((html, escape(written)))
        return f"\ue002{len(self.aside) - 1}\ue003"

    def _html_of(self, kind: str, found: re.Match[str], line: int) -> str | None:
        text = found[kind]
        match kind:
            case "display" | "quoted" | "formula" | "padded":
                return formula_html(text, line, self.source, display=kind == "display")
            case "note":
                return self.footnotes.mark(text)
            case "autolink" | "mail":
                address = f"mailto:{text}" if kind == "mail" else text
                return f'<a href="{escape(address)}">{escape(text)}</a>'
            case "line_break":
                return "<br>\n"
            case "tag":
                html = self.tags.html(found)
                if found["name"].lower() == "a":
                    self.in_link = html[:2].lower() == "<a"
                return html if html.startswith("<") else None
            case "unclosed":
                cause = "this $$ has no partner. Close the formula, with no blank line in it."
                self.source.warn(line, cause)
        return text


def without_code(text: str) -> str:
    """With each code span cut down to its line breaks."""
    if "`" not in text or len(text) > limits.PARAGRAPH:
        return text
    return re.sub(rf"(?<!`){CODE_SPAN}", lambda span: "\n" * span[0].count("\n"), text)
