"""Everyone to whom something is done hears of it once, with a button that works for them."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.notices.messages import Invitation, Message, Offer, Place, Urgency
from bot.storage import upkeep
from bot.times.clock import DAY, HOUR, MINUTE
from tests.bot.secrecy.places import open_hall


async def with_dms(*members):
    for member in members:
        await member.use("settings", dms=True)


def told(member, words):
    return [dm for dm in member.dms if words in dm]


async def test_a_player_whose_time_ran_out_hears_that_their_turn_was_played(club):
    asha = club.members[0]
    await with_dms(asha)
    await club.begin(options="limit=1d overdue=skip")
    await club.wait(DAY + 2 * HOUR)
    (dm,) = told(asha, "Your time ran out")
    assert "Pearls" in await asha.press(dm, "Play")


async def test_without_dms_a_skipped_player_is_mentioned(club):
    asha, *_ = await club.begin()
    await club.moderator.use("match skip")
    await club.tick()
    (post,) = [post for post in club.posts() if "A moderator skipped your turn" in post]
    assert (post.pings, post.silent) == ([asha.id], False)


async def test_both_players_hear_when_a_moderator_gives_a_seat_away(club):
    _, bruno, _, dana = club.members[:4]
    await with_dms(bruno, dana)
    await club.begin()
    await club.moderator.use("match replace", seat="Bruno", player=dana)
    await club.tick()
    (old,), (new,) = told(bruno, "gave your seat to"), told(dana, "gave you **Bruno**'s seat")
    assert "Pearls" in await bruno.press(old, "Board")
    assert {"Play", "Decline my seat"} <= set(new.buttons)


async def test_a_new_player_is_let_into_a_private_match(club):
    dana = club.members[3]
    await club.begin(options="private=yes")
    (thread,) = club.channel.threads
    await club.moderator.use("match replace", thread, seat="Bruno", player=dana)
    await club.tick()
    assert dana.id in club.env.backend.get_channel(thread.id).thread_members


async def test_those_whose_moves_a_moderator_takes_back_hear_of_it(club):
    asha, bruno, chen = club.members[:3]
    await with_dms(asha, bruno, chen)
    await club.begin()
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await club.moderator.use("match rewind", to=0)
    await club.tick()
    heard = [len(told(each, "took back your last move")) for each in (asha, bruno, chen)]
    assert heard == [0, 1, 0]  # Asha is called to her turn


@pytest.mark.parametrize("ended", [False, True])
async def test_news_of_a_lost_seat_offers_it_back_only_while_that_is_possible(club, ended):
    asha, bruno = club.members[:2]
    await with_dms(asha)
    await club.begin()
    await club.wait(7 * DAY + HOUR)
    await bruno.use("propose", what="replace")
    await club.wait(20 * HOUR)
    await asha.use("settings", quiet_hours="10-20")
    await club.wait(6 * HOUR)
    assert asha.id not in (await club.table()).match.people
    assert not told(asha, "lost your seat")
    if ended:
        await club.moderator.press(await club.moderator.use("match end"), "End the match")
    await club.wait(6 * HOUR)
    (dm,) = told(asha, "lost your seat")
    assert ("Take my seat back" in dm.buttons, "Look back" in dm.buttons) == (not ended, ended)


async def let_time_run_out(club, asha, bruno, times):
    for _ in range(times):
        await club.wait(DAY, step=6 * HOUR)
        await club.tick()
        if await club.awaited() is bruno and asha.id in (await club.table()).match.people:
            await bruno.type("dive confirm")


@pytest.mark.parametrize(("skips", "lost", "played"), [(2, 0, 1), (3, 1, 0)])
async def test_someone_who_is_away_hears_of_a_lost_seat_at_once_and_of_skips_once(
    club, skips, lost, played
):
    await with_dms(club.members[0])
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip holiday=none")
    await asha.use("away", until="10d")
    await let_time_run_out(club, asha, bruno, skips)
    assert len(told(asha, "lost your seat")) == lost
    assert not told(asha, "Your time ran out")
    await club.moderator.use("match pause")
    await club.wait(9 * DAY, step=DAY)
    assert len(told(asha, "Your time ran out")) == played


async def test_news_of_a_lost_seat_is_dropped_once_they_have_it_again(club):
    asha, bruno = club.members[:2]
    await with_dms(asha)
    await club.begin()
    await club.wait(7 * DAY + HOUR, step=DAY)
    await bruno.use("propose", what="replace")
    await club.wait(20 * HOUR)
    await asha.use("settings", quiet_hours="10-20")
    await club.wait(6 * HOUR)
    await club.moderator.use("match replace", seat="1", player=asha)
    await club.wait(6 * HOUR)
    assert asha.id in (await club.table()).match.people
    assert not told(asha, "lost your seat")


async def test_the_last_person_to_lose_a_seat_hears_that_they_count_as_having_left(club):
    asha, bruno = club.members[:2]
    await with_dms(asha, bruno)
    await club.begin(players=2, options="limit=1h overdue=skip")
    await club.wait(8 * HOUR, step=15 * MINUTE)
    (dm,) = told(bruno, "ended early")
    assert "You count as having left" in dm


@pytest.mark.parametrize("resumed", [False, True])
async def test_news_of_a_pause_is_dropped_if_it_is_over_by_morning(club, resumed):
    asha = club.members[0]
    await asha.use("settings", dms=True, quiet_hours="11-15")
    await club.begin()
    await club.wait(HOUR)
    await club.moderator.use("match pause")
    if resumed:
        await club.moderator.use("match resume")
    await club.wait(4 * HOUR)
    heard = [dm for dm in told(asha, "pauses the match") if "your turn" not in dm]
    assert len(heard) == (not resumed)


async def test_news_that_a_match_has_begun_is_dropped_if_it_has_ended_by_morning(club):
    bruno = club.members[1]
    await bruno.use("settings", dms=True, quiet_hours="11-15")
    await club.begin()
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    await club.wait(4 * HOUR)
    assert not told(bruno, "has begun")
    assert len(told(bruno, "ended early")) == 1


@pytest.mark.parametrize(("minutes", "dms"), [(14, 1), (17, 0)])
async def test_quiet_hours_do_not_silence_someone_who_has_just_pressed(club, minutes, dms):
    asha, bruno, _ = await club.begin()
    await bruno.use("settings", dms=True, quiet_hours="11-15")
    await bruno.use("board")
    await club.wait(minutes * MINUTE, step=MINUTE)
    await asha.type("dive confirm")
    await club.tick()
    assert len(told(bruno, "your turn")) == dms


def test_messages_queued_by_1_1_0_are_kept(tmp_path):
    released = Path(__file__).parents[2] / "releases" / "1.1.0" / "database.sqlite3.xz"
    (path := tmp_path / "old.sqlite3").write_bytes(lzma.decompress(released.read_bytes()))
    common = {"match_id": "m", "text": "Words", "about": None, "offer": None}
    old = [
        {"type": "whisper", "user_id": 7, "or_in_channel": False, "despite_absence": False},
        {"type": "whisper", "user_id": 7, "or_in_channel": True, "despite_absence": True},
        {"type": "note", "user_id": None, "others": [7], "offer": {"kind": "vote", "number": 2}},
        {"type": "note", "user_id": 7, "role_id": None, "for_moderators": True},
        {"type": "hall", "server_id": 5, "user_id": None, "offer": {"kind": "join", "number": 0}},
    ]
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO outbox (lane, nonce, created_at, body) VALUES ('x', 'x', 0, ?)",
            [[msgspec.json.encode(common | each).decode()] for each in old],
        )
    upkeep.migrate(path)
    with closing(sqlite3.connect(path)) as db:
        bodies = db.execute("SELECT body FROM outbox WHERE lane = 'x' ORDER BY id").fetchall()
    notices = [msgspec.json.decode(body, type=Message) for (body,) in bodies]
    assert {notice.text for notice in notices} == {"Words"}
    assert [(n.place, n.mentioned, n.urgency, n.offer) for n in notices] == [
        (Place.PRIVATE, [7], Urgency.LOW, None),
        (Place.PRIVATE, [7], Urgency.HIGH, None),
        (Place.CHANNEL, [7], Urgency.NORMAL, Offer(Invitation.VOTE, 2)),
        (Place.CHANNEL, [], Urgency.DUTY, Offer(Invitation.FIX)),
        (Place.HALL, [], Urgency.NORMAL, Offer(Invitation.JOIN)),
    ]


async def test_a_silent_player_whom_a_moderator_replaces_by_a_computer_can_return(club):
    asha = club.members[0]
    await with_dms(asha)
    await club.begin(options="limit=1h")
    await club.wait(2 * HOUR)
    await club.moderator.use("match replace", seat="Asha")
    await club.tick()
    await asha.press(*told(asha, "gave your seat to"), "Take my seat back")
    assert asha.id in (await club.table()).match.people


async def test_with_no_moderator_on_call_the_others_can_replace_someone_who_left_the_server(club):
    hall = await open_hall(club)
    asha, bruno, chen = club.members[:3]
    for member in (asha, bruno, chen):
        await member.use("seek", game="pearls", options="players=3 seating=listed")
    club.server.remove_member(asha.actor)
    await club.env.settle()
    await club.wait(2 * DAY)
    (report,) = [post for post in club.posts(hall.threads[0]) if "has left the server" in post]
    assert set(report.pings) == {bruno.id, chen.id}
    await bruno.press(report, "Propose a substitute")
    await club.wait(2 * DAY)
    assert asha.id not in (await club.table(hall.threads[0])).match.people
