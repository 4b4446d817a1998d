import pytest

from tests.bot.leagues.organiser import Season
from tests.example import game


@pytest.fixture
def season(club, monkeypatch):
    monkeypatch.setattr(game, "PEARLS", (1, 2, 3, 4, 5, 6))
    return Season(club)
