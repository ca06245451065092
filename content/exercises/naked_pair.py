FORMAT = 2
FUNCTION = "use_pair"

TASK = 'Write `use_pair(unit)`. It returns the unit with the two digits of its naked pair taken out of every other cell. For `["26", "234", "2346", "26"]` that is `["26", "34", "34", "26"]`. There is at most one pair. With none, return the unit as it is.'

STARTER = """
def use_pair(unit):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    pair = ""
    for cell in unit:
        if len(cell) == 2:
            if unit.count(cell) == 2:
                pair = cell
    found = []
    for c in unit:
        if c != pair:
            for d in pair:
                c = c.replace(d, "")
        found.append(c)
    return found
""",
)

CASES = [
    (["26", "234", "2346", "26"], ["26", "34", "34", "26"]),
    (["12", "23", "13"], ["12", "23", "13"]),
    (["123", "123", "1234", "234"], ["123", "123", "1234", "234"]),
    (["15", "59", "59"], ["1", "59", "59"]),
]


def random_case(chance):
    digits = chance.sample("123456789", chance.randint(3, 7))
    while True:
        cells = [digits[:2]] * 2 + [[own, *chance.sample(digits, 3)] for own in digits[2:]]
        left = [frozenset(cell) - set(digits[:2]) for cell in cells[2:]]
        if len(set(left)) == len(left):  # or using the pair might make another
            return ["".join(sorted(set(cell))) for cell in chance.sample(cells, len(cells))]


HINTS = [
    'Use two loops, one after the other. The first finds the pair, and keeps it in a variable that starts as `""`.',
    "The second builds a new list. A cell that equals the pair goes in unchanged.",
    'For any other cell `c`, do `c = c.replace(d, "")` for each digit `d` of the pair.',
]

MISTAKES = [
    (SOLUTION.replace("c != pair", "True"), "The pair's own two cells must keep their candidates."),
    (
        SOLUTION.replace("len(cell) == 2", "True"),
        "Two cells with the same three candidates are not a pair. They do not use up all three.",
    ),
    (
        SOLUTION.replace("c = c.replace", "c.replace"),
        "`replace` gives a new string, and leaves the old one as it was. Keep the new one.",
    ),
    (
        SOLUTION.replace("c.replace(d, ", "c.replace(pair, "),
        'Take out one digit at a time: `"26"` is not inside `"2346"`.',
    ),
]
