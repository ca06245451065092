"""HDU 1564, the stone: for each n until a 0, who wins on the n × n board."""

from ninefold.practice.judges.whole_numbers import Numbers

MAX_N = 10_000
FIRST, SECOND = "8600", "ailyanlu"  # the judge's names for the players


def answer(text: str) -> str:
    numbers = Numbers(text)
    lines = []
    while n := numbers.read(0, MAX_N):
        lines.append(f"{SECOND if n % 2 else FIRST}\n")  # dominoes tile exactly the even boards
    return "".join(lines)
