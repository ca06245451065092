"""A board of noughts and crosses. Pictures use ten units to a square."""

from ninefold.boards.board import Board
from ninefold.boards.buttons import move_button
from ninefold.boards.overlay import Overlay
from ninefold.boards.pieces import STROKES
from ninefold.games import Line
from ninefold.games.tictactoe import EMPTY, Position, TicTacToe
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, selector, spaced, tag

LARGE = 9  # squares along a side, from which they are small for a thumb
CLOSE_UP = 9


class TicTacToeBoard(Board[TicTacToe]):
    numbered = True

    def __init__(self, game: TicTacToe) -> None:
        super().__init__(game)
        self.large = max(game.rows, game.cols) >= LARGE
        self.numbers_shown = not self.large
        self.has_close_up = game.cols > CLOSE_UP

    def small(self, position: Position) -> Html:
        game, text = self.game, self.game.text(position)
        rules = [f"M{10 * col} 1V{10 * game.rows - 1}" for col in range(1, game.cols)]
        rules += [f"M1 {10 * row}H{10 * game.cols - 1}" for row in range(1, game.rows)]
        paths = {"rules": "".join(rules), "mark-X": "", "mark-O": ""}
        for square, held in zip(game.bits, text, strict=True):
            if held != EMPTY:
                paths[f"mark-{held}"] += f"M{self._centre(square)}{STROKES[held]}"
        paths["strike"] = self._strikes(position)
        drawn = (tag(f"path.{name}", d=d) for name, d in paths.items() if d)
        return _picture("small", range(game.rows), range(game.cols), drawn)

    def full(self, line: Line, ui: Ui, overlay: Overlay, *, playable: bool) -> Html:
        game, text = self.game, self.game.text(line.position)
        legal = set(line.legal if playable else overlay.offered)
        rows, cols = (
            self._close_up(line)
            if overlay.close_up and not line.over
            else (range(game.rows), range(game.cols))
        )
        shown = [row * game.cols + col for row in rows for col in cols]
        tab_stop = shown[len(shown) // 2 if self.large else 0]

        def square(index: int) -> Html:
            name, held = str(index + 1), text[index]
            if held == EMPTY:
                label, mark = ui.say("games.square_empty", square=name), None
            else:
                label = ui.say("games.square_marked", square=name, mark=held)
                stroke = tag(f"path.mark-{held}", d=f"M5 5{STROKES[held]}", pathLength=1)
                mark = tag("svg.mark", stroke, viewBox="0 0 10 10", aria_hidden=True)
            expected = name in overlay.expected and not overlay.numbers  # or it could not be found
            notes = tag("span.notes", overlay.marks(name, ui), overlay.note(name))
            return move_button(
                name,
                [label, *overlay.note_words(name, ui)],
                spaced(mark, (overlay.numbers or expected) and tag("span.number", name), notes),
                ui,
                overlay,
                legal=name in legal,
                kind=selector(
                    "square", taken=mark, expected=expected, last=name in line.moves[-1:]
                ),
                tabindex=0 if index == tab_stop else -1,
            )

        strikes = self._strikes(line.position)
        return tag(
            selector("div.board.noughts", large=self.large),
            tag("div.squares", map(square, shown), data_grid=len(cols)),
            strikes
            and _picture("strikes", rows, cols, tag("path.strike", d=strikes, pathLength=1)),
            data_mover=line.mover,
            role="group",
            aria_label=ui.say("games.board"),
            style=f"--rows:{len(rows)};--cols:{len(cols)}",
        )

    def _close_up(self, line: Line) -> tuple[range, range]:
        """The rows and columns around the marks, with the last move and its neighbours in view."""
        game = self.game
        places = [divmod(int(move) - 1, game.cols) for move in line.moves]
        down, across = zip(*places or [(game.rows // 2, game.cols // 2)], strict=True)

        def span(used: tuple[int, ...], length: int) -> range:
            first = (min(used) + max(used) + 1 - CLOSE_UP) // 2
            first = min(max(first, used[-1] + 2 - CLOSE_UP), used[-1] - 1, length - CLOSE_UP)
            return range(length)[max(first, 0) :][:CLOSE_UP]

        return span(down, game.rows), span(across, game.cols)

    def _centre(self, square: str) -> str:
        row, col = divmod(int(square) - 1, self.game.cols)
        return f"{10 * col + 5} {10 * row + 5}"

    def _strikes(self, position: Position) -> str:
        lines = self.game.finished_lines(position)
        return "".join(f"M{self._centre(line[0])}L{self._centre(line[-1])}" for line in lines)


def _picture(kind: str, rows: range, cols: range, *paths: Content) -> Html:
    box = f"{10 * cols.start} {10 * rows.start} {10 * len(cols)} {10 * len(rows)}"
    return tag(f"svg.{kind}", *paths, viewBox=box, aria_hidden=True)
