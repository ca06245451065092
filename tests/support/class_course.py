"""A small course that sets a task of every kind, and pupils' code for it."""

from support.courses import fence

DOUBLE = "def double(n):\n    return 2 * n"
SQUARE = "def double(n):\n    return n * n"  # a known mistake
FIRST = "def choose(board, mark):\n    return board.index('-') + 1"
LAST = "def choose(board, mark):\n    return board.rindex('-') + 1"
ILLEGAL = "def choose(board, mark):\n    return 10"
LOOPING = "def choose(board, mark):\n    while True: pass"

FILES = {
    "index.md": "# Home\n",
    "one.md": "---\naliases: [first]\n---\n# Lesson one\n\n"
    + fence("quiz", id="sum", question="Two and two?", choices="\n  - 3\n  - 4\n  - 5", answer=4)
    + fence("exercise", id="double", name="double")
    + fence("play", id="safe", moves=1, challenge="safe-moves")
    + fence("play", id="free"),
    "two.md": "---\naliases: [one#player]\n---\n# Lesson two\n\n"
    + fence("exercise", id="player", name="player"),
    "factor.txt": "2",
    "exercises/double.py": f"""FUNCTION = "double"
STARTER, SOLUTION = "def double(n):\\n    return n", {DOUBLE!r}
CASES, HINTS = [(2, 4), (3, 6), (5, 10)], ["Add it to itself."]
MISTAKES = [({SQUARE!r}, "That squares it.")]
""",
    "exercises/player.py": """PLAYER, SECONDS = "choose", 2
STARTER = SOLUTION = "def choose(board, mark): pass"
""",
}
KEYS = ["one#sum", "one#double", "one#safe", "two#player"]
