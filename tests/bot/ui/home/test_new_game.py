"""New game, by its menus alone."""

import pytest

from bot.matches.waits.clocks import PRESETS
from bot.model.match import Overdue, Status
from bot.storage import matches
from bot.times.clock import DAY
from rules import GAMES
from rules.levels import Level
from tests.bot.secrecy.places import channel_for

PEOPLE = "Choose the people"


async def opened(club):
    found = await matches.open_on_server(club.manager.reader, club.server.id)
    return sorted(found, key=lambda match: match.channel_id)


@pytest.mark.parametrize("key", GAMES)
async def test_three_presses_open_a_steady_table_in_the_hall(club, hall, key):
    asha = club.members[0]
    screen = club.all_posts(hall)[-1]
    for label in ("New game", GAMES[key].title, "Create a table"):
        screen = await asha.press(screen, label)
    (match,) = await opened(club)
    assert (match.game, match.size, match.people, match.parent_id) == (key, 3, [asha.id], hall.id)
    assert (match.bank, match.overdue) == (PRESETS["steady"], Overdue.SKIP)
    assert match.fit_for_rating
    assert f"<#{match.channel_id}>" in screen


async def test_it_remembers_last_time_but_not_the_name(club, hall):
    asha = club.members[0]
    more = await asha.go("New game", "Amyitis", "2 players", "3 days for each turn", "More options")
    form = await asha.press(
        await asha.press(more, "Not rated, with hints"), "Name the match", "Tuesday"
    )
    await asha.press(form, "Create a table")
    await club.restart()
    again = await asha.go("New game", "Amyitis")
    assert again.chosen == ["Against anyone", "2 players", "3 days for each turn"]
    assert "You are already waiting" in again
    await asha.press(again, "Create another table")
    first, second = await opened(club)
    assert (first.name, second.name) == ("Tuesday", "")
    for match in (first, second):
        assert (match.size, match.bank, match.turn_limit, match.hints) == (2, None, 3 * DAY, True)
    assert "3 players" in (await asha.go("New game", "Taj Mahal")).chosen
    assert "Steady pace" in (await club.members[1].go("New game", "Amyitis")).chosen


@pytest.mark.parametrize("against", ["Against anyone", "Against computers"])
@pytest.mark.parametrize("key", GAMES)
async def test_every_entry_of_every_menu_can_be_chosen_and_opened(club, hall, key, against):
    asha = club.members[0]
    form = await asha.go("New game", GAMES[key].title, against)
    for label in [each for each in form.options if not each.startswith("Against")]:
        form = await asha.press(form, label)
        assert label in form.chosen
    more = await asha.press(form, "More options")
    for label in list(more.options):
        select, _ = more.options[label]
        assert all(option["description"] for option in select["options"]), "each is explained"
        more = await asha.press(more, label)
        assert label in more.chosen
    form = await asha.press(more, "Done")
    await asha.press(form, "Start" if "Start" in form.buttons else "Create a table")
    (match,) = await opened(club)
    assert match.options == {option.key: option.values[-1] for option in GAMES[key].options}


async def test_a_fitting_table_is_offered_before_a_new_one(club, hall):
    asha, bruno, chen, *_ = club.members
    await asha.go("New game", "Amyitis", "2 players", "Create a table")
    assert "Join this table" not in (await chen.go("New game", "Amyitis", "Fast pace")).buttons
    assert "Join this table" not in (await bruno.go("New game", "Botanical")).buttons
    form = await bruno.go("New game", "Amyitis")
    assert list(form.buttons)[:2] == ["Join this table", "Create another table"]
    await bruno.press(form, "Join this table")
    (match,) = await opened(club)
    assert (match.status, set(match.people)) == (Status.RUNNING, {asha.id, bruno.id})


