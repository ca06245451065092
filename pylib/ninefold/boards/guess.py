"""The guessing game as a stick cut from both ends, and as the two Nim heaps that it is."""

from dataclasses import replace

from ninefold.boards.board import Board, small_picture
from ninefold.boards.buttons import Buttons
from ninefold.boards.overlay import Overlay
from ninefold.games import Line
from ninefold.games.guess import NAMED, Guess, Position
from ninefold.jobs import Job, ready
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, selector, tag

IN_ONE_ROW = 11  # up to here, the buttons themselves are the stick
WITH_BUTTONS = 60
PAD_WIDTH = 10
COUNTERS = 12  # larger heaps are drawn as bars
SKULL = "☠\ufe0e"


class GuessBoard(Board[Guess]):
    theory_name, theory_shown = "boards.as_nim", True

    def study(self, line: Line) -> Job[list[str]]:
        """The move that makes the heaps equal, if they are not."""
        return ready(list(self.game.winning_moves(line.position)))

    def small(self, position: Position) -> Html:
        low, high = position
        step = 28 / self.game.n
        span = f"M{1 + (low - 1) * step:.1f} 23H{1 + high * step:.1f}"
        left = low <= high and tag("path.left", d=span)
        target = tag("path.target", d=f"M{1 + (self.game.x - 0.5) * step:.1f} 19v8")
        label = SKULL if position == NAMED else str(low) if low == high else f"{low}–{high}"
        words = tag("text", label, x=15, y=9, style=f"font-size:{min(11, 48 // len(label))}px")
        return small_picture(30, 30, tag("path.rules", d="M1 23H29"), left, target, words)

    def full(self, line: Line, ui: Ui, overlay: Overlay, *, playable: bool) -> Html:
        flags = dict.fromkeys(overlay.theory or (), "mirror") | dict(overlay.flags)
        return super().full(line, ui, replace(overlay, flags=flags), playable=playable)

    def picture(self, line: Line, buttons: Buttons) -> Content:
        n, say, (low, high) = self.game.n, buttons.ui.say, line.position
        left = say("boards.range", low=low, high=high) if low < high else ""
        rule = tag("p.how", say.sentences(left, say("boards.target", target=self.game.x)))
        stick = n > IN_ONE_ROW and self._stick(line)
        return stick, n <= WITH_BUTTONS and self._pad(line, buttons), rule

    def form(self, line: Line, ui: Ui) -> Html:
        return ui.entry(ui.say("boards.name_number"), "move", "", inputmode="numeric")

    def explain(self, line: Line, theory: list[str], ui: Ui) -> Content:
        heaps, most = self.game.heaps(line.position), max(self.game.heaps(self.game.start()))
        matched = min(heaps)

        def row(side: str, heap: int) -> Html:
            parts = ("matched", matched), ("surplus", heap - matched)
            if most <= COUNTERS:
                drawn = [tag(f"span.disc.{part}") for part, count in parts for _ in range(count)]
            else:
                widths = {part: f"width:{count / most:.2%}" for part, count in parts if count}
                drawn = [tag(f"span.run.{part}", style=width) for part, width in widths.items()]
            name = tag("span.heap-name", ui.say(f"boards.{side}"), tag("b", f"{heap:,}"))
            return tag(f"div.heap.{side}", name, tag("div.half", drawn, style=f"--most:{most}"))

        if theory:
            advice = ui.say("boards.unequal", mark=line.mover, move=theory[0])
        else:
            advice = ui.say("boards.equal" if matched else "boards.only_target", mark=line.mover)
        rows = map(row, ("below", "above"), heaps)
        return tag("div.theory", rows, not line.over and tag("p", advice))

    def _stick(self, line: Line) -> Html:
        game = self.game
        below, above = game.heaps(line.position)
        lengths = [
            ("cut", game.x - 1 - below),
            ("below", below),
            ("target", 1),
            ("above", above),
            ("cut", game.n - game.x - above),
        ]
        parts = (
            tag(f"span.{part}", part == "target" and SKULL, style=f"flex-grow:{length}")
            for part, length in lengths
            if length
        )
        return tag("div.stick", parts, aria_hidden=True)

    def _pad(self, line: Line, buttons: Buttons) -> Html:
        game, (low, high) = self.game, line.position
        width = game.n if game.n <= IN_ONE_ROW else PAD_WIDTH

        def piece(number: int) -> Html:
            target = number == game.x
            if target:
                side = "target"
            elif low <= number <= high:
                side = "below" if number < game.x else "above"
            else:
                side = "cut"
            key = "boards.the_target" if target else "boards.number"
            label = buttons.ui.say(key, number=number)
            content = target and tag("span.skull", SKULL), number
            kind = selector(f"piece.{side}", last=str(number) in line.moves[-1:])
            tab_stop = 0 if number == low else -1
            return buttons.make(str(number), label, content, kind, tabindex=tab_stop)

        kind = selector("div.pieces", whole=width == game.n)
        return tag(kind, map(piece, range(1, game.n + 1)), data_grid=width, style=f"--cols:{width}")
