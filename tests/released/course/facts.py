"""What the lessons' computed figures can use, besides `game`."""

from functools import cache
from math import factorial

import puzzles
from noughts import place, winner

from ninefold.analysis.counting import distinct_moves
from ninefold.analysis.figures import game
from ninefold.analysis.listing import Selection
from ninefold.analysis.matches import every_game, odds
from ninefold.analysis.solving import solver
from ninefold.analysis.tracing import search
from ninefold.games import Line
from ninefold.games.heap_rule import Rule
from ninefold.games.nimbers import nimbers
from ninefold.games.periods import find_period
from ninefold.games.tictactoe import TicTacToe
from ninefold.jobs import finish
from ninefold.phrases import Phrase
from ninefold.players import PLAYERS, weighted
from ninefold.sudoku.backtracking import trace
from ninefold.sudoku.explaining import explain
from ninefold.sudoku.grid import Grid

__all__ = ["factorial", "puzzles"]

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


@cache
def final_boards(up_to_symmetry):
    seen, waiting = set(), [EMPTY.position]
    rules = EMPTY.game
    while waiting:
        position = waiting.pop()
        if position not in seen:
            seen.add(position)
            waiting += [rules.play(position, move) for move in rules.moves(position)]
    final = {position for position in seen if not rules.moves(position)}
    return len(set(map(rules.canonical, final)) if up_to_symmetry else final)


def safe_replies(*openings):
    return {str(moves): game("tictactoe", moves=moves).safe_moves for moves in openings}


def results_after(*squares):
    wins = {square: game("tictactoe", moves=square).wins for square in squares}
    return [(str(square), won["X"], won["O"], won["D"]) for square, won in wins.items()]


def distinct_replies(square):
    return len(distinct_moves(EMPTY.game, EMPTY.then(str(square)).position))


def first_score(square):
    return weighted.score(EMPTY.game, EMPTY.position, str(square))


@cache
def against_weighted(its_mark="O"):
    games = finish(every_game(EMPTY, PLAYERS["weighted"].moves, its_mark))
    return {mark: [line.text for line in lines] for mark, lines in games.items()}


def score(moves):
    """The minimax score of a position with X to move."""
    line = EMPTY
    for move in str(moves):
        line = line.then(move)
    return int(finish(solver(line.game).value(line.position)))


@cache
def nodes_visited(method):
    return finish(search(EMPTY.game, method).run(EMPTY)).nodes


@cache
def guesses(puzzle, propagate=False):
    return finish(trace(Grid.from_text(puzzle), propagate)).guesses


def first_guess_undone(puzzle):
    """The step, counting from 1, at which backtracking takes back its first guess."""
    first, *rest = finish(trace(Grid.from_text(puzzle), propagate=False)).events
    return next(n for n, event in enumerate(rest, 2) if event.cell == first.cell)


@cache
def steps(puzzle):
    return finish(explain(Grid.from_text(puzzle))).steps


def beyond_singles(puzzle):
    return [n for n, step in enumerate(steps(puzzle), 1) if "single" not in step.technique]


def is_lost(name, **options):
    return game(name, **options).value == Phrase("games.loss")


def losing_skulls(n):
    return [x for x in range(1, n + 1) if is_lost("guess", n=n, x=x)]


def values(rule, last):
    return finish(nimbers(Rule.read(rule)).upto(last))


@cache
def period(rule, last=255):
    return find_period(Rule.read(rule), values(rule, last))


@cache
def wythoff_zeros(last):
    pairs = [(a, b) for a in range(last + 1) for b in range(a, last + 1)]
    return [f"({a}, {b})" for a, b in pairs if is_lost("wythoff", heaps=f"{a},{b}")]


def generated():
    from ninefold.sudoku.generating import generate

    return finish(generate(4, "easy", 1)).size
