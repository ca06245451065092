"""Lines of k squares on a board of any size, all examined at once by shifting bit masks.

A set of squares is a bit mask. A *run* is k squares in a line, and is known by the
bit of its first square.
"""

from collections.abc import Iterator

# What the estimate gives: a run is worth this much more for each mark in it; and a sure win.
GROWTH, DECISIVE = 4, 100_000


class Runs:
    def __init__(self, rows: int, cols: int, k: int) -> None:
        self.cols, self.k = cols, k
        self.directions: list[tuple[range, int]] = []  # a run's offsets, and all the runs
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))[: 4 if k > 1 else 1]:
            starts = sum(
                1 << row * cols + col
                for row in range(rows - down * (k - 1))
                for col in range(cols)
                if 0 <= col + across * (k - 1) < cols
            )
            if starts:
                step = down * cols + across
                self.directions.append((range(0, k * step, step), starts))

    def masks(self) -> tuple[int, ...]:
        """The squares of every run."""
        return tuple(
            sum(1 << start + offset for offset in offsets)
            for offsets, starts in self.directions
            for start in indexes(starts)
        )

    def any_full(self, marks: int) -> bool:
        for offsets, runs in self.directions:
            for offset in offsets:
                runs &= marks >> offset
            if runs:
                return True
        return False

    def completions(self, marks: int) -> int:
        """The squares, free or not, that would each complete a run for these marks."""
        squares = 0
        for offsets, runs in self.directions:
            all_held, one_gap = runs, 0
            for offset in offsets:
                here = marks >> offset
                all_held, one_gap = all_held & here, one_gap & here | all_held & ~here
            squares |= one_gap and _covered(offsets, one_gap)
        return squares & ~marks

    def estimate(self, mine: int, theirs: int) -> int:
        """How things stand for `mine`, who is to move."""
        my_worth, my_wins, i_can_fork = self._prospects(mine, theirs)
        their_worth, their_wins, _ = self._prospects(theirs, mine)
        if my_wins:
            return DECISIVE
        if their_wins > 1:
            return -DECISIVE
        return DECISIVE // 2 if i_can_fork and not their_wins else my_worth - their_worth

    def urgencies(self, mine: int, theirs: int) -> dict[int, int]:
        """How much the squares near the marks matter, by index. Any other matters less."""
        beside = (mine | theirs) | (mine | theirs) << 1 | (mine | theirs) >> 1
        urgency = dict.fromkeys(indexes(beside | beside << self.cols | beside >> self.cols), 1)
        for sides in (mine, theirs), (theirs, mine):
            for count, offsets, runs in self._by_count(*sides):
                for start in indexes(runs) if count > 1 else ():
                    for offset in offsets:
                        urgency[start + offset] = urgency.get(start + offset, 0) + 6**count
        return urgency

    def _prospects(self, mine: int, theirs: int) -> tuple[int, int, bool]:
        """The worth of my runs, how many squares win at once, and whether a move makes two such."""
        worth, wins, can_fork = 0, 0, False
        for count, offsets, runs in self._by_count(mine, theirs):
            worth += (GROWTH**count - 1) // (GROWTH - 1) * runs.bit_count()
            if count == self.k - 1:
                wins |= _covered(offsets, runs)
            elif count == self.k - 2 and runs & runs >> offsets.step & ~mine:
                can_fork = True  # as with an open three in five in a row
        return worth, (wins & ~mine).bit_count(), can_fork

    def _by_count(self, mine: int, theirs: int) -> Iterator[tuple[int, range, int]]:
        """The runs that hold none of theirs, in groups: how many of mine, the offsets, the runs."""
        for offsets, runs in self.directions:
            for offset in offsets:
                runs &= ~(theirs >> offset)
            at_least = [runs]
            for offset in offsets:
                here, fewer = mine >> offset, 0
                for count, held in enumerate(at_least):
                    at_least[count], fewer = held | fewer & here, held
                if fewer & here:
                    at_least.append(fewer & here)
            at_least.append(0)
            for count in range(len(at_least) - 1):
                yield count, offsets, at_least[count] & ~at_least[count + 1]


def _covered(offsets: range, runs: int) -> int:
    """All the squares of these runs."""
    squares = 0
    for offset in offsets:
        squares |= runs << offset
    return squares


def indexes(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
