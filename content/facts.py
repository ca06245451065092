"""What the lessons' computed figures can use, besides `game`."""

from functools import cache
from itertools import combinations
from math import factorial

import puzzles
from noughts import free_squares, other, place, threats, winner
from plain_search import visits_with

import ninefold
from ninefold import Value, game

__all__ = ["factorial", "puzzles"]

tree = game("tictactoe")
merged = game("tictactoe", symmetry=True)
real_wins = tree.games - tree.wins["D"]


def percent(share):
    return f"{float(share):.0%}"


@cache
def random_odds():
    return ninefold.odds(tree, x="random", o="random")


def random_rate(moves):
    """O's win rate in random playouts, counting a draw as half."""
    odds = ninefold.odds(game("tictactoe", moves=moves), x="random", o="random")
    return odds["O"] + odds["D"] / 2


def drawn_boards():
    return sum(not winner(board) for board in _full_boards())


def _full_boards():
    for squares in combinations(range(9), 5):
        yield "".join("X" if square in squares else "O" for square in range(9))


@cache
def draws_given_to_o(board="-" * 9, mark="X"):
    """The drawn games in which O would have a line if the ninth square were O's."""
    if winner(board):
        return 0
    free = free_squares(board)
    if len(free) == 1:
        is_drawn = not winner(place(board, free[0], "X"))
        return int(is_drawn and winner(place(board, free[0], "O")) == "O")
    return sum(draws_given_to_o(place(board, square, mark), other(mark)) for square in free)


def safe_replies(*openings):
    return {str(moves): game("tictactoe", moves=moves).safe_moves for moves in openings}


def distinct_replies(square):
    return len(game("tictactoe", moves=square, symmetry=True).moves)


def first_score(square, after=""):
    return ninefold.move_scores(game("tictactoe", moves=after), "weighted")[str(square)]


@cache
def against_weighted(its_mark="O"):
    return ninefold.games_against(tree, "weighted", its_mark)


def score(moves):
    """The minimax score of a position with X to move."""
    return int(ninefold.solve(game("tictactoe", moves=moves)).value)


def nodes_visited(method):
    return ninefold.nodes_visited(tree, method)


@cache
def visits_when_ordered():
    """With wins first, then blocks, then the centre, the corners and the edges."""

    def in_order(board, mark):
        squares = [*threats(board, mark), *threats(board, other(mark)), 5, 1, 3, 7, 9, 2, 4, 6, 8]
        return [square for square in dict.fromkeys(squares) if square in free_squares(board)]

    return visits_with(in_order)


@cache
def guesses(puzzle, propagate=False):
    return sum(step.kind == "guess" for step in ninefold.backtrack_sudoku(puzzle, propagate))


def first_guess_undone(puzzle):
    """The step, counting from 1, at which backtracking takes back its first guess."""
    first, *rest = ninefold.backtrack_sudoku(puzzle)
    return next(n for n, step in enumerate(rest, 2) if step.cell == first.cell)


@cache
def steps(puzzle):
    return ninefold.explain_sudoku(puzzle)


def beyond_singles(puzzle):
    return [n for n, step in enumerate(steps(puzzle), 1) if "single" not in step.technique]


def is_lost(name, **options):
    return ninefold.solve(game(name, **options)).value is Value.LOSS


def margin(name, **options):
    return ninefold.solve(game(name, **options)).margin


def losing_skulls(n):
    return [x for x in range(1, n + 1) if is_lost("guess", n=n, x=x)]


def values(rule, last):
    return ninefold.grundy_values(rule, last)


@cache
def period(rule, last=255):
    return ninefold.grundy_period(rule, last)


@cache
def wythoff_zeros(last):
    pairs = [(a, b) for a in range(last + 1) for b in range(a, last + 1)]
    return [f"({a}, {b})" for a, b in pairs if is_lost("wythoff", heaps=f"{a},{b}")]
