"""HDU 5591, the guessing game: for each N, how many X from 1 to N let the second player win."""

from ninefold.phrases import Refusal
from ninefold.practice.judges.whole_numbers import Numbers

MAX_CASES = 100_000
MAX_N = 10_000_000


def answer(text: str) -> str:
    numbers = Numbers(text)
    cases = numbers.read(0, MAX_CASES)
    if cases is None:
        raise Refusal("contests.no_count")
    lines = []
    for found in range(cases):
        n = numbers.read(1, MAX_N)
        if n is None:
            raise Refusal("contests.too_few", cases=cases, found=found)
        lines.append(f"{n % 2}\n")  # only the middle X does, and only an odd range has a middle
    if numbers.read(0, MAX_N) is not None:
        raise Refusal("contests.too_many", cases=cases, line=numbers.line)
    return "".join(lines)
