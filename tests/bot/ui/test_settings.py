"""Settings, absences and options, typed and pressed. It is noon UTC on Monday 4 January."""

from datetime import datetime

import pytest

from bot.storage import profiles, servers
from bot.times.clock import DAY, HOUR

OLD_PROFILE = '{"zone": "Asia/Tokyo", "quiet": [%d, %d]}'  # as 1.0.0 wrote one


@pytest.fixture
def asha(club):
    return club.members[0]


async def stored(member):
    return await profiles.load(member.club.manager.reader, member.id)


async def test_ordinary_quiet_hours_are_taken_and_echoed_with_their_length(asha):
    for typed, echo in {
        "11-7": "23:00 to 07:00, 8 hours",
        "10-7am": "22:00 to 07:00, 9 hours",
        "midnight-8am": "00:00 to 08:00, 8 hours",
        "2200-0700": "22:00 to 07:00, 9 hours",
        "10pm until 7am": "22:00 to 07:00, 9 hours",
        "Off": "none",
    }.items():
        answer = await asha.use("settings", quiet_hours=typed)
        assert "**Saved:** quiet hours" in answer
        assert f"**Quiet hours:** {echo}" in answer


async def test_every_answer_about_doubtful_hours_works_even_after_a_restart(club, asha):
    answers = {
        "21:00 to 05:00, 8 hours": (21 * 60, 5 * 60),
        "09:00 to 17:00, 8 hours": (9 * 60, 17 * 60),
        "09:00 to 05:00, 20 hours": (9 * 60, 5 * 60),
    }
    asking = [await asha.use("settings", quiet_hours="9-5") for _ in answers]
    assert (await stored(asha)).quiet is None
    await club.restart()
    for screen, (label, quiet) in zip(asking, answers.items(), strict=True):
        assert f"**Quiet hours:** {label}" in await asha.press(screen, label)
        assert (await stored(asha)).quiet == quiet


async def test_what_can_be_saved_is_and_the_rest_is_named(asha):
    answer = await asha.use("settings", dms=True, quiet_hours="night", first_reminder="5 minutes")
    assert "**Saved:** DMs\n" in answer
    assert "**Not saved:** quiet hours\nWhich hours do you mean?" in answer
    assert "**Not saved:** first reminder\nA length of time can be from 1 hour" in answer
    profile = await stored(asha)
    assert (profile.dms, profile.quiet, profile.first_reminder) == ("on", None, None)


async def test_a_bad_reminder_does_not_turn_reminders_back_on(asha):
    await asha.use("settings", first_reminder="off")
    assert "**First reminder:** off" in await asha.use("settings", first_reminder="soon")


async def test_answering_one_question_keeps_the_others_open(club, asha):
    screen = await asha.use("settings", time_zone="GMT-5", quiet_hours="12-2", first_reminder="12")
    await club.restart()
    for label in ("12 hours", "New York City, New York", "00:00 to 02:00, 2 hours"):
        assert "Not saved" in screen
        screen = await asha.press(screen, label)
    assert "Not saved" not in screen
    profile = await stored(asha)
    assert profile.zone == "America/New_York"
    assert (profile.quiet, profile.first_reminder) == ((0, 120), 12 * HOUR)


async def test_the_zone_meant_is_suggested_first_with_its_time_and_can_be_sent(club, asha):
    for typed, name, time in [
        ("EST", "New York City, New York", "07:00"),
        ("GMT-5", "UTC-5 all year", "07:00"),
        ("Mumbai", "Mumbai, India", "17:30"),
        ("Zürich", "Zürich, Switzerland", "13:00"),
        ("India", "India", "17:30"),
        ("new y", "New York", "07:00"),
    ]:
        first, *_ = await asha.actor.autocomplete(club.channel, "settings", "time_zone", typed)
        assert first["name"] == f"{name} [{time} now]"
        for sent in (first["value"], first["name"]):
            await asha.use("settings", time_zone="Tokyo")
            assert f"where it is {time}" in await asha.use("settings", time_zone=sent)


