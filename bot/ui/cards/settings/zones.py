"""Choosing a time zone with no typing: first the time on one's clock, then a city that shows it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.times import dates
from bot.times.daytimes import WHOLE_DAY, on_the_clock
from bot.times.places import Place
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from rules.text import Wording, tr


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def pick_button(label: Wording = "") -> Button:
    return buttons.CLOCKS(label or tr("🕒 Pick my time zone"), 0)


def add_utc_warning(card: Card, time: float) -> Card:
    """For someone with no zone, whose own clock may be what they meant."""
    card.text(
        tr(
            "⚠️ That is {date} UTC, because you have not set a time zone.",
            date=dates.written(time, "UTC"),
        )
    )
    return card.buttons(pick_button())


def add_clocks(card: Card, offsets: list[int], now: float, *, odd_minutes: bool = False) -> Card:
    """The few zones that are not whole hours from UTC have a page of their own."""
    shown = sorted(
        (_time_at(offset, now), offset) for offset in offsets if bool(offset % 60) == odd_minutes
    )
    card.text(
        tr("**What time is it where you are?**"),
        words.small(tr("These are times on the 24-hour clock. Your answer sets your time zone.")),
    )
    card.buttons(*(buttons.CLOCK(time, offset) for time, offset in shown), across=4)
    return card.buttons(
        pick_button(tr("‹ Back")) if odd_minutes else buttons.CLOCKS(tr("Other minutes"), 1)
    )


def cities(offset: int, places: list[Place], now: float) -> Card:
    card = Card().text(
        tr("**It is {time} in these places.**", time=_time_at(offset, now)),
        tr("Pick the nearest, so that I know when your summer time begins."),
    )
    picks = (buttons.SETTING(p.name.partition(",")[0], "time_zone", p.zone) for p in places)
    card.buttons(*picks, across=2)
    return card.buttons(
        buttons.TYPE_ZONE(tr("Another city…")), pick_button(tr("That is not my time"))
    )


def _time_at(offset: int, now: float) -> str:
    return on_the_clock((int(now // 60) + offset) % WHOLE_DAY)
