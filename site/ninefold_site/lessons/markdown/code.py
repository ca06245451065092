"""Fenced code, coloured by Pygments, with MkDocs' options."""

import re
from functools import cache
from html import escape

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, get_all_lexers

from ninefold_site.lessons.markdown import limits

LANGUAGE = re.compile(r"[{\s]*+\.?([\w#+-]++)(?!=)")
OPTION = re.compile(r"""\b(title|linenums|hl_lines)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?""")
RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
FORMATTER = HtmlFormatter(nowrap=True)


def language_of(label: str) -> str:
    found = LANGUAGE.match(label)
    return found[1].lower() if found else ""


def code_html(lines: list[str], label: str = "") -> str:
    language = language_of(label)
    code = "".join(line + "\n" for line in lines)
    lexer = _lexer(language) if language and 0 < len(code) <= limits.COLOURED_CODE else None
    html = highlight(code, lexer, FORMATTER) if lexer else escape(code, quote=False)
    options = {key: "".join(values) for key, *values in OPTION.findall(label)}
    if "linenums" in options or "hl_lines" in options:
        html = _marked(html.removesuffix("\n").split("\n"), options)
    title = options.get("title", "")
    title = f'<div class="code-title">{escape(title)}</div>' if title else ""
    kind = f' class="language-{language}"' if language else ""
    return f'<div class="highlight">{title}<pre tabindex="0"><code{kind}>{html}</code></pre></div>'


def _marked(lines: list[str], options: dict[str, str]) -> str:
    lines = [line + "\n" for line in lines]
    if "linenums" in options:
        first = RANGE.match(options["linenums"])
        # The stylesheet draws the numbers, so that they are not copied with the code.
        lines = [
            f'<span data-line-number="{number}"></span>{line}'
            for number, line in enumerate(lines, int(first[1]) if first else 1)
        ]
    reached = 0
    ranges = RANGE.findall(options.get("hl_lines", ""))
    for low, high in sorted((int(low), int(high or low)) for low, high in ranges):
        for index in range(max(low - 1, reached), min(high, len(lines))):
            lines[index] = f'<span class="hll">{lines[index]}</span>'
        reached = max(reached, high)
    return "".join(lines)


@cache
def _languages() -> frozenset[str]:
    """Asked for any other name, Pygments would search every installed package."""
    return frozenset(name for _, names, _, _ in get_all_lexers(plugins=False) for name in names)


@cache
def _lexer(language: str) -> Lexer | None:
    return find_lexer_class_by_name(language)(stripnl=False) if language in _languages() else None
