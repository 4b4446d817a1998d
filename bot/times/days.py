"""Days, by their date or as seen from today."""

import re
from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY, monthrange
from contextlib import suppress
from datetime import date, timedelta

from bot.times.clock import DAY
from bot.times.lengths import lengths

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = {name[:cut]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for cut in range(3, 10)}
_WEEKDAYS = {name[:cut]: n for n, name in enumerate(_DAY_NAMES.split()) for cut in range(3, 10)}
_WEEKDAYS["weds"] = _WEEKDAYS["wed"]
_FROM_TODAY = {
    "yesterday": -1,
    "today": 0,
    **dict.fromkeys(("tomorrow", "tommorow", "tomorow", "tommorrow", "tmrw", "tmr", "tmw"), 1),
}
_FEASTS = {
    r"(?:christmas|xmas) eve": "24 dec",
    r"(?:christmas|xmas)(?: day)?": "25 dec",
    r"boxing day": "26 dec",
    r"new years? eve": "31 dec",
    r"new years?(?: day)?": "1 jan",
}
WORDS = frozenset(
    {*_MONTHS, *_WEEKDAYS, *_FROM_TODAY, "christmas", "coming", "end", "from", "nd", "next", "of"}
    | {"on", "rd", "st", "th", "the", "this", "weekend"}
)

_ONE_DAY, _ONE_WEEK = timedelta(days=1), timedelta(weeks=1)
_FARTHEST = 3650 * DAY

_Date = tuple[int | None, int, int]  # year, month and day, which need not be in the calendar


def days(words: str, today: date) -> list[date]:
    """Every day that text already in figures could mean. With no year, it is the next such day."""
    words = _bare(words)
    return _one_day(words, today) or _counted_on(words, today) or _stretch(words, today)


def month_ends(words: str, today: date) -> list[date]:
    """The first and last days of a month that is named alone."""
    if month := _MONTHS.get(_bare(words).removeprefix("in ")):
        return [*_in_calendar((None, month, 1), today), _last_of(month, today)]
    return []


def shaped_like_a_date(words: str) -> bool:
    return bool(_dates(_bare(words)))


def _bare(words: str) -> str:
    words = " ".join(re.sub(r"^on |\b(?:the|of)\b|,|\.$", " ", words).split())
    for feast, day in _FEASTS.items():
        words = re.sub(feast, day, words)
    return words


def _one_day(words: str, today: date) -> list[date]:
    if words in _FROM_TODAY:
        return [today + _FROM_TODAY[words] * _ONE_DAY]
    weekdays = [word for word in re.findall(r"[a-z]+", words) if word in _WEEKDAYS]
    if len(weekdays) == 1:
        rest = " ".join(words.replace(weekdays[0], " ", 1).split()).strip(". ")
        return _on_weekday(_WEEKDAYS[weekdays[0]], rest, today)
    if ordinal := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", words):
        return _of_the_month(int(ordinal[1]), today)
    return [day for each in _dates(words) for day in _in_calendar(each, today)]


def _on_weekday(weekday: int, rest: str, today: date) -> list[date]:
    coming = _coming(weekday, today)
    next_week = _in_week_of(today + _ONE_WEEK, weekday)
    if rest in ("", "coming", "this coming"):
        return [today, next_week] if coming == today else [coming]
    if rest in ("this", "this week"):
        return [coming]
    if rest == "next":  # some mean the first to come, and some the one in next week
        after_today = _coming(weekday, today + _ONE_DAY)
        return [after_today, after_today + _ONE_WEEK if today.weekday() == SUNDAY else next_week]
    if rest in ("next week", "next week on"):
        return [next_week]
    if rest == "week":
        return [coming + _ONE_WEEK]
    if re.fullmatch(r"\d\d?", rest):  # this may be an hour, so it is a date only if it agrees
        return [day for day in _of_the_month(int(rest), today) if day.weekday() == weekday]
    dated = _one_day(rest, today)
    agreeing = [day for day in dated if day.weekday() == weekday]
    return agreeing or [*dated, *(max(coming, _in_week_of(day, weekday)) for day in dated)]


