"""Lessons, plans, hints, reviews and rules pages have no word that a translator cannot reach."""

import pytest

from bot.matches.draft import Draft
from rules import GAMES
from rules.coaching.lessons import lesson_of
from tests.bot.club import seeded
from tests.bot.ui import test_lessons, test_reviews
from tests.languages.pseudo import accented, bare_english

NAMES = ("Asha", "Bruno", "Chen", "Computer", "Pearls", *(game.title for game in GAMES.values()))
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def asha(club, pseudo, locales):
    locales[club.members[0].id] = pseudo.code
    return club.members[0]


def english_in(screen):
    return bare_english("\n".join([screen.text, *screen.buttons, *screen.options]), NAMES)


@every_game
async def test_a_lesson(club, asha, game):
    assert english_in(await asha.use("learn", "dm")) == []
    screen = await test_lessons.finish(club, asha, game, "dm")
    for _ in lesson_of(GAMES[game]).steps:
        assert english_in(screen) == []
        screen = await asha.press(screen, accented("‹ Back"))
    assert english_in(screen) == []


@every_game
async def test_a_plan_and_a_hint(club, asha, game):
    with seeded("seed"):
        await club.begin(game, options="hints=yes")
    assert english_in(await asha.use("plan")) == []
    while (table := await club.table()).match.awaited_id != asha.id:
        await (await club.awaited()).type(first_turn(table))
    screen = await asha.use("hint")
    assert accented("The best I found") in screen
    assert english_in(screen) == []


async def test_a_review(club, asha):
    with seeded("seed"):
        await club.begin("botanical", 1)
    while (table := await club.table()).match.open:
        await asha.type(first_turn(table))
    assert english_in(await asha.use("review")) == []
    chart = await test_reviews.reviewed(club, asha)
    assert english_in(chart) == []
    assert english_in(await asha.press(chart, accented("Turning point") + " 1")) == []


def first_turn(table):
    draft = Draft(table.game, table.state)
    while not draft.ready:
        draft = draft.after(draft.choices[-1 if draft.moves else 0])
    return ", ".join([*draft.all_moves, "confirm"])


async def test_the_rules(club, asha):
    assert english_in(await asha.use("rules", "dm")) == []
    assert english_in(await asha.use("rules", "dm", game="amyitis")) == ["Cyril", "Demaegd"]
