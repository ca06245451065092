"""A Sudoku unit, as a string of candidates for each of its empty cells."""


def random_unit(chance):
    cells = chance.randint(1, 9)
    digits = chance.sample("123456789", cells)
    # Each cell keeps a digit of its own among its candidates, so that the unit can be filled.
    return [
        "".join(sorted({own, *chance.choices(digits, k=chance.randint(1, 4))})) for own in digits
    ]
