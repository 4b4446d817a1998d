"""/stats and /history count only the matches that their reader may see."""

import sqlite3
from contextlib import closing
from unittest.mock import patch

import discord
import pytest

from bot.actions.club.records import A_PAGE
from bot.storage import upkeep
from tests.bot.secrecy.places import BLIND, SIGHTED, channel_for, play_out


async def finish(club, players, at=None, options=""):
    await club.begin(players=players, at=at, options=options)
    await play_out(club, club.channel.threads[-1] if "private" in options else at or club.channel)


async def test_a_hidden_match_changes_no_rating_place_or_count_that_an_outsider_reads(club):
    asha, bruno, chen, outsider = club.members[:4]
    den = await channel_for(club, "den", asha, bruno, chen)
    await finish(club, [asha, bruno])
    before = (await outsider.use("stats", player=asha)).text
    assert "won 1 of 1" in before
    for _ in range(2):
        await finish(club, [bruno, asha], den)
    assert (await outsider.use("stats", player=asha)).text == before
    assert "won 1 of 3" in await chen.use("stats", player=asha)


async def test_a_hidden_match_leaves_no_gap_in_the_pages_of_the_history(club):
    *players, outsider = club.members[:3]
    den = await channel_for(club, "den", *players)
    await finish(club, players)
    for _ in range(A_PAGE):
        await finish(club, players, den)
    assert list((await outsider.use("history")).buttons) == ["Look back"]
    assert "Older ›" in (await players[0].use("history")).buttons


async def test_a_private_match_is_listed_only_for_its_own_players(club):
    asha, bruno, outsider = club.members[:3]
    await finish(club, [asha, bruno], options="private=yes")
    assert "won 1 of 1" in await bruno.use("stats", player=asha)
    assert "Look back" in (await bruno.use("history", player=asha)).buttons
    assert "No finished match yet" in await outsider.use("stats", player=asha)
    assert "none to show" in await outsider.use("history", player=asha)


async def test_a_private_match_that_asks_to_be_rated_shows_that_and_no_more(club):
    asha, bruno, outsider = club.members[:3]
    await finish(club, [asha, bruno], options="private=yes rated=yes")
    record = await outsider.use("stats", player=asha)
    assert "rating **" in record
    assert "won 1 of 1" in record
    assert not any(fact in record for fact in ("best score", "Against", "Matches finished"))


async def delete(club, channel):
    await club.bot.get_channel(channel.id).delete()
    await club.env.settle()


async def test_deleting_a_channel_hides_its_matches_but_keeps_the_ratings(club):
    asha, bruno, outsider = club.members[:3]
    lounge = club.server.create_text_channel("lounge")
    await club.env.settle()
    await finish(club, [asha, bruno], lounge)
    await delete(club, lounge)
    assert "none to show" in await outsider.use("history")
    record = await outsider.use("stats", player=asha)
    assert "won 1 of 1" in record
    assert "Against" not in record


async def test_a_deleted_hidden_channel_counts_only_for_those_who_could_view_it(club):
    asha, bruno, outsider = club.members[:3]
    committee = club.server.create_role("Committee")
    chair = club.add_member("Chair", roles=[committee])
    den = await channel_for(club, "den", asha, bruno)
    await club.bot.get_channel(den.id).set_permissions(
        club.bot.get_guild(club.server.id).get_role(committee.id), overwrite=SIGHTED
    )
    await finish(club, [asha, bruno], den)
    before = (await outsider.use("stats", player=asha)).text
    await delete(club, den)
    assert (await outsider.use("stats", player=asha)).text == before
    for insider in (bruno, chair):
        assert "won 1 of 1" in await insider.use("stats", player=asha)


async def delete_unseen(club, channel):
    """As while the bot is stopped."""
    await club.env.settle()
    with patch.object(club.bot._connection, "dispatch"):
        club.env.backend.delete_channel(channel.id)
    await club.restart()


@pytest.mark.parametrize("hidden", ["from the start", "afterwards", "before this was noted"])
async def test_a_hidden_channel_deleted_while_the_bot_is_stopped_stays_hidden(club, hidden):
    asha, bruno, outsider = club.members[:3]
    den = await channel_for(club, "den", asha, bruno)
    everyone = club.bot.get_guild(club.server.id).default_role
    if hidden == "afterwards":
        await club.bot.get_channel(den.id).set_permissions(everyone, overwrite=SIGHTED)
    await finish(club, [asha, bruno], den)
    if hidden == "afterwards":
        await club.bot.get_channel(den.id).set_permissions(everyone, overwrite=BLIND)
    if hidden == "before this was noted":
        await club.run_sql("UPDATE servers SET body = json_remove(body, '$.viewers')")
        await club.restart()
    await delete_unseen(club, den)
    assert "No finished match yet" in await outsider.use("stats", player=asha)
    assert "won 1 of 1" in await bruno.use("stats", player=asha)


async def test_a_hidden_channel_that_was_opened_counts_for_everyone_once_it_is_deleted(club):
    asha, bruno, outsider = club.members[:3]
    den = await channel_for(club, "den", asha, bruno)
    await finish(club, [asha, bruno], den)
    everyone = club.bot.get_guild(club.server.id).default_role
    await club.bot.get_channel(den.id).set_permissions(everyone, overwrite=SIGHTED)
    await delete_unseen(club, den)
    assert "won 1 of 1" in await outsider.use("stats", player=asha)


async def substituted(club, den):
    """Chen takes over from Bruno, so the match is not among those that Chen has played."""
    asha, bruno, chen, dalia = club.members[:4]
    await club.begin(players=[asha, bruno, dalia], at=den)
    await club.moderator.use("match replace", den, seat="Bruno", player=chen)
    await play_out(club, den)


async def test_a_hidden_match_as_a_substitute_takes_nothing_off_a_record(club):
    asha, _, chen, _, outsider = club.members[:5]
    await finish(club, [chen, asha])
    await substituted(club, await channel_for(club, "den", *club.members[:4]))
    assert "won 1 of 1" in await outsider.use("stats", player=chen)


@pytest.mark.parametrize("options", ["", "private=yes"])
async def test_the_migration_gives_old_results_what_new_ones_have(club, options):
    await finish(club, club.members[:2], options=options)
    await substituted(club, await channel_for(club, "den", *club.members[:4]))
    (script,) = (each for each in upkeep.MIGRATIONS if "results_by_audience" in each)
    with closing(sqlite3.connect(club.path)) as live, closing(sqlite3.connect(":memory:")) as db:
        live.backup(db)
        sql = "SELECT match_id, user_id, audience, counted FROM results ORDER BY 1, 2"
        expected = db.execute(sql).fetchall()
        db.execute("DROP INDEX results_by_audience")
        for column in ("audience", "counted"):
            db.execute(f"ALTER TABLE results DROP COLUMN {column}")
        db.executescript(script)
        assert db.execute(sql).fetchall() == expected


@pytest.mark.parametrize("private", [False, True])
async def test_a_league_in_an_archived_thread_keeps_its_audience(club, private):
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    made = await club.bot.get_channel(club.channel.id).create_thread(name="cup", type=kind)
    await made.add_user(discord.Object(club.moderator.id))
    await club.moderator.use("league create", club.channel.threads[-1], game="pearls", name="Cup")
    await made.edit(archived=True)
    await club.env.settle()
    assert club.bot.get_channel(made.id) is None
    assert ("Cup" in await club.members[0].use("league list")) is not private
