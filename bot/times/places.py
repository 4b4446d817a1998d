"""Cities, countries and states, and the clocks that they keep.

`tools/places.py` makes the two tables. A line is `|each|name|`, the full name, the zone and
thousands of people, and the largest come first. A table is searched as the bytes of its file,
because objects for its lines would take several times the memory.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.times.clock import DAY
from bot.times.spelling import plain

CITIES, REGIONS = "cities", "regions"
CODE = "="  # marks a name such as `or` or `no`, which is too short to be trusted alone


class Place(NamedTuple):
    name: str
    zone: str
    thousands: int = 0
    regions: tuple[str, ...] = ()  # the state and the country that it is in, or is


def key(name: str) -> str:
    """A name as the tables have it: `St. John's` is `saint johns`."""
    words = " ".join(re.findall(r"[^\W_]+", plain(name).replace(".", "").replace("&", " and ")))
    return re.sub(r"\bst\b", "saint", words).removeprefix("the ")


def named(name: str, *tables: str) -> list[Place]:
    return sorted(_holding(f"|{name}|", tables), key=lambda place: -place.thousands)


def beginning(start: str) -> Iterator[Place]:
    """Regions, then cities, with a name that begins so."""
    return _holding(f"|{start}", (REGIONS, CITIES))


def spelt_like(name: str) -> list[Place]:
    alike = rb"\|(%s[^|\t]*)(?=\|)" % re.escape(name[:1].encode())
    names = {
        each.decode() for table in (REGIONS, CITIES) for each in re.findall(alike, _text(table))
    }
    close = get_close_matches(name, names, cutoff=0.8)
    return [place for each in close for place in named(each, REGIONS, CITIES)]


@cache
def largest_cities() -> dict[str, Place]:
    """By zone, the largest first."""
    largest: dict[str, Place] = {}
    for place in _holding("\n|", [CITIES]):
        largest.setdefault(place.zone, place)
    return largest


def offset(zone: str, now: float) -> int:
    """Minutes ahead of UTC."""
    return _offset(ZoneInfo(zone), now)


def offsets_ahead(zone: str, now: float) -> tuple[int, ...]:
    """A zone's offset on each day of the coming year."""
    rules, noon = ZoneInfo(zone), now // DAY * DAY + DAY / 2
    return tuple(_offset(rules, noon + day * DAY) for day in range(366))


def by_clocks(places: Iterable[Place], now: float) -> list[list[Place]]:
    """Places whose clocks agree all year go together, since nobody need choose between them."""
    clocks = cache(offsets_ahead)
    groups: dict[tuple[int, ...], list[Place]] = {}
    for place in places:
        groups.setdefault(clocks(place.zone, now), []).append(place)
    return list(groups.values())


def _offset(rules: ZoneInfo, now: float) -> int:
    return (datetime.fromtimestamp(now, rules).utcoffset() or timedelta()) // timedelta(minutes=1)


def _holding(wanted: str, tables: Iterable[str]) -> Iterator[Place]:
    for text in map(_text, tables):
        for found in re.finditer(re.escape(wanted.encode()), text):
            start, end = text.rfind(b"\n", 0, found.end()) + 1, text.find(b"\n", found.end())
            _, name, zone, thousands = text[start:end].decode().split("\t")
            parts = name.split(", ")
            name = ", ".join(dict.fromkeys(parts[:2]))  # not "Singapore, Singapore"
            yield Place(name, zone, int(thousands), tuple(parts[1:] or parts))


@cache
def _text(table: str) -> bytes:
    return files("bot.times").joinpath(f"data/{table}.tsv").read_bytes()
