"""What the lessons' computed figures can use, besides `game`."""

from functools import cache
from math import factorial

from noughts import place, winner

from ninefold.analysis.counting import distinct_moves
from ninefold.analysis.figures import game
from ninefold.analysis.listing import Selection
from ninefold.analysis.matches import every_game, odds
from ninefold.analysis.tracing import search
from ninefold.games import Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.jobs import finish
from ninefold.players import PLAYERS, weighted

__all__ = ["factorial"]

EMPTY = Line.begin(TicTacToe())

tree = game("tictactoe")
merged = game("tictactoe", symmetry=True)
real_wins = tree.games - tree.wins["D"]


def percent(share):
    return f"{float(share):.0%}"


@cache
def random_odds():
    return finish(odds(EMPTY, PLAYERS["random"].moves, PLAYERS["random"].moves))


@cache
def draws_given_to_o():
    """The drawn games in which O would have a line if the ninth square were O's."""
    draws = Selection(EMPTY, "D").records()
    return sum(winner(place(board, int(moves[8]), "O")) == "O" for moves, board, _ in draws)


def distinct_replies(square):
    return len(distinct_moves(EMPTY.game, EMPTY.then(str(square)).position))


def first_score(square):
    return weighted.score(EMPTY.game, EMPTY.position, str(square))


@cache
def against_weighted():
    games = finish(every_game(EMPTY, PLAYERS["weighted"].moves, "O"))
    return {mark: [line.text for line in lines] for mark, lines in games.items()}


def nodes_visited(method):
    return finish(search(EMPTY.game, method).run(EMPTY)).nodes
