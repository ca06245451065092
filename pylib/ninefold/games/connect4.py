"""Connect Four: drop a disc into a column, and be the first with four in a line.

A set of cells is a bit mask, column by column from the bottom left. Each column has a spare bit at
its top, so that no line runs on into the next column.
"""

from collections.abc import Sequence
from math import prod

from ninefold.games.game import Game, Value

Position = tuple[int, int]  # the discs of the player to move, then those of the other

# What the estimate gives for a cell that would complete four, and for being sure to get one.
THREAT, THREAT_ON_OWN_ROW, DECISIVE = 8, 16, 1_000


class ConnectFour(Game[Position], version=2):
    players = ("Red", "Yellow")
    pieces = "falling"
    short_moves = True
    limits = {"rows": (1, 9), "cols": (1, 9)}

    def __init__(self, rows: int = 6, cols: int = 7) -> None:
        self.rows, self.cols, self.height = rows, cols, rows + 1
        self.steps = 1, rows, rows + 1, rows + 2  # to the next cell of a line, in each direction
        self.columns = {str(c + 1): (1 << rows) - 1 << c * self.height for c in range(cols)}
        self.cells = sum(self.columns.values())
        self.bottom = self.cells & ~(self.cells << 1)
        self.top = self.bottom << rows - 1
        self.odd_rows = sum(self.bottom << row for row in range(0, rows, 2))
        self.centre_first = sorted(self.columns, key=lambda name: abs(2 * int(name) - cols - 1))
        self.middles = [
            sum(map(self.columns.__getitem__, self.centre_first[:n])) for n in (1, 3, 5)
        ]
        self.open_columns: dict[int, list[str]] = {}  # by what the top row holds

    def start(self) -> Position:
        return 0, 0

    def moves(self, position: Position) -> Sequence[str]:
        mine, theirs = position
        for step in self.steps:
            pairs = theirs & theirs >> step
            if pairs & pairs >> 2 * step:
                return ()
        full = (mine | theirs) & self.top
        if full not in self.open_columns:
            self.open_columns[full] = [c for c, cells in self.columns.items() if not cells & full]
        return self.open_columns[full]

    def play(self, position: Position, move: str) -> Position:
        mine, theirs = position
        return theirs, mine | ((mine | theirs) + self.bottom) & self.columns[move]

    def outcome(self, position: Position) -> Value:
        return Value.LOSS if self.fours(position[1]) else Value.DRAW

    def evaluate(self, position: Position) -> int:
        """Threats, and discs near the middle. As the board fills, odd rows fall to the starter."""
        mine, theirs = position
        free, landings = self.cells ^ mine ^ theirs, self.landings(position)
        my_threats, their_threats = self.threats(mine) & free, self.threats(theirs) & free
        if my_threats & landings:
            return DECISIVE
        if (their_threats & landings).bit_count() > 1:
            return -DECISIVE
        my_rows = self.odd_rows if mine.bit_count() == theirs.bit_count() else ~self.odd_rows
        total = THREAT * (my_threats.bit_count() - their_threats.bit_count())
        own_rows = (my_threats & my_rows).bit_count() - (their_threats & ~my_rows).bit_count()
        for middle in self.middles:
            total += (mine & middle).bit_count() - (theirs & middle).bit_count()
        return total + THREAT_ON_OWN_ROW * own_rows

    def promising(self, position: Position) -> Sequence[str]:
        """A win, or else a block, or else whatever does not let the other win on top of it."""
        mine, theirs = position
        moves, landings = self.moves(position), self.landings(position)
        dangers = self.threats(theirs) & self.cells & ~mine
        urgent = landings & self.threats(mine) or landings & dangers
        wanted = urgent or landings & ~(dangers >> 1) or landings
        return moves and [name for name in self.centre_first if wanted & self.columns[name]]

    def canonical(self, position: Position) -> Position:
        return min(position, (self.mirrored(position[0]), self.mirrored(position[1])))

    def size(self, position: Position) -> int:
        free = self.cells ^ position[0] ^ position[1]
        return prod((2 << (free & column).bit_count()) - 1 for column in self.columns.values())

    def text(self, position: Position) -> str:
        return "/".join("".join(cell[0] or "-" for cell in row) for row in self.grid(position))

    def grid(self, position: Position) -> Sequence[Sequence[tuple[str, str, bool]]]:
        mine, theirs = position
        red, yellow = position if mine.bit_count() == theirs.bit_count() else (theirs, mine)
        winning = self.fours(theirs)

        def cell(row: int, name: str) -> tuple[str, str, bool]:
            bit = self.columns[name] & self.bottom << row
            return "X" if red & bit else "O" if yellow & bit else "", name, bool(winning & bit)

        return [[cell(row, name) for name in self.columns] for row in reversed(range(self.rows))]

    def landings(self, position: Position) -> int:
        """The cell on which a disc would land, in each column."""
        return ((position[0] | position[1]) + self.bottom) & self.cells

    def fours(self, discs: int) -> int:
        """The discs that are in a line of four."""
        return discs & self.threats(discs)

    def threats(self, discs: int) -> int:
        """The cells, free or not, that would each complete four for these discs."""
        cells = 0
        for step in self.steps:
            before, after = discs << step, discs >> step
            two_before, two_after = before & before << step, after & after >> step
            cells |= two_before & (after | discs << 3 * step)
            cells |= two_after & (before | discs >> 3 * step)
        return cells

    def mirrored(self, discs: int) -> int:
        column, last = self.columns["1"], (self.cols - 1) * self.height
        return sum((discs >> at & column) << last - at for at in range(0, last + 1, self.height))
