"""Stores, bounded in bytes, for whatever is drawn once and pasted often."""

import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property, partial, wraps
from threading import Lock
from typing import Any, ParamSpec

from cachetools import FIFOCache
from PIL.Image import Image, frombytes

from rules.language import ENGLISH, Language, current, spoken_in

P = ParamSpec("P")

Drawing = Callable[P, Image]

_OVERHEAD = 1024  # so that many tiny sprites are bounded too

_lock = Lock()


class Stored(Image):
    """An image kept compressed, in about a tenth of the room, until its pixels are needed."""

    def __init__(self, image: Image) -> None:
        super().__init__()
        self._mode, self._size = image.mode, image.size
        self.data = zlib.compress(image.tobytes(), level=4)
        self.palette, self.info = image.palette, image.info
        self.name = object()  # to key by, since an image has no hash

    @cached_property
    def im(self) -> Any:
        """Pillow's way to the pixels."""
        image = frombytes(self.mode, self.size, zlib.decompress(self.data))
        if self.palette:
            image.putpalette(self.palette.tobytes(), self.palette.mode)
            image.load()
        with _lock:
            _unpacked[self.name] = self
        return image.im


class _Unpacked(FIFOCache[object, Stored]):
    """The images whose pixels are at hand."""

    @staticmethod
    def getsizeof(image: Stored) -> float:
        pixel = 1 if image.mode in ("L", "P") else 4
        return min(pixel * image.width * image.height + _OVERHEAD, _unpacked.maxsize)

    def popitem(self) -> tuple[object, Stored]:
        name, image = super().popitem()
        vars(image).pop("im", None)
        return name, image


_unpacked = _Unpacked(6 * 2**20)


class Store:
    """A decorator that keeps images by their arguments. Callers must not change them."""

    def __init__(self, megabytes: float) -> None:
        self._images: FIFOCache[Hashable, Stored] = FIFOCache(
            megabytes * 2**20, lambda image: len(image.data) + _OVERHEAD
        )

    def __call__(self, draw: Drawing[P]) -> Drawing[P]:
        """One image for every language. Any word in it is English, which the tests would find."""
        return self._keeping(draw, lambda: ENGLISH)

    def by_language(self, draw: Drawing[P]) -> Drawing[P]:
        """For an image with words in it."""
        return self._keeping(draw, current)

    def _keeping(self, draw: Drawing[P], language: Callable[[], Language]) -> Drawing[P]:
        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
            spoken = language()
            key = draw, spoken.code, args, *kwargs.items()
            return self.keep(key, lambda: spoken_in(spoken, partial(draw, *args, **kwargs)))

        return recall

    def keep(self, key: Hashable, draw: Callable[[], Image]) -> Image:
        try:
            return self._images[key]
        except KeyError:
            pass
        image = Stored(draw())
        with _lock, suppress(ValueError):  # one that is larger than the store is drawn each time
            self._images[key] = image
        return image


# For every game's sprites and backdrops, and their smaller copies.
drawn_once = Store(megabytes=14)
