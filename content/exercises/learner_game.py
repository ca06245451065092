from exercises._checks import record_calls, titled

FORMAT = 2

TASK = {
    "en": "Finish `play_game(boxes, heap)`. Replace the line `heap = 0`: draw a bead from `boxes[heap]`, write down the heap and the bead, and take that many. If that empties the heap, set `won` to `True`. Otherwise the trainer takes some too, and `reply(heap)` says how many. After the loop, `reward` each box that was opened.",
    "zh-Hans": "补全 `play_game(boxes, heap)`。把 `heap = 0` 这一行换掉：从 `boxes[heap]` 里摸一颗珠子，记下石子数和这颗珠子，再按珠子上的数拿走石子。如果石子拿光了，就把 `won` 设为 `True`；否则陪练也要拿，拿几颗由 `reply(heap)` 给出。循环结束后，用 `reward` 奖惩每个打开过的盒子。",
    "zh-Hant": "完成 `play_game(boxes, heap)`。把 `heap = 0` 這一行換掉：從 `boxes[heap]` 抽一顆珠子，記下石子數和這顆珠子，再照珠子上的數字拿走石子。如果石子拿光了，就把 `won` 設成 `True`；否則陪練也要拿，`reply(heap)` 會告訴你它拿幾顆。迴圈結束後，用 `reward` 獎懲每個打開過的盒子。",
}

STARTER = """
import random
from beads import reply, reward, train

def play_game(boxes, heap):
    opened = []
    drawn = []
    won = False
    while heap > 0:
        if len(boxes[heap]) == 0:
            break
        heap = 0
"""

SOLUTION = STARTER.replace(
    "        heap = 0\n",
    """\
        box = boxes[heap]
        bead = random.choice(box)
        opened.append(heap)
        drawn.append(bead)
        heap -= bead
        if heap == 0:
            won = True
        else:
            heap -= reply(heap)
    for i in range(len(opened)):
        box = boxes[opened[i]]
        reward(box, drawn[i], won)
""",
)


def after_a_game(program, heap, boxes):
    """`boxes` gives those that are not empty, by heap."""
    shelf = [list(boxes.get(size, [])) for size in range(heap + 1)]
    program.play_game(shelf, heap)
    return {size: sorted(box) for size, box in enumerate(shelf) if box}


@titled(
    {
        "en": "A win is rewarded",
        "zh-Hans": "赢了有奖励",
        "zh-Hant": "贏了有獎勵",
    }
)
def test_win(program):
    assert after_a_game(program, 2, {2: [2]}) == {2: [2] * 4}, {
        "en": "From a heap of 2 it draws a 2 and wins. Box 2 should gain three 2s.",
        "zh-Hans": "有 2 颗石子时，它摸到 2，赢了。2 号盒子应该多出三个 2。",
        "zh-Hant": "有 2 顆石子時，它抽到 2，贏了。2 號盒子應該多出三個 2。",
    }


@titled(
    {
        "en": "A loss is blamed on every move",
        "zh-Hans": "输了，每一步都受罚",
        "zh-Hant": "輸了，每一步都要罰",
    }
)
def test_loss(program):
    after = after_a_game(program, 7, {7: [2, 2], 5: [1], 3: [1, 1]})
    assert after == {7: [2], 5: [1], 3: [1]}, {
        "en": "In the game in the table, box 7 should lose a 2 and box 3 a 1. No other box should change.",
        "zh-Hans": "在表里的那一局中，7 号盒子应该少一个 2，3 号盒子应该少一个 1。其他盒子都不该变。",
        "zh-Hant": "在表格的那一局裡，7 號盒子應該少一個 2，3 號盒子應該少一個 1。其他盒子都不該改變。",
    }


@titled(
    {
        "en": "Every move of a won game is rewarded",
        "zh-Hans": "赢了，每一步都有奖励",
        "zh-Hant": "贏了，每一步都有獎勵",
    }
)
def test_long_win(program):
    program.reply = lambda heap: 1
    after = after_a_game(program, 4, {4: [1], 2: [2]})
    assert after == {4: [1] * 4, 2: [2] * 4}, {
        "en": "From 4 it takes 1, the trainer takes 1, and it takes 2. Box 4 should gain three 1s, and box 2 three 2s.",
        "zh-Hans": "有 4 颗石子时，它拿 1 颗，陪练拿 1 颗，它再拿 2 颗。4 号盒子应该多出三个 1，2 号盒子应该多出三个 2。",
        "zh-Hant": "有 4 顆石子時，它拿 1 顆，陪練拿 1 顆，它再拿 2 顆。4 號盒子應該多出三個 1，2 號盒子應該多出三個 2。",
    }


