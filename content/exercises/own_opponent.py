from exercises._checks import announced, game_printed, record_calls, titled

FORMAT = 2

TASK = "There are two things to do. Write `computer_move(board)`: it returns a square on which O wins at once, or if there is none, a free square chosen by chance. Then change `play()`, so that it asks only for X's moves, and gets O's from `computer_move`."

STARTER = """
import random
from noughts import free_squares
from noughts import other, place, winner
from text_game import ask_move
from text_game import print_board
from text_game import result

def computer_move(board):
    pass

def play():
    board = "---------"
    mark = "X"
    while result(board) is None:
        print_board(board)
        n = ask_move(board)
        board = place(board, n, mark)
        mark = other(mark)
    print_board(board)
    print(result(board))

play()
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    free = free_squares(board)
    for n in free:
        after = place(board, n, "O")
        if winner(after) == "O":
            return n
    return random.choice(free)
""",
).replace(
    "        print_board(board)\n        n = ask_move(board)\n",
    """\
        if mark == "X":
            print_board(board)
            n = ask_move(board)
        else:
            n = computer_move(board)
""",
)


def choices(program, board):
    return {program.computer_move(board) for _ in range(80)}


@titled("The computer takes a win")
def test_wins(program):
    for board, square in [("XX-OO---X", 6), ("-OOXX--X-", 1), ("OXX-OX---", 9)]:
        assert choices(program, board) == {square}, (
            f"On `{board}`, `computer_move` should return {square}."
        )


@titled("Otherwise it picks a free square by chance")
def test_chance(program):
    assert choices(program, "X---O---X") == {2, 3, 4, 6, 7, 8}, (
        "On `X---O---X`, `computer_move` should sometimes return each of 2, 3, 4, 6, 7 and 8, and nothing else."
    )


def against_first_free_square(program, typed):
    """The boards that the computer was asked about, those that were printed, and the result."""
    program.computer_move = lambda board: board.index("-") + 1
    asked, shown = record_calls(program, "computer_move"), record_calls(program, "print_board")
    result = announced(game_printed(program, typed))
    return [board for (board,) in asked], {board for (board,) in shown}, result


@titled("You play X, and the computer plays O")
def test_turns(program):
    asked, shown, result = against_first_free_square(program, "537")
    assert asked[:2] == ["----X----", "O-X-X----"], (
        "`play()` should call `computer_move(board)` on O's turns, and `ask_move(board)` on X's."
    )
    assert len(asked) == 2, "The computer moved after X had won. Look at `result` after every move."
    assert {"O---X----", "OOX-X-X--"} <= shown, (
        "`play()` should still print the board before each of your moves, and at the end."
    )
    assert result == ["X wins"], "At the end, `play()` should still print the result."


@titled("The computer can win")
def test_computer_wins(program):
    *_, result = against_first_free_square(program, "954")
    assert result == ["O wins"], "At the end, `play()` should still print the result."


TESTS = [test_wins, test_chance, test_turns, test_computer_wins]

HINTS = [
    'For each free square `n`, make `place(board, n, "O")`. If the `winner` of that is `"O"`, return `n`.',
    "After that loop, return `random.choice(free_squares(board))`.",
    'In `play`, use `if mark == "X":` to choose between `n = ask_move(board)` and `n = computer_move(board)`.',
]
