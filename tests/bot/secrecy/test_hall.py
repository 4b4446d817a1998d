"""The hall hears only of matches that all its readers could view."""

from itertools import chain, combinations, product

import discord
import pytest

from bot.times.clock import DAY
from bot.ui.channels.audiences import all_may_view
from tests.bot.leagues.organiser import Season
from tests.bot.secrecy.places import BLIND, SIGHTED, channel_for, open_hall, play_out


async def test_a_free_seat_and_a_result_in_a_hidden_channel_are_not_posted(club):
    hall, den = await open_hall(club), await channel_for(club, "den", *club.members[:3])
    *_, chen = await club.begin(at=den)
    question = await chen.use("resign", den)
    await chen.press(question, list(question.buttons)[-1])
    await play_out(club, den)
    assert club.posts(hall) == []


async def test_a_hall_for_the_same_few_hears_of_it(club):
    hall, den = [await channel_for(club, name, *club.members[:3]) for name in ("hall", "den")]
    await club.moderator.use("match config", hall=hall)
    await club.begin(at=den)
    await play_out(club, den)
    assert "Look back" in club.posts(hall)[-1].buttons


@pytest.mark.parametrize("with_role", [False, True])
async def test_moderators_hear_that_a_private_match_is_held_up_but_not_which(club, with_role):
    hall, role = await open_hall(club), club.server.create_role("Mods")
    if with_role:
        await club.moderator.use("match config", role=role)
    asha, *_ = await club.begin(options="private=yes")
    thread = club.channel.threads[-1]
    await club.tick()
    club.env.inject_error(
        "POST", f"/channels/{thread.id}/messages", status=403, code=160005, times=None
    )
    await asha.use("play", thread, move="dive confirm")
    await club.wait(DAY / 24)
    (post,) = club.posts(hall)
    assert post.text.removeprefix(f"{role.mention} ") == (
        "A match is stuck. **Moderate** in /home tells which one, and why."
    )
    assert post.pings == ([role.id] if with_role else [])
    assert "The thread is locked" in await club.moderator.use("match list")


async def test_a_hidden_league_that_is_held_up_is_not_named(club):
    den = await channel_for(club, "den")
    club.env.backend.edit_guild(club.server.id, {"system_channel_id": club.channel.id})
    path = f"/channels/{den.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)
    await club.moderator.use("league create", den, game="pearls", name="Secret")
    await club.wait(DAY / 24)
    (post,) = club.posts()
    assert post.text == "A league cannot go on. Moderators can see which one, and why, from /home."
    assert post.pings == []
    await club.moderator.use("match config", language="de")
    await club.moderator.use("league resume", den)
    await club.wait(DAY / 24)
    assert "Liga" in club.post


async def test_news_of_a_table_goes_only_to_those_who_can_view_it(club):
    insider, outsider = club.members[:2]
    den = await channel_for(club, "den", insider)
    for member in (insider, outsider):
        await member.use("settings", dms=True)
        await club.run_sql(
            "INSERT INTO subscriptions VALUES (?, 'pearls', ?, NULL)", club.server.id, member.id
        )
    await club.moderator.use("match create", den, game="pearls")
    await club.tick()
    assert [any("A table has opened" in dm for dm in m.dms) for m in (insider, outsider)] == [
        True,
        False,
    ]


async def test_it_agrees_with_asking_about_every_possible_member(club):
    red, blue = club.server.create_role("Red"), club.server.create_role("Blue")
    held = chain.from_iterable(combinations([red, blue], count) for count in range(3))
    members = [club.add_member(f"Member {n}", roles=list(roles)) for n, roles in enumerate(held)]
    ids = []
    for number, rulings in enumerate(product([None, BLIND, SIGHTED], repeat=3)):
        holders = zip([club.server.default_role, red, blue], rulings, strict=True)
        overwrites = {holder: ruling for holder, ruling in holders if ruling}
        ids.append(club.server.create_text_channel(f"c{number}", overwrites=overwrites).id)
    await club.env.settle()
    server = club.bot.get_guild(club.server.id)
    people = [await server.fetch_member(member.id) for member in members]

    def viewers(channel_id):
        channel: discord.TextChannel = server.get_channel(channel_id)
        return {each.id for each in people if channel.permissions_for(each).view_channel}

    for hall_id, channel_id in product(ids, ids):
        expected = viewers(hall_id) <= viewers(channel_id)
        assert all_may_view(server.get_channel(hall_id), channel_id) == expected


async def test_one_member_who_is_barred_is_enough(club):
    hall = await open_hall(club)
    club.channel = club.server.create_text_channel("den", overwrites={club.members[3].actor: BLIND})
    await club.env.settle()
    await club.begin()
    await play_out(club, club.channel)
    assert club.posts(hall) == []


async def test_a_hidden_leagues_tables_stay_in_its_own_channel(club):
    players = club.members[:2]
    hall, den = await open_hall(club), await channel_for(club, "den", *players)
    await club.moderator.use("league create", den, game="pearls", name="Secret", table=2)
    for player in players:
        await player.use("league join", den)
    await club.moderator.use("league start", den)
    await Season(club).catch_up()
    assert (len(hall.threads), len(den.threads)) == (0, 1)
    assert club.posts(hall) == []


@pytest.mark.parametrize("options", ["clock=steady", "rated=yes"])
async def test_a_league_in_a_private_thread_has_private_tables_rated_only_if_asked(club, options):
    channel = club.bot.get_channel(club.channel.id)
    made = await channel.create_thread(name="cup", type=discord.ChannelType.private_thread)
    for each in (club.moderator, *club.members[:2]):
        await made.add_user(discord.Object(each.id))
    home = club.channel.threads[-1]
    await club.moderator.use(
        "league create", home, game="pearls", name="Cup", entrants=2, options=options
    )
    for member in club.members[:2]:
        await member.use("league join", home)
    await club.wait(3, step=1)
    table = club.channel.threads[-1]
    assert table.id != home.id
    assert club.bot.get_channel(table.id).is_private()
    assert (await club.table(table)).match.rated == (options == "rated=yes")
    assert "Pearls" not in await club.members[2].use("tables")
