"""Uploading the icons, when Discord will not take them all."""

import discord
import pytest

from bot.ui import client, emoji
from render import every_icon

ICONS = every_icon()[:3]


@pytest.fixture(autouse=True)
def few_icons(monkeypatch):
    monkeypatch.setattr(client, "every_icon", lambda: ICONS)
    monkeypatch.setattr(client, "_BETWEEN_UPLOADS", 0)
    monkeypatch.setattr(emoji, "UPLOADED", {})


def refuse_one(club, code):
    path = f"/applications/{club.bot.application_id}/emojis"
    club.env.inject_error("POST", path, status=400, code=code)


async def test_an_icon_that_is_refused_holds_up_no_other(club, caplog):
    refuse_one(club, code=50035)
    await club.bot._upload_emoji()
    refused, *others = (icon.name for icon in ICONS)
    assert list(emoji.UPLOADED) == others
    assert f"refused the icon {refused}" in caplog.text


async def test_no_more_are_tried_once_discord_has_no_room(club):
    refuse_one(club, code=30008)
    with pytest.raises(discord.HTTPException):
        await club.bot._upload_emoji()
    assert emoji.UPLOADED == {}
