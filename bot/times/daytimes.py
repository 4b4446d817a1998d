"""Times of day, as minutes after midnight."""

import re

WHOLE_DAY = 24 * 60
NOON = 12 * 60
PARTS_OF_DAY = {"morning": 9 * 60, "afternoon": 14 * 60, "evening": 18 * 60, "night": 21 * 60}

_NAMED = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_FRACTIONS = {"half past": 30, "quarter past": 15, "quarter to": -15}
WORDS = frozenset(
    {*PARTS_OF_DAY, *_NAMED, "a", "am", "at", "clock", "h", "half", "hours", "hrs", "in", "m", "o"}
    | {"oclock", "p", "past", "pm", "quarter", "the", "to"}
)

_BY_NAME = re.compile(rf"(?<![\d:.])(?<!\d )(?:12 ?)?({'|'.join(_NAMED)})")
_TIME = re.compile(
    rf"(?:at )?(?:(?:a )?(?P<fraction>{'|'.join(_FRACTIONS)}) )?"
    r"(?P<hour>\d\d?)(?:(?P<minute> ?: ?[0-5]?\d|[.h ]?[0-5]\d|\.0)(?::00)?)?"
    r"(?: ?(?:o ?clock|h|hrs))?"
    r"(?: ?(?P<half>[ap])(?:\.? ?m)?\.?)?"
    rf"(?: (?:in the |at )?(?P<part>{'|'.join(PARTS_OF_DAY)}))?"
)


def daytimes(words: str) -> list[int]:
    """What text already in figures could mean. For `7` that is 07:00, as written, then 19:00."""
    found = _TIME.fullmatch(_BY_NAME.sub(lambda name: _NAMED[name[1]], words))
    if not found:
        return []
    minute = int((found["minute"] or "0").strip(" :.h")) + _FRACTIONS.get(found["fraction"], 0)
    hours = _hours(found["hour"], found["half"], found["part"])
    return [(60 * hour + minute) % WHOLE_DAY for hour in hours]


def on_the_clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def _hours(figures: str, half: str | None, part: str | None) -> list[int]:
    hour = int(figures)
    if hour > 12:
        return [] if hour > 24 or half == "a" else [hour]
    if half:
        return [hour % 12 + 12] if half == "p" else [hour % 12]
    if figures.startswith("0"):
        return [hour]
    if part == "morning" or (part == "night" and hour % 12 < 6):
        return [hour % 12]
    return [hour % 12 + 12] if part else [hour, hour + 12]
