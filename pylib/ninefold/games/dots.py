"""Dots and Boxes: join two dots. Whoever completes a box scores it and moves again.

Dots, lines and boxes are the places of one picture, in which the dots are at even rows and columns.
A set of places is a bit mask, row by row from the top left. The move a1-b1 joins those two dots.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from ninefold.games.game import Game, Rectangle

LETTERS = "abcdefg"
MARKS = {"X": "m-1-1l2 2m0-2l-2 2", "O": "m0-1.1a1.1 1.1 0 1 0 .01 0z"}  # from a box's centre

Position = tuple[int, int, int, str]  # the lines drawn, X's boxes, O's boxes, and the mark to move


class Dots(Game[Position], version=2):
    limits = {"rows": (1, 6), "cols": (1, 6)}

    def __init__(self, rows: int = 2, cols: int = 2) -> None:
        self.height, self.width = 2 * rows + 1, 2 * cols + 1
        self.places = {1 << at: divmod(at, self.width) for at in range(self.height * self.width)}
        self.lines = {
            f"{_dot(row, col)}-{_dot(row + 1, col + 1)}": bit
            for bit, (row, col) in self.places.items()
            if (row + col) % 2
        }
        self.sides = {
            bit: bit << 1 | bit >> 1 | bit << self.width | bit >> self.width
            for bit, (row, col) in self.places.items()
            if row % 2 and col % 2
        }
        self.beside = {
            move: [box for box, sides in self.sides.items() if sides & line]
            for move, line in self.lines.items()
        }
        self.images = cache(self.mirror)
        self.unit = 80 / (max(self.height, self.width, 5) - 1)  # half the side of a drawn box

    def start(self) -> Position:
        return 0, 0, 0, "X"

    def to_move(self, position: Position) -> str:
        return position[3]

    def score(self, position: Position) -> tuple[int, int]:
        return position[1].bit_count(), position[2].bit_count()

    def moves(self, position: Position) -> Sequence[str]:
        return [move for move, line in self.lines.items() if not position[0] & line]

    def play(self, position: Position, move: str) -> Position:
        drawn, x, o, mark = position
        drawn |= self.lines[move]
        closed = sum(box for box in self.beside[move] if not self.sides[box] & ~drawn)
        if not closed:
            return drawn, x, o, "O" if mark == "X" else "X"
        return (drawn, x | closed, o, mark) if mark == "X" else (drawn, x, o | closed, mark)

    def evaluate(self, position: Position) -> int:
        """The lead, once the player to move has taken every box that is there for the taking."""
        drawn, x, o, mark = position
        while gaps := {gap for s in self.sides.values() if (gap := s & ~drawn).bit_count() == 1}:
            drawn |= sum(gaps)
        closed = sum(not sides & ~drawn for sides in self.sides.values())
        return closed - 2 * (o if mark == "X" else x).bit_count()

    def promising(self, position: Position) -> Sequence[str]:
        """Lines that take a box, then those that give none away, then the rest."""

        def rank(move: str) -> int:
            gaps = [(self.sides[box] & ~position[0]).bit_count() for box in self.beside[move]]
            return -1 if 1 in gaps else gaps.count(2)

        return sorted(self.moves(position), key=rank)

    def canonical(self, position: Position) -> tuple[tuple[int, ...], str]:
        return min(zip(*map(self.images, position[:3]), strict=True)), position[3]

    def size(self, position: Position) -> int:
        """Each line left may be drawn or not, each box left go either way, and either may move."""
        return 2 << len(self.moves(position)) + len(self.sides) - sum(self.score(position))

    def text(self, position: Position) -> str:
        drawn, x, o, mark = position

        def shown(bit: int, row: int, col: int) -> str:
            if bit & drawn:
                return "|" if row % 2 else "-"
            return "X" if bit & x else "O" if bit & o else "." if row % 2 or col % 2 else "+"

        flat = "".join(shown(bit, *place) for bit, place in self.places.items())
        rows = (flat[at : at + self.width] for at in range(0, len(flat), self.width))
        return f"{'/'.join(rows)} {mark}"

    def svg(self, position: Position) -> str:
        drawn, x_boxes, o_boxes, _ = position
        unit, boxes, lines, dots = self.unit, [], [], []
        for bit, (row, col) in self.places.items():
            x, y = self.centre(bit)
            if bit & (x_boxes | o_boxes):
                mark = "X" if bit & x_boxes else "O"
                colour = f"var(--{mark.lower()})"
                boxes.append(
                    f'<g transform="translate({x:g} {y:g}) scale({unit / 3:g})">'
                    f'<rect x="-3" y="-3" width="6" height="6" fill="{colour}" opacity=".18"/>'
                    f'<path d="M0 0{MARKS[mark]}" fill="none" stroke="{colour}" stroke-width=".4"/>'
                    "</g>"
                )
            elif (row + col) % 2:
                way = f"m0 -{unit:g}v{2 * unit:g}" if row % 2 else f"m-{unit:g} 0h{2 * unit:g}"
                faint = 'stroke="var(--rule)" stroke-width=".8" stroke-dasharray="1 2"'
                look = 'stroke="var(--ink)" stroke-width="1.8"' if bit & drawn else faint
                lines.append(f'<path d="M{x:g} {y:g}{way}" {look}/>')
            elif not row % 2:
                dots.append(f'<circle cx="{x:g}" cy="{y:g}" r="1.9"/>')
                dots += [_label(LETTERS[col // 2], x, y - 7)] * (row == 0)
                dots += [_label(row // 2 + 1, x - 7, y)] * (col == 0)
        return f'<g stroke-linecap="round">{"".join(boxes + lines + dots)}</g>'

    def buttons(self, position: Position) -> Mapping[str, Rectangle]:
        side = self.unit  # any larger, and those of neighbouring lines would overlap
        centres = {move: self.centre(line) for move, line in self.lines.items()}
        return {m: (x - side / 2, y - side / 2, side, side) for m, (x, y) in centres.items()}

    def centre(self, bit: int) -> tuple[float, float]:
        row, col = self.places[bit]
        across, down = col - self.width // 2, row - self.height // 2
        return round(50 + across * self.unit, 2), round(50 + down * self.unit, 2)

    def mirror(self, mask: int) -> list[int]:
        """The places under each flip and, on a square board, each turn."""
        bottom, right = self.height - 1, self.width - 1
        places = [place for bit, place in self.places.items() if bit & mask]
        images = [
            [(abs(down - row), abs(across - col)) for row, col in places]
            for down in (0, bottom)
            for across in (0, right)
        ]
        images += [[(col, row) for row, col in image] for image in images if bottom == right]
        return [sum(1 << row * self.width + col for row, col in image) for image in images]


def _dot(row: int, col: int) -> str:
    """The name of the dot at this place, or of the nearest one above it or to its left."""
    return f"{LETTERS[col // 2]}{row // 2 + 1}"


def _label(text: str | int, x: float, y: float) -> str:
    look = 'font-size="4" fill="var(--muted)" text-anchor="middle" dominant-baseline="central"'
    return f'<text x="{x:g}" y="{y:g}" {look}>{text}</text>'
