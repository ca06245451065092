from exercises._units import random_unit

FORMAT = 2
FUNCTION = "places"

TASK = 'Write `places(unit, digit)`. It lists the indexes of the cells that have this candidate, lowest first. The digit is text, and `"8" in "78"` is `True`.'

STARTER = """
def places(unit, digit):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in range(len(unit)):
        if digit in unit[n]:
            found.append(n)
    return found
""",
)

ROW = ["47", "479", "78", "48"]
CASES = [(ROW, "8", [2, 3]), (ROW, "9", [1]), (ROW, "1", []), (["12", "12"], "1", [0, 1])]


def random_case(chance):
    return random_unit(chance), chance.choice("123456789")


HINTS = [
    "You need the indexes, so loop over `range(len(unit))`. Keep `n` if the digit is in `unit[n]`."
]

MISTAKES = [
    (
        SOLUTION.replace("append(n)", "append(unit.index(unit[n]))"),
        "`index` always finds the first of two equal cells. Count the indexes yourself, with `range`.",
    )
]
