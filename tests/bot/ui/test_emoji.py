"""Uploading the icons, when Discord will not take them all."""

import discord
import pytest

from bot import studio
from bot.ui import emoji, uploads
from bot.worker.process import WorkerFault
from render import every_icon

ICONS = every_icon()[:3]


@pytest.fixture(autouse=True)
def few_icons(monkeypatch):
    monkeypatch.setattr(uploads, "every_icon", lambda: ICONS)
    monkeypatch.setattr(uploads, "_BETWEEN_UPLOADS", 0)
    monkeypatch.setattr(emoji, "UPLOADED", {})


def refuse_one(club, code):
    path = f"/applications/{club.bot.application_id}/emojis"
    club.env.inject_error("POST", path, status=400, code=code)


async def test_an_icon_that_is_refused_holds_up_no_other(club, caplog):
    refuse_one(club, code=50035)
    await uploads.upload_missing(club.bot)
    refused, *others = (icon.name for icon in ICONS)
    assert list(emoji.UPLOADED) == others
    assert f"refused the icon {refused}" in caplog.text


async def test_nor_does_one_that_the_studio_dies_over(club, monkeypatch):
    faults = [None, None, WorkerFault("It died.")]
    draw = studio.STUDIO.run

    async def run(*call):
        if fault := faults.pop():
            raise fault
        return await draw(*call)

    monkeypatch.setattr(studio.STUDIO, "run", run)
    await uploads.upload_missing(club.bot)
    assert list(emoji.UPLOADED) == [icon.name for icon in ICONS[1:]]


async def test_no_more_are_tried_once_discord_has_no_room(club):
    refuse_one(club, code=30008)
    with pytest.raises(discord.HTTPException):
        await uploads.upload_missing(club.bot)
    assert emoji.UPLOADED == {}
