from noughts import marks_on, random_position

FORMAT = 2
FUNCTION = "same"

TASK = "Write `same(a, b)`. It returns `True` if board `a` can be made into board `b` by turning, mirroring or both, and otherwise `False`. `turn(board)` gives a board after a quarter turn, and `mirror(board)` gives its mirror image."

STARTER = """
from noughts import mirror, turn

def same(a, b):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for step in range(4):
        if b in [a, mirror(a)]:
            return True
        a = turn(a)
    return False
""",
)

CASES = [
    ("X--------", "X--------", True),
    ("X--------", "--------X", True),
    ("X--------", "-X-------", False),
    ("XO-------", "X--O-----", True),
    ("XO-------", "X----O---", False),
    ("XO-------", "OX-------", False),
    ("XO-------", "XO--X----", False),
    ("XO-------", "-XO------", False),
    ("---------", "---------", True),
]


def random_case(chance):
    a = b = random_position(chance, fewest=2)[0]
    for _ in range(chance.randint(0, 7)):
        b = marks_on(b, chance.choice(["741852963", "321654987"]))
    # Half are near misses: two squares change places, or the edges turn without the corners.
    order = list("123456789")
    one, two = chance.sample(range(9), 2)
    order[one], order[two] = order[two], order[one]
    return a, chance.choice([b, marks_on(b, chance.choice([order, order, "143852769"]))])


HINTS = [
    "Use a loop that runs four times, and ends each time with `a = turn(a)`.",
    "In the loop, return `True` if `b` equals `a` or `mirror(a)`. After it, return `False`.",
]

MISTAKES = [
    (
        SOLUTION.replace("b in [a, mirror(a)]", "b == a"),
        "Turns are only half of the symmetries. Some boards match only in a mirror.",
    ),
    (
        SOLUTION.replace("a = turn(a)", "turn(a)"),
        "The board never turns. `turn` gives a new board, so keep it: `a = turn(a)`.",
    ),
    (
        STARTER.replace(
            "pass", "return b in [a, turn(a), turn(turn(a)), turn(turn(turn(a))), mirror(a)]"
        ),
        "Mirror each of the four turns, and not only the first.",
    ),
]
