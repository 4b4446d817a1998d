"""Choosing a time zone with no typing: first the time on one's clock, then a city that shows it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.times import dates
from bot.times.daytimes import WHOLE_DAY, on_the_clock
from bot.times.places import Place
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards.card import Card


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def pick_button(label: str = "🕒 Pick my time zone") -> Button:
    return buttons.CLOCKS(label, 0)


def add_utc_warning(card: Card, time: float) -> Card:
    """For someone with no zone, whose own clock may be what they meant."""
    card.text(f"⚠️ That is {dates.written(time, 'UTC')} UTC, because you have not set a time zone.")
    return card.buttons(pick_button())


def add_clocks(card: Card, offsets: list[int], now: float, *, odd_minutes: bool = False) -> Card:
    """The few zones that are not whole hours from UTC have a page of their own."""
    shown = sorted(
        (_time_at(offset, now), offset) for offset in offsets if bool(offset % 60) == odd_minutes
    )
    card.text("**What time is it where you are?**", "-# By the 24-hour clock. This sets your zone.")
    card.buttons(*(buttons.CLOCK(time, offset) for time, offset in shown), across=4)
    return card.buttons(pick_button("Back") if odd_minutes else buttons.CLOCKS("Other minutes", 1))


def cities(offset: int, places: list[Place], now: float) -> Card:
    card = Card().text(
        f"**It is {_time_at(offset, now)} in these places.**",
        "Pick the nearest, so that I change the clocks when you do.",
    )
    picks = (buttons.SETTING(p.name.partition(",")[0], "time_zone", p.zone) for p in places)
    card.buttons(*picks, across=2)
    card.text("-# Or type your own city: `/settings time_zone:`")
    return card.buttons(pick_button("That is not my time"))


def _time_at(offset: int, now: float) -> str:
    return on_the_clock((int(now // 60) + offset) % WHOLE_DAY)