async def test_chosen_people_are_invited_and_their_seats_are_kept(club, hall):
    asha, bruno, chen, stranger, *_ = club.members
    form = await asha.go("New game", "Taj Mahal", "Against people I choose")
    question = await asha.pick(form, PEOPLE, bruno, chen)
    assert not await opened(club)
    await club.restart()
    await asha.press(question, "Invite them")
    await club.tick()
    (thread,) = hall.threads
    assert {bruno.id, chen.id} <= {user for post in club.posts(thread) for user in post.pings}
    assert "kept for people who are invited" in await stranger.press(club.posts(thread)[0], "Join")
    for invited in (bruno, chen):
        assert "You are invited" in await invited.use("home")
        await invited.go("Join")
    (match,) = await opened(club)
    assert (match.status, match.rated) == (Status.RUNNING, True)


@pytest.mark.parametrize(("label", "seats"), [("Add a computer", 3), ("Let anyone join", 2)])
async def test_two_for_taj_mahal_are_offered_a_computer(club, hall, label, seats):
    asha, bruno, *_ = club.members
    form = await asha.go("New game", "Taj Mahal", "Against people I choose")
    question = await asha.pick(form, PEOPLE, bruno)
    assert "needs 1 more player" in question
    await asha.press(question, label)
    await bruno.go("Join")
    (match,) = await opened(club)
    assert (len(match.players), match.dealt, match.size) == (seats, seats == 3, 3)


async def test_nobody_is_invited_who_could_not_play(club):
    asha, bruno, outsider, *_ = club.members
    den = await channel_for(club, "den", asha, bruno)
    await club.moderator.use("setup", hall=den)
    form = await asha.go("New game", "Amyitis", "Against people I choose")
    assert "can't view" in await asha.pick(form, PEOPLE, outsider)
    assert "one other person" in await asha.pick(form, PEOPLE, asha)
    question = await asha.pick(form, PEOPLE, bruno)
    club.server.remove_member(bruno.actor)
    assert "not on this server" in await asha.press(question, "Invite them")
    assert not await opened(club)


async def test_against_computers_starts_at_once_even_in_a_dm(club):
    asha = club.members[0]
    begun = await asha.go("New game", "Amyitis", "Easy computers", "Start", at="dm")
    (match,) = await matches.played_by(club.manager.reader, asha.id)
    assert (match.practice, match.server_id, match.timed) == (True, None, False)
    assert [p.holder.level for p in match.players if p.is_computer] == [Level.EASY] * 2
    assert "has begun in our DM" in begun
    assert begun.steps or "It is a computer's turn" in begun, "it is the panel itself"


async def test_with_no_hall_a_member_is_offered_only_computers(club):
    form = await club.members[0].go("New game", "Amyitis")
    assert "ask a moderator" in form
    assert not [label for label in form.options if label.startswith("Against")]
    await club.moderator.use("match config", practice=False)
    assert "Only moderators" in await club.members[0].go("New game")


async def test_only_those_who_may_start_matches_can_seat_others(club, hall):
    asha, bruno, *_ = club.members
    assert "Seat other people" not in (await asha.go("New game", "Amyitis")).options
    await club.moderator.use("match config", starters="anyone")
    form = await asha.go("New game", "Amyitis", "Seat other people")
    question = await asha.pick(form, PEOPLE, bruno, club.members[2])
    await club.moderator.use("match config", starters="moderators")
    assert "out of date" in await asha.press(question, "Start")

    form = await club.moderator.go("New game", "Amyitis", "Seat other people")
    await club.moderator.press(await club.moderator.pick(form, PEOPLE, asha, bruno), "Start")
    (match,) = await opened(club)
    assert (match.dealt, [player.unasked for player in match.players]) == (True, [True, True])


async def test_a_double_tap_or_an_older_panel_opens_nothing(club, hall):
    asha = club.members[0]
    older = await asha.go("New game", "Amyitis")
    form = await asha.go("New game", "Amyitis", "Fast pace")
    assert "out of date" in await asha.press(older, "Create a table")
    second_tap = await club.as_it_was(form)
    await asha.press(form, "Create a table")
    assert "out of date" in await asha.press(second_tap, "Create a table")
    assert len(await opened(club)) == 1


async def test_a_member_hosts_at_most_five_tables(club, hall):
    asha = club.members[0]
    await asha.go("New game", "Amyitis", "Create a table")
    for _ in range(5):
        answer = await asha.go("New game", "Amyitis", "Create another table")
    assert "which is the limit" in answer
    assert len(await opened(club)) == 5
