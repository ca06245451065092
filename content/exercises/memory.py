from exercises._checks import record_calls, titled
from noughts import random_position

FORMAT = 2
FUNCTION = "minimax"

TASK = {
    "en": "Change `minimax(board, mark)` so that it calls `work_out` only for a board that is not yet in `memory`, and stores the answer there. `work_out` is your old minimax, but it asks `minimax` about the children.",
    "zh-Hans": "修改 `minimax(board, mark)`：只有棋盘还不在 `memory` 里时，才调用 `work_out`，并把答案存进去。`work_out` 就是你原来的极小化极大函数，只不过子节点的值是去问 `minimax` 的。",
    "zh-Hant": "請修改 `minimax(board, mark)`：只有棋盤還不在 `memory` 裡時，才呼叫 `work_out`，並把答案存進去。`work_out` 就是你原本的極小化極大函式，只是子節點的值改成去問 `minimax`。",
}

STARTER = """
from noughts import children, other
from noughts import is_over, score

memory = {}

def minimax(board, mark):
    return work_out(board, mark)

def work_out(board, mark):
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = minimax(b, other(mark))
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)

print(minimax("XO--O-OXX", "X"))
print(len(memory))
"""

SOLUTION = STARTER.replace(
    "    return work_out(board, mark)\n",
    """\
    if board not in memory:
        v = work_out(board, mark)
        memory[board] = v
    return memory[board]
""",
)

CASES = [("XX-OO----", "X", 1), ("XX-OO---X", "O", -1), ("X---O---X", "O", 0)]


def random_case(chance):
    return random_position(chance, fewest=4)


@titled(
    {
        "en": "Works out no board twice",
        "zh-Hans": "同一个棋盘不算两次",
        "zh-Hant": "同一個棋盤不算兩次",
    }
)
def test_once(program):
    program.memory.clear()
    calls = record_calls(program, "work_out")
    program.minimax("X---O----", "X")
    assert len(calls) == len(set(calls)), {
        "en": "Some boards are worked out more than once. Look in `memory` first, and store every answer, even 0.",
        "zh-Hans": "有些棋盘算了不止一次。要先查 `memory`，而且每个答案都要存，哪怕是 0。",
        "zh-Hant": "有些棋盤算了不只一次。要先查 `memory`，而且每個答案都要存，就算是 0 也一樣。",
    }
    assert len(program.memory) == len(calls), {
        "en": "Keep one answer in `memory` for each board that is worked out.",
        "zh-Hans": "每算一个棋盘，就在 `memory` 里存一个答案。",
        "zh-Hant": "每算一個棋盤，就在 `memory` 裡存一個答案。",
    }


TESTS = [test_once]

HINTS = [
    {
        "en": "If `board in memory`, the answer is `memory[board]`.",
        "zh-Hans": "如果 `board in memory`，答案就是 `memory[board]`。",
        "zh-Hant": "如果 `board in memory`，答案就是 `memory[board]`。",
    },
    {
        "en": "Otherwise call `work_out`, store its answer with `memory[board] = …`, and return it.",
        "zh-Hans": "否则就调用 `work_out`，用 `memory[board] = …` 把答案存起来，再返回它。",
        "zh-Hant": "否則就呼叫 `work_out`，用 `memory[board] = …` 把答案存起來，再傳回它。",
    },
]
