from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest

from bot.times import offsets, places
from bot.times.unreadable import Doubt
from bot.times.zones import zone_named, zones_like
from tests.bot.times.test_spellings import NOW, clocks

JULY = datetime(2027, 7, 1, tzinfo=UTC).timestamp()


def test_every_name_in_the_zone_database_means_itself():
    names = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc")]
    assert [zone for zone in names if zone_named(zone, NOW) != zone] == []


def test_every_place_in_the_tables_has_a_real_zone():
    assert {place.zone for place in places.beginning("")} <= available_timezones()


@pytest.mark.parametrize(
    ("start", "name"),
    [("mumb", "Mumbai, India"), ("Germ", "Germany"), ("zür", "Zürich, Switzerland")],
)
def test_a_half_typed_name_is_suggested_first(start, name):
    assert zones_like(start, NOW)[0].name == name


@pytest.mark.parametrize("typed", ["GMT-5", "GMT-4"])
def test_in_summer_a_place_is_offered_for_its_present_offset_and_its_winter_one(typed):
    with pytest.raises(Doubt) as caught:
        zone_named(typed, JULY)
    assert "America/New_York" in caught.value.answers.values()


@pytest.mark.parametrize("now", [NOW, JULY])
@pytest.mark.parametrize(
    "home",
    ["Europe/Paris", "America/Phoenix", "Asia/Kathmandu", "Australia/Adelaide", "Pacific/Auckland"],
)
def test_the_time_on_a_clock_leads_to_a_place_that_keeps_that_clock_all_year(home, now):
    shown = places.offset(home, now) % (24 * 60)
    assert shown in offsets.present_offsets(now)
    assert clocks(home) in [clocks(place.zone) for place in offsets.showing(shown, now)]
