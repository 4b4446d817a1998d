"""/home, the hall's standing post, /help, and which commands a member sees."""

import re

import discord
from discord import app_commands

from bot import languages
from bot.storage import servers
from bot.ui.commands import COMMANDS
from tests.bot.club import Screen
from tests.languages.pseudo import PSEUDO, accented
from tests.languages.source import marked, sources

HIDDEN = {"match", "league", "setup"}


def standing_posts(club, channel):
    return [post for post in club.all_posts(channel) if "Play board games here" in post]


async def test_it_leads_everywhere_and_only_a_moderator_is_offered_moderate(club):
    asha = club.members[0]
    home = await asha.use("home")
    assert {"New game", "My games", "Learn", "Leagues", "Settings"} <= set(home.buttons)
    assert set((await club.moderator.use("home")).buttons) - set(home.buttons) == {"Moderate"}
    for label in home.buttons:
        screen = await asha.go(label)
        assert screen.text != home.text, label
        assert "🏠 Home" in screen.buttons, label


async def test_leagues_offers_a_new_one_only_to_a_moderator(club):
    for _ in ("with no league", "with one"):
        assert "New league" not in (await club.members[0].go("Leagues")).buttons
        assert "Which game?" in await club.moderator.go("Leagues", "New league")
        await club.moderator.use("league create", game="pearls", name="Winter Cup")


async def test_a_turn_comes_first_even_from_a_dm(club):
    asha, bruno, _ = await club.begin()
    for at in (None, "dm"):
        home = await asha.use("home", at)
        assert next(iter(home.buttons)) == "Play Pearls"
        assert (await asha.press(home, "Play Pearls")).steps
    assert "No game is waiting for you" in await bruno.use("home")


async def test_a_vote_waits_for_those_who_have_not_answered(club):
    asha, bruno, _ = await club.begin()
    await asha.use("propose", what="pause")
    assert "See the vote" not in (await asha.use("home")).buttons
    await bruno.press(await bruno.go("See the vote"), "Agree")
    assert "See the vote" not in (await bruno.use("home")).buttons


async def test_it_offers_the_seat_in_this_channel_in_place_of_the_hidden_command(club):
    asha = club.members[0]
    await club.moderator.use("match create", game="pearls")
    assert "1 table has a free seat" in await asha.use("home")
    await asha.press(await asha.use("play"), "Join")
    assert (await club.table()).match.people == [asha.id]
    await club.members[1].go("Join")
    assert len((await club.table()).match.people) == 2


async def test_play_with_nothing_to_play_leads_home(club):
    asha = club.members[0]
    for at in (None, "dm"):
        assert (await asha.use("play", at)).buttons == (await asha.use("home", at)).buttons


async def test_a_hall_has_one_standing_post_which_wakes_nobody_and_outlasts_a_restart(club, hall):
    await club.moderator.use("setup", hall=hall)
    await club.restart()
    (post,) = standing_posts(club, hall)
    assert post.silent
    assert "Which game?" in await club.members[0].press(post, "New game")
    assert standing_posts(club, hall)[0].text == post.text


async def test_the_standing_post_follows_the_servers_language(club, hall, monkeypatch):
    monkeypatch.setitem(languages.INSTALLED, "de", PSEUDO)
    (before,) = standing_posts(club, hall)
    await club.moderator.press(
        await club.moderator.go("Moderate", "Server settings"),
        f"Language: {languages.own_name(PSEUDO)}",
    )
    assert accented("New game") in Screen(club, before.stored).buttons


async def test_setup_puts_back_a_standing_post_that_was_deleted(club, hall):
    (post,) = standing_posts(club, hall)
    await club.bot.get_channel(hall.id).get_partial_message(post.stored.id).delete()
    await club.moderator.use("setup", hall=hall)
    assert len(standing_posts(club, hall)) == 1


async def test_a_hall_of_an_earlier_release_gets_its_post_at_the_next_start(club):
    async with servers.editing(club.manager.database, club.server.id) as config:
        config.hall_id = club.channel.id
    await club.restart()
    assert len(standing_posts(club, club.channel)) == 1


async def test_in_a_forum_it_shares_a_post_with_the_news(club):
    forum = club.server.create_forum_channel("tables")
    await club.moderator.use("setup", hall=forum)
    await club.moderator.use("setup", hall=forum)
    (thread,) = forum.threads
    assert len(standing_posts(club, thread)) == 1
    assert (await servers.config(club.manager.reader, club.server.id)).news_id == thread.id


async def test_news_that_pushes_the_standing_post_up_has_a_way_home(club, hall):
    await club.members[0].go("New game", "Pearls", "Create a table")
    await club.tick()
    assert "New game" in (await club.members[1].press(club.posts(hall)[-1], "🏠 Home")).buttons


async def test_help_names_five_commands(club):
    page = await club.members[0].use("help")
    assert re.findall(r"</(\w+):", page.markup) == ["home", "play", "learn", "away", "settings"]


def test_a_member_sees_at_most_27_commands():
    hidden = [each for each in COMMANDS if each.default_permissions]
    assert {each.name for each in hidden} == HIDDEN
    assert all(
        each.default_permissions == discord.Permissions(manage_guild=True) for each in hidden
    )
    shown = [each for each in COMMANDS if each not in hidden]
    assert all(isinstance(each, app_commands.Command) for each in shown)
    assert len(shown) <= 27


def test_no_message_sends_anyone_to_a_command_that_they_may_not_have():
    named = re.compile(rf"(?<!\w)/({'|'.join(HIDDEN)})\b")
    assert not [
        f"{name}:{call.lineno}"
        for name, tree in sources("bot")
        for call in marked(tree)
        if any(named.search(str(getattr(arg, "value", ""))) for arg in call.args)
    ]
