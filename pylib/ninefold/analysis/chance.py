"""Chance that goes the same way on every machine, given the same seed."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seed_at(seed: int, ply: int) -> int:
    """The seed for one move of the game that has this seed."""
    return seed * 100_003 + ply


def pick(items: Sequence[T], chance: Random) -> T:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return items[int(chance.random() * len(items))]
