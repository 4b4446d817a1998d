"""A member's settings and absences, by buttons alone."""

import pytest

from bot.model.profiles import Dms
from bot.storage import profiles
from bot.times.clock import DAY, HOUR


async def profile_of(club, member):
    return await profiles.load(club.manager.reader, member.id)


@pytest.mark.parametrize(
    ("label", "hours"),
    [
        ("22:00 to 08:00", (22, 8)),
        ("23:00 to 07:00", (23, 7)),
        ("21:00 to 07:00", (21, 7)),
        ("00:00 to 09:00", (0, 9)),
    ],
)
async def test_quiet_hours_ask_for_the_zone_first(club, label, hours):
    asha = club.members[0]
    await asha.go("Settings", "Quiet hours", "13:00", "Berlin")
    await asha.go("Settings", "Quiet hours", label)
    profile = await profile_of(club, asha)
    assert (profile.zone, profile.quiet) == ("Europe/Berlin", tuple(60 * hour for hour in hours))
    await asha.go("Settings", "Quiet hours", "No quiet hours")
    assert (await profile_of(club, asha)).quiet is None


async def test_other_answers_are_typed_and_a_doubt_is_still_asked_about(club):
    asha = club.members[0]
    await asha.press(
        await asha.go("Settings", "🕒 Pick my time zone", "13:00"), "Another city…", "Lagos"
    )
    page = await asha.go("Settings", "Quiet hours")
    assert "Not saved" in await asha.press(page, "Other hours…", "9-5")
    await asha.press(await asha.go("Settings", "Quiet hours"), "Other hours…", "22:30-6")
    profile = await profile_of(club, asha)
    assert (profile.zone, profile.quiet) == ("Africa/Lagos", (22 * 60 + 30, 6 * 60))


async def test_the_other_settings(club):
    asha = club.members[0]
    await asha.go("Settings", "Turn DMs on")
    await asha.go("Settings", "Use text boards")
    await asha.go("Settings", "Reminders", "After 12 hours")
    profile = await profile_of(club, asha)
    assert (profile.dms, profile.text_boards, profile.first_reminder) == (Dms.ON, True, 12 * HOUR)
    assert "Not saved" not in await asha.go("Settings", "Use pictures", "Turn DMs off")
    await asha.go("Settings", "Reminders", "Never")
    assert "Forget me" in (await asha.go("Settings", "My data")).buttons
    await asha.go("Settings", "🌐 Language", "Deutsch")
    profile = await profile_of(club, asha)
    assert (profile.text_boards, profile.reminders, profile.language) == (False, False, "de")


async def test_an_absence_is_chosen_from_the_usual_lengths_or_typed(club):
    asha = club.members[0]
    away = await asha.go("Settings", "🧳 Going away", "1 week")
    assert (await profile_of(club, asha)).away_until == club.clock.now() + 7 * DAY
    assert "You are away" in await asha.use("home")
    await asha.press(away, "I'm back")
    await asha.press(await asha.use("away"), "Until a date…", "10 days")
    assert (await profile_of(club, asha)).away_until == club.clock.now() + 10 * DAY
