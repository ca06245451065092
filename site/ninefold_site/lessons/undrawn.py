"""Syntax of other tools that a course uses and Ninefold does not draw. Each kind gets one note."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.includes import WholePage
from ninefold_site.lessons.markdown.outline import without_code
from ninefold_site.lessons.markdown.raw_html import COMMENT
from ninefold_site.lessons.markdown.source import FencedBlock, Formula, Source
from ninefold_site.lessons.markdown.spans import DOLLARS
from ninefold_site.problems import Report, counted

BY_MKDOCS = 'They are drawn with markdown = "mkdocs", if any mkdocs.yml lists pymdownx.{}.'
IN_A_BOOK = "They are drawn in the folder that a book.toml names."
# What follows an opening bracket in a formula, and not in an escaped \[1\] or \(a\).
INSIDE = r"(?:(?!\\[\])]|\]\(|\n\n)[\s\S])"
TEX = rf"(?:(?=\s)|(?={INSIDE}{{0,400}}?(?:\\[a-zA-Z]|(?<!\\)[_^=]))){INSIDE}{{1,4000}}?\\[\])]"
START = r"(?m)^[ \t>]*+"
NOT_WORDS = re.compile(
    rf"{COMMENT}|\\\$|{DOLLARS.pattern}"
    r"|(?P<bracketed>\\?\\\(.{1,4000}?\\\)|\\?\\\[.{1,4000}?\\\]|\\begin(?P<name>\{\w+\*?\}).{1,4000}?\\end(?P=name))",
    re.DOTALL,
)


@dataclass(frozen=True)
class Syntax:
    name: str
    sign: str  # a page without this is not searched
    pattern: str
    advice: str = ""
    is_drawn: Callable[[Dialect], object] = lambda _: False
    in_code_too: bool = False


SYNTAXES = (
    Syntax("MyST role", "}`", r"(?<!`)\{[a-z][\w:-]*+\}`"),
    Syntax("Jinja tag", "{", r"\{%[^{}\n]*%\}|\{\{ *[a-zA-Z_][^{}\n]*\}\}"),
    Syntax(
        "wiki link",
        "[[",
        r"\[\[[^\W\d][^\[\],\n]*+\]\](?![(\[])",
        is_drawn=lambda dialect: dialect.extension("wikilinks"),
    ),
    Syntax("::: block", ":::", START + r":::++[ \t]*+[^\s:]", "For a box, write !!! note."),
    Syntax(
        "/// block",
        "///",
        START + "///++ *+[a-z]",
        BY_MKDOCS.format("blocks"),
        lambda dialect: any(".blocks." in listed.name for listed in dialect.listed),
    ),
    Syntax("Material icon", ":", r":(?:material|fontawesome|octicons|simple)-[\w-]++:"),
    Syntax(
        "--8<-- snippet",
        "8<-",
        START + r"""-++8<-++(?: +["']|\n[ \t]*+\S)""",
        BY_MKDOCS.format("snippets"),
        lambda dialect: dialect.extension("pymdownx.snippets"),
        in_code_too=True,
    ),
    Syntax(
        "mdBook include",
        "{{",
        r"\{\{ *#(?:\w*include|playground) ",
        IN_A_BOOK,
        lambda dialect: dialect.mdbook,
        in_code_too=True,
    ),
    Syntax(r"\[ … \] or \( … \) formula", "\\", rf"(?<!\\)\\[\[(]{TEX}", "Write $$ … $$ or $ … $."),
    Syntax(r"\\( … \\) formula", "\\\\", rf"(?<!\\)\\\\[\[(]{TEX}", IN_A_BOOK),
)
DIRECTIVE = Syntax("MyST directive", "", r"\{[a-z][\w:-]*+\}")  # as a fence's label
ADVICE = {syntax.name: syntax.advice for syntax in (*SYNTAXES, DIRECTIVE)}


@dataclass(frozen=True, order=True)
class Undrawn:
    file: Path
    line: int
    name: str


def find_undrawn(page: WholePage, source: Source) -> list[Undrawn]:
    """For a page that has just been read into `source`."""
    return [Undrawn(*page.place(line), name) for name, line in _uses(page.text, source)]


def note_undrawn(pages: Iterable[Iterable[Undrawn]], report: Report) -> None:
    by_name = defaultdict(list)
    for use in sorted(use for uses in pages for use in uses):
        by_name[use.name].append(use)
    for name, (first, *others) in by_name.items():
        how_many = counted(1 + len(others), name)
        where = "are not drawn, and the first is here" if others else "is not drawn"
        report.note(first.file, first.line, f"{how_many} {where}. {ADVICE[name]}".rstrip())


def _uses(text: str, source: Source) -> Iterator[tuple[str, int]]:
    for item in source.aside:
        if isinstance(item, FencedBlock) and re.match(DIRECTIVE.pattern, item.label):
            yield DIRECTIVE.name, item.line
    words = None
    for syntax in SYNTAXES:
        suspected = syntax.sign in text and re.search(syntax.pattern, text)
        if not suspected or syntax.is_drawn(source.dialect):
            continue
        words = _plain_words(text, source) if words is None else words
        searched, line, done = text if syntax.in_code_too else words, 1, 0
        for found in re.finditer(syntax.pattern, searched):
            line += searched.count("\n", done, found.start())
            done = found.start()
            yield syntax.name, line


def _plain_words(text: str, source: Source) -> str:
    """Without code, comments and the formulas that were found. No line moves."""
    drawn = {"".join(f.written.split()) for f in source.aside if isinstance(f, Formula)}

    def blanked(found: re.Match[str]) -> str:
        gone = not found["bracketed"] or "".join(found[0].split()) in drawn
        return "\n" * found[0].count("\n") if gone else found[0]

    return NOT_WORDS.sub(blanked, without_code(text))
