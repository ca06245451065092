"""Small Sudoku puzzles, each as one list of 16 digits with 0 for an empty cell."""

SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
SMALL = [4, 0, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0, 4, 0, 1]


def random_puzzle(chance):
    digits = [0, *chance.sample([1, 2, 3, 4], 4)]
    return [digits[digit] if chance.random() < 0.35 else 0 for digit in SOLVED]
