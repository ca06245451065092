"""Every slip in an exercise's solution fails its check, unless the program is still right."""

import ast
from math import inf

import pytest

from ninefold.practice import certifying
from support.exercises import NAMES, exercise, passes
from support.mutants import Steps, counting_steps, mutants
from support.textbook import Textbook

pytestmark = pytest.mark.full

# The reader chooses these numbers, and a changed player may rightly still climb its ladder. So
# their mutants prove nothing, and test_course_exercises.py tries wrong programs on them.
OPEN_ENDED = "line_points", "scoring_player", "careful_player", "connect_four"
CERTIFIED = "never_lose", "perfect_player"  # which have a test of their own

# By reason, then by exercise: the changed line of each mutant that is still right.
STILL_RIGHT = {
    "X sorts after O, P after N, and a blank before any mark": {
        "board_alpha_beta": ["if mark >= 'X':"] * 2,
        **{
            name: ["if mark >= 'X':"]
            for name in ("memory", "minimax", "own_opponent", "stop_early")
        },
        "labels": ["if labels[left] >= 'P':"],
        "print_board": ["if board[index] <= '-':"],
    },
    "the value never goes past that bound": {
        "cans": ["if n <= 1:"],
        "chains": ["if len(chains) <= 0:"],
        "cut_order": ["if odd <= 0 or odd == 3:", "if odd == 0 or odd >= 3:"],
        "hdu1564": ["while n > 0:", "if n % 2 <= 0:"],
        "learner_game": ["while heap != 0:", "if len(boxes[heap]) <= 0:", "if heap <= 0:"],
        "line_score": ["if theirs <= 0:", "if mine <= 0:"],
        "mirror_move": ["if below != above:"],
        "naked_pair": ["if len(cell) <= 2:", "if unit.count(cell) >= 2:"],
        "propagate": ["if grid[n] <= 0:"],
        "stop_early": ["if depth <= 0:"],
        "three_takes": ["if n <= 0:"],
    },
    "a function returns None anyway": {
        name: ["no return None"] for name in ("announce", "mirror_move", "result", "winner")
    },
    "it is the same value": {
        "alpha_beta": ["return seen"],
        "announce": ["return board[-1]", "return mark + ' wins'"],
        "hidden_singles": ["found[digit] = cells[-1]"],
        "learner_game": ["for i in range(len(drawn)):"],
        "propagate": ["grid[n] = fit[-1]"],
        "safe_threats": ["if wins[-1] not in bad:"],
        "winner": ["first = marks[-1]", "first = marks[1]"],
    },
    "what is added is never used": {
        "board_alpha_beta": [f"visits.append({name})" for name in ("alpha", "beta", "mark")],
        "cut_order": ["end = 10"],
        "move_ordering": ["no from plain_search import visits_with"],
        "print_board": ["row = cells[start:index + 3]", "row = cells[start:start + 4]"],
        "same_position": ["for step in range(5):"],
    },
    "the earlier leaves would have been cut already": {"first_cut": ["if leaf <= sure:"]},
    "the box for no counters is empty": {
        "learner_game": ["while True:", "while heap >= 0:", "while heap > -1:"]
    },
}


def without_demonstration(task):
    """A solution may end by trying its function, which is no part of the answer."""
    tree = ast.parse(task.solution)
    while task.kind != "judge" and isinstance(tree.body[-1], ast.Expr | ast.For):
        tree.body.pop()
    return ast.unparse(tree)


def survivors(name):
    """A mutant that takes three times the solution's steps is stopped, as if its time were up."""
    solution = without_demonstration(exercise(name))
    Steps.taken, Steps.limit = 0, inf
    assert passes(name, counting_steps(solution))
    Steps.limit = 3 * Steps.taken
    for change, code in mutants(solution):
        Steps.taken = 0
        if passes(name, counting_steps(code)):
            yield change, code


@pytest.mark.parametrize("name", [name for name in NAMES if name not in OPEN_ENDED + CERTIFIED])
def test_only_mutants_that_are_still_right_pass(name):
    listed = [change for changes in STILL_RIGHT.values() for change in changes.get(name, ())]
    assert sorted(change for change, _ in survivors(name)) == sorted(listed)


@pytest.mark.parametrize("name", CERTIFIED)
def test_only_mutant_players_that_never_lose_pass(monkeypatch, name):
    """There are many ways never to lose, so each survivor is played out, and none is listed."""
    monkeypatch.setattr(certifying, "MAX_ROUNDS", 1)  # no mutant varies its answers
    game = Textbook()

    def safe(choose, mark, board, to_move):
        if winner := game.winner(board):
            return winner in (mark, "D")
        children = game.children(board)
        squares = [str(choose(board, mark))] if to_move else children
        return all(safe(choose, mark, children[square], not to_move) for square in squares)

    found = list(survivors(name))
    assert found
    for change, code in found:
        exec(code, names := {})
        assert all(safe(names["choose"], mark, game.empty, mark == "X") for mark in "XO"), change