@titled(
    {
        "en": "The game goes on to the last counter",
        "zh-Hans": "一直下到最后一颗石子",
        "zh-Hant": "一路玩到最後一顆石子",
    }
)
def test_last_counter(program):
    program.reply = lambda heap: heap - 1
    heaps = record_calls(program, "reply")
    after = after_a_game(program, 5, {5: [2], 1: [1]})
    assert heaps == [(3,)], {
        "en": "From 5 it takes 2, so the trainer's move is `reply(3)`.",
        "zh-Hans": "有 5 颗石子时它拿了 2 颗，所以陪练的着法是 `reply(3)`。",
        "zh-Hant": "有 5 顆石子時它拿了 2 顆，所以陪練的棋步是 `reply(3)`。",
    }
    assert after == {5: [2] * 4, 1: [1] * 4}, {
        "en": "From 5 it takes 2, the trainer takes 2, and it takes the last. Both boxes should be rewarded.",
        "zh-Hans": "有 5 颗石子时，它拿 2 颗，陪练拿 2 颗，它再拿走最后一颗。两个盒子都应该得到奖励。",
        "zh-Hant": "有 5 顆石子時，它拿 2 顆，陪練拿 2 顆，它再拿走最後一顆。兩個盒子都應該得到獎勵。",
    }


@titled(
    {
        "en": "An empty box resigns, which is a loss",
        "zh-Hans": "盒子空了就认输，也算输一局",
        "zh-Hant": "盒子空了就認輸，也算輸一局",
    }
)
def test_resigning(program):
    assert after_a_game(program, 7, {7: [2, 2]}) == {7: [2]}, {
        "en": "From 7 it takes 2, and later meets an empty box. Box 7 should lose a 2.",
        "zh-Hans": "有 7 颗石子时它拿了 2 颗，后来遇到一个空盒子。7 号盒子应该少一个 2。",
        "zh-Hant": "有 7 顆石子時它拿了 2 顆，後來遇到一個空盒子。7 號盒子應該少一個 2。",
    }


@titled(
    {
        "en": "The bead is drawn by chance",
        "zh-Hans": "珠子是随机摸的",
        "zh-Hant": "珠子是隨機抽的",
    }
)
def test_chance(program):
    boxes = {tuple(after_a_game(program, 2, {2: [1, 2]})[2]) for _ in range(40)}
    assert boxes == {(2,), (1, 2, 2, 2, 2)}, {
        "en": "From the box `[1, 2]` it should sometimes draw the 1, and sometimes the 2.",
        "zh-Hans": "从盒子 `[1, 2]` 里，它应该有时摸到 1，有时摸到 2。",
        "zh-Hant": "從盒子 `[1, 2]` 裡，它應該有時抽到 1，有時抽到 2。",
    }


TESTS = [test_win, test_loss, test_long_win, test_last_counter, test_resigning, test_chance]

HINTS = [
    {
        "en": "Replace the line `heap = 0`. Begin with `bead = random.choice(boxes[heap])`, and append to both lists before you change `heap`.",
        "zh-Hans": "把 `heap = 0` 这一行换掉。先写 `bead = random.choice(boxes[heap])`，并且在修改 `heap` 之前，往两个列表里各添一项。",
        "zh-Hant": "把 `heap = 0` 這一行換掉。先寫 `bead = random.choice(boxes[heap])`，而且要在修改 `heap` 之前，替兩個串列各加上一項。",
    },
    {
        "en": "After `heap -= bead`, either `heap` is 0 and you have won, or the trainer moves: `heap -= reply(heap)`.",
        "zh-Hans": "执行 `heap -= bead` 以后，要么 `heap` 是 0，你赢了；要么轮到陪练拿：`heap -= reply(heap)`。",
        "zh-Hant": "執行 `heap -= bead` 之後，如果 `heap` 是 0，你就贏了；不然就輪到陪練拿：`heap -= reply(heap)`。",
    },
    {
        "en": "After the loop, for each `i` in `range(len(opened))`, call `reward(boxes[opened[i]], drawn[i], won)`.",
        "zh-Hans": "循环结束后，对 `range(len(opened))` 里的每个 `i`，调用 `reward(boxes[opened[i]], drawn[i], won)`。",
        "zh-Hant": "迴圈結束後，對 `range(len(opened))` 裡的每個 `i`，呼叫 `reward(boxes[opened[i]], drawn[i], won)`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("box = boxes[opened[i]]", "box = opened[i]"),
        {
            "en": "`reward` needs the box, such as `boxes[7]`, and not the number 7.",
            "zh-Hans": "`reward` 要的是盒子，比如 `boxes[7]`，而不是数字 7。",
            "zh-Hant": "`reward` 需要的是盒子，例如 `boxes[7]`，而不是數字 7。",
        },
    ),
    (
        SOLUTION.replace("heap -= reply", "heap = reply"),
        {
            "en": "Check two things: the heap goes down by `reply(heap)`, and every box that was opened is rewarded.",
            "zh-Hans": "检查两件事：石子数要减去 `reply(heap)`；每个打开过的盒子都要奖惩。",
            "zh-Hant": "檢查兩件事：石子數要扣掉 `reply(heap)`；每個打開過的盒子都要獎懲。",
        },
    ),
]
