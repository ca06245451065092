"""Solving and counting games, matches between opponents, and Grundy values."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, lru_cache

from ninefold.analysis import matches
from ninefold.analysis.counting import Layer, census, distinct_moves
from ninefold.analysis.listing import Record, Selection
from ninefold.analysis.review import keeping_moves
from ninefold.analysis.solving import Solution, solver
from ninefold.analysis.tracing import METHODS, search
from ninefold.authored.games import read_opening
from ninefold.games import DRAWN, Line
from ninefold.games.heap_rule import Rule
from ninefold.games.nimbers import MAX_HEAP, nimbers
from ninefold.games.periods import Period, find_period
from ninefold.jobs import finish
from ninefold.library.errors import raising_value_error
from ninefold.locales import Catalogue
from ninefold.options import Options, read_choice, read_number
from ninefold.phrases import Phrase
from ninefold.players import PLAYERS, Player


class Word(Phrase):
    """A phrase that a lesson shows in its own language, and that `print` shows in the page's."""

    def __repr__(self) -> str:
        return Catalogue()(self)


class GamePosition:
    """What `game` gives: a position, with figures that are worked out when first asked for."""

    def __init__(self, line: Line, symmetry: bool, options: tuple[tuple[str, str], ...]) -> None:
        self._line, self._symmetry, self._options = line, symmetry, options

    def _repr_position_(self) -> dict[str, str]:
        """The options from which a page draws it."""
        return dict(self._options)

    def __repr__(self) -> str:
        return f"<position {self._line.game.text(self._line.position)}>"

    @property
    @raising_value_error()
    def moves(self) -> tuple[str, ...]:
        """The legal moves. With symmetry, only the first of each set of symmetric ones."""
        line = self._line
        return tuple(distinct_moves(line.game, line.position) if self._symmetry else line.legal)

    @property
    @raising_value_error()
    def safe_moves(self) -> tuple[str, ...]:
        """The moves that keep the position's value."""
        return finish(keeping_moves(self._line))

    @property
    @raising_value_error()
    def value(self) -> Word:
        """Win, draw or loss, for the player to move."""
        return Word(f"games.{finish(solver(self._line.game).value(self._line.position)).word}")

    @property
    def wins(self) -> Counter[str]:
        """The games that follow, by winner: X, O or D."""
        return sum((layer.winners for layer in self._layers), Counter[str]())

    @property
    def games(self) -> int:
        return self.wins.total()

    @property
    def endings(self) -> dict[int, int]:
        """The games that follow, by length."""
        return {layer.ply: layer.winners.total() for layer in self._layers if layer.winners}

    @property
    def nodes(self) -> int:
        return sum(layer.nodes for layer in self._layers)

    @property
    def positions(self) -> int:
        return sum(layer.new_positions for layer in self._layers)

    @property
    def final_positions(self) -> int:
        return sum(layer.final_positions for layer in self._layers)

    @cached_property
    @raising_value_error()
    def _layers(self) -> list[Layer]:
        return finish(census(self._line, merged=self._symmetry))


_shared_position = lru_cache(GamePosition)  # lessons ask about the same few again and again


@raising_value_error()
def game(name: str, **options: object) -> GamePosition:
    """Takes a game's fence options, and `symmetry=True` to count symmetric things once."""
    given = Options({"game": name} | {key: str(value) for key, value in options.items()})
    line, symmetry = read_opening(given), given.flag("symmetry")
    given.refuse_unknown()
    return _shared_position(line, symmetry, tuple(sorted(given.given.items())))


@raising_value_error()
def solve(position: GamePosition) -> Solution:
    """The `value` for the player to move, and the `remoteness`: the plies left with best play."""
    line = _line_to(position)
    return finish(solver(line.game).solve(line.position))


@raising_value_error()
def list_games(position: GamePosition) -> Iterator[Record]:
    """Every game that follows, in order of moves, each as its `moves`, `board` and `winner`."""
    selection = Selection(_line_to(position))
    finish(selection.count())  # so that a tree that is too big is refused now
    return selection.records()


@raising_value_error()
def nodes_visited(position: GamePosition, method: str) -> int:
    """How many nodes a search visits: minimax, alpha-beta, ordering, memory or symmetry."""
    line = _line_to(position)
    return finish(search(line.game, read_choice(method, METHODS)).run(line)).nodes


@raising_value_error()
def odds(position: GamePosition, x: str, o: str) -> dict[str, Fraction]:
    """The exact chances of X, O and D, when the two opponents with these names meet."""
    line = _line_to(position)
    names = {"X": x, "O": o}
    first, second = (_opponent(names[mark], line).moves for mark in line.game.marks)
    return finish(matches.odds(line, first, second))


@raising_value_error()
def games_against(position: GamePosition, opponent: str, mark: str) -> dict[str, list[str]]:
    """The moves of every game that the opponent can be led into as this mark, by winner."""
    line = _line_to(position)
    strategy, mark = _opponent(opponent, line).moves, read_choice(mark, line.game.marks)
    games = finish(matches.every_game(line, strategy, mark))
    return {winner: [played.text for played in games[winner]] for winner in ("X", "O", DRAWN)}


@raising_value_error()
def move_scores(position: GamePosition, opponent: str) -> dict[str, int]:
    """The score that the opponent gives to each move. It is empty for one that keeps no scores."""
    line = _line_to(position)
    player = _opponent(opponent, line)
    return {} if line.over else dict(finish(player.choices(line.game, line.position))[0].scores)


@raising_value_error()
def grundy_values(rule: str, last: int) -> list[int]:
    """The values of heaps 0 to `last`, under a subtraction set or an octal code."""
    return finish(nimbers(Rule.read(str(rule))).upto(read_number(str(last), 0, MAX_HEAP)))


@raising_value_error()
def grundy_period(rule: str, last: int) -> Period | None:
    """The repetition in those values, if any: its `start`, `length`, `proved` and `needs`."""
    return find_period(Rule.read(str(rule)), grundy_values(rule, last))


def _line_to(position: GamePosition) -> Line:
    if not isinstance(position, GamePosition):
        raise TypeError(f'give a position such as game("tictactoe", moves=15), not {position!r}')
    return position._line


def _opponent(name: str, line: Line) -> Player:
    player = PLAYERS[read_choice(name, PLAYERS)]
    player.check(line)
    return player
