from exercises._checks import announced, game_printed, record_calls, titled

FORMAT = 2

TASK = "Finish `play()`. While there is no result, print the board, ask for a move, place the mark and change sides. Then print the last board and the result. `ask_move(board)` asks until it gets a free square, and returns its number. The other helpers are the ones that you have written."

STARTER = """
from noughts import other, place
from text_game import ask_move
from text_game import print_board
from text_game import result

def play():
    board = "---------"
    mark = "X"
    pass

play()
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    while result(board) is None:
        print_board(board)
        n = ask_move(board)
        board = place(board, n, mark)
        mark = other(mark)
    print_board(board)
    print(result(board))
""",
)


@titled("X can win")
def test_x_wins(program):
    assert announced(game_printed(program, "14253")) == ["X wins"], (
        "After the moves 1, 4, 2, 5, 3, print `X wins`."
    )


@titled("O can win")
def test_o_wins(program):
    assert announced(game_printed(program, "142596")) == ["O wins"], (
        "After the moves 1, 4, 2, 5, 9, 6, print `O wins`."
    )


@titled("A game can be drawn, and a taken square is refused")
def test_draw(program):
    assert announced(game_printed(program, "1123546879")) == ["Draw"], (
        "After typing 1, 1, 2, 3, 5, 4, 6, 8, 7, 9, print `Draw`."
    )


@titled("Shows the board before each move, and at the end")
def test_boards(program):
    shown = record_calls(program, "print_board")
    game_printed(program, "14253")
    boards = ["---------", "X--------", "X--O-----", "XX-O-----", "XX-OO----", "XXXOO----"]
    assert list(dict.fromkeys(board for (board,) in shown)) == boards, (
        "A game of five moves has six boards to print with `print_board`, from the empty one to the last."
    )


TESTS = [test_x_wins, test_o_wins, test_draw, test_boards]

HINTS = [
    "Begin with `while result(board) is None:`. Four lines go inside that loop.",
    "`n = ask_move(board)` gets the square. Then make the new board with `place`, and change `mark` with `other`.",
    "After the loop, call `print_board(board)` once more, and `print(result(board))`.",
]
