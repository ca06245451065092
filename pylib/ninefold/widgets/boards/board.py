"""How a game is drawn. This base serves any game, as its text and a button for each move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ninefold.analysis.solving import Solution
from ninefold.games import AnyGame, Line
from ninefold.widgets.markup import Content, Html, join, tag
from ninefold.widgets.results import badge, solution_words
from ninefold.widgets.ui import Ui

G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True)
class Overlay:
    """What to show on a board besides the position. Each mapping is by move."""

    numbers: bool = False
    solutions: Mapping[str, Solution] = field(default_factory=dict)
    scores: Mapping[str, int] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)  # hint, threat, fork or slip

    def words(self, move: str, ui: Ui) -> list[str]:
        """The notes on a move, for its label."""
        words = [solution_words(self.solutions[move], ui.say)] if move in self.solutions else []
        if move in self.scores:
            words.append(ui.say("games.score", score=self.scores[move]))
        if move in self.flags:
            words.append(ui.say(f"games.{self.flags[move]}"))
        return words

    def marks(self, move: str, ui: Ui) -> Html:
        """The notes on a move, for the eye."""
        solution, flag = self.solutions.get(move), self.flags.get(move)
        return join(
            flag and tag(f"span.flag.{flag}", ui.say(f"games.{flag}")),
            solution is not None and badge(solution.value, solution.remoteness),
            move in self.scores and tag("span.score", f"{self.scores[move]:,}"),
        )


class Board(Generic[G]):
    def __init__(self, game: G) -> None:
        self.game = game

    def small(self, position: Any) -> Html:
        """A picture for a node of a tree. It fills a square about 32 to 60 pixels wide."""
        return tag("span.small-text", self.game.text(position))

    def full(self, line: Line, ui: Ui, overlay: Overlay, *, playable: bool) -> Html:
        moves = (
            move_button(move, [move], (move, overlay.marks(move, ui)), ui, overlay, legal=playable)
            for move in line.legal
        )
        position = tag("p.position-text", self.game.text(line.position))
        return tag("div.board.plain", position, tag("div.controls", moves))

    def still(self, line: Line, ui: Ui) -> Html:
        """The position at full size, as a picture only."""
        drawn = tag("div", self.full(line, ui, Overlay(numbers=True), playable=False), inert=True)
        return tag("div.still", drawn, role="img", aria_label=self.game.text(line.position))


def move_button(
    move: str,
    label: list[str],
    content: Content,
    ui: Ui,
    overlay: Overlay,
    *,
    legal: bool,
    kind: str = "control",
    **attributes: str | int | None,
) -> Html:
    """The control for a move. One that is not legal can still be pressed, to learn why."""
    return ui.button(
        content,
        "move",
        move,
        enabled=legal,
        kind=kind,
        data_move=move if legal else None,
        aria_label=ui.say("common.between_items").join([*label, *overlay.words(move, ui)]),
        **attributes,
    )
