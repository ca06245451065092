"""What both dialects' HTML still needs: words in the page's language, and names for its controls.

The github dialect writes boxes, tabs and footnotes as Python-Markdown does, so this is done once.
"""

import re
from html import escape

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.raw_html import with_words
from ninefold_site.lessons.markdown.spans import BARE_ADDRESS, without_closing_punctuation

BOX_TITLE = re.compile(
    r'(<div class="admonition (?P<box>\w+)[^<>]*>\s*<p class="admonition-title">'
    r'|<details class="(?P<fold>\w+)[^<>]*>\s*<summary>)(?P<title>\w+)(?=</)'
)
TASK = re.compile(r'(<li class="task-list-item">\s*(?:<p>\s*)?<input)([^<>]*)')
FOOTNOTE_MARK = re.compile(r'(<a class="footnote-ref" href="[^"]*")>([0-9]+)')
FOOTNOTES = re.compile(r'<div class="footnote">\s*<hr>')
WAY_BACK = re.compile(
    r'(?:&#160;)?<a class="footnote-backref" href="#(?P<mark>fnref(?P<copy>[0-9]*):[^"]*)"'
    r' title="(?P<number>[0-9]+)">[^<>]*</a>'
)
MAY_SCROLL = re.compile(r"<(table|pre)(?=[\s>])(?![^<>]*tabindex)")
EMPTY_HEAD = re.compile(r"<th( [^<>]*)?></th>")
MAIL = r"(?a:(?<![\w.+/:-])[^\W_][\w.+-]*+@[\w-]++(?>(?:\.[\w-]++)+)(?<=[A-Za-z])(?!:))"
ADDRESS = re.compile(f"{BARE_ADDRESS.pattern}|(?P<mail>{MAIL})")
# Chinese and Japanese put no space between words, so a line break between them is none either.
UNSPACED = "[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
EDGE = r"(?>(?:</?(?:strong|em|del|a)\b[^<>]*+>|[“”‘’…—])*)"
WRAPPED = re.compile(
    rf"<(pre|script|textarea)\b.*?(?:</\1>|\Z)|(?P<end>{UNSPACED}{EDGE})\n *(?={EDGE}{UNSPACED})",
    re.DOTALL,
)


def finished(html: str, say: Catalogue) -> str:
    html = html.replace("<p>[TOC]</p>", "")  # the outline beside the page lists its headings
    html = BOX_TITLE.sub(lambda found: _box_title(found, say), html)
    html = TASK.sub(lambda found: _task(found, say), html)
    html = MAY_SCROLL.sub(r'<\1 tabindex="0"', html)
    html = EMPTY_HEAD.sub(r"<td\1></td>", html)  # a screen reader would announce it for each cell
    if 'class="footnote"' in html:
        html = _with_footnotes_named(html, say)
    if "://" in html or "www." in html or "@" in html:
        html = with_words(html, lambda words: ADDRESS.sub(_link, words))
    if not html.isascii():
        html = WRAPPED.sub(lambda found: found["end"] or found[0], html)
    return html


def _box_title(found: re.Match[str], say: Catalogue) -> str:
    kind = found["box"] or found["fold"]
    ours = found["title"] == kind.capitalize() and f"box_{kind}" in say.phrases["prose"]
    return found[1] + escape(say(f"prose.box_{kind}")) if ours else found[0]


def _task(found: re.Match[str], say: Catalogue) -> str:
    name = say("prose.done" if "checked" in found[2] else "prose.not_done")
    return f'{found[1]} aria-label="{escape(name)}"{found[2]}'


def _with_footnotes_named(html: str, say: Catalogue) -> str:
    marks = set(re.findall(r'<sup id="([^"]*)"', html))

    def named(key: str, **values: str) -> str:
        return f'aria-label="{escape(say(key, **values))}"'

    def way_back(found: re.Match[str]) -> str:
        if found["copy"] or found["mark"] not in marks:
            return ""
        name = named("prose.back", number=found["number"])
        return f' <a class="footnote-backref" href="#{found["mark"]}" {name}>↑</a>'

    html = FOOTNOTE_MARK.sub(
        lambda m: f"{m[1]} {named('prose.footnote', number=m[2])}>{m[2]}", html
    )
    html = FOOTNOTES.sub(
        lambda _: f'<div class="footnote" role="region" {named("prose.footnotes")}>', html
    )
    return WAY_BACK.sub(way_back, html)


def _link(found: re.Match[str]) -> str:
    address = without_closing_punctuation(found[0])
    scheme = "mailto:" if found["mail"] else "http://" if address.startswith("www.") else ""
    return f'<a href="{scheme}{address}">{address}</a>{found[0][len(address) :]}'
