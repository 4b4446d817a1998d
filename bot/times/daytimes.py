"""Times of day, as minutes after midnight."""

import re

WHOLE_DAY = 24 * 60
NOON = 12 * 60
PARTS_OF_DAY = {"morning": 9 * 60, "afternoon": 14 * 60, "evening": 18 * 60, "night": 21 * 60}

_NAMED = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_FRACTIONS = {"half past": 30, "quarter past": 15, "quarter to": -15}
_HOUR_MARKS = ("h", "hs", "hrs", "heure", "heures", "hora", "horas", "u", "uur", "uhr")
WORDS = frozenset(
    {*PARTS_OF_DAY, *_NAMED, "a", "am", "at", "clock", "half", "hours", "in", "m", "o"}
    | {*_HOUR_MARKS, "kl", "klo", "oclock", "p", "past", "pm", "quarter", "the", "to"}
)

_BY_NAME = re.compile(rf"(?<![\d:.])(?<!\d )(?:12 ?)?({'|'.join(_NAMED)})")
_MARK = f" ?(?:{'|'.join(_HOUR_MARKS)})"
_TIME = re.compile(
    rf"(?:at |klo?\.? ?)?(?:(?:a )?(?P<fraction>{'|'.join(_FRACTIONS)}) )?"
    rf"(?P<hour>\d\d?)(?:(?P<minute> ?: ?[0-5]?\d|(?:[., ]|{_MARK} ?)?[0-5]\d|\.0)(?::00)?)?"
    rf"(?: ?o ?clock|{_MARK}|(?<=\d{{4}}) hours)?"
    r"(?: ?(?P<half>[ap])(?:\.? ?m)?\.?)?"
    rf"(?: (?:in the |at )?(?P<part>{'|'.join(PARTS_OF_DAY)}))?"
)


def daytimes(words: str) -> list[int]:
    """What text already in figures could mean. For `7` that is 07:00, as written, then 19:00.

    Only `24:00` and the like reach into the next day.
    """
    found = _TIME.fullmatch(_BY_NAME.sub(lambda name: _NAMED[name[1]], words))
    if not found:
        return []
    minute = int(re.sub(r"\D", "", found["minute"] or "0")) + _FRACTIONS.get(found["fraction"], 0)
    hours = _hours(found["hour"], found["half"], found["part"])
    times = [60 * hour + minute for hour in hours]
    return times if found["hour"] == "24" else [time % WHOLE_DAY for time in times]


def on_the_clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def _hours(figures: str, half: str | None, part: str | None) -> list[int]:
    hour = int(figures)
    if hour > 12:
        return [] if hour > 24 or half == "a" or part == "morning" else [hour]
    if half:
        return [hour % 12 + 12] if half == "p" else [hour % 12]
    if figures.startswith("0"):
        return [hour]
    if part == "morning" or (part == "night" and hour % 12 < 6):
        return [hour % 12]
    return [hour % 12 + 12] if part else [hour, hour + 12]
