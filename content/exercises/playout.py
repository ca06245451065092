from exercises._checks import titled

FORMAT = 2

TASK = {
    "en": 'Write `playout(board, mark)`. With `mark` moving first, it plays random moves until the game is over, and returns `"X"`, `"O"` or `"D"`. `random.choice` picks one item of a list. `children`, `is_over`, `other` and `winner` are as before.',
    "zh-Hans": '编写 `playout(board, mark)`：由 `mark` 先走，随机落子直到终局，返回 `"X"`、`"O"` 或 `"D"`。`random.choice` 会从列表里随机选一项。`children`、`is_over`、`other` 和 `winner` 都和以前一样。',
    "zh-Hant": '寫出 `playout(board, mark)`：由 `mark` 先下，隨機落子直到終局，再傳回 `"X"`、`"O"` 或 `"D"`。`random.choice` 會從串列裡隨機挑一項。`children`、`is_over`、`other` 和 `winner` 都跟之前一樣。',
}

STARTER = """
import random
from noughts import children, other
from noughts import is_over, winner

def playout(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    while not is_over(board):
        boards = children(board, mark)
        board = random.choice(boards)
        mark = other(mark)
    if winner(board) is None:
        return "D"
    return winner(board)
""",
)


@titled(
    {
        "en": "A finished game gives its result",
        "zh-Hans": "已经下完的棋，直接给出结果",
        "zh-Hant": "已經下完的棋，直接傳回結果",
    }
)
def test_finished(program):
    for board, result in [
        ("XXXOO----", "X"),
        ("XX-OOO--X", "O"),
        ("XOXXOOOXX", "D"),
        ("XOXOXXOOX", "X"),
    ]:
        assert program.playout(board, "O") == result, {
            "en": f'The game `{board}` is over already, so return `"{result}"`.',
            "zh-Hans": f'`{board}` 这局棋已经结束了，所以应该返回 `"{result}"`。',
            "zh-Hant": f'`{board}` 這局棋已經結束了，所以應該傳回 `"{result}"`。',
        }


@titled(
    {
        "en": "It plays to the end",
        "zh-Hans": "一直下到终局",
        "zh-Hant": "一路下到終局",
    }
)
def test_to_the_end(program):
    results = {program.playout("O-X-OOX-X", "X") for _ in range(80)}
    assert results == {"X", "O", "D"}, {
        "en": "On `O-X-OOX-X` with X to move, every result should come up sometimes. Keep making random moves, for each player in turn, until the game is over.",
        "zh-Hans": "在 `O-X-OOX-X` 上轮到 X 走时，每种结果都应该有机会出现。要让双方轮流随机落子，直到终局。",
        "zh-Hant": "在 `O-X-OOX-X` 輪到 X 時，每種結果都應該有機會出現。要讓雙方輪流隨機落子，直到終局。",
    }


@titled(
    {
        "en": "Every move is equally likely",
        "zh-Hans": "每种着法的概率都相同",
        "zh-Hant": "每種棋步的機率都一樣",
    }
)
def test_chances(program):
    results = [program.playout("-" * 9, "X") for _ in range(1500)]
    # The exact chances are 737/1260, 121/420 and 8/63. The margin is four standard errors.
    for result, chance in [("X", 0.585), ("O", 0.288), ("D", 0.127)]:
        assert abs(results.count(result) / 1500 - chance) < 0.05, {
            "en": "From the empty board, X should win about 58% of the playouts, and O about 29%.",
            "zh-Hans": "从空棋盘开始模拟，X 应该赢下大约 58% 的对局，O 大约 29%。",
            "zh-Hant": "從空棋盤開始模擬，X 應該贏得大約 58% 的對局，O 大約 29%。",
        }


TESTS = [test_finished, test_to_the_end, test_chances]

HINTS = [
    {
        "en": "Begin with `while not is_over(board):`. The new board is `random.choice(children(board, mark))`.",
        "zh-Hans": "先写 `while not is_over(board):`。新的棋盘是 `random.choice(children(board, mark))`。",
        "zh-Hant": "先寫 `while not is_over(board):`。新的棋盤是 `random.choice(children(board, mark))`。",
    },
    {
        "en": 'Change sides inside the loop. After it, `winner(board)` is `None` for a draw, and you must return `"D"` instead.',
        "zh-Hans": '在循环里换另一方走。循环结束后，如果是平局，`winner(board)` 会是 `None`，这时你要改为返回 `"D"`。',
        "zh-Hant": '在迴圈裡換另一方下。迴圈結束後，如果是平手，`winner(board)` 會是 `None`，這時你要改成傳回 `"D"`。',
    },
]
