"""MENACE: a matchbox of beads for each position, up to symmetry, and a bead drawn for each move."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from ninefold.analysis.counting import distinct_moves
from ninefold.games import Line
from ninefold.phrases import Refusal

MAX_BOXES, MAX_POSITIONS = 2_000, 6_000
MAX_BEADS = 10**9  # of one kind

# What has been learnt: the beads for each move, by the name of their box. It is a stored format.
Beads = Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Box:
    line: Line  # the first that leads to its position
    name: str  # that position's text
    turn: int  # how many moves the learner has made by then
    moves: dict[Hashable, str]  # one of each set of symmetric moves, by the key of where they lead


@dataclass(frozen=True)
class Draw:
    """A bead taken from a box."""

    box: Box
    bead: str  # a move, as it is named in the box
    before: Line  # the position itself may be a mirror image of the box's
    move: str


class Matchboxes:
    def __init__(self, opening: Line, mark: str) -> None:
        self.opening, self.mark = opening, mark
        self._boxes = self._find_boxes()
        self.by_name = {box.name: box for box in self._boxes.values()}
        self._moves: dict[Any, dict[str, str]] = {}

    def box_for(self, line: Line) -> Box | None:
        """None if it is the other's turn, or a turn that never offers a choice."""
        return (
            self._boxes.get(line.game.canonical(line.position)) if line.mover == self.mark else None
        )

    def moves_in(self, line: Line, box: Box) -> dict[str, str]:
        """The move that each of a box's beads stands for in this position."""
        if line.position not in self._moves:
            own = _moves_by_key(line)
            self._moves[line.position] = {b: own[key] for key, b in box.moves.items() if key in own}
        return self._moves[line.position]

    def draws_in(self, line: Line) -> Iterator[Draw]:
        """The beads that the learner drew in a game."""
        for ply in range(self.opening.ply, line.ply):
            before = line.until(ply)
            box = self.box_for(before)
            bead = box and box.moves.get(line.game.canonical(line.positions[ply + 1]))
            if box and bead:
                yield Draw(box, bead, before, line.moves[ply])

    def _find_boxes(self) -> dict[Hashable, Box]:
        game, boxes = self.opening.game, dict[Hashable, Box]()
        queue, seen = [(self.opening, 0)], set[Hashable]()
        for line, turn in queue:
            moves, own = _moves_by_key(line), line.mover == self.mark
            if own and moves:
                box = Box(line, game.text(line.position), turn, moves)
                boxes[game.canonical(line.position)] = box
            for key, move in moves.items():
                after = line.then(move)
                if (key, after.mover) not in seen:
                    seen.add((key, after.mover))
                    queue.append((after, turn + own))
                if len(boxes) > MAX_BOXES or len(queue) > MAX_POSITIONS:
                    raise Refusal("learner.too_big", boxes=MAX_BOXES, positions=MAX_POSITIONS)
        # A turn that never offers a choice needs none, as with the ninth move of tic-tac-toe.
        open_turns = {box.turn for box in boxes.values() if len(box.line.legal) > 1}
        return {key: box for key, box in boxes.items() if box.turn in open_turns}


class Menace:
    """The matchboxes with their beads. It changes only its own copy of them."""

    def __init__(self, boxes: Matchboxes, first_beads: Sequence[int], learnt: Beads) -> None:
        self.boxes, self.first_beads = boxes, first_beads
        self.learnt = {name: dict(beads) for name, beads in learnt.items()}

    def beads(self, box: Box) -> dict[str, int]:
        at_first = self.first_beads[min(box.turn, len(self.first_beads) - 1)]
        return self.learnt.get(box.name) or dict.fromkeys(box.moves.values(), at_first)

    def chances(self, line: Line) -> dict[str, int]:
        """The moves that it might make, each with its beads. With none, it resigns."""
        box = self.boxes.box_for(line)
        if box is None:
            return {line.legal[0]: 1}
        beads = self.beads(box)
        return {move: beads[b] for b, move in self.boxes.moves_in(line, box).items() if beads[b]}

    def draw(self, line: Line, chance: Random) -> str | None:
        chances = self.chances(line)
        place = chance.random() * sum(chances.values())
        for move, beads in chances.items():
            place -= beads
            if place < 0:
                return move
        return None

    def learn(self, line: Line, reward: int, last_only: bool) -> None:
        """Adds this many of each bead that was drawn in a game, or takes them away."""
        draws = list(self.boxes.draws_in(line))
        for draw in draws[-1:] if last_only else draws:
            beads = self.learnt[draw.box.name] = self.beads(draw.box)
            beads[draw.bead] = max(0, min(beads[draw.bead] + reward, MAX_BEADS))


def _moves_by_key(line: Line) -> dict[Hashable, str]:
    game = line.game
    moves = distinct_moves(game, line.position)
    return {game.canonical(game.play(line.position, move)): move for move in moves}
