FORMAT = 2
FUNCTION = "table"

TASK = 'Finish `table(takes, last)`. It lists `"P"` or `"N"` for each heap from 0 to `last`. A move takes one of the numbers in the list `takes`, if the heap has that many. Whoever cannot move loses. So `table([1, 2], 3)` is `["P", "N", "N", "P"]`.'

STARTER = """
def table(takes, last):
    labels = []
    for heap in range(last + 1):
        pass
    return labels
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        label = "P"
        for take in takes:
            left = heap - take
            if left >= 0:
                if labels[left] == "P":
                    label = "N"
        labels.append(label)
""",
)

CASES = [
    ([1, 2], 4, list("PNNPN")),
    ([2, 3], 7, list("PPNNNPPN")),
    ([1], 0, ["P"]),
    ([3, 1], 5, list("PNPNPN")),
]


def random_case(chance):
    return sorted(chance.sample(range(1, 8), chance.randint(1, 4))), chance.randint(0, 14)


HINTS = [
    'Start with `label = "P"`, loop over `takes`, and append the label after that loop.',
    'A move is possible if `heap - take` is at least 0. If the label there is `"P"`, set `label = "N"`.',
]

MISTAKES = [
    (
        SOLUTION.replace(
            'label = "N"\n', 'label = "N"\n                else:\n                    label = "P"\n'
        ),
        "A later move changes the label back. One move to P is enough, whatever the others do.",
    ),
    (SOLUTION.replace("left >= 0", "left > 0"), "A move may take the whole heap, and leave 0."),
]
