from exercises._checks import announced, game_printed, record_calls, titled

FORMAT = 2

TASK = {
    "en": "Finish `play()`. While there is no result, print the board, ask for a move, place the mark and change sides. Then print the last board and the result. `ask_move(board)` asks until it gets a free square, and returns its number. The other helpers are the ones that you have written.",
    "zh-Hans": "补全 `play()`。只要还没有结果，就打印棋盘、询问着法、落子，再换另一方。结束后，打印最后的棋盘和结果。`ask_move(board)` 会一直询问，直到得到一个空格子，再返回它的编号。其他辅助函数都是你写过的。",
    "zh-Hant": "完成 `play()`。還沒有結果時，就印出棋盤、詢問棋步、畫上記號，然後換人。結束後，印出最後的棋盤和結果。`ask_move(board)` 會一直問到玩家選了空格為止，再傳回它的編號。其他輔助函式都是你寫過的。",
}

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


@titled(
    {
        "en": "X can win",
        "zh-Hans": "X 能获胜",
        "zh-Hant": "X 可以獲勝",
    }
)
def test_x_wins(program):
    assert announced(game_printed(program, "14253")) == ["X wins"], {
        "en": "After the moves 1, 4, 2, 5, 3, print `X wins`.",
        "zh-Hans": "依次走 1、4、2、5、3 之后，应当打印 `X wins`。",
        "zh-Hant": "依序下 1、4、2、5、3 之後，要印出 `X wins`。",
    }


@titled(
    {
        "en": "O can win",
        "zh-Hans": "O 能获胜",
        "zh-Hant": "O 可以獲勝",
    }
)
def test_o_wins(program):
    assert announced(game_printed(program, "142596")) == ["O wins"], {
        "en": "After the moves 1, 4, 2, 5, 9, 6, print `O wins`.",
        "zh-Hans": "依次走 1、4、2、5、9、6 之后，应当打印 `O wins`。",
        "zh-Hant": "依序下 1、4、2、5、9、6 之後，要印出 `O wins`。",
    }


@titled(
    {
        "en": "A game can be drawn, and a taken square is refused",
        "zh-Hans": "能下成平局，并且拒绝已有棋子的格子",
        "zh-Hant": "可以下成平手，而且不接受下過的格子",
    }
)
def test_draw(program):
    assert announced(game_printed(program, "1232546879")) == ["Draw"], {
        "en": "After typing 1, 2, 3, 2, 5, 4, 6, 8, 7, 9, print `Draw`. Use `ask_move`, which refuses the second 2.",
        "zh-Hans": "依次输入 1、2、3、2、5、4、6、8、7、9 之后，应当打印 `Draw`。请用 `ask_move`，它会拒绝第二个 2。",
        "zh-Hant": "依序輸入 1、2、3、2、5、4、6、8、7、9 之後，要印出 `Draw`。請用 `ask_move`，它會拒絕第二個 2。",
    }


@titled(
    {
        "en": "Shows the board before each move, and at the end",
        "zh-Hans": "每一步之前和结束时都显示棋盘",
        "zh-Hant": "每一步之前和結束時都會顯示棋盤",
    }
)
def test_boards(program):
    shown = record_calls(program, "print_board")
    ask_move, on_show = program.ask_move, []

    def asking(board):
        on_show.append(shown[-1:] == [(board,)])
        return ask_move(board)

    program.ask_move = asking
    printed = game_printed(program, "14253")
    boards = ["---------", "X--------", "X--O-----", "XX-O-----", "XX-OO----", "XXXOO----"]
    assert list(dict.fromkeys(board for (board,) in shown)) == boards, {
        "en": "A game of five moves has six boards to print with `print_board`, from the empty one to the last.",
        "zh-Hans": "一局棋走五步，从空棋盘到最后的棋盘，一共要用 `print_board` 打印六个棋盘。",
        "zh-Hant": "下了五步的棋局，從空棋盤到最後的棋盤，一共要用 `print_board` 印出六個。",
    }
    assert on_show == [True] * 5, {
        "en": "On each turn, print the board first, and then call `ask_move`.",
        "zh-Hans": "每一轮都要先打印棋盘，再调用 `ask_move`。",
        "zh-Hant": "每一輪都要先印出棋盤，再呼叫 `ask_move`。",
    }
    assert "None" not in printed, {
        "en": "This prints `None`. Print the result only after the loop, and call `print_board` without a `print` around it.",
        "zh-Hans": "这里打印出了 `None`。结果要等循环结束后再打印；调用 `print_board` 时，外面不要再套 `print`。",
        "zh-Hant": "這裡印出了 `None`。結果要等迴圈結束後再印；呼叫 `print_board` 時，外面不要再加 `print`。",
    }


TESTS = [test_x_wins, test_o_wins, test_draw, test_boards]

HINTS = [
    {
        "en": "Begin with `while result(board) is None:`. Four lines go inside that loop.",
        "zh-Hans": "先写 `while result(board) is None:`。这个循环里有四行代码。",
        "zh-Hant": "先寫 `while result(board) is None:`。這個迴圈裡要放四行程式碼。",
    },
    {
        "en": "`n = ask_move(board)` gets the square. Then make the new board with `place`, and change `mark` with `other`.",
        "zh-Hans": "用 `n = ask_move(board)` 得到格子。然后用 `place` 生成新棋盘，再用 `other` 更换 `mark`。",
        "zh-Hant": "用 `n = ask_move(board)` 取得格子。接著用 `place` 做出新棋盤，再用 `other` 換掉 `mark`。",
    },
    {
        "en": "After the loop, call `print_board(board)` once more, and `print(result(board))`.",
        "zh-Hans": "循环结束后，再调用一次 `print_board(board)`，然后 `print(result(board))`。",
        "zh-Hant": "迴圈結束後，再呼叫一次 `print_board(board)`，然後 `print(result(board))`。",
    },
]
