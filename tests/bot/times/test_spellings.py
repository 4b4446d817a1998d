"""Every line of spellings.toml gives its reading, its question or its refusal."""

import re
import tomllib
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.times.clock import HOUR
from bot.times.dates import future_time
from bot.times.hours import quiet_hours
from bot.times.lengths import duration
from bot.times.unreadable import Doubt, Unreadable
from bot.times.zones import zone_named, zones_like

ZONE = "America/New_York"
NOW = datetime(2027, 1, 6, 12, tzinfo=ZoneInfo(ZONE)).timestamp()
TABLE = tomllib.loads(Path(__file__).with_name("spellings.toml").read_text(encoding="utf-8"))

READERS = {
    "lengths": duration,
    "hours": quiet_hours,
    "dates": lambda text: future_time(text, NOW, ZONE),
    "zones": lambda text: zone_named(text, NOW),
}


def clocks(zone):
    return [datetime(2027, month, 20, tzinfo=ZoneInfo(zone)).utcoffset() for month in range(1, 13)]


def expected(kind, text):
    if kind == "lengths":
        return float(text) * HOUR
    if kind == "hours":
        return tuple(60 * int(end[:2]) + int(end[3:]) for end in text.split("-"))
    if kind == "dates":
        return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()
    return clocks(text)


def comparable(kind, reading):
    return clocks(reading) if kind == "zones" else reading


def rows(shape):
    return [
        pytest.param(kind, typed, meant, id=f"{kind}: {typed}")
        for kind, table in TABLE.items()
        for typed, meant in table.items()
        if isinstance(meant, shape)
    ]


@pytest.mark.parametrize(("kind", "typed", "meant"), rows(str))
def test_a_clear_spelling_is_read(kind, typed, meant):
    assert comparable(kind, READERS[kind](typed)) == expected(kind, meant)


@pytest.mark.parametrize(("kind", "typed", "meant"), rows(list))
def test_a_doubt_is_a_question_whose_answers_can_be_typed(kind, typed, meant):
    with pytest.raises(Doubt) as caught:
        READERS[kind](typed)
    answers = {label: comparable(kind, each) for label, each in caught.value.answers.items()}
    wanted = [expected(kind, text) for text in meant if text != "..."]
    assert list(answers.values())[: len(wanted) if "..." in meant else None] == wanted
    assert {label: comparable(kind, READERS[kind](str(label))) for label in answers} == answers


@pytest.mark.parametrize(("kind", "typed", "meant"), rows(dict))
def test_a_refusal_gives_its_reason(kind, typed, meant):
    with pytest.raises(Unreadable, match=re.escape(meant["no"])) as caught:
        READERS[kind](typed)
    assert not isinstance(caught.value, Doubt)


@pytest.mark.parametrize("typed", [k for k, v in TABLE["zones"].items() if not isinstance(v, dict)])
def test_the_zone_meant_is_the_first_suggestion(typed):
    meant = TABLE["zones"][typed]
    likeliest = meant if isinstance(meant, str) else meant[0]
    first, *_ = zones_like(typed, NOW)
    assert likeliest == "..." or clocks(first.zone) == clocks(likeliest)
