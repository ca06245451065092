"""ZeroJudge a016: for each full 9 × 9 grid, `yes` if it keeps the rules and `no` if not."""

from collections.abc import Callable, Iterator

from ninefold.jobs import Job
from ninefold.phrases import Refusal, excerpt
from ninefold.sudoku.checking import Verdict, verdict
from ninefold.sudoku.grid import Grid

SIZE = 9
DIGITS = {str(digit): digit for digit in range(1, SIZE + 1)}


def answering(text: str, check: Callable[[Grid], Verdict] = verdict) -> Job[str]:
    """A lesson can pass a mistaken checker, to see what it would print."""
    lines = []
    for grid in _grids(text):
        lines.append("yes\n" if check(grid) == "solved" else "no\n")
        yield 1
    return "".join(lines)


def _grids(text: str) -> Iterator[Grid]:
    """Blank lines are optional, as for a judge, but a short row or grid borrows no numbers."""
    cells: list[int] = []
    start = 0
    for number, line in enumerate(text.split("\n"), 1):
        words = line.split()
        if bad := next((word for word in words if word not in DIGITS), None):
            raise Refusal("judges.not_a_digit", line=number, text=excerpt(bad))
        if len(words) % SIZE:
            raise Refusal("judges.row_length", line=number, count=len(words))
        # A gap after the first row or band is spacing. A first gap after that ends the grid.
        if not words and number - start == len(cells) // SIZE > 3:
            break
        for word in words:
            start = start if cells else number
            cells.append(DIGITS[word])
            if len(cells) == SIZE * SIZE:
                yield Grid(tuple(cells))
                cells = []
    if cells:
        raise Refusal("judges.short_grid", line=start, count=len(cells) // SIZE)
