"""Pages that are one file, and need no server."""

import asyncio
import re
from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from markupsafe import Markup
from PIL.Image import Resampling

from bot.actions.web import viewing
from bot.actions.web.viewing import Record
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import Refusal
from bot.pages import html, scores
from bot.pages.html import Line
from bot.studio import BACKGROUND, Album, File
from render import ARTISTS
from render.artist import Scene
from render.kit.encoding import webp
from render.kit.patches import Patch, patch
from rules.language import current
from rules.text import Wording, tr

MOST_SHEETS = 6 * 2**20  # bytes, which as text stay within Discord's 10 MB
_WIDTHS = (840, 600, 420, 280)  # of the board. A longer match takes a later one
_QUALITY = 60
_MOST_AT_ONCE = 3
_IN_THE_MAKING = Album(megabytes=0)  # too large to keep


class SavedPage(NamedTuple):
    name: str
    data: bytes


class _Frame(NamedTuple):
    patch: Patch
    headline: Wording
    lines: list[Line]


async def match(manager: Manager, member: Member, match_id: str) -> SavedPage:
    """A match that has ended, with its result and its replay, as a spectator saw it."""
    record = await viewing.record(manager, member, match_id)
    key = f"{match_id} {current().code}"
    if key not in _IN_THE_MAKING and _IN_THE_MAKING.in_the_making >= _MOST_AT_ONCE:
        raise Refusal(tr("I am making other files just now. Try again in a minute."))

    async def make() -> File:
        for width in _WIDTHS:
            if frames := await _frames(manager, record, width):
                return "html", await asyncio.to_thread(_match_page, record, frames)
        raise Refusal(tr("This match is too long for one file. Use /replay to see it."))

    suffix, data = await _IN_THE_MAKING.get(key, make)
    return SavedPage(f"{record.match.game}-{match_id}.{suffix}", data)


def standalone(template: str, scripts: Sequence[str] = (), **values: object) -> bytes:
    """With its styles, font and scripts inside it, and a policy that lets it fetch nothing."""
    font = html.data_url("font/ttf", html.FONT.read_bytes())
    style = _joined("base.css", "document.css").replace("/static/display.ttf", font)
    script = re.sub(r"(?m)^import .*\n", "", _joined(*scripts))
    inside = {"style": Markup(style), "script": Markup(script)}
    hashes = {
        name: b64encode(sha256(code.encode()).digest()).decode() for name, code in inside.items()
    }
    return html.render(template, inside=inside, hashes=hashes, **values).encode()


async def _frames(manager: Manager, record: Record, width: int) -> list[_Frame] | None:
    """None as soon as they are too large. A damaged position is passed over."""
    frames, size, match = list[_Frame](), 0, record.match
    for place, entry in enumerate(record.line):
        if position := await viewing.position_at(manager, match, record.line, place):
            shown = frames[-1].patch.sums if frames else b""
            drawn = await BACKGROUND.run(partial(_draw, match.game, position.scene, width, shown))
            if (size := size + len(drawn.sheet)) > MOST_SHEETS:
                return None
            headline = ARTISTS[match.game].headline(position.view)
            frames.append(_Frame(drawn, headline, list(html.lines(match, [entry], None))))
    if not frames:
        raise Refusal(tr("None of this match's positions can be read."))
    return frames


def _draw(game: str, scene: Scene[Any], width: int, shown: bytes) -> Patch:
    image = ARTISTS[game].board(scene).image
    size = width, width * image.height // image.width
    return patch(image.resize(size, Resampling.HAMMING), shown, partial(webp, quality=_QUALITY))


def _match_page(record: Record, frames: Sequence[_Frame]) -> bytes:
    return standalone(
        "saved_match.html",
        ("patches.js", "times.js", "saved.js"),
        title=html.title(record.match),
        ended=html.moment(record.ended_at or record.line[-1].at),
        verdict=scores.verdict(record.match, record.result),
        rows=scores.rows(record.match, record.result, record.ledger),
        frames=frames,
        data_url=html.data_url,
    )


def _joined(*names: str) -> str:
    return "\n".join((html.STATIC / name).read_text(encoding="utf-8") for name in names)
