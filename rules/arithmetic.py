"""Sums of floats that are the same on every Python version."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def add_up(numbers: Iterable[float]) -> float:
    """From Python 3.12 `sum` rounds otherwise, and the last digit decides between equal moves."""
    return reduce(add, numbers, 0)
