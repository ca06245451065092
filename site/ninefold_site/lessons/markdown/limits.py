"""How large a page may be: far above any real lesson, and low enough to build in moments."""

import re

from ninefold_site.lessons.markdown.outline import outline

PAGE = 500_000  # characters, apart from pictures written into it
PAGE_WITH_PICTURES = 10_000_000
PARAGRAPH = 20_000  # characters, also of a heading or a table's row
NESTING = 40  # list items, quotes, boxes and tabs, within one another
COLOURED_CODE = 20_000  # characters; some of Pygments' lexers take quadratic time

PICTURE = re.compile(r"""data:[a-z]++/[^\s"'()<>\[\]*`$]++""")
FAR_IN = re.compile(rf"^(?:[ \t>]|[-*+][ \t]|[0-9]++[.)]|\[\^\w++\]:){{{NESTING}}}", re.MULTILINE)
CONTAINERS = ("list_item", "blockquote", "box", "tab", "footnote_reference")


class TooLarge(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def check(text: str) -> None:
    _check_page(text, PAGE_WITH_PICTURES, "Keep its pictures in files.")
    text = PICTURE.sub("data:", text)
    _check_page(text, PAGE, "Split it into several.")
    if len(text) > PARAGRAPH or FAR_IN.search(text):  # or it is too small to need reading twice
        _check_blocks(text)


def _check_page(text: str, limit: int, advice: str) -> None:
    if len(text) > limit:
        cause = f"the page passes its limit of {limit:,} characters here. {advice}"
        raise TooLarge(text.count("\n", 0, limit) + 1, cause)


def _check_blocks(text: str) -> None:
    lines, depth = text.split("\n"), 0
    for token in outline(text):
        line = token.map[0] + 1 if token.map else 1
        if token.type.rpartition("_")[0] in CONTAINERS:
            depth += token.nesting
        if depth > NESTING:
            raise TooLarge(line, f"this is nested more than {NESTING} deep. Flatten it.")
        length = len(lines[line - 1] if token.type == "tr_open" else token.content)
        if length > PARAGRAPH and token.type in ("inline", "tr_open"):
            cause = f"this paragraph has {length:,} characters, and the limit is {PARAGRAPH:,}."
            raise TooLarge(line, f"{cause} Split it with blank lines, or fence it as code.")
