"""Moderate, as used by someone who has only the moderators' role."""

import pytest

from bot.leagues.records import Format
from bot.model.match import Overdue, Status
from bot.storage import leagues, servers
from bot.times.clock import DAY, HOUR
from bot.ui.commands.home import moderate
from bot.ui.handlers import BUTTONS
from tests.bot.secrecy.places import channel_for
from tests.bot.secrecy.walk import Walk

THE_MATCH = "Moderate", "Matches", "1. Pearls"


@pytest.fixture
async def steward(club):
    role = club.server.create_role("Stewards")
    panel = await club.moderator.press(await club.moderator.use("setup"), "No games channel")
    await club.moderator.pick(panel, "Choose a role", role)
    return club.add_member("Steward", roles=[role])


async def config_of(club):
    return await servers.config(club.manager.reader, club.server.id)


async def test_pause_skip_take_back_and_end(club, steward):
    asha, bruno, _ = await club.begin()
    await steward.go(*THE_MATCH, "Pause it")
    assert (await club.table()).match.status is Status.PAUSED
    await steward.go(*THE_MATCH, "End the pause")
    await steward.go(*THE_MATCH, "Skip this turn", "Skip it")
    await club.tick()
    assert await club.awaited() is bruno
    await steward.go(*THE_MATCH, "Take back moves", "0: the start of the match", "Take them back")
    assert await club.awaited() is asha
    assert (await steward.go(*THE_MATCH, "Download it")).files
    await steward.go(*THE_MATCH, "End it", "End the match")
    assert (await club.table()).match.status is Status.ABANDONED


async def test_a_seat_is_given_to_a_person_or_a_computer_after_a_question(club, steward):
    _, bruno, chen = await club.begin()
    newcomer = club.members[3]
    who = await steward.go(*THE_MATCH, "Replace a player", "Bruno")
    question = await steward.pick(who, "Choose a person", newcomer)
    assert bruno.id in (await club.table()).match.people
    await steward.press(question, "Give the seat")
    await steward.go(*THE_MATCH, "Replace a player", "Asha", "A computer", "Give the seat")
    assert (await club.table()).match.people == [newcomer.id, chen.id]


async def test_a_question_that_the_match_has_overtaken_does_nothing(club, steward):
    await club.begin()
    await steward.go(*THE_MATCH, "Pause it")
    replace = await steward.go(*THE_MATCH, "Replace a player", "Bruno", "A computer")
    await steward.go(*THE_MATCH, "End the pause")
    await club.moderator.use("match skip")
    await club.tick()
    rewind = await steward.go(*THE_MATCH, "Take back moves", "0: the start of the match")
    await club.moderator.use("match replace", seat="Bruno", player=club.members[3])
    before = (await club.table()).match
    assert "has changed" in await steward.press(replace, "Give the seat")
    assert "has changed" in await steward.press(rewind, "Take them back")
    assert (await club.table()).match.position == before.position


async def test_a_match_is_moved_to_a_chosen_channel(club, steward):
    await club.begin()
    other = club.server.create_text_channel("other")
    await steward.pick(await steward.go(*THE_MATCH, "Move it"), "Choose a channel", other)
    assert (await club.table(other)).match.status is Status.RUNNING


async def test_every_button_refuses_an_ordinary_member(club, steward):
    asha, *_ = await club.begin()
    before = (await club.table()).match
    ours = {
        name for name, (_, handler) in BUTTONS.items() if handler.__module__ == moderate.__name__
    }
    ours |= {"new-league", "league-choice", "open-league", "server-settings", "set-up"}
    walk = Walk(club, asha, asha, [before.id])
    pressed = [answer async for _, answer in walk.buttons(club.channel, ours - {"move"})]
    assert len(pressed) > len(ours)
    assert [answer for answer in pressed if "Ask one of them" not in answer] == []
    panel = await steward.go(*THE_MATCH, "Move it")
    club.env.backend.edit_member(club.server.id, steward.id, {"role_ids": []})
    other = club.server.create_text_channel("other")
    assert "Manage Server" in await steward.pick(panel, "Choose a channel", other)
    assert (await club.table()).match == before


async def test_the_servers_settings_are_menus_and_each_change_is_posted(club, steward):
    panel = await steward.go("Moderate", "Server settings")
    for label in (
        "First reminder: after 6 hours",
        "Usual turn limit: 2 days",
        "A late turn: skip it",
    ):
        panel = await steward.press(panel, label)
        assert label in panel.chosen
        assert club.post.text.replace("*", "").splitlines()[1:] == [label]
    config = await config_of(club)
    assert (config.first_reminder, config.turn_limit) == (6 * HOUR, 2 * DAY)
    assert config.overdue is Overdue.SKIP
    for label in list(panel.options):
        assert label in (await steward.press(panel, label)).chosen


async def test_setup_is_done_by_menus_and_says_how_to_show_the_commands(club):
    admin, role = club.moderator, club.server.create_role("Stewards")
    lounge = club.server.create_text_channel("lounge")
    panel = await admin.pick(await admin.use("setup"), "Choose a channel", lounge)
    done = await admin.press(await admin.pick(panel, "Choose a role", role), "Moderators")
    config = await config_of(club)
    assert (config.hall_id, config.role_id, config.anyone_starts) == (lounge.id, role.id, False)
    assert "Integrations" in done
    assert "New game" in club.all_posts(lounge)[0].buttons


async def test_a_league_opens_in_the_hall_from_anywhere_with_only_its_name_typed(
    club, steward, hall
):
    staff = await channel_for(club, "staff", steward)
    form = await steward.go("Moderate", "New league", "Taj Mahal", at=staff)
    await steward.press(form, "Name it and open it", "Winter Cup")
    await club.tick()
    (league,) = await leagues.open_on_server(club.manager.reader, club.server.id)
    assert (league.name, league.channel_id, league.terms.table) == ("Winter Cup", hall.id, 4)
    assert {"clock=steady", "overdue=skip"} <= set(league.terms.options.split())
    assert "Winter Cup" in club.posts(hall)[-1]
    assert "Winter Cup" in await club.members[0].use("home")


async def test_a_new_league_shows_the_options_that_it_has_from_the_last(steward):
    await steward.go("Moderate", "New league", "Amyitis", "More options", "2 divisions")
    form = await steward.go("Moderate", "New league", "Taj Mahal")
    assert form.text.splitlines()[2:-1] == ["-# 2 divisions"]


@pytest.mark.parametrize("kind", ["Fixed schedule", "Tables by standing", "Knockout"])
async def test_every_entry_of_a_leagues_menus_can_be_chosen_and_opened(club, steward, kind):
    form = await steward.go("Moderate", "New league", "Botanical", kind)
    for label in list(form.options)[len(Format) :]:
        form = await steward.press(form, label)
        assert label in form.chosen
    more = await steward.press(form, "More options")
    for label in list(more.options):
        more = await steward.press(more, label)
        assert label in more.chosen
    await steward.press(await steward.press(more, "Done"), "Name it and open it", "Cup")
    (league,) = await leagues.open_on_server(club.manager.reader, club.server.id)
    assert (league.terms.full_at, league.terms.slow_after) == (24, 14 * DAY)
    await club.tick()
    assert "=" not in club.post.text, "no option is shown as it is typed"
    assert league.terms.season_break == 30 * DAY
    assert league.terms.divisions == (1 if kind == "Knockout" else 6)
    assert league.terms.rounds == (None if kind == "Knockout" else 10)
