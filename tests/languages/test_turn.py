"""A turn, and all that can be opened from one, has no word that a translator cannot reach."""

import pytest

from rules import GAMES
from tests.bot.ui.test_panel import play_turns
from tests.languages.pseudo import accented, bare_english

NAMES = ("Asha", "Bruno", "Chen", *(game.title for game in GAMES.values()))


@pytest.fixture
def readers(club, pseudo, locales):
    locales.update({member.id: pseudo.code for member in club.members})


def english_in(screen):
    return bare_english("\n".join([screen.text, *screen.layout, *screen.options]), NAMES)


@pytest.mark.usefixtures("readers")
@pytest.mark.parametrize("game", GAMES)
async def test_panels_and_what_they_lead_to(club, game):
    asha, *_ = await club.begin(game, options="clock=steady")
    async for _, screen, _ in play_turns(club, 4):
        assert english_in(screen) == []
    for member in await club.awaited(), asha:
        more = await member.press(await member.use("play"), accented("More"))
        assert english_in(more) == []
    for label in set(more.buttons) - {accented("Rules")}:  # which names the game's designer
        more = await asha.press(await asha.use("play"), accented("More"))
        assert english_in(await asha.press(more, label)) == [], label
    for command in "board", "hand", "log", "replay":
        assert english_in(await asha.use(command)) == [], command


@pytest.mark.usefixtures("readers")
@pytest.mark.parametrize("line", ["?", "42", "undo", "confirm", "1," * 99, "1" * 1001])
async def test_a_refused_line(club, line):
    await club.begin("amyitis")
    for member in club.members[:4]:
        screen = await member.type(line)
        assert set(english_in(screen)) <= {line}
