"""What the reader writes for Nim and Grundy values, finished, for the exercises that follow."""

from functools import reduce
from itertools import count
from operator import xor


def nim_sum(heaps):
    return reduce(xor, heaps, 0)


def mex(numbers):
    return next(n for n in count() if n not in numbers)
