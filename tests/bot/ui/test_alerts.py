"""One notification for one event, with words in it."""

import pytest

from bot.model.match import Status
from bot.times.clock import HOUR, MINUTE
from bot.ui.channels.sender import DiscordSender


def notifications(club, channel):
    """What each message that was not silent said when it was made, which is all a phone shows."""
    made = (r.json for r in club.requests("POST", f"/channels/{channel.id}/messages"))
    return [body.get("content") for body in made if not body.get("flags", 0) & 4096]


def buzzes(club, member):
    return notifications(club, member.actor.user.dm_channel)


async def test_a_turn_is_called_in_plain_words_and_the_post_is_then_whole(club):
    asha, *_ = await club.begin()
    call = f"{asha.mention} Your turn in Pearls ({club.channel.mention}) · 9 pearls left"
    assert notifications(club, club.channel) == [call]
    (post,) = club.posts()
    assert (len(post.files), post.pings, "Play" in post.buttons) == (1, [asha.id], True)


async def test_when_a_dm_follows_the_post_is_silent_and_the_dm_is_the_panel(club):
    asha, bruno, _ = club.members[:3]
    await asha.use("settings", dms=True)
    await club.begin()
    await club.tick()
    assert notifications(club, club.channel) == []
    assert buzzes(club, asha) == [f"Your turn in Pearls ({club.channel.mention}) · 9 pearls left"]
    await asha.press(asha.dms[0], asha.dms[0].steps["dive"])
    assert await club.awaited() is bruno


async def test_a_notice_is_whole_though_its_match_ends_as_it_goes_out(club, monkeypatch):
    asha, open_dm = club.members[0], DiscordSender.open_dm

    async def ended_meanwhile(sender, user_id):
        async with club.manager.at((await club.table()).match.id) as table:
            table.match.status = Status.ABANDONED
        return await open_dm(sender, user_id)

    await asha.use("settings", dms=True)
    monkeypatch.setattr(DiscordSender, "open_dm", ended_meanwhile)
    await club.begin()
    await club.tick()
    assert "ended early" in await asha.press(asha.dms[0], asha.dms[0].steps["dive"])


async def test_a_post_that_calls_nobody_is_silent(club):
    await club.moderator.use("match create", game="pearls")
    for member in club.members[:2]:
        await member.press(club.post, "Join")
    await club.moderator.use("match start")
    await club.members[1].use("away", until="3d")
    await club.moderator.use("match pause")
    await club.moderator.use("match config", practice=False)
    assert len(notifications(club, club.channel)) == 1


async def test_a_reminder_and_a_warning_each_buzz_once_and_say_where(club):
    asha, *_ = await club.begin(options="limit=2d")
    await club.wait(25 * HOUR)
    await asha.use("settings", dms=True)
    await club.wait(12 * HOUR)
    where = f"Pearls ({club.channel.mention})"
    assert notifications(club, club.channel)[1:] == [
        f"{where}: {asha.mention}, it is your turn. The others have waited 1 day."
    ]
    (warning,) = buzzes(club, asha)
    assert warning.startswith(f"{where}: You have 12 hours left")


async def test_turns_that_come_within_minutes_make_one_dm_unless_it_was_answered(club):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    for name in ("one", "two"):
        await club.begin(at=club.server.create_text_channel(name))
        await club.wait(3 * MINUTE)
    assert len(buzzes(club, asha)) == 1
    assert "It is your turn in 2 matches" in asha.dms[0]

    panel = await asha.press(await asha.use("games", "dm"), "1. Play Pearls")
    receipt = await asha.press(panel, panel.steps["dive"])
    assert "It is your turn in 1 other match." in receipt
    panel = await asha.press(receipt, "Next match")
    assert "Next match" not in (await asha.press(panel, panel.steps["dive"])).buttons
    await club.begin()
    await club.tick()
    assert len(buzzes(club, asha)) == 2


async def test_everyone_is_told_the_result_once_and_nobody_at_night(club):
    asha, bruno, chen = await club.begin()
    await bruno.use("settings", dms=True)
    await asha.type(f"{next(iter((await asha.use('play')).steps))} confirm")
    while len((await club.table()).state.sea) > 1:
        await (await club.awaited()).type("dive confirm")
    await chen.use("settings", quiet_hours="11-15")
    await (await club.awaited()).type("dive confirm")
    where = f"Pearls ({club.channel.mention})"
    told = notifications(club, club.channel)
    assert told[-1] == f"{asha.mention} {where} is over. 🏆 **Asha** wins!"
    assert (
        buzzes(club, bruno)[-1] == f"{where}: The match is over. **Asha** wins! You have 0 points."
    )
    await club.wait(4 * HOUR)
    (late,) = notifications(club, club.channel)[len(told) :]
    assert late.startswith(f"{where}: {chen.mention} The match is over")


async def test_the_post_that_follows_a_turn_leads_its_mover_to_their_next_match(club):
    await club.begin("taj-mahal", at=club.server.create_text_channel("other"))
    asha, bruno, _ = await club.begin()
    await asha.type("dive, confirm")
    assert "Taj Mahal" in await asha.press(club.post, "Next match")
    await bruno.type("dive, confirm")
    assert "Next match" not in club.post.buttons


@pytest.mark.parametrize("dms", [False, True])
async def test_a_turn_that_follows_ones_own_move_is_told_only_if_it_is_left_waiting(club, dms):
    await club.members[0].use("settings", dms=dms)
    asha, bruno = await club.begin(players=2)
    await bruno.use("orders", move="dive")
    await club.tick()
    place = asha.actor.user.dm_channel if dms else club.channel
    before = len(notifications(club, place))
    assert "It is your move again" in await asha.type("dive confirm")
    await club.wait(14 * MINUTE)
    assert (len(notifications(club, place)), club.post.pings) == (before, [])
    assert "**Asha**, it is your turn" in club.post
    await club.wait(HOUR, step=2 * MINUTE)
    assert len(notifications(club, place)) == before + 1
