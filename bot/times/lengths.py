"""Lengths of time, as people type them and as they are told."""

import re

from bot.times.clock import DAY, HOUR, MINUTE, WEEK
from bot.times.foreign import in_english, says
from bot.times.spelling import not_understood
from bot.times.unreadable import Doubt, Unreadable
from rules.text import Text, listed, measured, sentences, tr

LONGEST = 90 * DAY

_OFF = ("off", "none", "never", "no", "false", "disable", "disabled", "no limit", "unlimited")
_MONTH = 30 * DAY
_SPOKEN = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE}
_UNITS = {
    **{f"{unit}s"[:cut]: size for unit, size in _SPOKEN.items() for cut in range(1, 8)},
    **dict.fromkeys(("sec", "secs", "seconds"), 1),  # `s` is as likely semaines or semanas
    **dict.fromkeys(("mins", "mn"), MINUTE),
    **dict.fromkeys(("hr", "hrs", "hs", "heure", "heures", "hora", "horas", "u", "uur"), HOUR),
    **dict.fromkeys(("dy", "dys", "nights"), DAY),
    **dict.fromkeys(("wk", "wks"), WEEK),
    **dict.fromkeys(("fortnight", "fortnights"), 2 * WEEK),
    **dict.fromkeys(("mo", "mos", "mth", "mths", "month", "months"), _MONTH),
    **dict.fromkeys(("y", "yr", "yrs", "year", "years"), 365 * DAY),
}
_BEFORE = ("in", "for", "after", "about", "around", "roughly", "within", "every")
WORDS = frozenset({*_UNITS, *_BEFORE, "a", "an", "and", "half", "couple", "few", "of", "or", "to"})

_NUMBER = r"(?:\d{1,6}(?:\.\d{1,6})?|\.\d{1,6})"
_AMOUNT = rf"({_NUMBER})[ -]?([a-z]+)[ ,]*"
_IDIOMS = (
    (rf"^(?:(?:{'|'.join(_BEFORE)}) )+|[.!]$", ""),
    (r"(?: (?:from now|time|later|long|or so)|(?: per | a | each |/)(?:turn|move)| turns)$", ""),
    (r"(?<=[a-z\d])-(?=and-|a-|half)", " "),
    (r"^an? ([a-z]+) or 2$", r"1 or 2 \1"),
    (r"^other (?=day|week)", "2 "),
    (r"^(hour|day|week|fortnight|month)(?:ly)?$", r"1 \1"),
    (r"^daily$", "1 day"),
    (r"(?<=\d)[.,](?=\d{3} ?m(?:i|n|$))", ""),
    (r"(?<=\d),(?=\d)", "."),
    (r"(?<=\d)(?: and a half| 1/2)\b", ".5"),
    (r"\b([a-z]+) and a half$", r"\1 .5 \1"),
    (r"^(?:a )?(?:half|1/2)(?: of)?(?: an?)?\b", ".5"),
    (r"^(?:a )?couple(?: of)?\b", "2"),
    (r"\ban? (?!few)", "1 "),
    (r"(?<=\d) ?[hu] ?([0-5]\d)$", r"h \1 min"),
    (r" (?:and|&) ", " "),
)


def duration(
    text: str, *, shortest: float = HOUR, longest: float = LONGEST, unit: float | None = None
) -> float:
    """A length in seconds. A bare number counts in `unit`, and with no `unit` is a question."""
    ways = in_english(text)
    readings = list(dict.fromkeys(each for words in ways for each in lengths(words, unit)))
    if not readings:
        advice = tr("Give a length of time, such as `36h`, `3d` or `2 weeks`.")
        raise not_understood(_without_idioms(ways[-1]), WORDS, advice, text)
    allowed = [seconds for seconds in readings if shortest <= seconds <= longest]
    if not allowed:
        limits = tr(
            "A length of time can be from {shortest} to {longest}.",
            shortest=in_full(shortest),
            longest=in_full(longest),
        )
        example = tr("Try `3d`.") if shortest <= 3 * DAY <= longest else None
        raise Unreadable(sentences(limits, example), text)
    if len(readings) > 1:
        raise Doubt(tr("How long do you mean?"), ((in_full(each), each) for each in allowed), text)
    return allowed[0]


def lengths(words: str, unit: float | None = None) -> list[float]:
    """Every length that text already in figures could mean, within limits or not."""
    words = _without_idioms(words)
    if re.fullmatch(_NUMBER, words):
        sizes = [unit] if unit else [HOUR, DAY, WEEK]
        totals = [float(words) * size for size in sizes]
    elif few := re.fullmatch(r"(?:a few|few|several) ([a-z]+)", words):
        totals = [total for count in "345" for total in _sums(count + few[1])]
    elif either := re.fullmatch(rf"({_NUMBER}) ?(?:-|to|or) ?({_NUMBER}) ?([a-z]+)", words):
        totals = _sums(either[1] + either[3]) + _sums(either[2] + either[3])
    elif hours := re.fullmatch(r"(\d+)\.([0-5]\d) ?(h[a-z]*)", words):  # 1.30 may be 1:30
        totals = _sums(f"{hours[1]}{hours[3]} {hours[2]}min") + _sums(words)
    else:  # 1.500 and 1,500 are each a fraction in some countries, and thousands in others
        totals = _sums(words) + _sums(re.sub(r"(?<!\b0)(?<=\d)\.(?=\d{3}(?!\d))", "", words))
    return list(dict.fromkeys(float(round(total)) for total in totals))


def is_off(text: str) -> bool:
    return says(text, _OFF)


def spoken(seconds: float) -> Text:
    """Roughly, in its two largest units: `1 day and 12 hours`."""
    return listed(_parts(seconds, _SPOKEN)[:2] or [tr("under a minute")])


def in_full(seconds: float) -> Text:
    """To the minute, for echoing what was read: `8 days, 1 hour and 30 minutes`."""
    units = {unit: size for unit, size in _SPOKEN.items() if size < WEEK or seconds % WEEK == 0}
    return listed(_parts(seconds, units) or [measured(0, "minute")])


def _parts(seconds: float, units: dict[str, int]) -> list[Text]:
    parts = []
    for unit, size in units.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(measured(int(count), unit))
    return parts


def _without_idioms(words: str) -> str:
    for idiom, meaning in _IDIOMS:
        words = re.sub(idiom, meaning, words)
    return words


def _sums(words: str) -> list[float]:
    if not re.fullmatch(f"(?:{_AMOUNT}){{1,5}}", words):
        return []
    amounts = [(float(count), unit) for count, unit in re.findall(_AMOUNT, words)]
    if any(unit not in _UNITS for _, unit in amounts):
        return []
    total = sum(count * _UNITS[unit] for count, unit in amounts)
    count, unit = amounts[0]
    if unit == "m" and count <= 12:  # `90m` is minutes, but `2m` is as likely months
        return [total + count * (_MONTH - MINUTE), total]
    return [total]
