"""Having a position's pictures drawn for a page."""

from collections.abc import Collection, Mapping
from functools import partial

import msgspec

from bot.matches.history import Position
from bot.model.names import plain_names
from bot.studio import Album, DrawingQueue, File
from render import ARTISTS, tabletop
from render.tabletop import Drawn

PAGES = DrawingQueue("pages", share=4, longest_queue=40)

_SHARED = Album(megabytes=1)  # for a crowd of spectators, who all ask for the same


async def drawn(
    position: Position, wanted: Collection[str], shown: Mapping[str, bytes]
) -> list[Drawn]:
    scene, game, names = position.scene, position.match.game, plain_names(position.named)
    draw = partial(tabletop.draw, game, scene, names, wanted, shown)
    if position.view.seat is not None:
        return await PAGES.run(draw)

    async def packed() -> File:
        return "msgpack", msgspec.msgpack.encode(await PAGES.run(draw))

    board = ARTISTS[game].whole_picture()
    key = repr((board.key(scene), names, hash(shown.get(board.name))))
    _, data = await _SHARED.get(key, packed)
    return msgspec.msgpack.decode(data, type=list[Drawn])
