"""Drawing a card's pictures, in another process and only once. One that fails becomes words."""

import logging
from collections.abc import Iterable
from functools import partial

from bot.studio import Album, DrawingQueue
from bot.ui.cards.card import Card, Kept, Picture, Sketch
from render.kit.canvas import drawn_file

logger = logging.getLogger(__name__)


class CardQueue(DrawingQueue):
    async def illustrate(self, card: Card, showing: Iterable[Kept] = ()) -> None:
        """`showing` are the files of the message that the card is to replace."""
        by_key = {file.filename.partition(".")[0]: file for file in showing}
        for sketch in card.sketches():
            if kept := by_key.get(sketch.key):
                card.fill_in(sketch, Picture(kept, sketch.alt))
            else:
                card.fill_in(sketch, await self._draw(sketch))

    async def _draw(self, sketch: Sketch) -> Picture | None:
        if self.crowded and sketch.key not in PICTURES:
            return None
        make = partial(self.run, partial(drawn_file, sketch.draw))
        try:
            suffix, data = await (PICTURES.get(sketch.key, make) if sketch.key else make())
        except Exception:
            logger.exception("A picture could not be drawn")
            return None
        return Picture(data, sketch.alt, suffix, sketch.key)


# Apart, so that no post queues behind a crowd of panels.
POSTS = CardQueue("posts", share=16)
PANELS = CardQueue("panels", share=16, longest_queue=40)  # words now beat a picture later

PICTURES = Album(megabytes=1.5)
ANIMATIONS = Album(megabytes=12)
