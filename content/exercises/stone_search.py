from stone_board import beside

FORMAT = 2
FUNCTION = "wins"

TASK = "Write `wins(path, n)`. It returns `True` if the player to move can make sure of winning on an n × n board, and otherwise `False`. `beside(square, n)` lists the squares next to a square, whether or not the stone has been there."

STARTER = """
from stone_board import beside

def wins(path, n):
    pass

for n in [1, 2, 3, 4]:
    print(n, wins([1], n))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for to in beside(path[-1], n):
        if to not in path:
            if not wins(path + [to], n):
                return True
    return False
""",
)

CASES = [
    ([1, 2, 4, 3], 2, False),
    ([1, 2, 4], 2, True),
    ([1, 2], 2, False),
    *(([1], n, n % 2 == 0) for n in range(1, 5)),
]


def random_case(chance):
    n, path = chance.randint(3, 4), [1]
    for _ in range(chance.randint(2, 9)):
        if free := [square for square in beside(path[-1], n) if square not in path]:
            path.append(chance.choice(free))
    return path, n


HINTS = [
    "Loop over `beside(path[-1], n)`, and pass over any square that is in `path`.",
    "A move to the square `to` wins if `wins(path + [to], n)` is `False`. Then return `True` at once.",
    "If no move wins, or there is no move, return `False` after the loop. That is the base case too.",
]

MISTAKES = [
    (
        SOLUTION.replace("not wins", "wins"),
        "After your move it is the other player's turn. You want a position that they do not win.",
    )
]
