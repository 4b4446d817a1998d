"""Arithmetic on spans of time. A series of spans is in order of start, and may be endless."""

from collections.abc import Iterable, Iterator
from heapq import merge
from math import inf

Span = tuple[float, float]  # from, until


def outside(start: float, *series: Iterable[Span]) -> Iterator[Span]:
    """All time from `start` on that is in none of these spans. They may overlap."""
    for since, until in merge(*series):
        if until <= since:
            continue
        if since > start:
            yield start, since
        if (start := max(start, until)) == inf:
            return
    yield start, inf


def length(spans: Iterable[Span], until: float) -> float:
    """How much of them lies before a time."""
    seconds = 0.0
    for start, end in spans:
        if start >= until:
            break
        seconds += min(end, until) - start
    return seconds


def first(seconds: float, spans: Iterable[Span]) -> Iterator[Span]:
    """As much of them as adds up to so many seconds."""
    for start, end in spans:
        if end - start >= seconds:
            yield start, start + seconds
            return
        yield start, end
        seconds -= end - start


def reached(seconds: float, spans: Iterable[Span]) -> float | None:
    """When they have added up to so many seconds, if they ever do."""
    for start, end in spans:
        if end - start >= seconds:
            return start + seconds
        seconds -= end - start
    return None
