from contextlib import contextmanager
from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.demo import club

AMBER, BASIL, CORAL = club.MEMBER_IDS[:3]


def png(width=60, height=40):
    Image.new("RGB", (width, height), "teal").save(file := BytesIO(), "PNG")
    return file.getvalue()


def picture(name="board.png"):
    return discord.File(BytesIO(png()), name)


def layout(*items):
    view = discord.ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    return view


def pinging(*user_ids):
    return discord.AllowedMentions(users=[discord.Object(user_id) for user_id in user_ids])


def phones(world):
    return [(each.user_id, each.content) for each in world.notifications.values()]


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code
