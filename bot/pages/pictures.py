"""A position's pictures for a page: what has changed in them, and what can be tapped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from bot.matches.history import Position
from bot.model.names import drawn_names, plain_names
from bot.studio import Album, DrawingQueue, File
from render import ARTISTS
from render.artist import Picture, Scene
from render.kit.canvas import Canvas
from render.kit.encoding import jpeg
from render.kit.patches import Patch, patch
from rules.contract import named

PAGES = DrawingQueue("pages", share=4, longest_queue=40)

_SHARED = Album(megabytes=1)  # for a crowd of spectators, who all ask for the same


class Region(msgspec.Struct):
    name: str
    box: tuple[float, ...]  # left, top, width and height, in hundredths of the picture
    about: str


class Drawn(msgspec.Struct):
    name: str
    alt: str
    patch: Patch
    regions: list[Region]


def scene_of(position: Position) -> Scene[Any]:
    return Scene(position.view, drawn_names(position.match), position.before)


async def drawn(
    position: Position, wanted: Collection[str], shown: Mapping[str, bytes]
) -> list[Drawn]:
    """The board, the hand, and any picture of the panel that has `wanted` regions which those lack.

    `shown` has the checksums of what the page shows now, by each picture's name.
    """
    scene, game = scene_of(position), position.match.game
    draw = partial(_draw, game, scene, plain_names(position.match), wanted, shown)
    if position.view.seat is not None:
        return await PAGES.run(draw)

    async def packed() -> File:
        return "msgpack", msgspec.msgpack.encode(await PAGES.run(draw))

    board = ARTISTS[game].whole_picture()
    key = repr((board.key(scene), plain_names(position.match), hash(shown.get(board.name))))
    _, data = await _SHARED.get(key, packed)
    return msgspec.msgpack.decode(data, type=list[Drawn])


def _draw(
    game: str,
    scene: Scene[Any],
    names: Sequence[str],
    wanted: Collection[str],
    shown: Mapping[str, bytes],
) -> list[Drawn]:
    def finished(picture: Picture[Any], canvas: Canvas) -> Drawn:
        alt = picture.alt(replace(scene, names=names))
        changed = patch(canvas.image, shown.get(picture.name, b""), partial(jpeg, quality=76))
        return Drawn(picture.name, alt, changed, _regions(canvas, names))

    artist = ARTISTS[game]
    held = [] if scene.view.seat is None else artist.hand_pictures(scene)
    board, *hand = found = [finished(each, each(scene)) for each in (artist.whole_picture(), *held)]
    missing = set(wanted) - {region.name for each in found for region in each.regions}
    extras = []
    for picture in artist.panel_pictures(scene) if missing else ():
        if missing and picture not in (*artist.post, *held):
            canvas = picture(scene)
            if here := missing & {region.name for region in canvas.regions}:
                extras.append(finished(picture, canvas))
                missing -= here
    return [board, *extras, *hand]


def _regions(canvas: Canvas, names: Sequence[str]) -> list[Region]:
    across, down = (100 / length for length in canvas.image.size)
    regions = []
    for name, (left, top, right, bottom), about in canvas.regions:
        box = left * across, top * down, (right - left) * across, (bottom - top) * down
        regions.append(Region(name, tuple(round(each, 2) for each in box), named(about, names)))
    return regions
