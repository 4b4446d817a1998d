import pytest
from longtable_pearls import game

from tests.bot.leagues.organiser import Season


@pytest.fixture
def season(club, monkeypatch):
    monkeypatch.setattr(game, "PEARLS", (1, 2, 3, 4, 5, 6))
    return Season(club)
