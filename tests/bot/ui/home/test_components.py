"""A club's own components, by buttons alone."""

import json
import random

import pytest

from bot.actions import archive, components
from bot.model.match import Status
from bot.model.refusals import Refusal
from bot.storage import matches, servers
from rules.sets import editions
from tests.bot.leagues.organiser import Season
from tests.bot.web.site import open_site
from tests.sets import edited
from tests.test_layout import ROOT

RICH = edited("amyitis", "talents = 4", "talents = 9", '"Susa"', '"Élam"')
POOR = edited("amyitis", "talents = 4", "talents = 1")


@pytest.fixture
def no_trial(monkeypatch):
    monkeypatch.setattr(
        "render.trial.trial", lambda *_: (ROOT / "docs/boards/amyitis.png").read_bytes()
    )


async def upload(club, text, who=None):
    shelf = await club.moderator.go("Moderate", "Components", "Amyitis")
    return await (who or club.moderator).press(shelf, "Upload a file", text)


async def usual(club, text):
    return await club.moderator.press(await upload(club, text), "Use it for new matches")


async def talents(club, channel=None):
    return (await club.table(channel)).state.players[0].talents


async def test_a_set_is_got_changed_uploaded_and_made_the_usual_one(club):
    got = await club.moderator.go("Moderate", "Components", "Amyitis", "Get the file")
    text = got.files[0].decode().replace("talents = 4", "talents = 9").replace("Susa", "Élam")
    saved = await club.moderator.press(got, "Upload a file", text)
    assert "It changes these tables: `ring` and `start`." in saved
    assert saved.files[0].startswith(b"\x89PNG")
    assert (await club.moderator.press(saved, "Use it for new matches")).chosen == ["Our box"]

    asha, *_ = await club.begin("amyitis")
    assert await talents(club) == 9
    assert "The club's own components: “Our box”" in club.posts()[0]
    assert "9 talents" in await asha.press(await asha.use("rules"), "The idea")
    assert "Élam" in " ".join(club.post.alts)


async def test_mistakes_are_listed_and_nothing_is_saved(club):
    refused = await upload(club, edited("amyitis", "camels = 1", "camel = 1", "Susa", "@everyone"))
    assert "Fix these 2 things" in refused
    assert "Did you mean `camels`?" in refused
    assert "@" not in refused
    many = await upload(club, edited("amyitis").replace("points =", "point ="))
    assert many.files[0].decode().count("I don't know this key") > 20
    assert "at most 64 KB" in await upload(club, "#" * (editions.LARGEST + 1))
    assert await club.run_sql("SELECT * FROM component_sets") == []


async def test_only_a_moderator_can_see_or_change_the_sets(club, no_trial):
    shelf = await usual(club, RICH)
    page = await club.moderator.go("Moderate", "Components", "Amyitis", "Get the file")
    for screen in (shelf, page):
        shown = await club.as_it_was(screen)
        for label in shown.buttons:
            assert "for moderators" in await club.members[0].press(shown, label, POOR)
    await club.begin("amyitis")
    assert await talents(club) == 9


async def test_one_match_can_choose_another_set_than_the_usual_one(club, hall, no_trial):
    await usual(club, RICH)
    await upload(club, POOR.replace("Our box", "Ann's box (2nd)"))
    for label, expected in (("Ann's box (2nd)", 1), ("Standard components", 4), (None, 9)):
        asha = club.members[0]
        screen = await asha.go("New game", "Amyitis", "Against computers", "More options")
        assert "Our box" in screen.chosen
        screen = await asha.press(screen, label) if label else screen
        await asha.press(await asha.press(screen, "Done"), "Start")
        opened = await matches.open_on_server(club.manager.reader, club.server.id)
        newest = await club.manager.look(max(opened, key=lambda match: match.channel_id).id)
        assert newest.state.box.start.talents == expected


async def test_a_set_can_be_named_among_the_options(club, no_trial):
    await upload(club, RICH)
    wrong = await club.moderator.use("match create", game="amyitis", options="components=their box")
    assert "Choose `standard` or `Our box`" in wrong
    await club.begin("amyitis", options='name="Components cup" components=OUR  box, rated=no')
    match = (await club.table()).match
    assert (match.name, match.set_name, await talents(club)) == ("Components cup", "Our box", 9)


