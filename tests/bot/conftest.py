import logging

import pytest
from longtable_pearls import art, game

from bot import studio
from bot.ui import drawing
from render import ARTISTS
from rules import GAMES
from tests.bot.club import open_club


@pytest.fixture
def pearls(monkeypatch):
    """Register the example game, as its two registry lines would."""
    monkeypatch.setitem(GAMES, "pearls", game.GAME)
    monkeypatch.setitem(ARTISTS, "pearls", art.ARTIST)


@pytest.fixture
def nothing_drawn_yet(monkeypatch):
    """For a test that counts, changes or prevents the drawing. The others share their pictures."""
    for album in ("PICTURES", "ANIMATIONS"):
        monkeypatch.setattr(drawing, album, studio.Album(megabytes=6))


@pytest.fixture
async def club(pearls, tmp_path, caplog):
    async with open_club(tmp_path / "longtable.sqlite3") as club:
        yield club
    # simcord does not see an exception in a button's callback, but the log does.
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == club.expects_errors, [error.getMessage() for error in errors]
