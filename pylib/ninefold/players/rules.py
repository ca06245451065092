"""The player that follows a list of tactics, taking the first that applies."""

from collections.abc import Iterator, Sequence

from ninefold.games import AnyGame
from ninefold.games.tictactoe import Position, TicTacToe
from ninefold.jobs import Job, ready
from ninefold.phrases import Phrase
from ninefold.players.choice import Choice, Player, check_classic, classic

CENTRE = "5"
OPPOSITE_CORNER = {"1": "9", "3": "7", "7": "3", "9": "1"}


def threats(game: TicTacToe, mine: int, theirs: int) -> Sequence[str]:
    """The free squares that would complete a line of mine."""
    return game.squares(game.completions(mine) & ~theirs)


def forks(game: TicTacToe, mine: int, theirs: int) -> list[str]:
    """The free squares that would give me two threats at once."""
    free = game.squares(game.full ^ mine ^ theirs)
    return [square for square in free if len(threats(game, mine | game.bits[square], theirs)) > 1]


def forces_safely(game: TicTacToe, mine: int, theirs: int, square: str) -> bool:
    """Whether a square makes a threat whose forced answer does not fork."""
    mine |= game.bits[square]
    answers = threats(game, mine, theirs)
    return bool(answers) and answers[0] not in forks(game, theirs, mine)


def tactics(game: TicTacToe, position: Position) -> Iterator[tuple[str, Sequence[str]]]:
    """Each tactic in order, with the squares that it would take."""
    mine, theirs = position
    free = game.moves(position)
    yield "win", threats(game, mine, theirs)
    yield "block", threats(game, theirs, mine)
    yield "fork", forks(game, mine, theirs)
    dangers = forks(game, theirs, mine)
    if len(dangers) == 1:
        yield "stop_fork", dangers
    elif dangers:
        yield "force", [square for square in free if forces_safely(game, mine, theirs, square)]
    corners = [square for square in free if square in OPPOSITE_CORNER]
    yield "centre", [square for square in free if square == CENTRE]
    yield "opposite", [square for square in corners if theirs & game.bits[OPPOSITE_CORNER[square]]]
    yield "corner", corners
    yield "edge", free


def choices(game: AnyGame, position: Position) -> Job[list[Choice]]:
    board = classic(game)
    mine, theirs = position
    tactic, squares = next(found for found in tactics(board, position) if found[1])
    dangers = forks(board, theirs, mine) if tactic in ("stop_fork", "force") else []
    reason = Phrase(f"players.{tactic}", squares=dangers)

    def choice(square: str) -> Choice:
        made = () if tactic == "win" else threats(board, mine | board.bits[square], theirs)
        return Choice(square, reason, threats=made, forks=dangers)

    return ready([choice(square) for square in squares])


PLAYER = Player(choices, check_classic)
