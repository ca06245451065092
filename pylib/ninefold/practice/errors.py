"""An exception as a learner should see it: their own lines only, and a hint at the usual cause."""

import linecache
import re
import unicodedata

from ninefold.phrases import excerpt
from ninefold.practice.events import RunEvent

OWN_CODE = "<your code>"
MAX_FRAMES = 6
LOOKALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "。": ".", "、": ",", "【": "[", "】": "]"}

# The first pattern that matches "Type: message" names the hint.
HINTS = {
    "colon": r"SyntaxError: expected ':'",
    "equals": r"SyntaxError: .*'=='",
    "bracket": r"SyntaxError: .*(never closed|unmatched|does not match)",
    "quote": r"SyntaxError: unterminated",
    "print": r"SyntaxError: Missing parentheses in call to 'print'",
    "indentation": r"IndentationError|TabError",
    "name": r"NameError|UnboundLocalError",
    "none": r"(TypeError|AttributeError): .*NoneType",
    "mixed": r"TypeError: (can only concatenate str|.*'int' and 'str'|.*'str' and 'int')",
    "immutable": r"TypeError: '(str|tuple)' object does not support item assignment",
    "index": r"IndexError",
    "key": r"KeyError",
    "number": r"ValueError: invalid literal for int",
    "zero": r"ZeroDivisionError",
    "recursion": r"RecursionError",
    "memory": r"MemoryError",
    "module": r"ModuleNotFoundError",
    "no_input": r"EOFError",
}


def describe(error: BaseException) -> RunEvent:
    """Its rows are the reader's frames, outermost first: cell, line, function and source."""
    places = []
    entry = error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        places.append((code.co_filename, entry.tb_lineno, code.co_name))
        entry = entry.tb_next
    message = _message(error)
    if isinstance(error, SyntaxError) and error.lineno:
        places.append((error.filename or "", error.lineno, "<module>"))
    # Recursion repeats its frames hundreds of times; the last of each is enough.
    own = [place for place in dict.fromkeys(reversed(places)) if _is_readers(place[0])]
    rows = []
    for file, line, function in reversed(own[:MAX_FRAMES]):
        cell = "" if file == OWN_CODE else file.removeprefix("<cell ").removesuffix(">")
        source = excerpt(linecache.getline(file, line).strip(), 160)
        rows.append((cell, str(line), "" if function.startswith("<") else function, source))
    return RunEvent("error", message, _hint(message), tuple(rows))


def setup_file(cell: str) -> str:
    return f"<cell {cell}>"


def full_width_hint(text: str) -> dict[str, str]:
    """A hint for the first piece of Chinese or typographic punctuation, if there is one."""
    for character in text:
        ordinary = LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
        if not character.isascii() and ordinary.isascii() and len(ordinary) == 1:
            return {"hint": "full_width", "found": character, "wanted": ordinary}
    return {}


def _is_readers(file: str) -> bool:
    return file == OWN_CODE or file.startswith("<cell ")


def _message(error: BaseException) -> str:
    try:
        detail = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # a reader's own exception class may be broken too
        detail = ""
    return type(error).__name__ + (f": {excerpt(detail, 500)}" if detail else "")


def _hint(message: str) -> dict[str, str]:
    if message.startswith("SyntaxError: invalid non-printable character"):
        return {"hint": "odd_space"}
    if message.startswith("SyntaxError: invalid character"):
        return full_width_hint(message)
    return next(({"hint": name} for name, sign in HINTS.items() if re.match(sign, message)), {})
