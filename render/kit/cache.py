"""Stores, bounded in bytes, for whatever is drawn once and pasted often."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache
from PIL.Image import Image

from rules.language import ENGLISH, Language, current, speaking

P = ParamSpec("P")

Drawing = Callable[P, Image]

_OVERHEAD = 1024  # so that many tiny sprites are bounded too


def _bytes(image: Image) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _OVERHEAD


class Store:
    """A decorator that keeps images by their arguments. Callers must not change them."""

    def __init__(self, megabytes: float) -> None:
        self._images: LRUCache[Hashable, Image] = LRUCache(megabytes * 2**20, _bytes)
        self._lock = Lock()

    def __call__(self, draw: Drawing[P]) -> Drawing[P]:
        """One image for every language. Any word in it is English, which the tests would find."""
        return self._keeping(draw, lambda: ENGLISH)

    def by_language(self, draw: Drawing[P]) -> Drawing[P]:
        """For an image with words in it. Keep those off large ones, of which few fit."""
        return self._keeping(draw, current)

    def _keeping(self, draw: Drawing[P], language: Callable[[], Language]) -> Drawing[P]:
        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
            def draw_now() -> Image:
                with speaking(language()):
                    return draw(*args, **kwargs)

            return self.keep((draw, language().code, args, *kwargs.items()), draw_now)

        return recall

    def keep(self, key: Hashable, draw: Callable[[], Image]) -> Image:
        try:
            with self._lock:
                return self._images[key]
        except KeyError:
            pass
        image = draw()
        # Not in its `info`, which every copy and crop would inherit.
        vars(image)["stored_as"] = key
        with self._lock:
            self._images[key] = image
        return image


def stored_as(image: Image) -> Hashable:
    """What an image is kept by, or None if it came from no store."""
    return getattr(image, "stored_as", None)


# For every game's sprites and backdrops. The large ones are `paletted` or `packed`, to fit.
drawn_once = Store(megabytes=25)
