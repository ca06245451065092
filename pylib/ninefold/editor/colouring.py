"""Colours for code that is waiting for its editor. The classes are those of Pygments."""

import keyword
import re

from ninefold.ui.markup import Content, Html, join, tag

SQL_WORDS = (
    "all and as asc between by case create cross desc distinct else end exists from group having "
    "in insert into is join left like limit not null on or order recursive select table then "
    "union values view when where with"
)
STRING = r"""(?P<s>\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
NUMBER = r"(?P<m>\b[0-9][0-9_.]*)"
PATTERNS = {
    "python": rf"(?P<c>#.*)|{STRING}|{NUMBER}|\b(?P<k>{'|'.join(keyword.kwlist)})\b",
    "sql": rf"(?P<c>--.*)|{STRING}|{NUMBER}|\b(?P<k>(?i:{'|'.join(SQL_WORDS.split())}))\b",
}


def coloured(code: str, language: str) -> Html:
    parts: list[Content] = []
    done = 0
    for token in re.finditer(PATTERNS[language], code):
        parts += code[done : token.start()], tag(f"span.{token.lastgroup}", token[0])
        done = token.end()
    return join(parts, code[done:])


def listing(code: str, language: str = "python") -> Html:
    """Code to read. A parser drops a newline straight after the tag, so one is put there."""
    return tag("pre.highlight", "\n", coloured(code, language), tabindex=0)
