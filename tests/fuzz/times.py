"""A time is within its limits, and reads the same when echoed. So does each answer to a doubt."""

import re
from datetime import datetime
from functools import cache, partial
from zoneinfo import ZoneInfo

from bot.times import dates, foreign, hours, lengths, zones
from bot.times.clock import DAY, HOUR, MINUTE
from bot.times.unreadable import Doubt, Unreadable
from tests.bot.matches.test_meant import mutated
from tests.bot.times.test_any_text import outcomes
from tests.bot.times.test_spellings import NOW, TABLE, clocks
from tests.fuzz.run import sometimes_mistyped

TIME_LIMIT = 3

_ZONES = ("UTC", "Europe/Berlin", "America/Santiago", "Pacific/Kiritimati", "Asia/Kathmandu")


async def fuzz(run):
    dice = run.dice
    for language in run.rounds():
        (kind,) = dice.choices(list(TABLE), [3, 3, 6, 1])  # zones are slow to read
        # At the end of a minute, so that even `30 sec` is echoed as a minute still to come.
        now, zone = NOW + MINUTE * dice.randrange(800 * DAY // MINUTE) - 1, dice.choice(_ZONES)
        text, other = (some_spelling(dice, kind, language) for _ in range(2))
        if dice.random() < 0.4:
            text = mutated(dice, [text], other.split() or [""])
        if dice.random() < 0.4:
            text = re.sub(r"\d", lambda digit: dice.choice(digit[0] * 20 + "0123456789"), text)
        text = sometimes_mistyped(dice, text)
        with run.trying(language.code, kind, text, now, zone):
            run.accepted += is_read(kind, text, now, zone)


def some_spelling(dice, kind, language):
    """One of the table's, put into the language word for word."""

    def translated(word):
        ways = _dictionary(language)
        return dice.choice(ways.get(word[0].lower()) or ways.get(f"{word[0]}s") or [word[0]])

    return re.sub("[A-Za-z]+", translated, dice.choice(list(TABLE[kind])))


@cache
def _dictionary(language):
    ways = {}
    for words, meaning in foreign._pairs(language):
        ways.setdefault(meaning, []).append(words.strip())
    return ways


def is_read(kind, text, now, zone):
    read, within_limits, echo, rounded = {
        "lengths": (
            lengths.duration,
            lambda seconds: HOUR <= seconds <= 90 * DAY,
            lengths.in_full,
            lambda seconds: seconds // MINUTE,
        ),
        "hours": (
            hours.quiet_hours,
            lambda ends: 0 <= min(ends) < max(ends) < 24 * 60,
            hours.written,
            tuple,
        ),
        "dates": (
            partial(dates.future_time, now=now, zone=zone),
            lambda then: now < then <= now + 90 * DAY,
            partial(dates.written, zone=zone),
            partial(_on_the_clock, zone=zone),
        ),
        "zones": (partial(zones.zone_named, now=now), clocks, str, clocks),
    }[kind]

    def reads_back(words, meant):
        found = [rounded(each) for each in outcomes(read, str(words))]
        assert found == [rounded(meant)], f"{words} reads as {found}"

    try:
        reading = read(text)
    except Unreadable as refusal:
        assert all(map(within_limits, outcomes(read, text)))
        for label, answer in refusal.answers.items() if isinstance(refusal, Doubt) else ():
            reads_back(label, answer)
        return False
    assert within_limits(reading), reading
    reads_back(echo(reading), reading)
    return True


def _on_the_clock(then, zone):
    """An echo has no seconds, and does not say which of autumn's repeated hours is meant."""
    return f"{datetime.fromtimestamp(then, ZoneInfo(zone)):%Y-%m-%d %H:%M}"
