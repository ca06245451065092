"""Reading a quiz's choices, and finding the one that its answer names."""

from textwrap import dedent


def read_choices(text: str) -> list[str]:
    """One to a line. After a dash, a choice runs on over the lines that are indented further."""
    choices: list[list[str]] = []
    dash = None  # the column of the last choice's dash
    for line in text.split("\n"):
        words = line.strip()
        column, has_dash = len(line) - len(line.lstrip()), words.startswith("- ")
        is_under = dash is not None and (column > dash or not words)
        # A dash that is merely out of line still starts a choice.
        if is_under and (not has_dash or any(map(str.strip, choices[-1][1:]))):
            choices[-1].append(line)
        elif words:
            choices.append([words.removeprefix("- ")])
            dash = column if has_dash else None
    return [_joined(first, rest) for first, *rest in choices]


def named_choice(answer: str, choices: list[str]) -> str | None:
    """The choice that the answer repeats, or else the only one that has it as a line."""
    first, *rest = answer.split("\n")
    whole = dedent(answer).strip() if answer[:1].isspace() else _joined(first, rest)
    words = answer.split()
    for fitting in (
        {choice for choice in choices if choice == whole},
        {choice for choice in choices if choice.split() == words},
        {choice for choice in choices if words in map(str.split, choice.split("\n"))},
    ):
        if len(fitting) == 1:
            return fitting.pop()
    return None


def _joined(first: str, rest: list[str]) -> str:
    return "\n".join([first, dedent("\n".join(rest))]).rstrip()
