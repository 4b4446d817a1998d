"""A moment to come, as people type it: a length from now, or a day, a time of day or both."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.times import days, daytimes, lengths, offsets
from bot.times.abbreviations import ABBREVIATIONS
from bot.times.daytimes import NOON, PARTS_OF_DAY, WHOLE_DAY
from bot.times.foreign import in_english
from bot.times.lengths import LONGEST, in_full
from bot.times.spelling import not_understood
from bot.times.unreadable import Doubt, Unreadable
from rules.language import current
from rules.text import Text, sentences, tr

_WORDS = days.WORDS | daytimes.WORDS | lengths.WORDS
_IDIOMS = (
    (r"^(?:(?:im|i am|ill be|away|back|return(?:ing)?|until|till?|to|by|starting) )+", ""),
    (r"[!?]+$", ""),
    (r"^(?:through|thru) ", "after "),
    (r"^(?:for )?(?:the )?(?:(?:end|rest) of (?:the day|day|today)|eod)$", "tomorrow"),
    (r"^(?:for )?(?:the )?rest of (?:the|this) week$", "after the weekend"),
    (r"(?<=day) eve\b", " evening"),
    (r"^(\d{4})-?(\d\d)-?(\d\d)t(\d\d):?(\d\d)(?::?\d\d(?:[.,]\d+)?)? ?", r"\1-\2-\3 \4:\5 "),
    (r"(?<=\d:\d\d):[0-5]\d(?:[.,]\d+)?(?!.*:\d\d:) ?", " "),  # seconds
    (r"(?<=:\d\d)z$", " utc"),
    (r" ?@ ?", " at "),
    (r"\btonight\b", "today night"),
    (rf"\bthis (?={'|'.join(PARTS_OF_DAY)})", "today "),
)
_PART_OF_DAY = rf"\b(?:in the |at )?({'|'.join(PARTS_OF_DAY)})\b"
_LAST_WRITABLE = 2**33
_EARLIEST_HOUR = 5 * 60  # `2h` is two hours, but `8h` and `20h` are as likely times of day


def future_time(text: str, now: float, zone: str) -> float:
    """A day with no time means its start, in `zone`."""
    ways = [_without_idioms(words) for words in in_english(text)]
    readings = sorted({then for words in ways for then in _readings(words, now, zone)})
    if not readings:
        raise _why_not(ways[-1], now, zone, text)
    ahead = [then for then in readings if then > now]
    if not ahead:
        past = tr("{time} has passed. Try `friday` or `2 weeks`.", time=written(readings[-1], zone))
        raise Unreadable(past, text)
    allowed = [then for then in ahead if then <= now + LONGEST]
    if not allowed:
        raise Unreadable(sentences(_too_far(ahead[0], zone), tr("Choose something sooner.")), text)
    if len(ahead) > 1:
        other = _too_far(ahead[1], zone) if len(allowed) == 1 else None
        answers = ((_label(then, zone), then) for then in allowed)
        raise Doubt(sentences(other, tr("When do you mean?")), answers, text)
    return allowed[0]


def written(then: float, zone: str) -> Text:
    """`Friday, 8 January 2027 at 18:00`, for whoever has just typed it."""
    local = datetime.fromtimestamp(then, ZoneInfo(zone))
    day = format_date(local, "full", current().locale)
    return tr("{day} at {time}", day=day, time=f"{local:%H:%M}")


def _label(then: float, zone: str) -> str:
    local = datetime.fromtimestamp(then, ZoneInfo(zone))
    day = format_date(local, "EEE d MMM", current().locale)
    return f"{day}, {local:%H:%M}".removesuffix(", 00:00")


def _too_far(then: float, zone: str) -> Text:
    reading = (
        tr("That could be {time}.", time=written(then, zone)) if then < _LAST_WRITABLE else None
    )
    return sentences(
        reading, tr("That is too far ahead: the limit is {length}.", length=in_full(LONGEST))
    )


def _without_idioms(words: str) -> str:
    for idiom, meaning in _IDIOMS:
        words = re.sub(idiom, meaning, words).strip()
    return words


def _readings(words: str, now: float, zone: str) -> list[float]:
    if stamp := re.fullmatch(r"<t:(\d{1,10})(?::[a-z])?>", words):  # Discord's own notation
        return [float(stamp[1])]
    home = ZoneInfo(zone)
    words, named = _without_zone(words)
    after = [now + length for length in lengths.lengths(words)]
    if after and re.search(r"[a-z]", words):
        times = _times(words)[:1]
        likely = [t for t in times if _EARLIEST_HOUR <= t < WHOLE_DAY or words.startswith("0")]
        on_a_clock = [then for each in named or [home] for then in _next(likely, now, each)]
        return on_a_clock if named and on_a_clock else after + on_a_clock
    if named:  # `tomorrow` may be the typist's, or that of the zone which they name
        todays = [(each, _today(now, there)) for each in named for there in (home, each)]
        return [then for each, day in todays for then in _by_the_calendar(words, now, each, day)]

    today = _today(now, home)
    if re.fullmatch(r"\d\d?", words):
        hour = _next(_times(words), now, home) if 12 < int(words) < 24 else []
        return after + hour + _by_the_calendar(f"{words}th", now, home, today)
    if words in (str(today.year), str(today.year + 1)):
        return []  # a year, and no time of day
    readings = _by_the_calendar(words, now, home, today)
    if re.fullmatch(r"\d\d?[.,]\d\d", words):  # a date or a time
        readings += _next(_times(words), now, home)
    if re.search(r"(?:^| )\d\d?[.,](?:1[3-9]|[23]\d)$", words):  # few put a month before a dot
        readings = [then for then in readings if then <= now + LONGEST] or readings
    return readings or after  # `25.1` is a date before it is a number of hours


def _without_zone(words: str) -> tuple[str, list[tzinfo]]:
    """Also returns each zone that the ending could name."""
    if found := offsets.at_end(words):
        return found[0], [timezone(timedelta(minutes=found[1]))]
    rest, _, last = words.rpartition(" ")
    if rest and (zones := ABBREVIATIONS.get(last.strip("()"))):
        return rest, [ZoneInfo(zone) for zone in zones]
    return words, []


def _by_the_calendar(words: str, now: float, zone: tzinfo, today: date) -> list[float]:
    found = [_moment(day, minute, zone) for day, minute in _days_and_times(words, today)]
    return found or _next(_times(words), now, zone)


def _next(minutes: list[int], now: float, zone: tzinfo) -> list[float]:
    """When the clock will next show each."""
    today = _today(now, zone)
    return [
        _moment(today, each if _moment(today, each, zone) > now else each + WHOLE_DAY, zone)
        for each in minutes
    ]


def _today(now: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now, zone).date()


def _moment(day: date, minute: int, zone: tzinfo) -> float:
    return (datetime.combine(day, time(), zone) + timedelta(minutes=minute)).timestamp()


def _days_and_times(words: str, today: date) -> Iterator[tuple[date, int]]:
    part = ""
    if found := re.search(_PART_OF_DAY, words):
        part, words = found[1], " ".join(words.replace(found[0], " ", 1).split())
    for day in days.days(words, today) or days.month_ends(words, today):
        yield day, PARTS_OF_DAY.get(part, 0)
    for day_words, time_words in _cuts(words):
        for minute in _times(f"{time_words} {part}".strip()):
            for day in days.days(day_words, today):
                if part == "night" and minute < 6 * 60:
                    yield day, minute + WHOLE_DAY
                    continue
                yield day, minute
                if minute < NOON and re.search(r"midnight|12(?::00)? ?a\.?m", time_words):
                    yield day, minute + WHOLE_DAY  # either end of the day


def _cuts(words: str) -> Iterator[tuple[str, str]]:
    """Ways to part a day from a time. A bare number is no time where it could be of the date."""
    for space in re.finditer(r",? ", words):
        first, last = words[: space.start()], words[space.end() :]
        a_year = re.fullmatch(r"(?:19|20)\d\d", last) and re.search(r"\d", first)
        if re.search(r"[a-z:]", last) or not (a_year or re.fullmatch(r"\d+(?: \d+)+", first)):
            yield first, last
        if re.search(r"[a-z:]", first) or not re.search(r"\d", last):
            yield last, first


def _times(words: str) -> list[int]:
    readings = daytimes.daytimes(words)
    by_24_hours = re.search(r"\d\d[:.,h]?\d\d", words)
    return readings[:1] if by_24_hours else readings


def _why_not(words: str, now: float, zone: str, typed: str) -> Unreadable:
    if days.shaped_like_a_date(words):
        return Unreadable(
            tr("That day is not in the calendar. Try one such as `5 January`."), typed
        )
    ends = re.split(r" (?:to|until|till|-) ", words.removeprefix("from "))
    if len(ends) == 2 and all(_readings(end, now, zone) for end in ends):
        return Unreadable(tr("Give one date, not a range."), typed)
    advice = tr("Give a date, such as `3d`, `friday`, `tomorrow 6pm` or `2027-01-05`.")
    return not_understood(words, _WORDS, advice, typed)
