"""/games, /resign, /stats, /replay, /privacy and players' own text."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.times.clock import DAY, HOUR
from tests.bot.secrecy.places import play_out


async def asha_wins(club):
    """She alone sells anything."""
    asha = club.members[0]
    if await club.awaited() is asha:
        sale = next(iter((await asha.use("play")).steps))
        await asha.type(f"{sale} confirm")
    while member := await club.awaited():
        await member.type("dive confirm")


async def test_games_lists_every_server_with_those_that_wait_for_me_first(club):
    asha, bruno, _ = await club.begin()
    assert "no match" in await club.members[4].use("games")
    far = club.env.create_guild("Far away")
    channel = far.create_text_channel("far")
    there = [far.add_member(member.actor.user) for member in (asha, bruno)]
    club.clock.time += DAY
    owner = far.add_member(far.owner)
    await owner.slash(
        channel,
        "match create",
        game="pearls",
        player1=there[1],
        player2=there[0],
        options="seating=listed",
    )
    games = await bruno.use("games", "dm")
    _, first, second = games.text.splitlines()
    assert f"▶️ [Pearls](https://discord.com/channels/{far.id}/{channel.id}/" in first
    assert "Waiting for **you**" in first
    assert "Waiting for **Asha**" in second
    assert "dive" in (await bruno.press(games, "1. Play Pearls")).steps
    assert "Your turn is saved" in await bruno.use("play", "dm", move="dive confirm")


async def test_a_finished_match_changes_records_and_ratings(club):
    asha, bruno, chen = await club.begin()
    await asha_wins(club)
    assert "🏆 **Asha** wins!" in club.post
    stats = await bruno.use("stats")
    assert "won 0 of 1" in stats.text.splitlines()[1]
    assert "1. **Asha**" in stats
    assert (
        "won 1 of 1" in (await chen.use("stats", player=asha, game="pearls")).text.splitlines()[1]
    )
    mu = dict(await club.run_sql("SELECT user_id, mu FROM ratings"))
    assert mu[asha.id] > 25 > mu[bruno.id] == mu[chen.id]


async def test_a_player_resigns_a_computer_takes_over_and_they_come_last(club):
    asha, bruno, chen = await club.begin()
    sale = next(iter((await asha.use("play")).steps))
    await asha.type(f"{sale} confirm")
    asking = await asha.use("resign")
    assert "last place" in asking
    assert asha.id in (await club.table()).match.people
    await asha.press(asking, "Resign")
    assert "A computer plays the seat" in club.post
    await asha_wins(club)
    assert "Rematch" in club.post.buttons
    mu = dict(await club.run_sql("SELECT user_id, mu FROM ratings"))
    assert mu[asha.id] < min(mu[bruno.id], mu[chen.id])
    assert "won 0 of 1" in await asha.use("stats")


async def test_a_match_that_starts_with_a_computer_is_not_rated(club):
    asha, _ = await club.begin(players=2, options="computers=1")
    await asha_wins(club)
    assert "unrated, won" in await asha.use("stats")


async def test_the_last_post_of_a_match_with_no_result_names_its_leavers(club):
    await club.begin(players=2, options="limit=1h overdue=skip")
    await club.wait(8 * HOUR, step=HOUR / 4)
    assert "Nobody is left to play" in club.post
    assert "with no winner" in club.post
    assert "**Asha** left" in club.post
    assert "**Bruno** left" in club.post


async def test_the_last_post_of_a_match_that_a_moderator_ends_says_that_nobody_won(club):
    await club.begin(players=2)
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "with no winner" in club.post


async def test_the_last_post_has_a_chart_of_the_scores(club):
    await club.begin(players=2)
    await play_out(club, club.channel)
    assert club.post.alts[1].startswith("A chart")


async def test_a_match_that_ends_before_anyone_scores_has_no_chart(club):
    asha, bruno = await club.begin(players=2)
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await bruno.press(await bruno.use("resign"), "Resign")
    assert "**Asha** wins!" in club.post
    assert not any(alt.startswith("A chart") for alt in club.post.alts)


async def test_a_replay_steps_through_positions_and_a_finished_match_is_animated(club):
    asha, bruno, _ = await club.begin()
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await club.moderator.use("match rewind")
    replay = await asha.use("replay")
    assert "9 pearls left" in replay
    replay = await asha.press(replay, "Latest")
    assert "8 pearls left" in replay
    assert "Watch it all" not in replay.buttons
    assert "9 pearls left" in await asha.press(replay, "‹ Back")

    await asha_wins(club)
    film = await asha.press(await asha.press(club.post, "Replay"), "Watch it all")
    assert Image.open(BytesIO(film.files[0])).n_frames == 10  # the deal and nine dives


async def test_a_player_can_have_a_copy_of_their_data_and_be_forgotten(club):
    asha, *_ = await club.begin()
    await asha_wins(club)
    await club.begin()
    await asha.use("settings", time_zone="Tokyo")
    await asha.use("notes", text="my plan")
    (copy,) = (await asha.press(await asha.use("privacy"), "Send me a copy")).files
    held = json.loads(copy)
    assert held["settings"]["zone"] == "Asia/Tokyo"
    assert sorted(match["seat"]["notes"] for match in held["matches"]) == ["", "my plan"]
    assert held["ratings"][0]["won"] == 1

    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    tables = await club.run_sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    everything = str([await club.run_sql(f"SELECT * FROM {name}") for (name,) in tables]).lower()
    assert not [
        trace for trace in (str(asha.id), "asha", "my plan", "tokyo") if trace in everything
    ]
    await asha_wins(club)
    assert "Rematch" in club.post.buttons


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@&1> **big** ||hid||", r"\<@" + "\u200b" + r"&1\> \*\*big\*\* \|\|hid\|\|"),
        ("[a](https://x.example)", r"\[a\](https:" + "\u200b//x.example)"),
        ("# `x` {1}", r"\# \`x\` {1}"),
        ("\u202eevil", "evil"),
        ("مرحبا", "\u2068مرحبا\u2069"),
        ("🎲🎲", "🎲🎲"),
        ("'); DROP TABLE log;--", "'); DROP TABLE log;--"),
    ],
)
async def test_names_and_notes_stay_text(club, name, shown):
    odd, bruno = club.add_member(name, "account"), club.members[1]
    await club.begin(players=[odd, bruno])
    assert shown in await odd.use("notes", text=name)
    await odd.type("dive confirm")
    assert f"**{shown}** dives." in club.post
    assert club.post.pings == [bruno.id]
    assert not club.post.stored.mention_everyone
    assert f"**{shown}**: 0 points" in await bruno.use("board", text=True)
    assert club.post.files


async def test_what_cannot_be_undone_is_never_a_questions_first_answer(club):
    asha, *_ = await club.begin()
    await asha.type("dive confirm")
    assert list((await asha.use("resign")).buttons) == ["Keep playing", "Resign"]
    assert list((await club.moderator.use("match end")).buttons) == ["Keep it", "End the match"]


async def test_a_name_that_the_font_cannot_draw_is_drawn_as_the_account_name(club):
    boards = []
    for name in ("مرحبا", "🎲", "account"):
        club.channel = club.server.create_text_channel(f"table-{len(boards)}")
        await club.begin(players=[club.add_member(name, "account"), club.members[1]])
        boards.append(club.post.files)
    assert boards[0] == boards[1] == boards[2]