async def test_a_match_keeps_its_set_through_uploads_removal_restarts_and_a_rematch(club, no_trial):
    await usual(club, RICH)
    asha, bruno = await club.begin("amyitis", 2)
    replaced = await upload(club, POOR)
    assert replaced.files[1].decode() == RICH
    shelf = await club.moderator.go("Moderate", "Components", "Amyitis")
    for label in ("Change or remove “Our box”", "Remove this set", "Remove it"):
        shelf = await club.moderator.press(shelf, label)
    assert "is removed" in shelf
    assert (await servers.config(club.manager.reader, club.server.id)).usual_sets == {}

    await club.restart()
    await (await club.awaited()).type("pass confirm")
    assert (await club.table()).state.box.start.talents == 9
    assert (await asha.use("replay")).files
    await asha.press(await asha.use("resign"), "Resign")
    await bruno.press(club.post, "Rematch")
    (again,) = await matches.open_on_server(club.manager.reader, club.server.id)
    assert (
        again.set_name,
        editions.tables_of(again.options["components"])["start"]["talents"],
    ) == (
        "Our box",
        9,
    )


async def test_an_export_holds_its_set_once_and_needs_nothing_else(club, no_trial):
    await usual(club, RICH)
    await club.begin("amyitis")
    await (await club.awaited()).type("pass confirm")
    before = await club.table()
    edition = before.match.options["components"]
    exported = (await archive.export(club.manager.reader, before.match)).decode()
    assert exported.count(edition) == 1
    for table in ("matches", "component_sets"):
        await club.run_sql(f"DELETE FROM {table}")

    def altered(change):
        change((record := json.loads(exported))["match"])
        return json.dumps(record, separators=(",", ":"))

    for change in (
        lambda match: match.update(set_name="<@1>"),
        lambda match: match.update(set_name="", options={}),
        lambda match: match["options"].update(components=edition[:-30]),
    ):
        with pytest.raises(Refusal, match="components"):
            await archive.restore(club.manager, altered(change))
    await archive.restore(club.manager, json.dumps(json.loads(exported), indent=2))
    assert (await club.table()).state == before.state


async def test_a_league_keeps_the_set_that_it_opened_with(club, no_trial):
    await usual(club, RICH)
    season = Season(club)
    await season.begin(2, game="amyitis", rounds=2)
    await upload(club, POOR)
    [(thread, [first, _])] = await season.running()
    await first.press(await first.use("resign", thread), "Resign")
    await season.catch_up()
    assert any("own components: “Our box”" in post for post in club.posts())
    tables = await club.run_sql("SELECT id FROM matches")
    assert len(tables) == 2
    for (match_id,) in tables:
        assert (await club.manager.look(match_id)).state.box.start.talents == 9


async def test_a_servers_sets_have_a_limit_and_are_deleted_with_it(club, no_trial, monkeypatch):
    monkeypatch.setattr(components, "MOST_SETS", 1)
    await upload(club, RICH)
    assert "which is the limit" in await upload(club, RICH.replace("Our box", "Another"))
    assert "is saved" in await upload(club, POOR.replace("Our box", "OUR BOX"))
    async with club.manager.database.transaction() as db:
        await servers.delete(db, club.server.id)
    assert await club.run_sql("SELECT * FROM component_sets") == []


@pytest.mark.slow
async def test_another_map_is_played_to_its_end_in_discord_and_on_the_page(club):
    ours = club.server.create_text_channel("ours")
    await club.begin("taj-mahal", at=ours)
    untouched = (await club.table(ours)).state
    saved = await upload(club, (ROOT / "docs/examples/monsoon-sea.toml").read_text("utf-8"))
    await club.moderator.press(saved, "Use it for new matches")
    asha, bruno, chen = await club.begin("taj-mahal")
    for member in (bruno, chen):
        await member.use("settings", text_boards=True)
    dice = random.Random(1)
    async with open_site(club) as site:
        browser = await site.seat(asha)
        assert (await club.table()).match.set_name in browser.page
        while member := await club.awaited():
            if member is asha:
                moves = (await browser.look()).values("data-move")
                await browser.tap("confirm" if "confirm" in moves else dice.choice(moves))
            else:
                panel = await member.use("play")
                confirm = [label for label in panel.buttons if label.startswith("Confirm")]
                await member.press(panel, dice.choice(confirm or [*panel.steps.values()]))
    ended = await club.table()
    assert (ended.match.status, len(ended.state.route)) == (Status.FINISHED, 8)
    assert (await club.table(ours)).state == untouched
    assert len(untouched.route) == 12