async def test_a_zone_can_be_typed_without_picking_a_suggestion(asha):
    for typed, shown in {
        "EST": r"America/New\_York, where it is 07:00",
        "Mumbai": "Asia/Kolkata, where it is 17:30",
        "Zürich": "Europe/Zurich, where it is 13:00",
        "India": "Asia/Kolkata, where it is 17:30",
        "GMT+8": "UTC+8 all year, where it is 20:00",
        "utc": "UTC, where it is 12:00",
    }.items():
        assert f"**Time zone:** {shown}" in await asha.use("settings", time_zone=typed)


async def test_turning_dms_on_leads_to_a_zone_and_quiet_nights_by_presses_alone(club):
    asha, *_ = await club.begin()
    screen = await asha.press(await asha.use("play"), "🔔 DM me when it is my turn")
    assert "What time is it" in screen
    assert [f"{hour:02}:00" for hour in range(24)] == list(screen.buttons)[:24]
    await club.restart()
    for label in ("13:00", "Paris", "🌙 Quiet from 22:00 to 08:00"):
        screen = await asha.press(screen, label)
    profile = await stored(asha)
    assert (profile.dms, profile.zone, profile.quiet) == ("on", "Europe/Paris", (22 * 60, 8 * 60))
    assert (await asha.press(screen, "Back to the match")).steps


async def test_zones_that_are_not_whole_hours_can_be_picked(asha):
    screen = await asha.use("settings", dms=True)
    for label in ("07:00", "That is not my time", "Other minutes", "17:45", "Kathmandu"):
        screen = await asha.press(screen, label)
    assert "Asia/Kathmandu, where it is 17:45" in screen


async def test_the_time_is_not_asked_of_someone_who_chose_utc(asha):
    assert "🌙 Quiet from 22:00 to 08:00" not in (await asha.use("settings")).buttons
    await asha.use("settings", time_zone="UTC")
    screen = await asha.use("settings", dms=True)
    assert "What time is it" not in screen
    assert "🌙 Quiet from 22:00 to 08:00" in screen.buttons


async def test_a_time_that_no_clock_shows_any_more_is_asked_again(club, asha):
    screen = await asha.press(await asha.use("settings", dms=True), "Other minutes")
    club.clock.time += 180 * DAY  # Adelaide has left summer time
    assert "The clocks have changed" in await asha.press(screen, "22:30")


@pytest.mark.parametrize(
    ("label", "quiet"),
    [("23:00 to 07:00, 8 hours", (23 * 60, 7 * 60)), ("Keep them as they are", (11 * 60, 7 * 60))],
)
async def test_long_stored_quiet_hours_are_queried_once_when_the_player_next_plays(
    club, label, quiet
):
    asha, *_ = await club.begin()
    await club.run_sql("REPLACE INTO profiles VALUES (?, ?)", asha.id, OLD_PROFILE % (660, 420))
    asking = await asha.use("play")
    assert "11:00 to 07:00, 20 hours a day" in asking
    await club.restart()
    assert (await asha.use("play")).steps, "it is not asked again, though still unanswered"
    assert (await stored(asha)).quiet == (11 * 60, 7 * 60)
    assert "**Saved:** quiet hours" in await asha.press(asking, label)
    assert (await stored(asha)).quiet == quiet


async def test_only_more_than_14_hours_are_queried(club, asha):
    await club.run_sql("REPLACE INTO profiles VALUES (?, ?)", asha.id, OLD_PROFILE % (1200, 600))
    assert "Your settings" in await asha.use("settings")
    assert "16 hours a day" in await asha.use("settings", quiet_hours="7am-11pm")
    assert (await stored(asha)).quiet == (7 * 60, 23 * 60)


async def test_a_question_that_discord_loses_is_asked_the_next_time(club, asha):
    await club.run_sql("REPLACE INTO profiles VALUES (?, ?)", asha.id, OLD_PROFILE % (660, 420))
    club.env.inject_error("POST", "/webhooks/*", status=403, times=1)
    assert "Your settings" in await asha.use("settings")
    assert "20 hours a day" in await asha.use("settings")


