"""An exception as a learner should see it: their own lines only, and a hint at the usual cause."""

import ast
import linecache
import re
import sys
import unicodedata
from collections.abc import Iterable
from types import CodeType

from ninefold.phrases import excerpt
from ninefold.practice.events import RunEvent

OWN_CODE = "<your code>"
MAX_FRAMES = 6
LOOKALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "。": ".", "、": ",", "【": "[", "】": "]"}

# The first pattern that matches "Type: message" names the hint.
HINTS = {
    "threads": r"RuntimeError: can't start new thread",
    "processes": r"OSError: .*not support processes|ModuleNotFoundError: .*'_(multiproc|posixshm)",
    "event_loop": r"SyntaxError: 'await' outside function|RuntimeError: .*event loop",
    "network": r"\w+: .*a cell has no network|gaierror|URLError",
    "time_zones": r"ZoneInfoNotFoundError",
    "window": r"ModuleNotFoundError: .*'(_?tkinter|_?curses|msvcrt|winsound|pygame)'",
    "still_turtle": r"TurtleGraphicsError: .* does not work here",
    "turtle": r"TurtleGraphicsError",
    "small_numbers": r"OverflowError: .*(ssize_t|index-sized)",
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
    "stack": r"RecursionError: Stack overflow",
    "recursion": r"RecursionError",
    "memory": r"MemoryError",
    "module": r"ModuleNotFoundError",
    "file": r"FileNotFoundError",
    "no_input": r"EOFError",
}


def describe(error: BaseException, other_cells: Iterable[str] = ()) -> RunEvent:
    """Its rows are the reader's frames, outermost first: cell, line, function and source."""
    places = []
    entry = error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        if not _never_began(error, code, entry.tb_lineno):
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
    hint = _hint(message)
    if hint == {"hint": "network"} and any("asyncio/" in file for file, _, _ in places):
        message, hint = "RuntimeError: no event loop", {"hint": "event_loop"}  # it needs a socket
    elif hint == {"hint": "module"} and getattr(error, "name", "") in sys.stdlib_module_names:
        hint = {"hint": "absent"}
    elif type(error) is NameError and any(error.name in _names_set(c) for c in other_cells):
        hint = {"hint": "other_cell", "found": str(error.name)}
    return RunEvent("error", message, hint, tuple(rows))


def line_raising(error: BaseException, file: str) -> int | None:
    """The innermost line of the file that an exception passed through."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == file else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == file:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


def setup_file(cell: str) -> str:
    return f"<cell {cell}>"


def full_width_hint(text: str) -> dict[str, str]:
    """A hint for the first piece of Chinese or typographic punctuation, if there is one."""
    for character in text:
        ordinary = LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
        if not character.isascii() and ordinary.isascii() and len(ordinary) == 1:
            return {"hint": "full_width", "found": character, "wanted": ordinary}
    return {}


def _names_set(code: str) -> set[str]:
    """Those that the code leaves behind at its top level."""
    names: set[str] = set()
    try:
        nodes: list[ast.AST] = [ast.parse(code)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return names
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name.partition(".")[0])
            case ast.Name(name, ast.Store()):
                names.add(name)
            case _ if not isinstance(node, ast.comprehension):
                nodes += ast.iter_child_nodes(node)
    return names


def _never_began(error: BaseException, code: CodeType, line: int) -> bool:
    """While a run is recorded, the stack fills on a call's `def` line, which is not to blame."""
    if not isinstance(error, RecursionError) or line != code.co_firstlineno:
        return False
    has_a_body = any((later or 0) > line for _, _, later in code.co_lines())
    return code.co_name.isidentifier() and has_a_body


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
