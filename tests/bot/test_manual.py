"""The manual's examples, read from its pages and typed into the real bot just as they stand."""

import re

import pytest

from bot.matches import lobby, options
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.storage import leagues, profiles
from bot.times import dates, hours, zones
from bot.times.clock import DAY
from bot.times.unreadable import Doubt
from tests.bot.club import SetClock
from tests.bot.leagues.organiser import Season
from tests.test_docs import MANUAL, TITLES


def found(pattern):
    """An example that is reworded out of a test's reach must fail it."""
    matches = re.findall(pattern, MANUAL)
    assert matches, pattern
    return matches


def quoted(pattern):
    return [each for passage in found(pattern) for each in re.findall(r"`([^`]+)`", passage)]


async def type_command(member, line):
    command, *parts = re.split(r" (\w+):", line.removeprefix("/"))
    values = [int(value) if value.isdigit() else value for value in parts[1::2]]
    return await member.use(command, **dict(zip(parts[::2], values, strict=True)))


@pytest.mark.parametrize("title", TITLES)
async def test_each_first_move(club, title):
    [line] = found(rf"\| {title} \| `(.+, confirm)` \|")
    await club.begin(TITLES[title].key)
    await (await club.awaited()).type(line)
    assert (await club.table()).match.position > 0


async def test_the_first_table(club):
    asha, bruno, *_ = club.members
    await club.moderator.use("setup", hall=club.channel)
    [seek] = found(r"`(/seek game:[^`]+)`")
    assert "opened a table" in await type_command(asha, seek)
    assert "has begun" in await bruno.press(await bruno.use("tables"), "Join")


async def test_a_league_and_its_correction(club):
    [create] = found(r"```\n(/league create .+)\n```")
    [places] = quoted(r"gives a table a result, such as (.+)")
    names = re.findall(r"\w+", places)
    assert "Members can now join" in await type_command(club.moderator, create)
    for name in names:
        await club.add_member(name).use("league join")
    await club.moderator.use("league start")
    season = Season(club)
    await season.catch_up()
    await club.moderator.use("league correct", places=places)
    [league] = await leagues.open_on_server(club.manager.reader, club.server.id)
    [table] = league.rounds[0].tables
    placed = {league.entrants[each.entrant].person.name: each.place for each in table.finishes}
    assert [placed[name] for name in names] == [1, 2, 2, 4]


async def test_every_setting(club):
    for name in ("time_zone", "quiet_hours", "first_reminder"):
        for typed in quoted(rf"(?m)^\| `{name}` \|(.+)"):
            answer = await club.members[0].use("settings", **{name: typed})
            assert ("**Saved:**" in answer, "Not saved" in answer) == (True, False), typed


async def test_every_absence(club):
    asha = club.members[0]
    for typed in quoted(r"`/away until:` takes (.+)"):
        await asha.use("away", until=typed)
        assert (await profiles.load(club.manager.reader, asha.id)).away_until, typed
        await type_command(asha, *found(r"`(/away until:back)`"))
        assert not (await profiles.load(club.manager.reader, asha.id)).away_until


def test_the_times_that_are_questions():
    now = SetClock().now() + 2 * DAY  # on a Monday, `next week` has only one meaning
    for typed in quoted(r"\| (.+) \| A question \|"):
        with pytest.raises(Doubt):
            dates.future_time(typed, now, "UTC")
    for typed in quoted(r"Hours such as (`.+?`)"):
        with pytest.raises(Doubt):
            hours.quiet_hours(typed)
    for typed in quoted(r"\. (.+) have several") + quoted(r"\| (.+) \| A question, if"):
        with pytest.raises(Doubt):
            zones.zone_named(typed, now)
    [city] = quoted(r"tell them apart: (.+)")
    assert zones.zone_named(city, now) == "Europe/Madrid"


def configure(key, text):
    return options.configure(lobby.new_match(key, None, 0, None, Config(), 0), text)


def test_every_option():
    [unclear] = quoted(r"mean two things, as (.+) could")
    with pytest.raises(Refusal):
        configure("amyitis", unclear)
    for text in set(found(r"`((?:\w+=[^`= ]+ ?)+)`")) - {unclear, "name=value"}:
        assert configure("amyitis", text) == re.findall(r"(\w+)=", text)
    [worded] = quoted(r"wording works too, .+: (`.+?`)")
    assert configure("botanical", worded) == ["limit", "computers", "mode"]
    for title, game in TITLES.items():
        for key, values in found(rf"\| (?:All|{title}) \| `(\w+)` \| (.+?) \|"):
            for value in re.findall(r"`([^`]+)`", values):
                assert configure(game.key, f"{key}={value}") == [key]
