"""Zones by their offset from UTC, whether that is typed or told by the time on someone's clock."""

import re
from itertools import chain, zip_longest

from bot.times import places
from bot.times.daytimes import WHOLE_DAY
from bot.times.places import Place
from bot.times.unreadable import MOST_ANSWERS, Unreadable
from rules.text import tr

_OFFSET = (
    r"\(?(?:utc|gmt)? ?(?P<sign>[+±-]|plus|minus) ?(?P<hours>\d\d??)"
    r"(?:[:.h]?(?P<minutes>[0-5]\d)|[.,](?P<fraction>0|5|75))?(?: ?h(?:ours?)?)?(?: utc| gmt)?\)?"
    r"(?P<fixed> all year)?"
)
_FRACTIONS = {"5": 30, "75": 45}
_WELL_KNOWN = 400  # thousands of people


def at_offset(words: str, now: float) -> list[Place]:
    """What `utc-5` can mean: just that, or a place there that changes its clocks."""
    found = re.fullmatch(_OFFSET, words)
    if not found:
        return []
    minutes = _minutes(found)
    zone = fixed_zone(minutes // 60)
    fixed = [] if minutes % 60 else [Place(title(zone), zone)]
    if fixed and found["fixed"]:
        return fixed
    there = [city for city in places.largest_cities().values() if _keeps(city.zone, minutes, now)]
    groups = places.by_clocks(fixed + there, now)
    if not groups:
        raise Unreadable(tr("No place keeps that offset. Try your nearest big city."), words)
    if len(groups) == 1:
        return groups[0][:1]
    return fixed + [city for city in _some_of_each(groups) if city not in fixed]


def apart(words: str) -> tuple[int, str] | None:
    """The minutes and the name in a label such as `(utc-05:00) eastern time` or `pst (utc-8)`."""
    found = re.search(rf"(?=\(?(?:utc|gmt)){_OFFSET}(?![\d:])", words)
    return (_minutes(found), words.replace(found[0], " ", 1)) if found else None


def at_end(words: str) -> tuple[str, int] | None:
    """The rest and the minutes of `18:00 utc+5:30` or `18:00+01:00`. `9:00-11:00` is a range."""
    after_a_time = r"(?<=:\d\d)(?: ?(?=\+\d\d)| (?=-\d\d))"
    found = re.fullmatch(rf"(.+?)(?: ?(?=\(?(?:utc|gmt))|{after_a_time}){_OFFSET}", words)
    return (found[1], _minutes(found)) if found else None


def fixed_zone(hours: int) -> str:
    return f"Etc/GMT{-hours:+}" if hours else "UTC"  # the database counts westwards


def present_offsets(now: float) -> list[int]:
    """One offset for each time that some city's clocks now show, from 0 to a day."""
    return sorted({places.offset(zone, now) % WHOLE_DAY for zone in places.largest_cities()})


def showing(offset: int, now: float) -> list[Place]:
    """Cities whose clocks now show this, with at least one for each way of changing them."""
    cities = places.largest_cities().values()
    there = (city for city in cities if (places.offset(city.zone, now) - offset) % WHOLE_DAY == 0)
    return _some_of_each(places.by_clocks(there, now))


def title(zone: str) -> str:
    """A zone's name, but for those whose sign would mislead."""
    if found := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return str(tr("{offset} all year", offset=f"UTC{-int(found[1]):+}"))
    return zone


def _minutes(found: re.Match[str]) -> int:
    odd_minutes = int(found["minutes"] or _FRACTIONS.get(found["fraction"], 0))
    minutes = 60 * int(found["hours"]) + odd_minutes
    if found["sign"] in ("-", "minus"):
        minutes = -minutes
    if not -12 * 60 <= minutes <= 14 * 60:
        raise Unreadable(tr("Offsets run from `UTC-12` to `UTC+14`."), found[0])
    return minutes


def _keeps(zone: str, minutes: int, now: float) -> bool:
    """In summer, people give either the present offset or the winter one."""
    ahead = places.offset(zone, now) - minutes
    return ahead == 0 or (0 < ahead <= 60 and min(places.offsets_ahead(zone, now)) == minutes)


def _some_of_each(groups: list[list[Place]]) -> list[Place]:
    known = (
        [largest, *(city for city in others if city.thousands >= _WELL_KNOWN)]
        for largest, *others in groups
    )
    in_turn = [city for city in chain(*zip_longest(*known)) if city]
    return sorted(in_turn[:MOST_ANSWERS], key=lambda city: -city.thousands)
