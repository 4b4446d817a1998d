import json
import lzma
from collections import Counter

import pytest
from discord import ui

from bot.actions import archive
from bot.matches.waits import timer
from bot.times.clock import DAY, HOUR, MINUTE
from bot.ui.cards.card import Card
from rules import GAMES
from rules.coaching import advice
from tests.bot.club import open_club
from tests.bot.ui.test_reviews import reviewed
from tests.bot.web.site import open_site
from tests.releases import RELEASES
from tests.releases.freeze import play
from tests.releases.test_surface import each_release

since_1_1 = pytest.mark.parametrize(
    "old", RELEASES[1:], ids=lambda folder: folder.name, indirect=True
)
since_2_0 = pytest.mark.parametrize(
    "old", RELEASES[2:], ids=lambda folder: folder.name, indirect=True
)


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
async def old(request, tmp_path):
    """A club on a release's database. The simulator gives out the same ids as it did then."""
    path = tmp_path / "longtable.sqlite3"
    path.write_bytes(lzma.decompress((request.param / "database.sqlite3.xz").read_bytes()))
    async with open_club(path) as club:
        club.posted = json.loads((request.param / "buttons.json").read_text())
        ids = {message["channel"]: message["channel_id"] for message in club.posted}
        club.channels = {
            name: club.server.create_text_channel(name) for name in sorted(ids, key=ids.get)
        }
        assert {name: channel.id for name, channel in club.channels.items()} == ids
        await club.env.settle()
        await club.bot.on_ready()  # the simulated server did not exist at the first
        yield club


def each(club, kind, least=4):
    """Go to each channel with such a message, and give its reader and its buttons."""
    messages = [message for message in club.posted if message["kind"] == kind]
    assert len(messages) >= least
    for message in messages:
        club.channel = club.channels[message["channel"]]
        yield club.members[message["who"]], message["ids"]


async def press(club, member, custom_id):
    card = Card().buttons(ui.Button(label="Old", custom_id=custom_id))
    await club.bot.get_channel(club.channel.id).send(view=card.build()[0])
    return await member.press(club.post, "Old")


async def test_its_lobbies_can_be_joined_and_started(old):
    for member, ids in each(old, "lobby"):
        assert "You have a seat" in await press(old, member, ids["Join"])
        await press(old, member, ids["Add a computer"])
        assert "has begun" in await press(old, old.moderator, ids["Start"])
        await play(old, 1)


async def test_its_drafts_notes_and_orders_are_kept_and_its_matches_play_on(old):
    for member, ids in each(old, "running"):
        assert "Your draft" in await press(old, member, ids["Play"])
        assert (await press(old, member, ids["Board"])).files
        assert "`1`" in await press(old, member, ids["Log"].replace("-1", "3"))
    for member, ids in each(old, "draft"):
        other = old.members[member is old.members[0]]
        assert "a plan" in await other.use("notes")
        assert (await other.use("orders")).text.count("📜") == 2
        assert "Your draft" not in await press(old, member, ids["Undo"])
        await other.press(await other.use("orders"), "Cancel: Play a typed move")
        position = (await old.table()).match.position
        await play(old, 6)
        assert (await old.table()).match.position >= position + 6


async def test_its_finished_matches_replay_and_its_settings_and_ratings_stand(old):
    for member, ids in each(old, "finished"):
        assert (await member.press(await press(old, member, ids["Replay"]), "Latest")).files
        assert "has an open table" in await press(old, member, ids["Rematch"])
    assert (await old.members[0].use("stats")).text.count("of 1") >= 4
    await old.tick()
    assert (await old.members[0].use("history")).text.count("1st") >= 4
    assert "Asia/Tokyo" in await old.members[0].use("settings")
    assert "3 days" in await old.moderator.use("match config")


@pytest.mark.slow
async def test_its_finished_matches_can_be_reviewed(old, monkeypatch):
    """Each player's first few turns are judged, to be quick, and the whole match is charted."""
    judged, loss = Counter(), advice.loss

    def early_loss(game, view, moves, luck):
        judged[game.key] += 1
        return loss(game, view, moves, luck) if judged[game.key] <= 6 else 0

    monkeypatch.setattr(advice, "loss", early_loss)
    for member, _ in each(old, "finished"):
        chart = await reviewed(old, member)
        table, last = await old.table(), chart.alts[0].partition("At the end")[2]
        winners = table.game.outcome(table.state).winners
        for seat, player in enumerate(table.match.players):
            chance, score = f"{(seat in winners) / len(winners):.0%}", table.state.scores[seat]
            assert f"{player.name} {chance if 'chance' in chart.alts[0] else score}" in last
    assert set(judged) == set(GAMES)


