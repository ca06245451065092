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
from ninefold.games.game import margin, turn_sign
from ninefold.options import Options
from ninefold.phrases import CodeFault, Phrase, excerpt

MAX_POSITIONS = 20_000
MOVES_A_POSITION = 10

Result = tuple[Value, int]  # with best play, and the margin of points


def check_game(name: str) -> list[Phrase]:
    """Raises CodeFault at the first mistake. Gives what else its author should know."""
    _, game = load_game(name, Options({}))
    check_imports(game.file)
    check = GameCheck(game)
    partial = [] if check.run() else [Phrase("own.tried_some", count=len(check.texts))]
    return [*partial, *version_advice(game)]


def version_advice(game: CourseGame) -> list[Phrase]:
    ignored = game.ignored_methods()
    return [Phrase("own.needs_version_2", names=ignored)] if ignored else []


def check_imports(file: str) -> None:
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
    results: dict[str, Result] = field(default_factory=dict)  # of the moves, for who makes them


class GameCheck:
    """Walks the game depth first. Raises CodeFault at the first breach, with the way to it."""

    def __init__(self, game: CourseGame, limit: int = MAX_POSITIONS) -> None:
        self.game, self.limit = game, limit
        self.texts: dict[str, Any] = {}  # of every position met
        self._results: dict[Hashable, Result] = {}  # of those that are finished with
        self._by_key: dict[Hashable, Any] = {}  # one of those for each `canonical`
        self._path: list[_Entered] = []

    def run(self) -> bool:
        """Whether every position was met before the limits were."""
        try:
            whole = self._walk()
        except CodeFault as fault:
            moves = [visit.move for visit in self._path if visit.move]
            if not moves:
                raise
            cause = Phrase("own.after", cause=fault.cause, moves=excerpt(",".join(moves), 60))
            raise CodeFault(fault.file, fault.line, cause) from None
        size = self.game.size(self.game.start())
        if size is not None and size < len(self.texts):
            raise self.game.fault("size", Phrase("own.too_small", size=size, found=len(self.texts)))
        return whole

    def _walk(self) -> bool:
        game, path = self.game, self._path
        self._enter(self._asked_twice("start"))
        for _ in range(MOVES_A_POSITION * self.limit):
            visit = path[-1]
            visit.move = next(visit.untried, "")
            if not visit.move:
                self._leave(visit)
                path.pop()
                if not path:
                    return True
                self._pass_up(visit.position)
                continue
            after = self._asked_twice("play", visit.position, visit.move)
            if after in self._results:
                self._pass_up(after)
            elif len(path) >= self.limit:
                raise game.fault("moves", Phrase("own.no_end", limit=self.limit))
            elif len(self.texts) >= self.limit:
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
        if moves:
            self._asked_twice("evaluate", position)
        self._path.append(_Entered(position, iter(moves)))

    def _pass_up(self, after: Any) -> None:
        visit, (value, lead) = self._path[-1], self._results[after]
        sign = turn_sign(self.game, visit.position, after)
        if sign > 0 and self.game.impartial:
            raise self.game.fault("impartial", Phrase("own.impartial_turns"))
        visit.results[visit.move] = value.times(sign), sign * lead

    def _leave(self, visit: _Entered) -> None:
        game, position = self.game, visit.position
        if visit.results:
            result = max(visit.results.values())
            self._check_shortcuts(position, visit.results)
        else:
            result = game.outcome(position), margin(game, position)
            if game.impartial and result[0] is not Value.LOSS:
                raise game.fault("impartial", Phrase("own.not_impartial"))
        self._results[position] = result
        twin = self._by_key.setdefault(game.canonical(position), position)
        if self._results[twin] != result or len(game.moves(twin)) != len(visit.results):
            texts = {"text": self._shown(position), "other": self._shown(twin)}
            raise game.fault("canonical", Phrase("own.not_symmetric", **texts))

    def _check_shortcuts(self, position: Any, results: dict[str, Result]) -> None:
        game, best = self.game, max(results.values())
        if game.theory(position) not in (None, best[0]):
            cause = Phrase("own.wrong_theory", text=self._shown(position), value=best[0].name)
            raise game.fault("theory", cause)
        if best not in map(results.get, game.promising(position)):
            move = max(results, key=results.__getitem__)
            cause = Phrase("own.best_left_out", text=self._shown(position), move=move)
            raise game.fault("promising", cause)

    def _shown(self, position: Any) -> str:
        return excerpt(self.game.text(position), 40)
