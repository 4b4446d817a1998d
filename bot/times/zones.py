"""Time zones, as people type them."""

from functools import cache
from zoneinfo import available_timezones

from bot.times.unreadable import Unreadable


def zone_named(text: str) -> str:
    """A zone by its name or by its city."""
    wanted = "_".join(text.lower().split())
    for zone in _zones():
        if f"/{zone.lower()}".endswith(f"/{wanted}"):
            return zone
    raise Unreadable("I don't know that time zone. Pick one such as `Europe/London`.", text)


def zones_like(text: str) -> list[str]:
    wanted = "_".join(text.lower().split())
    return [zone for zone in _zones() if wanted in zone.lower()]


@cache
def _zones() -> list[str]:
    # Names such as EST and Etc/GMT+5 ignore summer time or invert the sign, so they mislead.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return ["UTC", *sorted(places)]
