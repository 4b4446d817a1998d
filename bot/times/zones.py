"""Time zones by name, city, country, abbreviation or offset.

These read files, so call them in a thread.
"""

import re
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from zoneinfo import available_timezones

from bot.times import offsets, places
from bot.times.abbreviations import ABBREVIATIONS
from bot.times.places import CITIES, CODE, REGIONS, Place
from bot.times.spelling import plain
from bot.times.unreadable import Doubt, Unreadable
from rules.text import tr

MOST_SUGGESTIONS = 25

_FAR_LARGER = 20  # Paris means the one in France, but Birmingham is a question
_LARGER_THAN_COUNTED = ("athens", "boston", "dublin", "san francisco")  # suburbs are left out
_NOT_PLACES = ("East", "West", "North", "South", "Center", "General", "Continental")
_AROUND = (
    r"^(?:(?:i live|i am|im) )?(?:in|near) "
    r"|(?: (?:standard|daylight|savings?|summer|winter))*"
    r"(?: time(?: us(?: and canada)?)?)?(?: ?zone)?$"
)


def zone_named(text: str, now: float) -> str:
    meant = _meant(text, now)
    if len(meant) == 1:
        return meant[0].zone
    name = _name(text)
    choices = (
        meant
        or places.named(CODE + name, REGIONS)
        or [group[0] for group in places.by_clocks(_guesses(name), now)]
    )
    if not choices:
        raise Unreadable(
            tr(
                "I don't know that place. Try your nearest big city, your country, or a zone "
                "such as `Europe/London` or `UTC+2`."
            ),
            text,
        )
    raise Doubt(tr("Which place do you mean?"), ((each.name, each.zone) for each in choices), text)


def zones_like(text: str, now: float) -> list[Place]:
    """Suggestions for half-typed text. What it means as it stands comes first."""
    found: dict[str, Place] = {}
    with suppress(Unreadable):
        for place in _meant(text, now) + _guesses(_name(text)):
            found.setdefault(place.name, place)
    if not text.strip():
        return list(places.largest_cities().values())[:MOST_SUGGESTIONS]
    return list(found.values())[:MOST_SUGGESTIONS]


def _meant(text: str, now: float) -> list[Place]:
    """One place for each set of clocks that the text may well mean."""
    words = plain(text)
    if at_offset := offsets.at_offset(words, now):
        return at_offset
    for zone in _fixed_zones():
        if words in (zone.lower(), plain(offsets.title(zone))):
            return [Place(offsets.title(zone), zone)]
    if "/" in words and (zone_name := _zones().get(places.key(words))):
        return [Place(zone_name, zone_name)]
    if label := offsets.apart(words):
        minutes, rest = label
        return [
            each for each in _named(rest, now) if minutes in places.offsets_ahead(each.zone, now)
        ]
    return _named(text, now)


def _named(text: str, now: float) -> list[Place]:
    name = _name(text)
    if name in ABBREVIATIONS:
        return [_city_of(zone) for zone in ABBREVIATIONS[name]]
    return _called(name, now) or _qualified(name, now)


def _name(text: str) -> str:
    return re.sub(_AROUND, "", places.key(text))


def _called(name: str, now: float) -> list[Place]:
    """A zone's own name only picks among the zones that keep a place's clocks."""
    rivals, zone = _rivals(places.named(name, REGIONS, CITIES), now), _zones().get(name)
    if name in _LARGER_THAN_COUNTED:
        rivals = rivals[:1]
    own = zone and places.offsets_ahead(zone, now)
    return [
        each._replace(zone=zone) if zone and places.offsets_ahead(each.zone, now) == own else each
        for each in rivals
    ]


def _qualified(name: str, now: float) -> list[Place]:
    """A city with its state or country, before or after it, or with its continent."""
    words = name.split()
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    for city, region in halves + [half[::-1] for half in halves]:
        regions = places.named(region, REGIONS) + places.named(CODE + region, REGIONS)
        names = {each.regions[-1] for each in regions}
        found = [
            place
            for place in places.named(city, CITIES)
            if names.intersection(place.regions) or place.zone.lower().startswith(f"{region}/")
        ]
        if found:
            return _rivals(found, now)
    return []


def _rivals(found: list[Place], now: float) -> list[Place]:
    large = [place for place in found if place.thousands * _FAR_LARGER >= found[0].thousands]
    return [group[0] for group in places.by_clocks(large, now)]


def _guesses(name: str) -> list[Place]:
    """Places that the text begins, is part of, or misspells."""
    if not name:
        return []
    begun = chain(
        places.named(name, REGIONS, CITIES),
        places.named(CODE + name, REGIONS),
        places.beginning(name),
        (
            _city_of(zone)
            for each in ABBREVIATIONS
            if each.startswith(name)
            for zone in ABBREVIATIONS[each]
        ),
        (Place(zone, zone) for each, zone in _zones().items() if f" {name}" in f" {each}"),
    )
    found = list(islice(begun, 2 * MOST_SUGGESTIONS))
    return found or places.spelt_like(name) or _in_part(name.split())


def _in_part(words: list[str]) -> list[Place]:
    ends = (part for cut in range(1, len(words)) for part in (words[:-cut], words[cut:]))
    return [place for part in ends for place in places.named(" ".join(part), REGIONS, CITIES)]


def _city_of(zone: str) -> Place:
    return places.largest_cities().get(zone, Place(zone, zone))


@cache
def _zones() -> dict[str, str]:
    """The zone database's places, by their whole names and by each ending."""
    # Its names such as EST ignore summer time, so they mislead.
    zones = sorted(zone for zone in available_timezones() if "/" in zone)
    found = {"utc": "UTC"}
    for parts in (zone.split("/") for zone in zones if not zone.startswith("Etc")):
        for cut in range(len(parts)):
            if parts[cut] not in _NOT_PLACES:
                found.setdefault(places.key(" ".join(parts[cut:])), "/".join(parts))
    return found


def _fixed_zones() -> list[str]:
    return [offsets.fixed_zone(hours) for hours in range(-12, 15) if hours]
