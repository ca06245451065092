"""Every slip in an exercise's solution fails its check, unless the program is still right."""

from math import inf

import pytest

from ninefold.practice import certifying
from support.exercises import NAMES, exercise, passes
from support.mutants import Steps, counting_steps, mutants
from support.textbook import Textbook

pytestmark = pytest.mark.full

BOXES = (
    "boxes = [[grid[top + r][left + c] for r in range(3) for c in range(3)]"
    " for top in {} for left in {}]"
)
TWO_THIRDS = (0, 3), (0, 6), (3, 6)
BLANK_FIRST = "a blank sorts before both marks"
NONE = "a function returns None anyway"

# A changed estimate may rightly still climb the ladder, so connect_four's mutants prove nothing.
# Those of never_lose have a test of their own.
NOT_LISTED = "connect_four", "never_lose"

# By exercise, then by reason: the changed line of each mutant that is still right.
STILL_RIGHT = {
    "a016": {
        "a stack's third box follows from its columns and its other boxes": [
            BOXES.format(tops, (0, 3, 6)) for tops in TWO_THIRDS
        ],
        "a band's third box follows from its rows and its other boxes": [
            BOXES.format((0, 3, 6), lefts) for lefts in TWO_THIRDS
        ],
        "the order of the units does not matter": ["units = boxes + grid + sorted(zip(*grid))"],
        "a range is sorted already": [
            "return all((sorted(unit) == sorted(range(1, 10)) for unit in units))"
        ],
    },
    "announce": {
        BLANK_FIRST: [
            "if board[0] == board[4] == board[8] > '-':",
            "if board[2] == board[4] == board[6] > '-':",
        ],
        "the last square is on the same diagonal": ["return board[-1]"],
        NONE: ["no return None"],
    },
    "cut_order": {
        "a slice stops at the end": ["end = 10"],
        "the set is never empty": ["if len({t % 2 for t in times}) <= 1:"],
    },
    "grundy_values": {
        "the mex is at most the number of moves, and of smaller heaps": [
            "values.append(min(set(range(len(takes) + 1)) - set(reach)))",
            "values.append(min(set(range(len(values) + 1)) - set(reach)))",
            "values.append(min(set(range(len(reach) + 2)) - set(reach)))",
        ],
    },
    "hidden_singles": {"there is one place": ["found[digit] = places[-1]"]},
    "minimax": {
        "X sorts after O": [
            "return 1 if winner(board) >= 'X' else -1",
            "return max(scores) if mark >= 'X' else min(scores)",
        ],
    },
    "same_position": {"the fifth turn is the first again": ["for _ in range(5):"]},
    "winner": {
        BLANK_FIRST: ["if a == b == c > '-':"],
        "the three are equal": ["return b", "return c"],
        NONE: ["no return None"],
    },
}


def survivors(name):
    """A mutant that takes three times the solution's steps is stopped, as if its time were up."""
    solution = exercise(name).solution
    Steps.taken, Steps.limit = 0, inf
    assert passes(name, counting_steps(solution))
    Steps.limit = 3 * Steps.taken
    for change, code in mutants(solution):
        Steps.taken = 0
        if passes(name, counting_steps(code)):
            yield change, code


@pytest.mark.parametrize("name", [name for name in NAMES if name not in NOT_LISTED])
def test_only_mutants_that_are_still_right_pass(name):
    listed = [change for changes in STILL_RIGHT.get(name, {}).values() for change in changes]
    assert sorted(change for change, _ in survivors(name)) == sorted(listed)


def test_only_mutant_players_that_never_lose_pass(monkeypatch):
    """There are many ways never to lose, so each survivor is played out, and none is listed."""
    monkeypatch.setattr(certifying, "MAX_ROUNDS", 1)  # no mutant varies its answers
    game = Textbook()

    def safe(choose, mark, board, to_move):
        if winner := game.winner(board):
            return winner in (mark, "D")
        children = game.children(board)
        squares = [str(choose(board, mark))] if to_move else children
        return all(safe(choose, mark, children[square], not to_move) for square in squares)

    found = list(survivors("never_lose"))
    assert found
    for change, code in found:
        exec(code, names := {})
        assert all(safe(names["choose"], mark, game.empty, mark == "X") for mark in "XO"), change
