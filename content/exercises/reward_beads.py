from exercises._checks import titled

FORMAT = 2

TASK = "Write `reward(box, bead, won)`, which changes the list `box`. If `won` is `True`, add three more of that bead. Otherwise take one of them out."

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


@titled("A win adds three beads")
def test_win(program):
    assert rewarded(program, [1, 2], 2, True) == [1, 2, 2, 2, 2], (
        "After a win with a 2, the box `[1, 2]` should hold one 1 and four 2s."
    )
    assert rewarded(program, [1, 2], 1, True) == [1, 1, 1, 1, 2], (
        "After a win with a 1, the box `[1, 2]` should hold four 1s and one 2."
    )


@titled("A loss takes one bead out")
def test_loss(program):
    assert rewarded(program, [1, 1, 2], 1, False) == [1, 2], (
        "After a loss with a 1, the box `[1, 1, 2]` should be `[1, 2]`."
    )
    assert rewarded(program, [1, 2, 1, 1], 2, False) == [1, 1, 1], (
        "After a loss with a 2, the box `[1, 2, 1, 1]` should be `[1, 1, 1]`."
    )


TESTS = [test_win, test_loss]

HINTS = [
    "Use `box.append(bead)` three times, or `box.remove(bead)` once. Writing `box = …` would make a new list, and leave the real box as it was."
]
