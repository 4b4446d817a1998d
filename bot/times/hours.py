"""Quiet hours, as people type them: a start and an end, in minutes after midnight."""

import re
from itertools import product

from bot.times import daytimes
from bot.times.clock import MINUTE
from bot.times.daytimes import NOON, WHOLE_DAY, on_the_clock
from bot.times.foreign import in_english
from bot.times.lengths import in_full
from bot.times.quiet import Hours
from bot.times.spelling import not_understood
from bot.times.unreadable import Doubt, Unreadable
from rules.text import Text, tr

NIGHT = (22 * 60, 8 * 60)
LONGEST_USUAL = 14 * 60  # more than this is likelier a slip than a wish

_NIGHTS = (NIGHT, (23 * 60, 7 * 60), (0, 8 * 60))
_JOINS = ("to", "until", "till", "til", "through", "thru", "and", "before")
_JOIN = rf",? ?(?:->|-+|\.\.+|[~〜/→]|{'|'.join(_JOINS)}) ?|,? "
_BACKWARDS = r"^(?:before|until) (.+?),? (?:and )?(?:after|from) (.+)"
_AROUND = (
    r"^(?:from|between|after|de|von) |\b(?:about|around) |-?ish\b"
    r"| (?:daily|nightly|(?:every|each) (?:day|night))$"
)
_AT_NIGHT = r"(?:(?:at|the|all|every) )?(?:over)?night(?:s|ly| ?time)?|sleep(?:ing)?"
_AS_ECHOED = r"(\d\d[:.]\d\d to \d\d[:.]\d\d), \d+ (?:hours?|minutes?)(?: and \d+ minutes?)?"
_AM_OR_PM = r"(?<![a-z])[ap]\.?m?(?:to|\b)|noon|midday|night|morning|evening"


def quiet_hours(text: str) -> Hours:
    *ways, last = in_english(text)
    for words in ways:
        try:
            return _read(words, text)
        except Doubt:
            raise
        except Unreadable:
            continue
    return _read(last, text)


def _read(words: str, text: str) -> Hours:
    words = re.sub(_AROUND, "", re.sub(_BACKWARDS, r"\2 to \1", words))
    words = re.sub(r" (?:a|bis) (?=\d)", " to ", words)  # or the `a` of `10 a 7` would be `am`
    if re.fullmatch(_AT_NIGHT, words):
        raise _doubt(list(_NIGHTS), text)
    echoed = re.fullmatch(_AS_ECHOED, words)
    starts, ends = _ends(echoed[1] if echoed else words, text)
    readings = [(start, end) for start, end in product(starts, ends) if start != end]
    if not readings:
        raise Unreadable(tr("Give quiet hours as two different times, such as `22-8`."), text)
    as_written = starts[0], ends[0]
    if "12pm" in words.replace(" ", "") and starts == [NOON] and unusual(readings[0]):
        raise _doubt([(0, ends[0]), *readings], text)  # people take 12pm for midnight
    has_am_or_pm = bool(re.search(_AM_OR_PM, words))
    by_24_hours = not has_am_or_pm and any(not 60 <= time < 13 * 60 for time in as_written)
    if len(readings) == 1 or by_24_hours or echoed:
        return readings[0]

    nights = [hours for hours in readings if _is_night(hours)]
    usual = [hours for hours in readings if not unusual(hours)]
    if 0 < length(as_written) <= 12 * 60 and nights in ([], [as_written]):
        return as_written
    from_the_evening = min(starts) > NOON  # `6pm-9` may well run through the night
    if has_am_or_pm and len(usual) == 1 and not from_the_evening:
        return usual[0]
    if len(starts) == len(ends) == 2 and len(nights) == 1 and unusual(as_written):
        return nights[0]
    raise _doubt([*sorted(usual, key=_unlikeliness), readings[0]], text)


def length(hours: Hours) -> int:
    start, end = hours
    return (end - start) % WHOLE_DAY


def unusual(hours: Hours) -> bool:
    return length(hours) > LONGEST_USUAL


def meant_instead(hours: Hours) -> list[Hours]:
    """What someone with unusually long hours may have wanted: a `pm`, or the rest of the day."""
    start, end = hours
    others = [((start + NOON) % WHOLE_DAY, end), (start, (end + NOON) % WHOLE_DAY), (end, start)]
    return sorted(others, key=_unlikeliness)


def written(hours: Hours) -> Text:
    """`23:00 to 07:00, 8 hours`."""
    start, end = hours
    return tr(
        "{start} to {end}, {length}",
        start=on_the_clock(start),
        end=on_the_clock(end),
        length=in_full(length(hours) * MINUTE),
    )


def _ends(words: str, typed: str) -> tuple[list[int], list[int]]:
    cuts = [
        (daytimes.daytimes(words[: join.start()]), daytimes.daytimes(words[join.end() :]))
        for join in re.finditer(_JOIN, words)
    ]
    match [cut for cut in cuts if all(cut)]:
        case [(starts, ends)]:
            return [time % WHOLE_DAY for time in starts], [time % WHOLE_DAY for time in ends]
    advice = tr("Give quiet hours as two times, such as `22-8` or `11pm-7:30am`.")
    raise not_understood(words, {*daytimes.WORDS, *_JOINS}, advice, typed)


def _is_night(hours: Hours) -> bool:
    start, end = hours
    at_bedtime = start >= 22 * 60 or start < 60
    return at_bedtime and 5 * 60 <= end <= NOON and 6 * 60 <= length(hours) <= LONGEST_USUAL


def _unlikeliness(hours: Hours) -> tuple[bool, bool, float]:
    middle = hours[0] + length(hours) / 2
    from_the_small_hours = abs((middle - 3 * 60 + NOON) % WHOLE_DAY - NOON)
    return not _is_night(hours), length(hours) > 12 * 60, from_the_small_hours


def _doubt(readings: list[Hours], typed: str) -> Doubt[Hours]:
    return Doubt(
        tr("Which hours do you mean?"), ((written(each), each) for each in readings), typed
    )
