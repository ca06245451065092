from exercises._checks import record_calls, titled

FORMAT = 2

TASK = "Finish `play_game(boxes, heap)`. Replace the line `heap = 0`: draw a bead from `boxes[heap]`, write down the heap and the bead, and take that many. If that empties the heap, set `won` to `True`. Otherwise the trainer takes some too, and `reply(heap)` says how many. After the loop, `reward` each box that was opened."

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


@titled("A win is rewarded")
def test_win(program):
    assert after_a_game(program, 2, {2: [2]}) == {2: [2] * 4}, (
        "From a heap of 2 it draws a 2 and wins. Box 2 should gain three 2s."
    )


@titled("A loss is blamed on every move")
def test_loss(program):
    after = after_a_game(program, 7, {7: [2, 2], 5: [1], 3: [1, 1]})
    assert after == {7: [2], 5: [1], 3: [1]}, (
        "In the game in the table, box 7 should lose a 2 and box 3 a 1. No other box should change."
    )


@titled("Every move of a won game is rewarded")
def test_long_win(program):
    program.reply = lambda heap: 1
    after = after_a_game(program, 4, {4: [1], 2: [2]})
    assert after == {4: [1] * 4, 2: [2] * 4}, (
        "From 4 it takes 1, the trainer takes 1, and it takes 2. Box 4 should gain three 1s, and box 2 three 2s."
    )


@titled("The game goes on to the last counter")
def test_last_counter(program):
    program.reply = lambda heap: 1
    heaps = record_calls(program, "reply")
    after = after_a_game(program, 4, {4: [2], 1: [1]})
    assert heaps == [(2,)], "From 4 it takes 2, so the trainer's move is `reply(2)`."
    assert after == {4: [2] * 4, 1: [1] * 4}, (
        "From 4 it takes 2, the trainer takes 1, and it takes the last. Both boxes should be rewarded."
    )


@titled("An empty box resigns, which is a loss")
def test_resigning(program):
    assert after_a_game(program, 7, {7: [2, 2]}) == {7: [2]}, (
        "From 7 it takes 2, and later meets an empty box. Box 7 should lose a 2."
    )


@titled("The bead is drawn by chance")
def test_chance(program):
    boxes = {tuple(after_a_game(program, 2, {2: [1, 2]})[2]) for _ in range(40)}
    assert boxes == {(2,), (1, 2, 2, 2, 2)}, (
        "From the box `[1, 2]` it should sometimes draw the 1, and sometimes the 2."
    )


TESTS = [test_win, test_loss, test_long_win, test_last_counter, test_resigning, test_chance]

HINTS = [
    "Replace the line `heap = 0`. Begin with `bead = random.choice(boxes[heap])`, and append to both lists before you change `heap`.",
    "After `heap -= bead`, either `heap` is 0 and you have won, or the trainer moves: `heap -= reply(heap)`.",
    "After the loop, for each `i` in `range(len(opened))`, call `reward(boxes[opened[i]], drawn[i], won)`.",
]

MISTAKES = [
    (
        SOLUTION.replace("box = boxes[opened[i]]", "box = opened[i]"),
        "`reward` needs the box, such as `boxes[7]`, and not the number 7.",
    ),
    (
        SOLUTION.replace("heap -= reply", "heap = reply"),
        "`reply(heap)` is how many the trainer takes, and not how many are left.",
    ),
]
