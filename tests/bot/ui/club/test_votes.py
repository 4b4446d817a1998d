"""/propose and /nudge."""

from bot.matches.waits import timer
from bot.model.match import Status
from bot.times.clock import DAY, HOUR, WEEK


async def propose(club, member, what, **more):
    """Returns the post that asks the others."""
    assert "proposes" in await member.use("propose", what=what, **more)
    return next(post for post in reversed(club.posts()) if "Agree" in post.buttons)


async def status(club):
    return (await club.table()).match.status


async def test_a_take_back_carries_when_all_agree_and_survives_a_restart(club):
    asha, bruno, chen = await club.begin()
    await asha.type("dive confirm")
    asked = await propose(club, asha, "takeback")
    assert set(asked.pings) == {bruno.id, chen.id}
    assert "A draw or a roll is undone" in asked
    assert "no seat" in await club.members[3].press(asked, "Agree")
    await bruno.press(asked, "Agree")
    assert "votes once" in await bruno.press(asked, "Refuse")
    assert "votes once" in await asha.press(asked, "Agree")
    assert await club.awaited() is bruno
    await club.restart()
    await chen.press(asked, "Agree")
    assert await club.awaited() is asha
    assert len((await club.table()).state.hands[0]) == 1
    log = await asha.use("log")
    assert "proposes to take back" in log
    assert "last turn is taken back" in log


async def test_a_take_back_foretells_nothing(club):
    """Were the stream of chance kept, the same draw would come every time."""
    asha, bruno = await club.begin(players=2)
    drawn = set()
    for _ in range(6):
        await asha.type("dive confirm")
        drawn.add((await club.table()).state.hands[0][-1])
        await bruno.press(await propose(club, asha, "takeback"), "Agree")
    assert len(drawn) > 1


async def test_one_refusal_ends_it_and_it_cannot_be_used_to_nag(club):
    asha, bruno, chen = await club.begin()
    asked = await propose(club, asha, "abandon")
    assert "still deciding" in await bruno.use("propose", what="pause")
    await chen.press(asked, "Refuse")
    assert "closed" in await bruno.press(asked, "Agree")
    assert "not long ago" in await asha.use("propose", what="abandon")
    await club.wait(DAY)
    asked = await propose(club, asha, "abandon")
    for member in (bruno, chen):
        await member.press(asked, "Agree")
    assert await status(club) is Status.ABANDONED


async def test_a_proposal_lapses_when_play_moves_on_or_nobody_answers(club):
    asha, bruno = await club.begin(players=2)
    await asha.type("dive confirm")
    asked = await propose(club, asha, "takeback")
    await bruno.type("dive confirm")
    assert "closed" in await bruno.press(asked, "Agree")
    assert "Someone has moved since" in await asha.use("log")
    await propose(club, asha, "pause")
    await club.wait(3 * DAY, step=6 * HOUR)
    assert "Not everyone answered" in await asha.use("log")


async def test_an_open_proposal_stops_no_clock(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    await propose(club, asha, "pause")
    await club.wait(DAY + HOUR)
    assert await club.awaited() is bruno


async def test_a_voted_pause_ends_by_itself_or_by_vote(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    await bruno.press(await propose(club, asha, "pause", length="2d"), "Agree")
    await club.wait(2 * DAY - HOUR)
    assert await status(club) is Status.PAUSED
    await club.wait(HOUR)
    assert await status(club) is Status.RUNNING
    assert await club.awaited() is asha
    await bruno.press(await propose(club, asha, "pause"), "Agree")
    await asha.press(await propose(club, bruno, "resume"), "Agree")
    assert await status(club) is Status.RUNNING


async def test_the_table_cannot_undo_a_moderators_pause(club):
    asha, _ = await club.begin(players=2)
    await club.moderator.use("match pause")
    assert "only a moderator can end" in await asha.use("propose", what="resume")


async def test_more_time_moves_the_deadline_by_that_much(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    due = timer.deadline(await club.table())
    await club.wait(20 * HOUR)
    assert "2 weeks" in await asha.use("propose", what="extend", length="3w")
    await bruno.press(await propose(club, asha, "extend", length="2d"), "Agree")
    assert timer.deadline(await club.table()) == due + 2 * DAY


async def test_replacing_needs_a_week_of_silence_and_warns_first(club, hall):
    asha, bruno, chen = await club.begin()
    await club.wait(WEEK - HOUR, step=6 * HOUR)
    assert "takes a week" in await bruno.use("propose", what="replace")
    await club.wait(HOUR)
    asked = await propose(club, bruno, "replace")
    assert any(post.pings == [asha.id] and "lose your seat" in post for post in club.posts())
    assert "no vote" in await asha.press(asked, "Refuse")
    await chen.press(asked, "Agree")
    await club.wait(DAY - HOUR)
    assert await club.awaited() is asha
    await club.wait(HOUR)
    assert asha.id not in (await club.table()).match.people
    wanted = club.posts(hall)[-1]
    await club.members[3].press(wanted, next(iter(wanted.buttons)))
    assert (await club.table()).match.players[0].user_id == club.members[3].id


async def test_a_warned_player_keeps_the_seat_by_moving(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    await club.wait(DAY + HOUR)
    await bruno.use("propose", what="replace")
    await asha.type("dive confirm")
    await club.wait(2 * DAY, step=6 * HOUR)
    assert asha.id in (await club.table()).match.people


async def test_in_practice_a_take_back_is_free(club):
    asha = club.members[0]
    await asha.use("practice", "dm", game="pearls", options="seating=listed")
    await asha.use("play", "dm", move="dive confirm")
    await club.tick()
    assert "Play" in (await asha.use("propose", "dm", what="takeback")).buttons
    assert (await club.table(asha.actor.user.dm_channel)).state.turn == 0


async def test_a_nudge_comes_once_a_day_and_never_in_quiet_hours(club):
    asha, bruno, chen = await club.begin()

    def nudges():
        return [post for post in club.posts() if "reminds you" in post and post.pings == [asha.id]]

    assert "waiting for you" in await asha.use("nudge")
    await asha.use("settings", quiet_hours="11:00-15:00")
    assert "quiet hours end" in await bruno.use("nudge")
    await club.wait(2 * HOUR)
    assert not nudges()
    await club.wait(HOUR)
    await club.tick()
    assert len(nudges()) == 1
    await club.wait(DAY - HOUR)
    assert "one reminder a day" in await chen.use("nudge")
    await club.wait(HOUR)
    await chen.use("nudge")
    assert len(nudges()) == 2


async def test_the_card_offers_just_what_can_be_proposed(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")

    async def offered(member):
        ids = (await member.use("propose")).buttons.values()
        return {each.rpartition(":")[2] for each in ids}

    assert await offered(asha) == {"pause", "extend", "abandon"}
    await asha.type("dive confirm")
    await club.wait(DAY, step=6 * HOUR)
    assert await offered(asha) == {"takeback", "pause", "extend", "replace", "abandon"}
    await bruno.press(await propose(club, asha, "abandon"), "Refuse")
    await bruno.press(await propose(club, asha, "pause"), "Agree")
    assert await offered(asha) == {"takeback", "resume", "extend"}
    await club.moderator.use("match pause")
    assert await offered(bruno) == {"extend", "abandon"}


async def test_a_voter_who_asks_later_reads_all_that_the_post_said(club):
    asha, bruno, chen = await club.begin()
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    asked, shown = await propose(club, asha, "takeback"), await chen.use("propose")
    for warning in ("1 later move", "A draw or a roll"):
        assert warning in asked
        assert warning in shown
