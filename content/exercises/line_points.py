from exercises._checks import titled

FORMAT = 2

TASK = 'Change the numbers in `points(marks, mark)`, so that a win is worth more than four blocks, and a block more than four threats. Keep the order of the table. `marks` is what is on a line, such as `"X-X"`.'

STARTER = """
from noughts import other

def points(marks, mark):
    mine = marks.count(mark)
    theirs = marks.count(other(mark))
    if mine == 2:
        return 5
    if theirs == 2:
        return 4
    if mine == 1 and theirs == 0:
        return 3
    if mine == 0 and theirs == 1:
        return 2
    if mine == 0 and theirs == 0:
        return 1
    return 0
"""

SOLUTION = STARTER.replace("return 5", "return 1000").replace("return 4", "return 100")


def tables(program):
    """For each mark, its points from a win down to a dead line."""
    yield [program.points(marks, "X") for marks in ("X-X", "OO-", "-X-", "--O", "---", "XO-")]
    yield [program.points(marks, "O") for marks in ("-OO", "X-X", "O--", "-X-", "---", "O-X")]


@titled("A block outweighs four threats")
def test_block(program):
    for _, block, threat, *_ in tables(program):
        assert block > 4 * threat, (
            "The points for two of theirs must be more than 4 times the points for one of mine."
        )


@titled("A win outweighs four blocks")
def test_win(program):
    for win, block, *_ in tables(program):
        assert win > 4 * block, (
            "The points for two of mine must be more than 4 times the points for two of theirs."
        )


@titled("The order of the table is kept")
def test_order(program):
    for table in tables(program):
        assert table == sorted(set(table), reverse=True), (
            "Each row of the table must be worth more than the row below it."
        )
        assert table[-1] == 0, "A line with one of each is worth 0."


TESTS = [test_block, test_win, test_order]

HINTS = [
    "Four threats are worth 4 × 3 = 12. Choose a bigger number for a block. Then choose one for a win."
]
