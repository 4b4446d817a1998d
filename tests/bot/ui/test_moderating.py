"""A moderator's tools, and the troubles that call for them."""

import json

import discord
import pytest

from bot.jobs.presence import PURGE_DAYS
from bot.times.clock import DAY, HOUR


async def dive(club, turns=1):
    for _ in range(turns):
        assert "Your turn is saved" in await (await club.awaited()).type("dive confirm")


@pytest.mark.parametrize(
    "command",
    ["list", "pause", "resume", "skip", "rewind", "move", "end", "export", "config"],
)
async def test_match_commands_are_for_moderators(club, command):
    asha, *_ = await club.begin()
    assert "That is for moderators" in await asha.use(f"match {command}")


async def test_the_configured_role_moderates_but_cannot_change_the_role(club):
    role = club.server.create_role("Referee", mentionable=True)
    referee = club.add_member("Referee", roles=[role])
    await club.begin()
    assert "That is for moderators" in await referee.use("match pause")
    await club.moderator.use("match config", role=role)
    asking = await referee.use("match end")
    assert "Manage Server" in await referee.use("match config", role=club.server.default_role)
    await club.moderator.use("match config", role=club.server.default_role)
    assert "That is for moderators" in await referee.press(asking, "End the match")


async def test_a_server_can_let_anyone_start_matches(club):
    await club.moderator.use("match config", starters="anyone", turn_limit="3d")
    assert "**Moderator** has changed my settings" in club.post
    assert "has an open table" in await club.members[0].use("match create", game="pearls")
    assert "Each turn can take 3 days" in club.post
    assert "That is for moderators" in await club.members[1].use("match end")
    assert "Close the table" in await club.members[0].use("match end")


async def test_a_pause_stops_play_and_keeps_the_draft(club):
    asha, *_ = await club.begin()
    await asha.type("dive")
    await club.moderator.use("match pause")
    assert "**Moderator** pauses the match." in club.post
    assert club.post.pings == []
    assert "This match is paused" in await asha.type("confirm")
    await club.moderator.use("match resume")
    assert club.post.pings == [asha.id]
    assert "Your turn is saved" in await asha.type("confirm")
    assert "lets the match continue" in await asha.use("log")


async def test_ending_asks_first_and_shows_the_seed(club):
    asha, *_ = await club.begin(seed="a-secret")
    await club.moderator.press(await club.moderator.use("match end"), "Keep it")
    assert await club.awaited() is asha
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "seed `a-secret`" in club.post
    assert "ended early" in await asha.type("dive")
    assert "ended early" in await club.moderator.use("match rewind")
    await club.begin()


async def test_a_replacement_gets_the_hand_and_the_reminders_but_nothing_private(club):
    asha, _, _ = await club.begin()
    dalia = club.members[3]
    await asha.use("notes", text="my plan")
    await asha.use("orders", move="dive")
    old_hand, old_panel = await asha.use("hand"), await asha.type("dive")
    await club.moderator.use("match replace", seat=asha.mention, player=dalia)

    assert club.post.pings == [dalia.id]
    assert (await dalia.use("hand")).alts == old_hand.alts
    panel = await dalia.use("play")
    assert ("my plan" in panel, "Confirm" in panel.buttons) == (False, False)
    assert "typed move" not in await dalia.use("orders")
    assert "no seat" in await asha.press(old_panel, "Confirm")
    assert "no seat" in await asha.use("hand")
    await club.wait(DAY)
    assert "The others have waited 1 day" in club.post
    assert club.post.pings == [dalia.id]

    for taker in (asha, dalia):
        assert "seen another hand" in await club.moderator.use(
            "match replace", seat="2", player=taker
        )
    await club.moderator.use("match replace", seat="Bruno")
    assert "gives **Bruno**'s seat to Computer 1" in club.post


async def test_a_skip_plays_a_draft_that_only_needs_confirm(club):
    asha, bruno, _ = await club.begin()
    await asha.type("dive")
    await club.moderator.use("match skip")
    assert "skips **Asha**. Their draft is played.\n**Asha** dives" in club.post
    assert await club.awaited() is bruno


