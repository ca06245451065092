"""Placing a mistake in a course's Python at its file and line."""

import re

from ninefold.authored import files
from ninefold.phrases import CodeFault, Phrase, excerpt
from ninefold.practice.errors import line_raising

# Not BaseException: an interrupt, or the browser's call for its full library, must get through.
MISTAKES = (Exception, SystemExit)


def fault_at(file: str, name: str, cause: Phrase) -> CodeFault:
    """A fault at the line that defines a class, a function or a variable."""
    return CodeFault(file, line_defining(file, name), cause)


def fault_from(error: BaseException, file: str, name: str = "") -> CodeFault:
    """An exception as a fault. One that never passed through the file is placed at `name`."""
    return CodeFault(file, line_raising(error, file) or line_defining(file, name), described(error))


def described(error: BaseException) -> Phrase:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except MISTAKES:  # its own __str__ is at fault too
        message = ""
    text = f"{type(error).__name__}: {message}".removesuffix(": ")
    return Phrase("own.raised", error=excerpt(text, 300))


def line_defining(file: str, name: str) -> int:
    """The first `def` or `class` of that name, or else its first assignment, or else line 1."""
    source = files.source(file)
    for start in r"(def|class) +{}\b", r"(\w+, *)*{}(, *\w+)* *[:=]":
        if name and (found := re.search(rf"^[ \t]*{start.format(name)}", source, re.MULTILINE)):
            return source.count("\n", 0, found.start()) + 1
    return 1
