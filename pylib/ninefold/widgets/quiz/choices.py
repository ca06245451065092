"""Reading a quiz's choices, and finding the one that its answer names."""

import re
from textwrap import dedent

from ninefold.widgets.quiz.matching import matches_exactly

REASON = re.compile(r"why[ \t]*[:：][ \t]*")


def read_choices(text: str) -> list[str]:
    """One to a line. After a dash, a choice runs on over the lines that are indented further."""
    choices: list[list[str]] = []
    dash = None  # the column of the last choice's dash
    for line in text.split("\n"):
        words = line.strip()
        column, has_dash = len(line) - len(line.lstrip()), words.startswith("- ")
        is_under = dash is not None and (column > dash or not words or REASON.match(words))
        # A dash that is merely out of line still starts a choice.
        if is_under and (not has_dash or any(map(str.strip, choices[-1][1:]))):
            choices[-1].append(line)
        elif words:
            choices.append([words.removeprefix("- ")])
            dash = column if has_dash else None
    return [_joined(first, rest) for first, *rest in choices]


def with_reason(choice: str) -> tuple[str, str]:
    """The choice, and what follows a line `why:` under it, unless that is in a block of code."""
    lines, in_code = choice.split("\n"), False
    for number, line in enumerate(lines):
        in_code ^= line.lstrip().startswith(("```", "~~~"))
        if number and not in_code and (start := REASON.match(line)):
            reason = _joined(line[start.end() :], lines[number + 1 :]).strip()
            return "\n".join(lines[:number]).rstrip(), reason
    return choice, ""


def choice_printing(printed: str, choices: list[str]) -> str | None:
    """The choice that is this text, plain or as code."""

    def bare(choice: str) -> str:
        code = re.fullmatch(r"(```+|~~~+).*?\n(?P<a>.*)\n\1|(`+)(?P<b>.*?)\3", choice, re.DOTALL)
        return (code["a"] or code["b"] or "") if code else choice

    return next((choice for choice in choices if matches_exactly(bare(choice), printed)), None)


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
