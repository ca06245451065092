"""How large a page may be: far above any real lesson, and low enough to build in moments."""

PAGE = 500_000  # characters
PARAGRAPH = 20_000  # characters, also of a heading or a table's row
NESTING = 40  # list items, quotes, boxes and tabs, within one another
FORMULA = 4_000  # characters
COLOURED_CODE = 20_000  # characters; some of Pygments' lexers take quadratic time


class TooLarge(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def check_page(text: str) -> None:
    if len(text) > PAGE:
        cause = f"the page passes its limit of {PAGE:,} characters here. Split it into several."
        raise TooLarge(text.count("\n", 0, PAGE) + 1, cause)


def check_paragraph(text: str, line: int) -> None:
    if len(text) > PARAGRAPH:
        cause = f"this paragraph has {len(text):,} characters, and the limit is {PARAGRAPH:,}."
        raise TooLarge(line, f"{cause} Split it with blank lines, or fence it as code.")


def check_nesting(depth: int, line: int) -> None:
    if depth > NESTING:
        raise TooLarge(line, f"this is nested more than {NESTING} deep. Flatten it.")
