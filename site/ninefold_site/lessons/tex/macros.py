"""The commands that a page defines for itself.

Both libraries can expand macros, but one that doubles its argument uses up all memory in either.
"""

import re
from collections import deque
from dataclasses import dataclass

from ninefold_site.lessons.tex import COMMAND, LIMIT, TOKEN, BadFormula

NEW_COMMAND = (r"\newcommand", r"\renewcommand", r"\providecommand")
DEFINERS = (*NEW_COMMAND, r"\def", r"\gdef", r"\DeclareMathOperator")
MOST_TOKENS = 10 * LIMIT  # that the macros of one formula may give, at all depths together


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None  # of the first argument, which is then optional


class Macros:
    def __init__(self) -> None:
        self._known: dict[str, Macro] = {}

    def expand(self, tex: str) -> str:
        """Learns the formula's definitions, and gives the rest with each macro written out."""
        if not self._known and not any(definer in tex for definer in DEFINERS):
            return tex
        rest, done, room = deque(TOKEN.findall(tex)), list[str](), MOST_TOKENS
        while rest:
            token = rest.popleft()
            if token in DEFINERS:
                self._define(token, rest)
            elif token in self._known:
                tokens = _call(token, self._known[token], rest, room)
                room -= len(tokens) + 1
                rest.extendleft(reversed(tokens))
            else:
                done.append(token)
        expanded = _joined(done)
        if len(expanded) > LIMIT:
            raise BadFormula(f"its own commands make it longer than {LIMIT:,} characters.")
        return expanded

    def _define(self, definer: str, rest: deque[str]) -> None:
        star = "*" if _take("*", rest) else ""
        name = _argument(definer, rest).strip()
        if not re.fullmatch(r"\\([a-zA-Z]+|.)", name):
            raise BadFormula(f"{definer} needs the name of a command, with its backslash.")
        if definer in NEW_COMMAND:
            count, default = (_option(definer, rest) or "0").strip(), _option(definer, rest)
            if not re.fullmatch("[0-9]", count):
                raise BadFormula(f"{definer} takes a number of arguments from 0 to 9.")
            macro = Macro(_argument(definer, rest), int(count), default)
        elif definer == r"\DeclareMathOperator":
            macro = Macro(rf"\operatorname{star}{{{_argument(definer, rest)}}}")
        else:
            arguments = 0
            while _take("#", rest) and _take(str(arguments + 1), rest):
                arguments += 1
            if not _take("{", rest):
                raise BadFormula(f"{definer} takes only #1, #2 and so on before its braces.")
            macro = Macro(_up_to("}", definer, rest), arguments)
        if definer != r"\providecommand" or name not in self._known:
            self._known[name] = macro


def _call(name: str, macro: Macro, rest: deque[str], room: int) -> list[str]:
    """The macro's body with its arguments in place, if that is fewer than `room` tokens."""
    values = {}
    if macro.default is not None:
        given = _option(name, rest)
        values["1"] = macro.default if given is None else given
    while len(values) < macro.arguments:
        values[str(len(values) + 1)] = _argument(name, rest)
    tokens: list[str] = []
    body = iter(TOKEN.findall(macro.body))
    for token in body:
        if token == "#":
            # What is not a parameter is kept, as in \color{#f00}. ## stands for #.
            after = next(body, "")
            tokens += TOKEN.findall(values.get(after, "#" + after.strip("#")))
        else:
            tokens.append(token)
        if len(tokens) >= room:
            raise BadFormula(f"{name} expands without end, or to far too much.")
    return tokens


def _take(token: str, rest: deque[str]) -> bool:
    """Passes over spaces and comments, and then over the token if it comes next."""
    while rest and (rest[0].isspace() or rest[0].startswith("%")):
        rest.popleft()
    if found := bool(rest) and rest[0] == token:
        rest.popleft()
    return found


def _argument(command: str, rest: deque[str]) -> str:
    if _take("{", rest):
        return _up_to("}", command, rest)
    if not rest or rest[0] == "}":
        raise BadFormula(f"{command} lacks an argument.")
    return rest.popleft()


def _option(command: str, rest: deque[str]) -> str | None:
    return _up_to("]", command, rest) if _take("[", rest) else None


def _up_to(closer: str, command: str, rest: deque[str]) -> str:
    tokens: list[str] = []
    depth = 0
    while rest:
        token = rest.popleft()
        if token == closer and not depth:
            return _joined(tokens)
        depth += (token == "{") - (token == "}")
        tokens.append(token)
    raise BadFormula(f"an argument of {command} lacks its {closer}.")


def _joined(tokens: list[str]) -> str:
    """Without comments, and with a space where a command would run into the next letter."""
    tokens = [token for token in tokens if not token.startswith("%")]
    return "".join(
        f"{token} " if after.isascii() and after.isalpha() and COMMAND.match(token) else token
        for token, after in zip(tokens, [*tokens[1:], ""], strict=False)
    )