def _counted_on(words: str, today: date) -> list[date]:
    """`in 3 days`, `a week on friday`, `the day after tomorrow`."""
    if words.startswith("after ") and (before := _one_day(words.removeprefix("after "), today)):
        return [day + _ONE_DAY for day in before]
    origins = [today]
    if found := re.fullmatch(r"(.+?) (?:on|from|after) (?!now)(.+)", words):
        words, origins = found[1], _one_day(found[2], today)
    if not re.search(r"[a-z]", words):
        return []
    return [
        origin + timedelta(seconds=length)
        for origin in origins
        for length in lengths(words)
        if length % DAY == 0 and length <= _FARTHEST
    ]


def _stretch(words: str, today: date) -> list[date]:
    """A week, a weekend or a month, which mostly leaves a choice of days."""
    saturday, monday = _coming(SATURDAY, today), _coming(MONDAY, today + _ONE_DAY)
    next_month = _last_of(today.month, today) + _ONE_DAY
    match words.replace("this ", "").split():
        case ["weekend"]:
            return [saturday, monday]
        case ["next", "weekend"]:
            return [saturday, monday, saturday + _ONE_WEEK, monday + _ONE_WEEK]
        case ["after", "weekend"]:
            return [monday]
        case ["next", "week"]:
            return [monday, today + _ONE_WEEK]
        case ["next", "month"]:
            last = _last_of(next_month.month, today)
            return [next_month, last.replace(day=min(today.day, last.day))]
        case ["end", "week"]:
            return [_coming(FRIDAY, today), _coming(SUNDAY, today)]
        case ["end", "next", "week"]:
            return [_in_week_of(today + _ONE_WEEK, day) for day in (FRIDAY, SUNDAY)]
        case ["end", "month"]:
            return [next_month - _ONE_DAY]
        case ["end", "year"]:
            return [_last_of(12, today)]
        case ["end", month] if month in _MONTHS:
            return [_last_of(_MONTHS[month], today)]
        case ["start" | "beginning", month] if month in _MONTHS:
            return _in_calendar((None, _MONTHS[month], 1), today)
    return []


def _dates(words: str) -> list[_Date]:
    words = re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1 \2 \3", words)
    words = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|[-/.]", " ", words)
    parts = re.findall(r"\d+|[^\d ]+", words)
    if not all(part in _MONTHS or re.fullmatch(r"\d\d?|\d{4}", part) for part in parts):
        return []
    year = None
    if len(parts) == 3 and len(parts[0]) == 4 and parts[0].isdecimal():
        year, *parts = parts
        orders = [parts, parts[::-1]] if parts[1] in _MONTHS else [parts]
    else:
        if len(parts) == 3 and parts[2].isdecimal() and len(parts[2]) > 1:
            year = parts.pop().rjust(3, "0").rjust(4, "2")
        orders = [parts[::-1], parts] if len(parts) == 2 else []
    return [
        (int(year) if year else None, _MONTHS.get(month) or int(month), int(day))
        for month, day in orders
        if day.isdecimal() and len(day) <= 2 and (month in _MONTHS or len(month) <= 2)
    ]


def _in_calendar(written: _Date, today: date) -> list[date]:
    year, month, number = written
    for each in (today.year, today.year + 1) if year is None else (year,):
        with suppress(ValueError):
            day = date(each, month, number)
            if 1970 < each < 2200 and (year or day >= today):
                return [day]
    return []


def _of_the_month(number: int, today: date) -> list[date]:
    """The next day with this number, after today itself if that has it."""
    ahead = (today + count * _ONE_DAY for count in range(63))
    found = [day for day in ahead if day.day == number]
    return found[:2] if today in found else found[:1]


def _coming(weekday: int, today: date) -> date:
    return today + (weekday - today.weekday()) % 7 * _ONE_DAY


def _in_week_of(day: date, weekday: int) -> date:
    return day + (weekday - day.weekday()) * _ONE_DAY


def _last_of(month: int, today: date) -> date:
    year = today.year if month >= today.month else today.year + 1
    return date(year, month, monthrange(year, month)[1])
