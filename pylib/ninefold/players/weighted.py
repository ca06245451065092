"""The player that looks one move ahead and scores each square by the lines through the board."""

from ninefold.games import AnyGame
from ninefold.games.tictactoe import Position, TicTacToe
from ninefold.jobs import Job, ready
from ninefold.phrases import Phrase
from ninefold.players.choice import Choice, Player, check_classic, classic

# From the character codes of O and X. 57 × 57 outweighs 48 × 48, so it may block rather than win.
OWN, OPPOSING = 48, 57


def score(game: TicTacToe, position: Position, square: str) -> int:
    mine, theirs = position
    supposed = game.bits[square]
    total = 0
    for line in game.lines:
        own = (line & (mine | supposed)).bit_count()
        opposing = (line & theirs).bit_count()
        if own % 2 == 1:  # defence
            total += OPPOSING**opposing * (OWN if line & supposed else 1)
        if opposing == 0:  # attack
            total += OWN**own
    return total


def choices(game: AnyGame, position: Position) -> Job[list[Choice]]:
    scores = {square: score(classic(game), position, square) for square in game.moves(position)}
    best = max(scores, key=scores.__getitem__)  # the lowest square, on a tie
    return ready([Choice(best, Phrase("players.weighted", score=scores[best]), scores)])


PLAYER = Player(choices, check_classic)
