"""The words for times in members' languages, each with the English that the readers know."""

import re
from collections.abc import Container, Iterator
from datetime import timedelta
from functools import cache
from itertools import islice, product

from babel.dates import format_timedelta, get_day_names, get_month_names
from babel.units import format_unit

from bot.languages import INSTALLED
from bot.times.spelling import in_figures, plain
from rules.language import ENGLISH, Language, current
from rules.text import trc

_SHORT = 4  # letters. A word this short may be English too, as `mar` and `mo` are
_MOST_READINGS = 64

_UNITS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30}  # in days
_WORDS = (
    # Translators: for each "typed time", list the ways that people type it, separated by commas.
    trc("typed time", "today"),
    trc("typed time", "tomorrow"),
    trc("typed time", "the day after tomorrow"),
    trc("typed time", "tonight"),
    trc("typed time", "next"),
    trc("typed time", "next week"),
    trc("typed time", "this"),
    trc("typed time", "weekend"),
    trc("typed time", "morning"),
    trc("typed time", "noon"),
    trc("typed time", "afternoon"),
    trc("typed time", "evening"),
    trc("typed time", "night"),
    trc("typed time", "midnight"),
    # Translators: as in "in 3 days".
    trc("typed time", "in"),
    # Translators: as in "at 18:00".
    trc("typed time", "at"),
    # Translators: as in "on Friday".
    trc("typed time", "on"),
    # Translators: as in "the 8th of January".
    trc("typed time", "the"),
    trc("typed time", "of"),
    trc("typed time", "from"),
    # Translators: as in "22 to 8" and "until Friday".
    trc("typed time", "to"),
    trc("typed time", "and"),
    trc("typed time", "1st"),
    trc("typed time", "one"),
    trc("typed time", "two"),
    trc("typed time", "three"),
    # Translators: it switches a setting off.
    trc("typed time", "off"),
    trc("typed time", "default"),
    # Translators: "I am back from my absence".
    trc("typed time", "back"),
)


def in_english(text: str) -> list[str]:
    """Each way to put it word for word, in figures. `mañana` is tomorrow, or the morning."""
    meanings, known = _dictionary(current(), *INSTALLED.values())
    parts = known.split(plain(text))
    options = [meanings[part] if place % 2 else [part] for place, part in enumerate(parts)]
    return [in_figures("".join(each)) for each in islice(product(*options), _MOST_READINGS)]


def says(text: str, phrases: Container[str]) -> bool:
    return any(words.rstrip(".!") in phrases for words in in_english(text))


@cache
def _dictionary(own: Language, *others: Language) -> tuple[dict[str, list[str]], re.Pattern[str]]:
    """Of languages other than the member's own, only the longer words are safe to know."""
    meanings: dict[str, list[str]] = {}
    for language in dict.fromkeys((own, *others)):
        for words, meaning in _pairs(language) if language != ENGLISH else ():
            word = plain(words).strip(".")
            if word and (language == own or len(word) >= _SHORT):
                known = meanings.setdefault(word, [word] if len(word) <= _SHORT else [])
                if meaning not in known:
                    known.append(meaning)
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return meanings, re.compile(rf"(?<![^\W\d])({longest_first or '(?!)'})(?![^\W\d])")


def _pairs(language: Language) -> Iterator[tuple[str, str]]:
    locale = language.locale
    for names in (get_day_names, get_month_names):
        english = names("wide", locale=ENGLISH.locale)
        for each in (names("wide", locale=locale), names("abbreviated", locale=locale)):
            yield from ((name, english[number].lower()) for number, name in each.items())
    for (unit, days), count in product(_UNITS.items(), (1, 3)):
        ahead = timedelta(days=days * count)
        for phrase in (
            format_unit(count, f"duration-{unit}", "long", locale=locale),
            format_unit(count, f"duration-{unit}", "short", locale=locale),
            format_timedelta(ahead, add_direction=True, threshold=0.99, locale=locale),
        ):
            word = re.split(r"[\d\s]", phrase)[-1]
            if len(word.strip(".")) > 1 or unit == "day":  # `m` is minutes as much as months
                yield word, f"{unit}s"
    for text in _WORDS:
        yield from ((each, text.message) for each in text.render(language).split(","))