async def test_a_skip_drops_half_a_draft_and_a_computer_plays_the_turn(club):
    asha, bruno, _ = await club.begin("amyitis")
    await asha.type("hire priest")
    assert (await club.table()).match.players[0].draft
    await club.moderator.use("match skip")
    assert [post.pings for post in club.posts()] == [[asha.id], [asha.id], [bruno.id]]
    assert "skips **Asha**. A computer plays the turn.\n**Asha**" in club.post
    assert await club.awaited() is bruno
    assert (await club.table()).match.players[0].draft == []


async def test_a_rewind_past_a_draw_says_so_and_foretells_nothing(club):
    await club.begin("taj-mahal")
    member, drawn = await club.awaited(), set()
    start = await member.use("hand")
    for _ in range(4):
        await member.type("withdraw confirm")
        drawn.add((await member.use("hand")).alts[0])
        await club.moderator.use("match rewind")
        assert "(log entry 0). A draw or a roll is undone" in club.post
        assert (await member.use("hand")).alts == start.alts
    assert len(drawn) > 1
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "entries: 1 → 0, 3 → 0" in club.post


async def test_rewinding_again_goes_further_back(club):
    asha, bruno, _ = await club.begin()
    assert "nothing to take back" in await club.moderator.use("match rewind")
    await dive(club, 2)
    assert list(await club.moderator.suggestions("match rewind", "to", "")) == [1, 0]
    assert "no earlier entry 9" in await club.moderator.use("match rewind", to=9)
    await club.moderator.use("match rewind")
    assert await club.awaited() is bruno
    await club.moderator.use("match rewind")
    assert await club.awaited() is asha


async def test_an_export_holds_no_secret_until_the_end(club):
    asha, *_ = await club.begin(seed="a-secret")
    await asha.use("notes", text="my plan")
    await dive(club)
    (running,) = (await club.moderator.use("match export")).files
    assert "exports the public record" in await asha.use("log")
    assert json.loads(running)["log"][1]["events"] == ["Asha dives."]
    assert not any(secret in running for secret in (b"a-secret", b"finds", b"hands", b"my plan"))
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    (ended,) = (await club.moderator.use("match export")).files
    assert (b"a-secret" in ended, b"hands" in ended, b"my plan" in ended) == (True, True, False)


async def test_a_corrupt_state_can_be_exported_rewound_or_ended_and_stops_nothing_else(club):
    club.expects_errors = True
    other = club.server.create_text_channel("other")
    asha, bruno, _ = await club.begin(at=other)
    await club.begin()
    await dive(club)
    match_id = (await club.table()).match.id
    spoil = "UPDATE log SET snapshot = x'00' WHERE match_id = ? AND number >= ?"
    await club.run_sql(spoil, match_id, 1)

    assert "take back moves" in await bruno.use("play")
    assert club.post.pings == [club.moderator.id]
    assert "cannot be played on" in await club.moderator.use("match list")
    assert (await club.moderator.use("match export")).files
    await club.wait(DAY)
    assert "The others have waited 1 day" in club.posts(other)[-1]

    await club.moderator.use("match rewind")
    assert club.post.pings == [asha.id]
    await dive(club)
    await club.run_sql(spoil, match_id, 3)
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "ends the match" in club.post


async def test_an_unreadable_match_record_holds_up_no_reminder_and_gives_up_its_channel(club):
    club.expects_errors = True
    other = club.server.create_text_channel("other")
    await club.begin()
    await club.begin(at=other)
    await club.run_sql("UPDATE matches SET body = '{' WHERE channel_id = ?", club.channel.id)
    await club.wait(DAY + HOUR)
    assert "The others have waited 1 day" in club.posts(other)[-1]
    await club.begin()


async def test_lost_permissions_are_reported_not_retried_and_the_posts_follow_in_order(club):
    asha, _, chen = await club.begin()
    await asha.use("settings", dms=True)
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50001, times=2)
    await dive(club)
    await club.wait(HOUR)
    assert len(club.requests("POST", path)) == 2
    assert "I may not post in the channel" in await club.moderator.use("match list")
    assert "This match is stuck" in asha.dms[-1]

    await dive(club)
    await club.moderator.use("match resume")
    posts = club.posts()[1:]
    assert ["Asha** dives" in posts[0], "Bruno** dives" in posts[1], "continue" in posts[2]] == [
        True
    ] * 3
    assert [post.pings for post in posts] == [[], [], [chen.id]]
    assert "⚠️" not in await club.moderator.use("match list")


