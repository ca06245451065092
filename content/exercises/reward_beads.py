from exercises._checks import titled

FORMAT = 2

TASK = {
    "en": "Write `reward(box, bead, won)`, which changes the list `box`. If `won` is `True`, add three more of that bead. Otherwise take one of them out.",
    "zh-Hans": "编写 `reward(box, bead, won)`，让它修改列表 `box`。如果 `won` 是 `True`，就再加三颗这种珠子；否则拿走一颗。",
    "zh-Hant": "寫出 `reward(box, bead, won)`，讓它修改串列 `box`。如果 `won` 是 `True`，就再加三顆這種珠子；否則就拿掉一顆。",
}

STARTER = """
def reward(box, bead, won):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if won:
        for extra in range(3):
            box.append(bead)
    else:
        box.remove(bead)
""",
)


def rewarded(program, box, bead, won):
    program.reward(box, bead, won)
    return sorted(box)


@titled(
    {
        "en": "A win adds three beads",
        "zh-Hans": "赢了加三颗珠子",
        "zh-Hant": "贏了加三顆珠子",
    }
)
def test_win(program):
    assert rewarded(program, [1, 2], 2, True) == [1, 2, 2, 2, 2], {
        "en": "After a win with a 2, the box `[1, 2]` should hold one 1 and four 2s.",
        "zh-Hans": "摸到 2 并且赢了以后，盒子 `[1, 2]` 里应该有一个 1 和四个 2。",
        "zh-Hant": "抽到 2 而且贏了之後，盒子 `[1, 2]` 裡應該有一個 1 和四個 2。",
    }
    assert rewarded(program, [1, 2], 1, True) == [1, 1, 1, 1, 2], {
        "en": "After a win with a 1, the box `[1, 2]` should hold four 1s and one 2.",
        "zh-Hans": "摸到 1 并且赢了以后，盒子 `[1, 2]` 里应该有四个 1 和一个 2。",
        "zh-Hant": "抽到 1 而且贏了之後，盒子 `[1, 2]` 裡應該有四個 1 和一個 2。",
    }


@titled(
    {
        "en": "A loss takes one bead out",
        "zh-Hans": "输了拿走一颗珠子",
        "zh-Hant": "輸了拿掉一顆珠子",
    }
)
def test_loss(program):
    assert rewarded(program, [1, 1, 2], 1, False) == [1, 2], {
        "en": "After a loss with a 1, the box `[1, 1, 2]` should be `[1, 2]`.",
        "zh-Hans": "摸到 1 并且输了以后，盒子 `[1, 1, 2]` 应该变成 `[1, 2]`。",
        "zh-Hant": "抽到 1 而且輸了之後，盒子 `[1, 1, 2]` 應該變成 `[1, 2]`。",
    }
    assert rewarded(program, [1, 2, 1, 1], 2, False) == [1, 1, 1], {
        "en": "After a loss with a 2, the box `[1, 2, 1, 1]` should be `[1, 1, 1]`.",
        "zh-Hans": "摸到 2 并且输了以后，盒子 `[1, 2, 1, 1]` 应该变成 `[1, 1, 1]`。",
        "zh-Hant": "抽到 2 而且輸了之後，盒子 `[1, 2, 1, 1]` 應該變成 `[1, 1, 1]`。",
    }


TESTS = [test_win, test_loss]

HINTS = [
    {
        "en": "Use `box.append(bead)` three times, or `box.remove(bead)` once. Writing `box = …` would make a new list, and leave the real box as it was.",
        "zh-Hans": "调用三次 `box.append(bead)`，或者一次 `box.remove(bead)`。写 `box = …` 只会得到一个新列表，真正的盒子还是原样。",
        "zh-Hant": "呼叫三次 `box.append(bead)`，或是一次 `box.remove(bead)`。寫成 `box = …` 只會做出一個新串列，真正的盒子還是原來的樣子。",
    }
]
