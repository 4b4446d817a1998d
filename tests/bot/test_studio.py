"""The real process that draws."""

import os
import signal
from functools import partial

import pytest

from bot.studio import STUDIO
from bot.ui import drawing
from bot.ui.cards.card import Card, Sketch
from render import ARTISTS
from render.artist import Scene
from render.kit.canvas import drawn_file
from rules import GAMES
from tests.tables import NAMES


@pytest.fixture
async def studio(shared_sprites, monkeypatch):
    monkeypatch.setattr("bot.studio.STUDIO", STUDIO)
    yield STUDIO
    await STUDIO.stop()


def a_board():
    game = GAMES["botanical"]
    scene = Scene(game.view(game.setup(2, 1), None), NAMES[:2])
    return partial(ARTISTS["botanical"].post_pictures()[0], scene)


async def illustrated(draw):
    card = Card().attach(Sketch(draw, "A board", lambda: ["In words"]))
    await drawing.POSTS.illustrate(card)
    return card.build()


async def test_a_picture_is_drawn_there_as_here_and_at_the_bots_own_priority(studio):
    _, (file,) = await illustrated(a_board())
    assert file.fp.read() == drawn_file(a_board())[1]
    assert await studio.run("posts", os.getpid) != os.getpid()
    assert await studio.run("posts", partial(os.nice, 0)) == os.nice(0)


async def test_a_picture_that_kills_it_becomes_words_and_the_next_is_drawn(studio, caplog):
    view, files = await illustrated(partial(signal.raise_signal, signal.SIGKILL))
    assert (view.children[0].children[0].content, files) == ("In words", [])
    assert "could not be drawn" in caplog.text
    _, files = await illustrated(a_board())
    assert len(files) == 1
