from datetime import UTC, datetime

import pytest

from bot.model.profiles import Profile
from bot.notices import policy
from bot.times import dates, lengths
from bot.times import hours as ranges
from bot.times.clock import DAY, HOUR, WEEK
from bot.times.unreadable import Unreadable

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("3d", 3 * DAY),
        ("2 Weeks", 2 * WEEK),
        ("a week", WEEK),
        ("1d12h", 36 * HOUR),
        ("1 day and 2 hrs", 26 * HOUR),
        ("1.5d", 36 * HOUR),
    ],
)
def test_durations(text, seconds):
    assert lengths.duration(text) == seconds


@pytest.mark.parametrize("text", ["-3d", "0d", "91d", "4 months", "1e9h", "3 dogs", ""])
def test_a_bad_duration_gets_an_example(text):
    with pytest.raises(Unreadable, match="`3d`"):
        lengths.duration(text)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2027-01-05", "2027-01-05"),
        ("5th Jan", "2027-01-05"),
        ("January 5, 2027", "2027-01-05"),
        ("25/01", "2027-01-25"),
        ("1/25/2027", "2027-01-25"),
        ("02.02.2027", "2027-02-02"),
        ("tomorrow", "2026-12-26"),
    ],
)
def test_a_date_means_the_start_of_that_day_where_the_player_lives(text, day):
    start = datetime.fromisoformat(f"{day}T00:00+09:00").timestamp()
    assert dates.future_time(text, NOW, "Asia/Tokyo") == start


@pytest.mark.parametrize(
    ("text", "hours"), [("22-8", (22, 8)), ("11pm to 7:30am", (23, 7.5)), ("24-06.00", (0, 6))]
)
def test_quiet_hours(text, hours):
    assert ranges.quiet_hours(text) == (60 * hours[0], 60 * hours[1])


@pytest.mark.parametrize(
    ("now", "wakes"),
    [
        ("2027-03-27T23:00Z", "2027-03-28T07:00Z"),  # the night that London's clocks go forward
        ("2027-10-30T22:00Z", "2027-10-31T08:00Z"),  # and back
        ("2027-01-05T07:59Z", "2027-01-05T08:00Z"),
        ("2027-01-05T08:00Z", "2027-01-05T08:00Z"),
    ],
)
def test_quiet_hours_follow_the_local_clock(now, wakes):
    profile = Profile(zone="Europe/London", quiet=(22 * 60, 8 * 60))
    now, wakes = (datetime.fromisoformat(text).timestamp() for text in (now, wakes))
    assert policy.heard_at(profile, now) == wakes