async def test_a_deleted_channel_is_noticed_and_the_match_can_be_moved(club):
    asha, *_ = await club.begin()
    match_id = (await club.table()).match.id
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.server.create_text_channel("new")
    await club.env.settle()
    assert "The channel was deleted" in await club.moderator.use("match list")
    assert list(await club.moderator.suggestions("match move", "match", "asha")) == [match_id]
    await club.moderator.use("match move", match=match_id)
    assert "moves the match to this channel" in club.post
    assert club.post.pings == [asha.id]
    await dive(club)


async def test_a_match_moves_only_to_a_free_channel_where_the_bot_can_post(club):
    shut = {club.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = club.server.create_text_channel("closed", overwrites=shut)
    busy, free = (club.server.create_text_channel(name) for name in ("busy", "free"))
    await club.begin(at=busy)
    asha, *_ = await club.begin()
    assert "**Send Messages**" in await club.moderator.use("match move", channel=closed)
    assert "already has a match" in await club.moderator.use("match move", channel=busy)
    await club.moderator.use("match move", channel=free)
    assert await club.awaited(free) is asha
    assert f"has moved to <#{free.id}>" in club.post


async def test_a_player_who_left_the_server_is_reported_once(club):
    asha, *_ = await club.begin()
    club.server.remove_member(asha.actor)
    await club.env.settle()
    await club.wait(4 * DAY)
    (report,) = club.posts()[1:]
    assert "**Asha** has left the server" in report
    assert report.pings == [club.moderator.id]
    assert "has left the server" in await club.moderator.use("match list")
    await club.moderator.use("match replace", seat="asha")
    assert "⚠️" not in await club.moderator.use("match list")


async def test_a_server_is_purged_a_month_after_removing_the_bot_unless_it_invites_it_back(club):
    await club.begin()
    await club.moderator.use("match config", practice=False)
    server = club.bot.get_guild(club.server.id)

    async def stored_after(days):
        await club.wait(days * DAY, step=DAY)
        await club.tick()
        tables = ("matches", "log", "people", "servers")
        return [bool(await club.run_sql(f"SELECT 1 FROM {table}")) for table in tables]

    await club.bot.on_guild_remove(server)
    assert all(await stored_after(PURGE_DAYS - 1))
    await club.bot.on_guild_join(server)
    assert all(await stored_after(2))
    await dive(club)
    club.env.backend.remove_guild(server.id)
    await club.env.settle()
    assert not any(await stored_after(PURGE_DAYS))


async def test_without_attach_files_the_turn_is_posted_in_words(club):
    _, bruno, _ = await club.begin()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    await dive(club)
    assert "**Asha** dives." in club.post
    assert "I need **Attach Files**" in club.post
    assert club.post.pings == [bruno.id]


async def test_the_mover_is_told_when_the_bot_can_no_longer_post(club):
    asha, *_ = await club.begin()
    everyone = club.env.backend.get_guild(club.server.id).roles[club.server.id]
    for role in club.env.backend.get_guild(club.server.id).roles.values():
        role.permissions &= ~discord.Permissions(attach_files=True, administrator=True).value
    everyone.permissions |= discord.Permissions(send_messages=True).value
    assert "please tell a moderator. I need **Attach Files**" in await asha.type("dive confirm")


async def test_a_call_for_one_turn_cannot_skip_the_next_and_a_skip_can_be_rewound(club):
    asha, bruno, chen = await club.begin(options="limit=4h")
    await club.wait(4 * HOUR)
    call = club.post
    assert "That is for moderators" in await chen.press(call, "Skip this turn")
    assert "skips **Asha**" in await club.moderator.press(call, "Skip this turn")
    assert "nobody was skipped" in await club.moderator.press(call, "Skip this turn")
    assert await club.awaited() is bruno
    await club.moderator.use("match rewind")
    assert await club.awaited() is asha


async def test_being_forgotten_does_not_open_a_second_seat(club):
    asha, *_ = await club.begin()
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    assert "seen another hand" in await club.moderator.use("match replace", seat="2", player=asha)