async def test_an_absence_is_taken_as_people_say_it_and_echoed_as_a_date(asha):
    await asha.use("settings", time_zone="Berlin")
    for typed, (time, echo, length) in {
        "friday": ("01-08T00:00", "Friday, 8 January 2027 at 00:00", "3 days and 11 hours"),
        "in 3 days": ("01-07T13:00", "Thursday, 7 January 2027 at 13:00", "3 days"),
        "two weeks": ("01-18T13:00", "Monday, 18 January 2027 at 13:00", "2 weeks"),
        "5th of January": ("01-05T00:00", "Tuesday, 5 January 2027 at 00:00", "11 hours"),
        "tomorrow 6pm": ("01-05T18:00", "Tuesday, 5 January 2027 at 18:00", "1 day and 5 hours"),
    }.items():
        answer = await asha.use("away", until=typed)
        until = int(datetime.fromisoformat(f"2027-{time}+01:00").timestamp())
        assert f"away until <t:{until}:f>, which is {length} from now" in answer
        assert f"{echo}, Europe/Berlin" in answer
        assert (await stored(asha)).away_until == until
    assert "You are not away" in await asha.use("away", until="I'm back")


async def test_a_date_that_could_mean_two_days_is_asked_about(club, asha):
    asking = await asha.use("away", until="02/03/2027")
    assert list(asking.buttons) == ["Wed 3 Feb", "Tue 2 Mar"]
    await club.restart()
    answer = await asha.press(asking, "Tue 2 Mar")
    assert "Tuesday, 2 March 2027 at 00:00, UTC" in answer
    assert "🕒 Pick my time zone" in answer.buttons


async def test_a_day_too_far_away_is_named_but_not_offered(asha):
    asking = await asha.use("away", until="05/02/2027")
    assert "2 May 2027 at 00:00. That is too far ahead: the limit is 90 days" in asking
    assert list(asking.buttons) == ["Fri 5 Feb"]


@pytest.mark.parametrize(
    ("command", "given", "example"),
    [
        ("away", {"until": "whenever"}, "`2027-01-05`"),
        ("away", {"until": "2020-01-01"}, "`2 weeks`"),
        ("settings", {"time_zone": "Qqqq"}, "`Europe/London`"),
        ("settings", {"quiet_hours": "@everyone **"}, "`22-8`"),
        ("settings", {"first_reminder": "5 minutes"}, "`3d`"),
    ],
)
async def test_a_bad_time_gets_an_example_and_changes_nothing(club, asha, command, given, example):
    before = await stored(asha)
    answer = await asha.use(command, **given)
    assert example in answer
    assert "@everyone" not in answer
    assert await stored(asha) == before


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ("limit 2d", "2 days"),
        ("limit=one week", "1 week"),
        ("turn_limit=3d", "3 days"),
        ("1w 1d 12h", "8 days and 12 hours"),
    ],
)
async def test_a_turn_limit_is_taken_as_people_write_it_and_shown_in_full(club, options, limit):
    await club.begin(options=options)
    assert f"Each turn can take {limit}" in club.posts()[0]


async def test_a_server_is_told_what_was_saved_and_asked_about_the_rest(club):
    screen = await club.moderator.use(
        "match config", starters="anyone", first_reminder="24", turn_limit="3"
    )
    assert "**Saved:** who can seat others\n" in screen
    assert "Not saved" not in club.post, "the channel hears only of what changed"
    await club.restart()
    for label in ("3 days", "1 day"):
        screen = await club.moderator.press(screen, label)
    config = await servers.config(club.manager.reader, club.server.id)
    assert (config.anyone_starts, config.first_reminder, config.turn_limit) == (True, DAY, 3 * DAY)
    assert "**Usual turn limit:** 3 days" in club.post


async def test_rights_are_checked_for_each_setting_and_again_at_an_answer(club):
    role, other = club.server.create_role("Referee"), club.server.create_role("Other")
    referee = club.add_member("Referee", roles=[role])
    await club.moderator.use("match config", role=role)
    screen = await referee.use("match config", role=other, practice=False, turn_limit="3")
    assert "**Saved:** practice matches\n⚠️ **Not saved:** moderators' role\nOnly a member" in screen
    assert f"<@&{role.id}>" in screen
    await club.moderator.use("match config", role=other)
    assert "That is for moderators" in await referee.press(screen, "3 days")
