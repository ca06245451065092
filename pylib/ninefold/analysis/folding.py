"""A figure for every position, each made from the figures of the positions that follow it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from ninefold.games import AnyGame
from ninefold.games.game import turn_sign
from ninefold.jobs import STEPS_PER_PAUSE, Job
from ninefold.phrases import Refusal

T = TypeVar("T")

MAX_MOVES_TRIED = 500_000  # for one question
MAX_DEPTH = 20_000


class Fold(Generic[T]):
    def __init__(
        self,
        game: AnyGame,
        moves: Callable[[Any], Sequence[str]],
        combine: Callable[[Any, list[T]], T],
        pass_up: Callable[[T, int], T] = lambda figure, sign: figure,
    ) -> None:
        """`pass_up` takes a following position's figure, and the `turn_sign` of the move to it."""
        self.game, self._moves, self._combine, self._pass_up = game, moves, combine, pass_up
        self._known: dict[Hashable, T] = {}
        self._hopeless: set[Hashable] = set()  # so that asking again is refused at once

    def of(self, position: Any) -> Job[T]:
        game, known = self.game, self._known
        root = game.canonical(position)
        if root in known:
            return known[root]
        # The positions being worked on, by key: each with its untried moves and its figures so far.
        path: dict[Hashable, tuple[Any, Iterator[str], list[T]]] = {}
        path[root] = position, iter(self._moves(position)), []
        tried = 0
        while path and root not in self._hopeless:
            key, (position, untried, following) = next(reversed(path.items()))
            for move in untried:
                tried += 1
                if tried % STEPS_PER_PAUSE == 0:
                    yield STEPS_PER_PAUSE
                after = game.play(position, move)
                below = game.canonical(after)
                if below in path:
                    raise game.endless(after)
                if below not in known:
                    path[below] = after, iter(self._moves(after)), []
                    break
                following.append(self._pass_up(known[below], turn_sign(game, position, after)))
            else:
                known[key] = self._combine(position, following)
                path.popitem()
                if path:
                    above, _, figures = next(reversed(path.values()))
                    figures.append(self._pass_up(known[key], turn_sign(game, above, position)))
            if path and (tried > MAX_MOVES_TRIED or len(path) > MAX_DEPTH):
                self._hopeless.add(root)
        if path:
            raise Refusal("limits.moves_tried", moves=MAX_MOVES_TRIED, depth=MAX_DEPTH)
        return known[root]
