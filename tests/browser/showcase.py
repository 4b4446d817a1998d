"""A stand-in whose channels already hold every kind of message that the page must show."""

import time

from bot.demo import club
from bot.demo.folder import Folder
from bot.demo.standin import commands, journal
from bot.demo.standin.chat import channels, messages
from bot.demo.standin.chat.drafts import Draft, Upload
from bot.demo.standin.records import BOT_ID, Emoji, Flag
from tests.bot.demo.helpers import BASIL, png

CAMEL = 4000
CSV = b"player,points\r\nAmber,3\r\n"

MARKDOWN = """\
## Heading
**bold** *italic* __underlined__ ~~struck~~ ||secret|| `**code**` \\*\\*escaped\\*\\* a_plain_name
-# Subtext
> Quoted
- First
  - Nested
- Second
3. Third
```
# listing
```
<img src=x onerror=alert(1)> [label](javascript:alert(1))
<:camel:{camel}> <@{basil}> <#{channel}> </practice:{practice}> <t:{soon}:R> <t:0:D>
[Back](https://discord.com/channels/{server}/{channel}/{first})"""


def prepare(database):
    (folder := Folder(database)).prepare(is_new=False)
    with journal.kept(folder.path, time.time) as world:
        world.address = "http://127.0.0.1:1"
        club.populate(world)
        world.upload(Emoji(CAMEL, "camel", "image/png"), png(128, 128))
        named = {channel.name: channel for channel in world.channels.values()}

        def send(name, body, *files, **pictures):
            files += tuple(Upload(f"{key}.png", data) for key, data in pictures.items())
            return messages.send(world, BOT_ID, named[name], Draft(body, files))

        first = send("general", {"content": "The first message"})
        for number in range(70):
            send("general", {"content": f"Filler {number}"})
        markdown = MARKDOWN.format(
            camel=CAMEL,
            basil=BASIL,
            server=club.SERVER_ID,
            channel=first.channel_id,
            first=first.id,
            practice=commands.id_of("practice"),
            soon=round(time.time()) + 3 * 3600,
        )
        send("general", {"content": markdown})
        send("news", _v2(_gallery("tall")), tall=png(1200, 1500))
        send("news", _v2(_gallery("wide")), wide=png(1200, 400))
        send("news", _v2(_gallery("a", "b")), a=png(1200, 400), b=png(400, 1200))
        send("moderators", _v2(_PANEL), Upload("standings.csv", CSV), icon=png())
        send("amyitis", _CALL, Upload("standings.csv", CSV))
        tags = [tag.id for tag in named["tables"].tags[:2]]
        post = {"name": "Friday table", "applied_tags": tags, "message": {"content": "Join us"}}
        channels.open_post(world, BOT_ID, named["tables"], Draft(post))


def _v2(*components):
    return {"flags": Flag.COMPONENTS_V2, "components": list(components)}


def _gallery(*names):
    items = [{"media": {"url": f"attachment://{name}.png"}, "description": name} for name in names]
    return {"type": 12, "items": items}


def _section(words, accessory):
    return {"type": 9, "components": [{"type": 10, "content": words}], "accessory": accessory}


def _button(label, style, **more):
    return {"type": 2, "label": label, "style": style, "custom_id": label} | more


_EMOJI = {"id": str(CAMEL), "name": "camel"}
_OPTIONS = [
    {"label": "Susa", "value": "susa", "description": "One camel", "emoji": _EMOJI},
    {"label": "Ur", "value": "ur", "description": "Two camels", "emoji": {"name": "🐪"}},
]
_SELECT = {"type": 3, "custom_id": "city", "placeholder": "Choose a city", "options": _OPTIONS}
_CALL = {
    "content": f"<@{BASIL}>, your turn <:camel:{CAMEL}>",
    "allowed_mentions": {"users": [BASIL]},
    "components": [{"type": 1, "components": [_button("Play", 1, emoji=_EMOJI)]}],
}
_PANEL = {
    "type": 17,
    "accent_color": 0x2F8F6B,
    "components": [
        _section(
            "### A section\nWith a thumbnail",
            {"type": 11, "media": {"url": "attachment://icon.png"}},
        ),
        {"type": 14},
        _section("And one with a button", _button("Join", 3, emoji=_EMOJI)),
        {"type": 1, "components": [_SELECT]},
        {"type": 1, "components": [_button("Resign", 4), _button("Off", 2, disabled=True)]},
        {"type": 13, "file": {"url": "attachment://standings.csv"}},
    ],
}
