"""Pearls has only rules and pictures, and gets the rest with no work of its own."""

import re

from tests.bot.leagues.organiser import Season
from tests.test_layout import ROOT, SOURCES


def naming(pattern, paths):
    return [path for path in paths if re.search(pattern, path.read_text("utf-8"))]


def test_it_knows_nothing_of_the_bot_or_the_coach_and_they_nothing_of_it():
    assert (
        naming(
            r"\bbot\b|coaching|league|stakes",
            (ROOT / "examples/pearls/longtable_pearls").glob("*.py"),
        )
        == []
    )
    assert naming("(?i)pearls", SOURCES) == []


async def test_it_is_planned_and_voted_on_in_a_league_that_names_a_champion(club):
    season = Season(club)
    await season.begin(2, rounds=1)
    [(thread, [first, second])] = await season.running()

    plan = await first.use("plan", thread, move="dive")
    assert "invented" in plan
    assert (await club.table(thread)).match.position == 0

    await first.use("play", thread, move="dive confirm")
    await first.use("propose", thread, what="takeback")
    await second.press(club.posts(thread)[-1], "Agree")
    assert await club.awaited(thread) is first

    await season.play(thread, winner=second)
    await season.catch_up()
    assert "Champion of **Winter Cup** (Pearls)" in await second.use("stats")


async def test_it_gives_a_hint_that_can_be_played(club):
    asha, bruno = await club.begin(players=2, options="hints=yes")
    panel = await asha.press(await asha.use("hint"), "Use hint 1")
    await asha.press(panel, next(label for label in panel.buttons if "Confirm" in label))
    assert await club.awaited() is bruno
