from exercises._checks import announced, game_printed, record_calls, titled

FORMAT = 2

TASK = {
    "en": "There are two things to do. Write `computer_move(board)`: it returns a square on which O wins at once, or if there is none, a free square chosen by chance. Then change `play()`, so that it asks only for X's moves, and gets O's from `computer_move`.",
    "zh-Hans": "有两件事要做。先编写 `computer_move(board)`：它返回一个能让 O 立即获胜的格子；如果没有，就随机返回一个空格子。再修改 `play()`，让它只询问 X 的着法，O 的着法则由 `computer_move` 给出。",
    "zh-Hant": "有兩件事要做。先寫出 `computer_move(board)`：傳回能讓 O 立刻獲勝的格子；如果沒有，就隨機傳回一個空格。再修改 `play()`，讓它只詢問 X 的棋步，O 的棋步則交給 `computer_move` 決定。",
}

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


@titled(
    {
        "en": "The computer takes a win",
        "zh-Hans": "电脑能赢就赢",
        "zh-Hant": "電腦會把握獲勝的機會",
    }
)
def test_wins(program):
    for board, square in [("XX-OO---X", 6), ("-OOXX--X-", 1), ("OXX-OX---", 9)]:
        assert choices(program, board) == {square}, {
            "en": f"On `{board}`, `computer_move` should return {square}.",
            "zh-Hans": f"棋盘是 `{board}` 时，`computer_move` 应当返回 {square}。",
            "zh-Hant": f"棋盤是 `{board}` 時，`computer_move` 應該傳回 {square}。",
        }


@titled(
    {
        "en": "Otherwise it picks a free square by chance",
        "zh-Hans": "否则就随机选一个空格子",
        "zh-Hant": "否則就隨機選一個空格",
    }
)
def test_chance(program):
    for board, free in [("X---O---X", [2, 3, 4, 6, 7, 8]), ("-X-X-O---", [1, 3, 5, 7, 8, 9])]:
        assert choices(program, board) == set(free), {
            "en": f"On `{board}`, `computer_move` should sometimes return each of `{free}`, and nothing else.",
            "zh-Hans": f"棋盘是 `{board}` 时，`computer_move` 只能返回 `{free}` 里的数，而且每一个都要有机会出现。",
            "zh-Hant": f"棋盤是 `{board}` 時，`computer_move` 只能傳回 `{free}` 裡的數，而且每一個都要有機會出現。",
        }


def against_first_free_square(program, typed):
    """The boards that the computer was asked about, those that were printed, and the result."""
    program.computer_move = lambda board: board.index("-") + 1
    asked, shown = record_calls(program, "computer_move"), record_calls(program, "print_board")
    result = announced(game_printed(program, typed))
    return [board for (board,) in asked], {board for (board,) in shown}, result


@titled(
    {
        "en": "You play X, and the computer plays O",
        "zh-Hans": "你执 X，电脑执 O",
        "zh-Hant": "你當 X，電腦當 O",
    }
)
def test_turns(program):
    asked, shown, result = against_first_free_square(program, "537")
    assert asked[:2] == ["----X----", "O-X-X----"], {
        "en": "`play()` should call `computer_move(board)` on O's turns, and `ask_move(board)` on X's.",
        "zh-Hans": "`play()` 应当在轮到 O 时调用 `computer_move(board)`，轮到 X 时调用 `ask_move(board)`。",
        "zh-Hant": "`play()` 應該在輪到 O 時呼叫 `computer_move(board)`，輪到 X 時呼叫 `ask_move(board)`。",
    }
    assert len(asked) == 2, {
        "en": "The computer moved after X had won. Look at `result` after every move.",
        "zh-Hans": "X 已经赢了，电脑却还在走。每走一步都要看一下 `result`。",
        "zh-Hant": "X 已經贏了，電腦卻還繼續下。每下一步都要看一次 `result`。",
    }
    assert {"O---X----", "OOX-X-X--"} <= shown, {
        "en": "`play()` should still print the board before each of your moves, and at the end.",
        "zh-Hans": "在你每走一步之前，以及对局结束时，`play()` 仍然应当打印棋盘。",
        "zh-Hant": "在你下每一步之前，還有棋局結束時，`play()` 還是要印出棋盤。",
    }
    assert result == ["X wins"], {
        "en": "At the end, `play()` should still print the result.",
        "zh-Hans": "对局结束时，`play()` 仍然应当打印结果。",
        "zh-Hant": "棋局結束時，`play()` 還是要印出結果。",
    }


@titled(
    {
        "en": "The computer can win",
        "zh-Hans": "电脑能获胜",
        "zh-Hant": "電腦可以獲勝",
    }
)
def test_computer_wins(program):
    *_, result = against_first_free_square(program, "954")
    assert result == ["O wins"], {
        "en": "At the end, `play()` should still print the result.",
        "zh-Hans": "对局结束时，`play()` 仍然应当打印结果。",
        "zh-Hant": "棋局結束時，`play()` 還是要印出結果。",
    }


TESTS = [test_wins, test_chance, test_turns, test_computer_wins]

HINTS = [
    {
        "en": 'For each free square `n`, make `place(board, n, "O")`. If the `winner` of that is `"O"`, return `n`.',
        "zh-Hans": '对每个空格子 `n`，用 `place(board, n, "O")` 生成新棋盘。如果它的 `winner` 是 `"O"`，就返回 `n`。',
        "zh-Hant": '對每個空格 `n`，用 `place(board, n, "O")` 做出新棋盤。如果它的 `winner` 是 `"O"`，就傳回 `n`。',
    },
    {
        "en": "After that loop, return `random.choice(free_squares(board))`.",
        "zh-Hans": "这个循环结束后，返回 `random.choice(free_squares(board))`。",
        "zh-Hant": "那個迴圈結束後，傳回 `random.choice(free_squares(board))`。",
    },
    {
        "en": 'In `play`, use `if mark == "X":` to choose between `n = ask_move(board)` and `n = computer_move(board)`.',
        "zh-Hans": '在 `play` 里，用 `if mark == "X":` 来决定是执行 `n = ask_move(board)`，还是 `n = computer_move(board)`。',
        "zh-Hant": '在 `play` 裡，用 `if mark == "X":` 決定要執行 `n = ask_move(board)` 還是 `n = computer_move(board)`。',
    },
]