@since_1_1
async def test_its_votes_carry_its_banks_run_and_its_plans_are_kept(old):
    for member, ids in each(old, "plan"):
        kept = (await old.table()).player(member.id).plan
        assert "Start again" in (await member.use("plan")).buttons
        await press(old, member, ids.get("Reset") or ids["Start again"])
        assert (await old.table()).player(member.id).plan != kept
    for member, ids in each(old, "vote"):
        due = timer.deadline(await old.table())
        assert 2 <= (due - old.clock.time) // DAY <= 6  # `clock=3d+1d`
        await press(old, member, ids["Agree"])
        quiet = 3 * HOUR if member is old.members[0] else 0  # she has a quiet hour a day
        assert 2 * DAY <= timer.deadline(await old.table()) - due <= 2 * DAY + quiet
        await play(old, 3)


@since_1_1
async def test_its_league_runs_on_to_a_champion_and_its_lesson_resumes(old):
    for member, ids in each(old, "league", least=1):
        assert "Winter Cup" in await press(old, member, ids["All tables"])
        for table in (1, 2):
            question = await old.moderator.use("league settle", table=table)
            await old.moderator.press(question, "End it now")
        await old.wait(MINUTE, step=10)
        assert any("Next season" in post.buttons for post in old.posts())
    for member, _ in each(old, "lesson", least=1):
        assert "‹ Back" in (await member.use("learn", game="amyitis")).buttons


@since_2_0
async def test_its_own_set_language_and_published_link_are_kept(old):
    for member, ids in each(old, "own set", least=1):
        chen = old.members[2]
        assert "9 talents" in await chen.press(await chen.use("rules"), "The idea")
        assert "Sprache" in await member.use("settings")
        async with open_site(old) as site:
            assert "Emeka" in await (await site.browser()).open(site.url + ids["link"])
        await member.use("settings", language="en")
        await play(old, 3)


@since_2_0
async def test_its_changed_result_bar_and_divisions_stand(old):
    for member, _ in each(old, "changed", least=1):
        assert "1st **Dalia**" in await member.use("history")
        assert "Farid" in await old.moderator.go("Moderate", "Moderators' record")
    for member, _ in each(old, "divisions", least=1):
        assert "Division 2" in await member.use("league standings", name="Ladder")


@each_release
async def test_its_exports_import_and_play_on(release, tmp_path):
    exports = set(release.glob("*.json.xz")) - {release / "notation.json.xz"}
    assert len(exports) >= 4
    async with open_club(tmp_path / "longtable.sqlite3") as club:
        for export in sorted(exports):
            club.channel = club.server.create_text_channel(export.name.partition(".")[0])
            text = lzma.decompress(export.read_bytes()).decode()
            await archive.restore(club.manager, text, channel_id=club.channel.id)
            await club.tick()
            assert "Your draft" not in await (await club.awaited()).type("undo")
            await play(club, 1)


async def test_its_finished_matches_gain_their_result_and_standing(old):
    finished = await old.run_sql(
        "SELECT id FROM matches WHERE json_extract(body, '$.status') = 'finished' "
        "AND json_extract(body, '$.ruling') IS NULL"
    )
    assert len(finished) >= 4
    for (match_id,) in finished:
        table = await old.manager.look(match_id)
        match, outcome = table.match, table.game.result(table.state)
        assert match.host_moderates or match.host_id != old.moderator.id
        if outcome:  # or else it ended by resignations
            assert (match.result.scores, match.result.winners) == (outcome.scores, outcome.winners)
        winners = match.result.winners if len(match.result.sides) > 1 else ()
        assert {each.seat for each in match.standing if each.won} == set(winners)
        assert {each.seat for each in match.standing} == set(table.state.seats)


@since_2_0
async def test_a_result_from_its_deleted_hidden_channel_stays_hidden(old):
    outsider, _, _, rival, winner = old.members
    assert "won 1 of 1" in await rival.use("stats", player=winner, game="botanical")
    assert "No finished match" in await outsider.use("stats", player=winner, game="botanical")
