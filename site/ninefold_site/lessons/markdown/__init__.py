"""Markdown to HTML, in two dialects: `github/` by markdown-it-py, and `mkdocs/` by Python-Markdown.

The modules beside those folders hold for both. A dialect leaves a mark for each fence and formula,
and they are drawn here, in the order of the page.

Patterns here never backtrack, which keeps them linear. A repeated group is written `(?>(…)*)`,
as Python before 3.11.5 mismatches `(…)*+`.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from html import escape

from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.includes.mdbook import without_hidden_lines
from ninefold_site.lessons.markdown import github, limits
from ninefold_site.lessons.markdown.code import code_html, language_of
from ninefold_site.lessons.markdown.finishing import finished
from ninefold_site.lessons.markdown.headings import with_written_words
from ninefold_site.lessons.markdown.maths import formula_html
from ninefold_site.lessons.markdown.source import MARK, FencedBlock, Formula, Source
from ninefold_site.lessons.markdown.table_rows import BAR, with_bars_hidden

# The libraries and `Source` mark places with these.
RESERVED = re.compile("[\x01-\x04\ufdd0-\ufdd3]")
# Text pasted from a web page has no-break spaces where the syntax needs plain ones.
LINE_START = re.compile(r"^[ \t\xa0]*(?:!!!|\?\?\?|===).*|^[ \t\xa0>#*+\-0-9.)|:]+", re.MULTILINE)
PLACED = re.compile(rf"(?P<tag><[a-z][^<>\ufdd0]*+\ufdd0[^<>]*>)|{MARK.pattern}")


def to_html(text: str, source: Source, lift: Callable[[FencedBlock], str | None]) -> str:
    """`lift` gives what is to stand in a fence's place, or None if the fence is code.

    Text past a limit is reported, and comes out empty.
    """
    text = RESERVED.sub("\ufffd", text)
    if "\xa0" in text:
        text = LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    try:
        limits.check(text)
        html = _dialect(source)(with_bars_hidden(text, source), source)
    except limits.TooLarge as excess:
        source.report.error(source.file, excess.line, str(excess))
        return ""

    def written(mark: re.Match[str]) -> str:
        item = source.aside[int(mark["number"])]
        return escape(item.written) if isinstance(item, Formula) else ""

    def drawn(found: re.Match[str]) -> str:
        if found["tag"]:  # a picture's description, say, holds text and no markup
            return MARK.sub(written, found["tag"])
        item = source.aside[int(found["number"])]
        if isinstance(item, Formula):
            return formula_html(replace(item, tex=item.tex.replace(BAR, "|")), text, source)
        lifted = lift(item)
        return _fence_html(item, text, source) if lifted is None else lifted

    while source.unclosed:
        lift(source.unclosed.pop())  # which reports it, if it is a widget
    html = finished(html.rstrip(), source.say)
    html = PLACED.sub(drawn, with_written_words(html)) if source.aside else html
    return html.replace(BAR, "|").replace("<p></p>", "")  # a formula may only define a command


def _dialect(source: Source) -> Callable[[str, Source], str]:
    if source.dialect.name == "github":
        return github.to_html
    from ninefold_site.lessons.markdown import mkdocs  # only its courses pay for this import

    return mkdocs.to_html


def _fence_html(fence: FencedBlock, text: str, source: Source) -> str:
    language = language_of(fence.label)
    if language == "math":
        tex = "\n".join(fence.body)
        formula = Formula(tex, f"$${tex}$$", display=True, line=fence.line + 1)
        return f"<p>{formula_html(formula, text, source)}</p>"
    return code_html(_shown_lines(fence.body, language, source.dialect), fence.label)


def _shown_lines(code: list[str], language: str, dialect: Dialect) -> list[str]:
    if dialect.mdbook and language == "rust":
        return without_hidden_lines(code)
    if dialect.name == "mkdocs":  # as MkDocs does, since a snippet leaves a blank line after it
        return "\n".join(code).rstrip("\n").split("\n")
    return code
