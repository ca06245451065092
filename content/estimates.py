"""The scores and estimates that the lessons' players judge a position by."""

from noughts import LINES, marks_on


def points(marks, mark):
    """For moving on a line of tic-tac-toe that holds these marks."""
    mine = marks.count(mark)
    theirs = 3 - mine - marks.count("-")
    return {(2, 0): 1000, (0, 2): 100, (1, 0): 3, (0, 1): 2, (0, 0): 1}.get((mine, theirs), 0)


def estimate(board):
    """For tic-tac-toe: the lines that X can still fill, less those that O can."""
    lines = [marks_on(board, line) for line in LINES]
    return sum("O" not in marks for marks in lines) - sum("X" not in marks for marks in lines)


def fours(board):
    """Every line of four cells. The board is six rows of seven, with a / between them."""
    steps = 1, 7, 8, 9  # across, down to the left, down, and down to the right
    lines = (board[at::step][:4] for step in steps for at in range(len(board)))
    return [four for four in lines if len(four) == 4 and "/" not in four]


def line_score(four, mark):
    mine = four.count(mark)
    theirs = 4 - mine - four.count("-")
    return 0 if mine and theirs else mine * mine - theirs * theirs
