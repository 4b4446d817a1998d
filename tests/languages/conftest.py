import discord
import pytest

from bot import languages
from tests.bot.conftest import club, pearls  # noqa: F401
from tests.languages.pseudo import PSEUDO


@pytest.fixture
def pseudo(monkeypatch):
    """Installed as Greek."""
    monkeypatch.setitem(languages.INSTALLED, PSEUDO.code, PSEUDO)
    return PSEUDO


@pytest.fixture
def locales(monkeypatch):
    """Each user's language in Discord, by id. simcord gives everyone English."""
    chosen, read = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        user_id = int((data.get("member") or data)["user"]["id"])
        read(interaction, data | {"locale": chosen.get(user_id, "en-US")})

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return chosen
