from exercises._checks import titled

FORMAT = 2

TASK = {
    "en": 'Finish the class `Squares`. The game starts with a heap of 20, and a move takes a square number: 1, 4, 9 or 16. It needs `moves`, which gives strings such as `["1", "4"]`, and `play`.',
    "zh-Hans": '补全 `Squares` 类。游戏从 20 颗的一堆开始，每次拿走的颗数是一个平方数：1、4、9 或 16。这个类还需要两个函数：一个是 `moves`，用字符串列出着法，比如 `["1", "4"]`；另一个是 `play`。',
    "zh-Hant": '完成 `Squares` 類別。遊戲從 20 顆的一堆開始，每次拿的顆數是平方數：1、4、9 或 16。它還需要兩個函式：一個是 `moves`，用字串列出棋步，例如 `["1", "4"]`；另一個是 `play`。',
}

STARTER = """
class Squares:
    def start(self):
        return 20
"""

SOLUTION = (
    STARTER
    + """
    def moves(self, heap):
        found = []
        for take in [1, 4, 9, 16]:
            if take <= heap:
                found.append(str(take))
        return found

    def play(self, heap, move):
        return heap - int(move)
"""
)


@titled(
    {
        "en": "Starts with 20",
        "zh-Hans": "从 20 颗开始",
        "zh-Hant": "從 20 顆開始",
    }
)
def test_start(program):
    assert program.Squares().start() == 20


@titled(
    {
        "en": "Lists the moves, as strings",
        "zh-Hans": "用字符串列出着法",
        "zh-Hant": "用字串列出棋步",
    }
)
def test_moves(program):
    game = program.Squares()
    assert hasattr(game, "moves"), {
        "en": "Add `def moves(self, heap):` inside the class, indented like `start`.",
        "zh-Hans": "请在类里加上 `def moves(self, heap):`，缩进和 `start` 一样。",
        "zh-Hant": "請在類別裡加上 `def moves(self, heap):`，縮排和 `start` 一樣。",
    }
    assert set(game.moves(20)) == {"1", "4", "9", "16"}
    assert set(game.moves(9)) == {"1", "4", "9"}
    assert set(game.moves(8)) == {"1", "4"}
    assert list(game.moves(0)) == []


@titled(
    {
        "en": "Plays a move",
        "zh-Hans": "能走一手",
        "zh-Hant": "能走一手",
    }
)
def test_play(program):
    game = program.Squares()
    assert hasattr(game, "play"), {
        "en": "Add `def play(self, heap, move):` inside the class, indented like `start`.",
        "zh-Hans": "请在类里加上 `def play(self, heap, move):`，缩进和 `start` 一样。",
        "zh-Hant": "請在類別裡加上 `def play(self, heap, move):`，縮排和 `start` 一樣。",
    }
    assert game.play(20, "16") == 4
    assert game.play(9, "9") == 0
    assert game.play(5, "1") == 4


TESTS = [test_start, test_moves, test_play]

HINTS = [
    {
        "en": "Follow `Counters` above. Each function goes inside the class, and lists `self` first.",
        "zh-Hans": "照着上面的 `Counters` 写。每个函数都要放在类里面，第一个参数是 `self`。",
        "zh-Hant": "照著上面的 `Counters` 寫。每個函式都要放在類別裡面，並把 `self` 列在第一個。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("moves(self, heap)", "moves(heap)").replace("play(self, ", "play("),
        {
            "en": "Every function in a class must list `self` first: `def moves(self, heap):`.",
            "zh-Hans": "类里的每个函数都必须把 `self` 写成第一个参数：`def moves(self, heap):`。",
            "zh-Hant": "類別裡的每個函式都必須把 `self` 列在第一個：`def moves(self, heap):`。",
        },
    ),
]
