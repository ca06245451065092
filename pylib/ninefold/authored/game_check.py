"""Walking a course's game, to find the mistakes that no single call shows."""

import ast
import sys
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring

from ninefold.authored import files
from ninefold.authored.games import load_game
from ninefold.authored.guarded_game import CourseGame
from ninefold.games import Value
from ninefold.options import Options
from ninefold.phrases import CodeFault, Phrase, excerpt

MAX_POSITIONS = 20_000
MAX_MOVES_TRIED = 200_000


def check_game(name: str) -> int | None:
    """Raises CodeFault at the first mistake. Gives how many positions it tried, if not all."""
    _, game = load_game(name, Options({}))
    _check_imports(game.file)
    check = GameCheck(game)
    return None if check.run() else len(check.texts)


def _check_imports(file: str) -> None:
    """A package that is installed here would let the build pass, and then fail every reader."""
    own = (path.removesuffix(".py").partition("/")[0] for path in files.paths())
    there = {*sys.stdlib_module_names, *own, "ninefold"}
    for node in ast.walk(ast.parse(files.source(file))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [a.name for a in node.names] if isinstance(node, ast.Import) else [node.module]
            for name in filter(None, names):
                if name.partition(".")[0] not in there:
                    raise CodeFault(file, node.lineno, Phrase("own.not_in_browser", name=name))


@dataclass
class _Entered:
    position: Any
    untried: Iterator[str]
    move: str = ""  # the one being followed
    values: list[Value] = field(default_factory=list)  # of the moves tried, for who makes them


class GameCheck:
    """Walks the game depth first. Raises CodeFault at the first breach, with the way to it."""

    def __init__(self, game: CourseGame) -> None:
        self.game = game
        self.texts: dict[str, Any] = {}  # of every position met
        self._values: dict[Hashable, Value] = {}  # of those that are finished with
        self._path: list[_Entered] = []

    def run(self) -> bool:
        """Whether every position was met before the limits were."""
        try:
            return self._walk()
        except CodeFault as fault:
            moves = [visit.move for visit in self._path if visit.move]
            if not moves:
                raise
            cause = Phrase("own.after", cause=fault.cause, moves=excerpt(",".join(moves), 60))
            raise CodeFault(fault.file, fault.line, cause) from None

    def _walk(self) -> bool:
        game, path = self.game, self._path
        self._enter(self._asked_twice("start"))
        for _ in range(MAX_MOVES_TRIED):
            visit = path[-1]
            visit.move = next(visit.untried, "")
            if not visit.move:
                value = self._leave(visit)
                path.pop()
                if not path:
                    return True
                path[-1].values.append(value.opposite)
                continue
            after = self._asked_twice("play", visit.position, visit.move)
            if after in self._values:
                visit.values.append(self._values[after].opposite)
            elif len(path) >= MAX_POSITIONS:
                raise game.fault("moves", Phrase("own.no_end", limit=MAX_POSITIONS))
            elif len(self.texts) >= MAX_POSITIONS:
                break
            else:
                self._enter(after)
        return False

    def _asked_twice(self, method: str, *arguments: Any) -> Any:
        ask = getattr(self.game, method)
        answer = ask(*arguments)
        if ask(*arguments) != answer:
            raise self.game.fault(method, Phrase("own.unsteady", method=method))
        return answer

    def _enter(self, position: Any) -> None:
        game = self.game
        game.vet(position)
        text, moves = game.text(position), self._asked_twice("moves", position)
        if text in self.texts:
            if self.texts[text] == position:
                raise game.endless(position)
            raise game.fault("text", Phrase("own.same_text", text=excerpt(text)))
        self.texts[text] = position
        if len(set(moves)) < len(moves):
            twice = next(move for index, move in enumerate(moves) if move in moves[:index])
            raise game.fault("moves", Phrase("own.twice", move=twice))
        if drawing := game.svg(position):
            try:
                fromstring(f"<svg>{drawing}</svg>")
            except ParseError as error:
                raise game.fault("svg", Phrase("own.bad_svg", error=str(error))) from None
        self._path.append(_Entered(position, iter(moves)))

    def _leave(self, visit: _Entered) -> Value:
        game, position = self.game, visit.position
        if visit.values:
            value, theory = max(visit.values), game.theory(position)
            if theory not in (None, value):
                text = excerpt(game.text(position))
                cause = Phrase("own.wrong_theory", text=text, value=value.name)
                raise game.fault("theory", cause)
        else:
            value = game.outcome(position)
            if game.impartial and value is not Value.LOSS:
                raise game.fault("impartial", Phrase("own.not_impartial"))
        self._values[position] = value
        return value
