"""A line of Markdown, from whose start the marks of its containers are taken one by one."""

TAB = 4


class LineCursor:
    __slots__ = ("column", "indent", "number", "rest", "words")

    def __init__(self, text: str, number: int) -> None:
        self.number = number
        self._move(text, 0)

    def dedent(self, columns: int) -> None:
        """Takes up to this much indentation. Later tabs stay, as code may need them."""
        goal = self.column + min(columns, self.indent)
        column, taken = self.column, 0
        while column < goal:
            column += TAB - column % TAB if self.rest[taken] == "\t" else 1
            taken += 1
        self._move(" " * (column - goal) + self.rest[taken:], goal)

    def take(self, length: int) -> None:
        """Takes the indentation, and a mark of this length."""
        self._move(self.words[length:], self.column + self.indent + length)

    def _move(self, rest: str, column: int) -> None:
        self.rest, self.column = rest, column
        self.words = rest.lstrip(" \t\xa0")  # text pasted from a web page has no-break spaces
        self.indent = len(rest) - len(self.words)
        if self.indent and "\t" in (space := rest[: self.indent]):
            self.indent = len((" " * column + space).expandtabs(TAB)) - column
