"""Lobbies, options, threads, practice and rematches."""

import discord
import pytest

from bot.actions import create
from tests.bot.club import seeded


async def finish(club, channel=None):
    while member := await club.awaited(channel):
        await member.use("play", channel, move="dive confirm")


async def test_anyone_may_join_or_leave_a_lobby_but_only_a_moderator_starts_it(club):
    asha, bruno, chen, dalia, _ = club.members
    assert "That is for moderators" in await asha.use("match create", game="pearls")
    await club.moderator.use("match create", game="pearls")
    await asha.press(club.post, "Join")
    sheet = club.post
    assert "you already have yours" in await asha.press(club.post, "Join")
    assert "is for 2 or 3 players, not 1" in await club.moderator.press(club.post, "Start")
    await bruno.press(club.post, "Join")
    await chen.press(club.post, "Join")
    assert "the table is full" in await dalia.press(sheet, "Join")
    await bruno.press(sheet, "Leave")
    lobby, full = club.posts()
    assert full.pings == [club.moderator.id]
    assert ("**Asha**" in lobby, "**Bruno**" in lobby, lobby.pings) == (True, False, [])
    assert "That is for moderators" in await asha.press(lobby, "Start")
    assert "hasn't started" in await asha.use("play")
    assert "hasn't started" in await asha.use("board")

    assert "has begun" in await club.moderator.use("match start")
    assert set((await club.table()).match.people) == {asha.id, chen.id}
    assert "already started" in await dalia.press(await club.as_it_was(lobby), "Join")


async def test_a_lobby_can_seat_a_computer_and_is_then_unrated(club):
    asha, bruno, *_ = club.members
    await club.moderator.use("match create", game="pearls")
    await asha.press(club.post, "Join")
    assert "You haven't joined" in await bruno.press(club.post, "Add a computer")
    await asha.press(club.post, "Add a computer")
    await club.moderator.press(club.post, "Add a computer")
    await asha.press(club.posts()[0], "Remove a computer")
    assert "🤖 Computer 1" in club.posts()[0]
    assert "Computer 2" not in club.posts()[0]
    await club.moderator.press(club.post, "Start")
    assert "Not rated" in club.post
    assert club.post.pings == [asha.id]


async def test_a_channel_holds_one_match_and_a_thread_another(club):
    asha, bruno, _ = await club.begin()
    assert "already has a match" in await club.moderator.use("match create", game="pearls")
    await club.begin(players=2, thread=True)
    (thread,) = club.channel.threads
    assert thread.name == "Pearls: Asha and Bruno"
    await asha.use("play", thread, move="dive confirm")
    assert await club.awaited(thread) is bruno
    assert await club.awaited() is asha


async def test_seating_is_random_unless_listed(club):
    orders = set()
    for seed in "abcdef":
        club.channel = club.server.create_text_channel(seed)
        named = {f"player{n}": member for n, member in enumerate(club.members[:3], 1)}
        with seeded(seed):
            await club.moderator.use("match create", game="pearls", **named)
        orders.add(tuple((await club.table()).match.people))
    assert len(orders) > 1


@pytest.mark.parametrize(
    ("given", "explanation"),
    [
        ({"game": "chess"}, "Choose Taj Mahal"),
        ({"options": "colour=red"}, "Pearls's options are `players`"),
        ({"options": "seating=clockwise"}, "`seating` can be `random` or `listed`"),
        ({"options": "fast"}, "name=value"),
        ({"options": "limit=soon"}, "such as `36h`"),
        ({"options": "computers=2"}, "seats 3 at most"),
        ({"game": "taj-mahal"}, "3, 4 or 5 players, not 2"),
    ],
)
async def test_a_bad_request_names_the_cause_and_makes_no_thread(club, given, explanation):
    asha, bruno, *_ = club.members
    options = {"game": "pearls", "player1": asha, "player2": bruno, "thread": True} | given
    assert explanation in await club.moderator.use("match create", **options)
    assert club.channel.threads == []


async def test_options_are_offered_one_after_another(club):
    async def offers(typed):
        return list(
            await club.moderator.suggestions("match create", "options", typed, game="pearls")
        )

    assert {"players=2", "clock=fast", "overdue=skip"} <= set(await offers(""))
    assert await offers("seat") == ["seating=random", "seating=listed"]
    assert await offers("seating=listed ov") == [
        "seating=listed overdue=call",
        "seating=listed overdue=skip",
    ]
    assert await club.moderator.suggestions("match create", "game", "TAJ") == {
        "taj-mahal": "Taj Mahal"
    }


async def test_a_missing_permission_is_named(club):
    bare = {club.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.server.create_text_channel("bare", overwrites=bare)
    assert "I need **Attach Files**" in await club.moderator.use(
        "match create", channel, game="pearls"
    )


async def test_a_server_has_a_limit_on_open_matches(club, monkeypatch):
    monkeypatch.setattr(create, "MOST_OPEN_MATCHES", 1)
    await club.begin()
    assert "the limit" in await club.moderator.use("match create", game="pearls", thread=True)


async def test_anyone_can_practise_in_a_thread_or_a_dm_unless_the_server_says_no(club):
    asha = club.members[0]
    assert "has begun" in await asha.use("practice", game="pearls")
    await finish(club, club.channel.threads[0])
    assert "No finished match yet" in await asha.use("stats")

    await club.moderator.use("match config", practice=False)
    assert "switched practice matches off" in await asha.use("practice", game="pearls")
    assert "has begun in our DM" in await asha.use("practice", "dm", game="pearls")
    assert "Your turn is saved" in await asha.press(
        await asha.press(asha.dms[-1], "Play"), "🔒 Dive"
    )
    assert "**Computer 1**" in asha.dms[-1]
    await asha.press(await asha.use("resign", "dm"), "Resign")
    assert "Nobody is left to play" in asha.dms[-1]


async def test_any_player_can_propose_a_rematch(club):
    _, bruno, _ = await club.begin(options="limit=2d")
    await finish(club)
    last = club.post
    assert "for those who played" in await club.members[4].press(last, "Rematch")
    await bruno.press(last, "Rematch")
    lobby = club.posts()[-2]
    assert "Rematch" in lobby
    assert "Each turn can take 2 days" in lobby
    assert (await club.table()).match.people == [bruno.id]
    await bruno.press(lobby, "Leave")
    assert "This table has closed" in club.posts()[-2]


async def test_a_full_rematch_that_no_member_may_start_calls_whoever_started_the_last(club):
    first, *others = await club.begin()
    await finish(club)
    last = club.post
    for player in (first, *others):
        await player.press(last, "Rematch")
    assert not (await club.table()).match.dealt
    [call] = [post for post in club.posts() if "This table is full" in post]
    assert club.moderator.mention in call
    await club.moderator.press(call, "Start")
    assert (await club.table()).match.dealt


async def test_one_user_cannot_fill_the_server_with_practice(club):
    for _ in range(5):
        await club.members[0].use("practice", game="pearls")
    assert "which is the limit" in await club.members[0].use("practice", game="pearls")
