"""One store, bounded in bytes, for everything that is drawn once and pasted often."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache
from PIL.Image import Image

P = ParamSpec("P")

BUDGET = 56 * 2**20
_OVERHEAD = 1024  # so that many tiny sprites are bounded too

_drawn: LRUCache[Hashable, Image] = LRUCache(
    BUDGET, getsizeof=lambda image: 4 * image.width * image.height + _OVERHEAD
)
_lock = Lock()


def drawn_once(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep a sprite or a backdrop by its arguments. Callers share it, and must not change it."""

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
        key = (draw, args, *kwargs.items())
        with _lock:
            image = _drawn.get(key)
        if image is None:
            image = draw(*args, **kwargs)
            with _lock:
                _drawn[key] = image
        return image

    return recall
