"""The controls that make moves. However many moves there are, only a few get a button."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from ninefold.analysis.solving import best_of
from ninefold.boards.overlay import Overlay
from ninefold.games import Line, Value
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, spaced, tag

LISTED = 24  # more moves than this are typed instead
NOTABLE = 6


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
    attributes.setdefault("data_move", move if legal else None)
    name = ui.say("common.between_items").join([*label, *overlay.words(move, ui)])
    return ui.button(content, "move", move, enabled=legal, kind=kind, aria_label=name, **attributes)


class Buttons:
    """Hands a picture its buttons, and then offers whatever moves the picture left out."""

    def __init__(self, line: Line, ui: Ui, overlay: Overlay, playable: bool) -> None:
        self.ui, self.overlay, self.playable = ui, overlay, playable
        self.legal = line.legal
        self._drawn: set[str] = set()
        self._noted: set[str] = set()
        self._by_first_half: dict[str, list[str]] = {}

    def pair_up(self, parts: Collection[str]) -> None:
        """Lets a move such as a1-a2 be made by pressing the picture's parts a1 and a2 in turn."""
        for move in self.legal:
            first, _, second = move.partition("-")
            if move not in parts and first in parts and second in parts and first not in self.legal:
                self._by_first_half.setdefault(first, []).append(move)

    def part(
        self, name: str, label: str, content: Content, kind: str, **attributes: str | int | None
    ) -> Html:
        """A part of a picture that keeps its place. It stands for a move, or for half of one."""
        ui, picked = self.ui, self.ui.picked if self.ui.picked in self._by_first_half else ""
        if (move := f"{picked}-{name}") in self._by_first_half.get(picked, ()):
            return self.make(move, label, content, f"{kind}.target", **attributes)
        if moves := self._by_first_half.get(name):
            return self._first_half(name, moves, label, content, kind, **attributes)
        if name in self.overlay.notes and name not in self._noted:
            self._noted.add(name)
            label = ui.say("common.between_items").join([label, *self.overlay.note_words(name, ui)])
            content = spaced(content, self.overlay.note(name))
        stands_for = move if picked and name not in self.legal else name
        return self.make(stands_for, label, content, kind, **attributes)

    def can_press(self, name: str) -> bool:
        return name in self.legal or name in self._by_first_half

    def allows(self, move: str) -> bool:
        return move in self.legal and (self.playable or move in self.overlay.offered)

    def make(
        self, move: str, label: str, content: Content, kind: str, **attributes: str | int | None
    ) -> Html:
        legal = move in self.legal
        if move in self._drawn:
            attributes["data_move"] = None  # outside programs expect one control to a move
        elif legal:
            self._drawn.add(move)
        ui, overlay, legal = self.ui, self.overlay, self.allows(move)
        signed = spaced(content, overlay.signs(move))
        return move_button(move, [label], signed, ui, overlay, legal=legal, kind=kind, **attributes)

    def rest(self, form: Html) -> Html:
        self._drawn.update(*self._by_first_half.values())
        typed = len(self.legal) - len(self._drawn) > LISTED
        candidates = self._notable() if typed else self.legal
        spare = (move for move in candidates if move not in self._drawn)
        listed = list(islice(spare, NOTABLE if typed else LISTED))
        buttons = (self.make(move, move, move, "control.spare") for move in listed)
        return join(self._how(), typed and form, row(buttons), self._other_notes())

    def _first_half(
        self, name: str, moves: list[str], label: str, content: Content, kind: str, **more: Any
    ) -> Html:
        """It bears the signs of the most telling of its moves."""
        ui, overlay, picked = self.ui, self.overlay, name == self.ui.picked
        valued = {move: overlay.solutions[move] for move in moves if move in overlay.solutions}
        telling = next(iter([*(m for m in moves if m in overlay.flags), *best_of(valued)]), "")
        return ui.button(
            spaced(content, not picked and overlay.signs(telling)),
            "piece",
            "" if picked else name,
            enabled=any(map(self.allows, moves)),
            kind=kind,
            aria_label=ui.say("common.between_items").join([label, *overlay.words(telling, ui)]),
            aria_pressed=picked,
            **more,
        )

    def _how(self) -> Content:
        key = "boards.now_where" if self.ui.picked in self._by_first_half else "boards.pick_piece"
        return bool(self._by_first_half) and self.playable and tag("p.how", self.ui.say(key))

    def _other_notes(self) -> Content:
        """The opponent's notes on moves that have no place in the picture."""
        overlay, ui = self.overlay, self.ui

        def chip(move: str) -> Html:
            words = ui.say("common.between_items").join([move, *overlay.note_words(move, ui)])
            return tag("span", spaced(move, overlay.note(move)), role="img", aria_label=words)

        moves = [move for move in overlay.notes if move not in self._noted]
        return 0 < len(moves) <= LISTED and tag("div.weighed-moves", map(chip, moves))

    def _notable(self) -> Iterator[str]:
        solutions = self.overlay.solutions
        yield from self.overlay.flags
        for move, solution in solutions.items():
            telling = solution.value is Value.WIN or len(solutions) <= NOTABLE
            if telling and move not in self.overlay.flags:
                yield move
