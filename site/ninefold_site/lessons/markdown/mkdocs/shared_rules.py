"""An extension that gives Python-Markdown the rules that both dialects share."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor

from ninefold_site.lessons.markdown.raw_html import TAG, RawHtml
from ninefold_site.lessons.markdown.source import Formula, Source
from ninefold_site.lessons.markdown.spans import ARITHMETIC, DOLLARS, between_dollars

ARITHMATEX = re.compile(r'<(span|div) class="arithmatex">([^<]*)</\1>')
NO_TAG = re.compile(r"<[a-zA-Z][^<>=]*>")  # such as <string, int>, which the library lets pass

Replacement = tuple[str, int, int]


class SharedRules(Extension):
    source: Source  # of the page that is being read

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # The numbers place each beside the library's own: after code, before escapes and emphasis.
        md.parser.blockprocessors.register(_DisplayedFormula(md, self), "displayed_formula", 79.9)
        md.inlinePatterns.register(_InlineFormula(self), "formula", 189.8)
        md.inlinePatterns.register(_Arithmetic(rf"(?=\*)(?:{ARITHMETIC.pattern})"), "sum", 71)
        md.postprocessors.register(_Html(md, self), "html_and_arithmatex", 31)


class _InlineFormula(InlineProcessor):
    """Arithmatex would take `$5-$10` for a formula, and misses `$$` among words."""

    def __init__(self, rules: SharedRules) -> None:
        super().__init__(rf"(?=\$)(?<!\\)(?:{DOLLARS.pattern})")
        self.rules = rules

    def handleMatch(self, m: re.Match[str], data: str) -> Replacement:  # type: ignore[override]  # noqa: N802
        return self.rules.source.set_aside(between_dollars(m)), m.start(), m.end()


class _DisplayedFormula(BlockProcessor):
    """Takes it before one of its lines can be read as a quote or an underline."""

    def __init__(self, md: Markdown, rules: SharedRules) -> None:
        super().__init__(md.parser)
        self.rules = rules

    def test(self, parent: Element, block: str) -> bool:
        return block.startswith("$$")

    def run(self, parent: Element, blocks: list[str]) -> bool:
        if found := DOLLARS.fullmatch(blocks[0].rstrip()):
            SubElement(parent, "p").text = self.rules.source.set_aside(between_dollars(found))
            del blocks[0]
        return bool(found)


class _Arithmetic(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Replacement:  # type: ignore[override]  # noqa: N802
        return m[0], m.start(), m.end()  # what a rule returns is kept from the later ones


class _Html(Postprocessor):
    """Runs just before the library puts the page's raw HTML back."""

    md: Markdown

    def __init__(self, md: Markdown, rules: SharedRules) -> None:
        super().__init__(md)
        self.rules = rules

    def run(self, text: str) -> str:
        pieces = self.md.htmlStash.rawHtmlBlocks
        raw_html = RawHtml(map(str, pieces), self.rules.source)
        for index, piece in enumerate(pieces):
            if isinstance(piece, str) and NO_TAG.fullmatch(piece) and not TAG.fullmatch(piece):
                pieces[index] = escape(piece, quote=False)
            elif isinstance(piece, str) and "<" in piece:
                pieces[index] = raw_html.html(piece, block=not TAG.fullmatch(piece))
        return ARITHMATEX.sub(self._formula, text)

    def _formula(self, found: re.Match[str]) -> str:
        tex, display = unescape(found[2]), found[1] == "div"
        written = tex if tex.startswith(r"\begin") else rf"\[{tex}\]" if display else rf"\({tex}\)"
        mark = self.rules.source.set_aside(Formula(tex, written, display, warns=False))
        return f"<p>{mark}</p>" if display else mark
