FORMAT = 1
FUNCTION = "double"
SECONDS = 15
STARTER = "def double(n):\n    return n"
SOLUTION = "def double(n):\n    return 2 * n"
CASES = [(2, 4), (3, 6)]
HINTS = [{"en": "What is `n + n`?", "fr": "Que vaut `n + n` ?"}, "Twice `n`."]
MISTAKES = [("def double(n): return n * n", "That is the square.")]


def random_case(chance):
    return chance.randint(-99, 99)
