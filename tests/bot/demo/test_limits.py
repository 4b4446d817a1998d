"""Each limit passes at its documented figure and fails one beyond it."""

import pytest

from bot.demo.standin import limits
from bot.demo.standin.records import Attachment, Flag, Message


def text(length=1):
    return {"type": 10, "content": "x" * length}


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def row(*parts):
    return {"type": 1, "components": list(parts)}


def select(options=1, label="A", **more):
    menu = [{"label": label, "value": str(number)} | more for number in range(options)]
    return row({"type": 3, "custom_id": "s", "options": menu})


def section(texts):
    return {"type": 9, "components": [text()] * texts, "accessory": button()}


def gallery(items=1, alt=""):
    return {"type": 12, "items": [{"media": {}, "description": alt}] * items}


def plain(*parts, content="x", files=()):
    return limits.message_faults(Message(1, 1, 1, 0, content=content, components=parts), files)


def v2(*parts, content=""):
    message = Message(1, 1, 1, 0, flags=Flag.COMPONENTS_V2, content=content, components=parts)
    return limits.message_faults(message, [])


def file(size=1):
    return Attachment(1, "board.png", size, "image/png", 1, 1)


def tags(count=1, name="Open"):
    return limits.channel_faults({"available_tags": [{"name": name}] * count})


def command(name="play", description="Play", options=0):
    below = [{"name": f"o{number}", "description": "An option"} for number in range(options)]
    return limits.command_faults({"name": name, "description": description, "options": below})


def translated(size):
    """Four subcommands of 20 options, whose names and longest descriptions come to `size`."""

    def node(name, length, options=()):
        wording = {"description": "In", "description_localizations": {"de": "x" * length}}
        return {"name": name, "options": options} | wording

    options = [node(f"o{number:02}", 92) for number in range(20)]
    return limits.command_faults(
        node("play", size - 7904, [node(name, 74, options) for name in "abcd"])
    )


LIMITS = {
    "content over 2,000 characters": (2000, lambda n: plain(content="x" * n)),
    "over 5 rows": (5, lambda n: plain(*(row(button(str(i))) for i in range(n)))),
    "row size": (5, lambda n: v2(row(*(button(str(i)) for i in range(n))))),
    "repeated custom_id": (1, lambda n: v2(*[row(button())] * n)),
    "custom_id length": (100, lambda n: v2(row(button("x" * n)))),
    "label length": (80, lambda n: v2(row(button(label="x" * n)))),
    "select size": (25, lambda n: v2(select(n))),
    "option length": (100, lambda n: v2(select(label="x" * n))),
    "too many options chosen": (1, lambda n: v2(select(n, default=True))),
    "over 40 components": (40, lambda n: v2(section(1), *[text()] * (n - 3))),
    "over 4,000 characters": (4000, lambda n: v2(text(2000), text(n - 2000))),
    "content with V2": (0, lambda n: v2(text(), content="x" * n)),
    "components without the V2 flag": (0, lambda n: plain(*[text()] * n)),
    "section": (3, lambda n: v2(section(n))),
    "gallery size": (10, lambda n: v2(gallery(n))),
    "alt text length": (1024, lambda n: v2(gallery(alt="x" * n))),
    "over 10 files": (10, lambda n: plain(files=[file()] * n)),
    "file over 10 MiB": (10 * 2**20, lambda n: plain(files=[file(n)])),
    "nonce length": (25, lambda n: limits.request_faults({"nonce": "n" * n})),
    "name length": (100, lambda n: limits.channel_faults({"name": "x" * n})),
    "over 5 tags on a post": (5, lambda n: limits.channel_faults({"applied_tags": ["1"] * n})),
    "over 20 tags in a forum": (20, tags),
    "tag length": (20, lambda n: tags(name="x" * n)),
    "over 25 choices": (25, lambda n: limits.choice_faults([{"name": "A", "value": "a"}] * n)),
    "emoji over 256 KiB": (256 * 2**10, lambda n: limits.emoji_faults("camel", file(n))),
    "/play: description": (100, lambda n: command(description="x" * n)),
    "/play: over 8,000 characters": (8000, translated),
    "/play: over 25 options": (25, lambda n: command(options=n)),
}


@pytest.mark.parametrize("rule", LIMITS)
def test_a_limit_falls_where_discord_puts_it(rule):
    most, faults_at = LIMITS[rule]
    assert (faults_at(most), faults_at(most + 1)) == ([], [rule])
