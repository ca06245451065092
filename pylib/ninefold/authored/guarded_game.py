"""A course's own game, behind a guard that turns each mistake in it into a fault at its line."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from ninefold.authored import answers
from ninefold.authored.answers import Breach
from ninefold.authored.faults import MISTAKES, fault_at, fault_from
from ninefold.games.game import AnyGame, Game, Rectangle, Value, gives, successors
from ninefold.games.squares import Square
from ninefold.phrases import CodeFault, Phrase

T = TypeVar("T")

METHODS = ("outcome", "theory", "grid", "svg")  # that a game may leave out
NEW_METHODS = ("to_move", "score", "evaluate", "canonical", "promising", "size", "buttons")


class CourseGame(Game[Any]):
    """Only the public part of its version is passed on, so a course can rely on nothing else."""

    def __init__(self, file: str, rules: AnyGame) -> None:
        self.file, self._rules, self._protocol_version = file, rules, rules._protocol_version
        self.impartial = bool(rules.impartial)
        known = METHODS if self._protocol_version == 1 else METHODS + NEW_METHODS
        self._given = {method for method in known if gives(rules, method)}
        self._good_moves: set[str] = set()
        self._vetted: set[object] = set()
        if self._protocol_version > 1:
            self.players = self._setting("players", answers.players)
            self.pieces = self._setting("pieces", answers.pieces)
            self.short_moves = bool(rules.short_moves)
        if "score" in self._given and "to_move" not in self._given:
            raise self.fault("score", Phrase("own.score_needs_turn"))

    def start(self) -> Any:
        return self._ask("start", answers.position)

    def moves(self, position: Any) -> Sequence[str]:
        return self._ask("moves", self._moves, position)

    def play(self, position: Any, move: str) -> Any:
        return self._ask("play", answers.position, position, move)

    def text(self, position: Any) -> str:
        return self._ask("text", answers.text, position)

    def outcome(self, position: Any) -> Value:
        if "outcome" not in self._given and "score" in self._given:
            return super().outcome(position)  # from the guarded score
        return self._ask("outcome", answers.value, position)

    def theory(self, position: Any) -> Value | None:
        return self._ask("theory", lambda v: None if v is None else answers.value(v), position)

    def grid(self, position: Any) -> list[list[Square]] | None:
        """None unless the game gives one, and it is small enough to draw."""
        return self._ask_if_given("grid", answers.grid, position)

    def svg(self, position: Any) -> str | None:
        return self._ask_if_given("svg", answers.text, position)

    def to_move(self, position: Any) -> str | None:
        return self._ask_if_given("to_move", answers.mark, position)

    def score(self, position: Any) -> tuple[int, int]:
        return self._ask_if_given("score", answers.points, position)

    def evaluate(self, position: Any) -> float:
        return self._ask_if_given("evaluate", answers.number, position)

    def canonical(self, position: Any) -> Hashable:
        return self._ask_if_given("canonical", answers.position, position)

    def promising(self, position: Any) -> Sequence[str]:
        moves = self.moves(position)
        if "promising" not in self._given or not moves:
            return moves
        return self._ask("promising", lambda some: answers.some_of(moves, some), position)

    def size(self, position: Any) -> int | None:
        return self._ask_if_given("size", answers.count, position)

    def buttons(self, position: Any) -> Mapping[str, Rectangle]:
        return self._ask_if_given("buttons", answers.rectangles, position)

    def vet(self, position: Any) -> None:
        if position in self._vetted:
            return
        self.text(position)
        self.grid(position)
        self.svg(position)
        self.buttons(position)
        self.to_move(position)
        self.score(position)
        if not successors(self, position):
            self.outcome(position)
        self._vetted.add(position)

    def ignored_methods(self) -> list[str]:
        """Those of a later version that its class defines."""
        kind = type(self._rules)
        own = (m for m in NEW_METHODS if getattr(kind, m) is not getattr(Game, m))
        return [m for m in own if m not in self._given and callable(getattr(kind, m))]

    def endless(self, position: Any) -> CodeFault:
        return self.fault("play", super().endless(position).reason)

    def fault(self, name: str, cause: Phrase) -> CodeFault:
        return fault_at(self.file, name, cause)

    def _gives(self, method: str) -> bool:
        return method in self._given

    def _ask_if_given(self, method: str, read: Callable[[Any], T], position: Any) -> T:
        if method in self._given:
            return self._ask(method, read, position)
        usual: T = getattr(Game, method)(self, position)
        return usual

    def _ask(self, method: str, read: Callable[[Any], T], *arguments: Any) -> T:
        try:
            return read(getattr(self._rules, method)(*arguments))
        except Breach as breach:
            raise self.fault(method, breach.cause(method)) from None
        except MISTAKES as error:
            raise fault_from(error, self.file, method) from None

    def _setting(self, name: str, read: Callable[[Any], T]) -> T:
        try:
            return read(getattr(self._rules, name))
        except Breach as breach:
            raise self.fault(name, breach.cause(name)) from None

    def _moves(self, answer: object) -> list[str]:
        return answers.moves(answer, self._good_moves, self.short_moves)
