"""Reasons as data. The engine says what it means; a catalogue puts it into a language."""

from collections.abc import Mapping

Words = str | Mapping[str, str]  # an author's own: for every language alike, or by language


class Phrase:
    """A catalogue key, such as `games.taken`, with the values that fill its blanks."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.values!r})"


class Refusal(Exception):
    """Input that cannot be used, with the reason. Whatever raises it has changed nothing."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.reason = Phrase(key, **values)
        super().__init__(self.reason)


class CodeFault(Refusal):
    """A mistake at a line of a course's own Python. No option or move is blamed for it."""

    def __init__(self, file: str, line: int, cause: Phrase) -> None:
        super().__init__("own.fault", file=file, line=line, cause=cause)
        self.file, self.line, self.cause = file, line, cause


def excerpt(text: str, length: int = 24) -> str:
    """The start of someone's text, short enough to quote back to them."""
    return text if len(text) <= length else text[:length] + "…"


def in_language(words: Words, language: str) -> str:
    """The first language that is given serves any that is not."""
    return words if isinstance(words, str) else words.get(language) or next(iter(words.values()))
