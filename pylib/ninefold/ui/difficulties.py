"""What a reader met on the way to solving a task. Their record keeps it for the class view."""

from dataclasses import dataclass
from enum import IntEnum


class Help(IntEnum):
    NONE = 0
    HINTS = 1
    SOLUTION = 2


@dataclass(frozen=True)
class Difficulties:
    help: Help = Help.NONE
    wrong: tuple[str, ...] = ()  # wrong answers, written alike in every language
