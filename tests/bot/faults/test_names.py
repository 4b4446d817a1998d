"""A person is who they are."""

import lzma
from pathlib import Path

import pytest

from bot.actions import archive
from tests.bot.ui.test_life_around_a_match import asha_wins


def rename(club, member, nickname):
    club.env.backend.edit_member(club.server.id, member.id, {"nick": nickname})


@pytest.mark.parametrize("how", ["resigns", "is replaced"])
async def test_history_keeps_the_name_of_whoever_made_the_move(club, how):
    asha, bruno, chen = await club.begin()
    await asha.type("dive confirm")
    for _ in (bruno, chen, asha):
        await club.moderator.use("match skip")
    if how == "resigns":
        await asha.press(await asha.use("resign"), "Resign")
    else:
        await club.moderator.use("match replace", seat="Asha", player=club.members[3])
    for seen in (await chen.use("log"), await chen.use("play")):
        assert "**Asha** dives." in seen
        assert "skips **Asha**" in seen
    replay = await chen.use("replay", entry=1)
    assert "**Asha** dives." in replay
    assert "Asha: 0 points" in replay.alts[0]


async def test_a_match_stored_by_1_0_0_gets_its_true_history_back(club):
    """In it Asha resigned at entry 7, and Bruno's seat went to Dalia at entry 14."""
    export = Path(__file__).with_name("seats-changed-under-1.0.0.json.xz").read_bytes()
    await archive.restore(
        club.manager, lzma.decompress(export).decode(), channel_id=club.channel.id
    )
    # 1.0.0 did not keep the name of someone who had left.
    movers = {2: "A former player (seat 1)", 9: "Computer 1", 10: "A former player", 18: "Dalia"}
    for entry, mover in movers.items():
        assert f"**{mover}** hires" in await club.members[2].use("replay", entry=entry)


async def test_a_seat_is_found_by_its_whole_name_and_a_doubt_is_asked_about(club):
    bob, bob_eu, two = (club.add_member(n, f"user{len(n)}") for n in ("Bob", "Bob [EU]", "1"))
    await club.begin(players=[bob, bob_eu, two])
    assert "`#1` for **Bob** or `#3` for **1**" in await club.moderator.use(
        "match replace", seat="1"
    )
    assert list(await club.moderator.suggestions("match replace", "seat", "")) == ["#1", "2", "3"]
    await club.moderator.use("match replace", seat="Bob [EU]")
    assert (await club.table()).match.people == [bob.id, two.id]
    await club.moderator.use("match replace", seat="#1 [Bob]")
    assert (await club.table()).match.people == [two.id]


async def test_a_new_nickname_shows_from_the_next_press_but_not_from_a_dm(club):
    asha, bruno, _ = await club.begin()
    await asha_wins(club)
    await club.begin()
    rename(club, asha, "Ash")
    await asha.press(club.post, "Board")
    await asha.use("games", "dm")
    assert "Waiting for **Ash**" in await bruno.use("board")
    assert "1. **Ash**" in await bruno.use("stats")


async def test_two_players_of_one_name_are_told_apart(club):
    first, second = club.add_member("Bob", "bob_a"), club.add_member("Bob", "bob2")
    await club.begin(players=[first, second])
    await first.type("dive confirm")
    assert r"**Bob (bob\_a)** dives." in club.post
    assert "Waiting for **Bob (bob2)**" in await first.use("board")


async def test_a_forgotten_player_is_shown_as_someone(club):
    asha, bruno, _ = await club.begin()
    await asha_wins(club)
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    board = await bruno.press(await bruno.use("board"), "Scores")
    assert "*Someone*" in board
    assert "🤖" not in board


async def test_only_someone_who_is_being_pinged_is_mentioned(club):
    asha, bruno = club.members[:2]
    await club.moderator.use("match create", game="pearls", options="seating=listed")
    for member in (asha, bruno):
        await member.press(club.post, "Join")
    seen = [club.post]
    await club.moderator.use("match start")
    await club.moderator.use("match pause")
    await club.moderator.use("match resume")
    await bruno.use("away", until="3d")
    seen += [await bruno.use(command) for command in ("board", "games", "log", "play")]
    await asha_wins(club)
    for screen in (*seen, await bruno.use("stats"), *club.posts()):
        assert screen.text.count("<@") <= len(screen.pings), screen
