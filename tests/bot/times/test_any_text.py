"""Whatever is typed, a reader gives a reading within its limits, a fair question or a refusal."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.times import hours, zones
from bot.times.clock import DAY, HOUR, MINUTE
from bot.times.dates import future_time, written
from bot.times.lengths import LONGEST, duration, in_full
from bot.times.spelling import MOST_CHARACTERS
from bot.times.unreadable import Doubt, Unreadable
from tests.bot.times.test_spellings import NOW, READERS, TABLE

moments = st.integers(int(NOW), int(NOW) + 800 * DAY)
some_zones = st.sampled_from(["UTC", "Europe/London", "America/Santiago", "Pacific/Kiritimati"])
minutes = st.integers(0, 24 * 60 - 1)


def near_misses(kind):
    """The words of real spellings in any order, with figures and noise among them."""
    words = sorted({word for typed in TABLE[kind] for word in typed.split()})
    piece = st.sampled_from(words) | st.text("0123456789-/.:,", max_size=7) | st.text(max_size=2)
    pieces = st.lists(piece, min_size=1, max_size=4)
    return pieces.map(" ".join) | pieces.map("".join)


def outcomes(read, *arguments):
    """The reading, or every answer offered. No markup or ping of the typist's comes back."""
    try:
        return [read(*arguments)]
    except Unreadable as refusal:
        message, answers = str(refusal), getattr(refusal, "answers", None)
    assert message.count("`") % 2 == 0
    assert not set(message) & set("@<*\n")
    assert answers is None or 0 < len(answers) <= 10
    return list((answers or {}).values())


@settings(max_examples=300)
@given(near_misses("lengths"))
def test_any_length_is_within_the_limits(text):
    assert all(HOUR <= seconds <= LONGEST for seconds in outcomes(duration, text))


@settings(max_examples=300)
@given(near_misses("hours"))
def test_any_hours_are_two_different_times_of_day(text):
    for start, end in outcomes(hours.quiet_hours, text):
        assert start != end
        assert {start, end} <= set(range(24 * 60))


@settings(max_examples=500)
@given(near_misses("dates"), moments, some_zones)
def test_any_date_is_in_the_next_90_days(text, now, zone):
    assert all(now < then <= now + LONGEST for then in outcomes(future_time, text, now, zone))


@given(near_misses("zones"))
def test_any_zone_is_a_real_one(text):
    suggested = [place.zone for place in zones.zones_like(text, NOW)]
    assert len(suggested) <= 25
    assert all(map(ZoneInfo, suggested + outcomes(zones.zone_named, text, NOW)))


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("text", ["1" * (MOST_CHARACTERS + 1), "1d " * 2000, "\ufdfa" * 6])
def test_text_that_is_or_unfolds_past_the_limit_is_not_read(kind, text):
    with pytest.raises(Unreadable, match="up to 100 characters"):
        READERS[kind](text)


@given(st.integers(60, 90 * 24 * 60))
def test_an_echoed_length_reads_back(count):
    assert duration(str(in_full(count * MINUTE))) == count * MINUTE


@given(minutes, minutes)
def test_echoed_hours_read_back(start, end):
    assert start == end or hours.quiet_hours(str(hours.written((start, end)))) == (start, end)


@given(st.integers(1, 89 * 24 * 60))
def test_an_echoed_date_reads_back(count):
    then = NOW + count * MINUTE
    assert future_time(str(written(then, "Asia/Tokyo")), NOW, "Asia/Tokyo") == then


@given(
    st.dates(date(2027, 1, 1), date(2028, 12, 31)),
    st.integers(1, 89),
    st.sampled_from(["Y m d", "d m Y", "m d Y", "d m", "m d", "d b", "b d", "d B Y", "B d Y"]),
    st.sampled_from([" ", "-", "/", ".", ", "]),
)
def test_a_date_in_any_usual_form_is_read_or_offered(today, ahead, form, between):
    day = today + timedelta(days=ahead)
    now = datetime.combine(today, time(3), UTC).timestamp()
    text = day.strftime(between.join(f"%{part}" for part in form.split()))
    start = datetime.combine(day, time(), ZoneInfo("Asia/Tokyo")).timestamp()
    assert start in outcomes(future_time, text, now, "Asia/Tokyo")


def test_a_caller_sets_its_own_limits_and_the_unit_of_a_bare_number():
    assert duration("14", unit=DAY) == duration("2 weeks", unit=DAY) == 14 * DAY
    assert duration("0", unit=DAY, shortest=0) == 0
    with pytest.raises(Unreadable, match=r"from 1 hour to 2 days\.$"):
        duration("3d", longest=2 * DAY)
    with pytest.raises(Doubt, match=r"Write `3 hours` or `3 days`\.$"):
        duration("3", longest=7 * DAY)
