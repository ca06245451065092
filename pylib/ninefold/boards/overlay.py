"""Notes laid over a board: values, scores, flags and theory."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from ninefold.analysis.lookahead import Outlook
from ninefold.analysis.sampling import Sample
from ninefold.players.choice import Note
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, spaced, tag
from ninefold.ui.results import note_words, outlook_badge, outlook_words

SIGNS = {"hint": "★", "slip": "✕", "mirror": "⇄"}


@dataclass(frozen=True)
class Overlay:
    """What to show on a board besides the position. Each mapping is by move."""

    numbers: bool = False
    solutions: Mapping[str, Outlook] = field(default_factory=dict)
    scores: Mapping[str, int] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)  # hint, threat, fork, slip or mirror
    nimbers: Mapping[str, int] = field(default_factory=dict)  # the Grundy value that it leaves
    theory: Any = None  # what `Board.study` found, while that layer is on
    offered: Collection[str] = ()  # moves that can be pressed even if the board is not playable
    notes: Mapping[str, Note] = field(default_factory=dict)  # the opponent's, from its last turn
    expected: Collection[str] = ()  # the moves that the opponent thinks will follow
    close_up: bool = False

    def words(self, move: str, ui: Ui) -> list[str]:
        """The notes on a move, for its label."""
        words = [outlook_words(self.solutions[move], ui.say)] if move in self.solutions else []
        if move in self.scores:
            words.append(ui.say("games.score", score=self.scores[move]))
        if move in self.nimbers:
            words.append(ui.say("boards.leaves", value=self.nimbers[move]))
        if move in self.flags:
            words.append(ui.say(f"games.{self.flags[move]}"))
        return words

    def marks(self, move: str, ui: Ui) -> Html:
        """The notes on a move, for the eye."""
        solution, flag = self.solutions.get(move), self.flags.get(move)
        return spaced(
            flag and tag(f"span.flag.{flag}", ui.say(f"games.{flag}")),
            solution is not None and outlook_badge(solution, timed=True),
            move in self.scores and tag("span.score", f"{self.scores[move]:,}"),
        )

    def signs(self, move: str) -> Html:
        """The notes on a move, for a button that has no room for words."""
        solution, flag = self.solutions.get(move), self.flags.get(move)
        signs = spaced(
            flag and tag(f"span.sign.{flag}", SIGNS[flag]),
            solution is not None and outlook_badge(solution),
            move in self.nimbers and tag("span.nimber", self.nimbers[move]),
        )
        return signs and tag("span.signs", signs)

    def note(self, move: str) -> Html | None:
        """What the opponent made of a move, for the eye."""
        note = self.notes.get(move)
        if isinstance(note, Sample):
            figures = spaced(tag("b", f"{note.rate:.0%}"), tag("span", note.visits))
            most = max(other.visits for other in self.notes.values() if isinstance(other, Sample))
            return tag("span.weighed.sample", figures, style=f"--share:{note.visits / most:.0%}")
        return tag("span.weighed", outlook_badge(note, timed=True)) if note else None

    def note_words(self, move: str, ui: Ui) -> list[str]:
        note = self.notes.get(move)
        return [ui.say("games.weighed", note=note_words(note, ui.say))] if note else []
