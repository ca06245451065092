"""Hexapawn: pawns move and take as in chess, one step at a time.

Reaching the far row wins, and whoever cannot move loses. White starts, on row 1.
"""

from collections.abc import Sequence

from ninefold.games.game import Cell, Game

LETTERS = "abcdefgh"
EMPTY = "-"
PAWN = 10  # what the estimate gives for one, besides its steps forward

Position = tuple[str, str]  # the squares from a1, row by row, and the mark to move


class Hexapawn(Game[Position], version=2):
    players = ("White", "Black")
    pieces = "pawns"
    limits = {"rows": (3, 8), "cols": (1, 8)}

    def __init__(self, rows: int = 3, cols: int = 3) -> None:
        self.rows, self.cols = rows, cols
        self.names = [f"{letter}{row + 1}" for row in range(rows) for letter in LETTERS[:cols]]

    def start(self) -> Position:
        return "X" * self.cols + EMPTY * self.cols * (self.rows - 2) + "O" * self.cols, "X"

    def to_move(self, position: Position) -> str:
        return position[1]

    def moves(self, position: Position) -> Sequence[str]:
        (squares, mark), cols = position, self.cols
        if "O" in squares[:cols] or "X" in squares[-cols:]:
            return []
        forward, enemy = (cols, "O") if mark == "X" else (-cols, "X")
        return [
            f"{self.names[at]}-{self.names[at + forward + aside]}"
            for at, held in enumerate(squares)
            if held == mark
            for aside in (-1, 0, 1)
            if 0 <= at % cols + aside < cols
            and squares[at + forward + aside] == (enemy if aside else EMPTY)
        ]

    def play(self, position: Position, move: str) -> Position:
        squares, mark = list(position[0]), position[1]
        start, end = map(self.names.index, move.split("-"))
        squares[start], squares[end] = EMPTY, mark
        return "".join(squares), "O" if mark == "X" else "X"

    def evaluate(self, position: Position) -> int:
        total = 0
        for number, row in enumerate(self.rows_of(position)):
            total += row.count("X") * (PAWN + number**2)
            total -= row.count("O") * (PAWN + (self.rows - 1 - number) ** 2)
        return total if position[1] == "X" else -total

    def canonical(self, position: Position) -> Position:
        mirrored = "".join(row[::-1] for row in self.rows_of(position))
        return min(position, (mirrored, position[1]))

    def text(self, position: Position) -> str:
        return f"{'/'.join(reversed(self.rows_of(position)))} {position[1]}"

    def grid(self, position: Position) -> Sequence[Sequence[Cell]]:
        cells = [(held.strip(EMPTY), n) for held, n in zip(position[0], self.names, strict=True)]
        return [cells[at : at + self.cols] for at in reversed(range(0, len(cells), self.cols))]

    def rows_of(self, position: Position) -> list[str]:
        return [position[0][at : at + self.cols] for at in range(0, len(self.names), self.cols)]
