FORMAT = 2
FUNCTION = "win_rate"

TASK = 'Write `win_rate(results, mark)`, a number from 0 to 1. `results` is a list of `"X"`, `"O"` and `"D"`, and `results.count("D")` counts its draws.'

STARTER = """
def win_rate(results, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    won = results.count(mark)
    drawn = results.count("D")
    points = won + drawn / 2
    return points / len(results)
""",
)

CASES = [
    (["X", "O"], "X", 0.5),
    (["X", "D", "O", "X"], "X", 0.625),
    (["X", "D", "O", "X"], "O", 0.375),
    (["D"], "O", 0.5),
]


def random_case(chance):
    return chance.choices("XOD", k=chance.randint(1, 12)), chance.choice("XO")


HINTS = ["Add the wins and half the draws. Then divide by `len(results)`, with `/`."]

MISTAKES = [(SOLUTION.replace(" + drawn / 2", ""), "A draw counts as half a win.")]
