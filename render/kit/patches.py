"""A picture as the tiles in which it differs from one that its viewer has already."""

from collections.abc import Callable
from itertools import chain, product
from math import ceil
from zlib import crc32

from msgspec import Struct
from PIL import Image

from render.kit.encoding import jpeg

TILE = 92
GUTTER = 2  # of the picture around each tile, so that compression leaves no seams

_PITCH = TILE + 2 * GUTTER  # a whole number of JPEG's and WebP's blocks
_ABREAST = 14
_SUM = 4  # bytes


class Patch(Struct, frozen=True):
    size: tuple[int, int]  # of the whole picture
    sums: bytes  # a checksum for each of its tiles, row by row
    tiles: list[int]  # the numbers of those that differ
    sheet: bytes  # a file of those in rows, or the picture itself if that is all of them


def patch(
    image: Image.Image, shown: bytes = b"", encode: Callable[[Image.Image], bytes] = jpeg
) -> Patch:
    """`shown` is the `sums` of the viewer's picture. If most tiles differ, all are sent."""
    lefts, tops = (range(-GUTTER, length - GUTTER, TILE) for length in image.size)
    columns = [_sums_down(image, left, len(tops)) for left in lefts]
    sums, changed = list(chain.from_iterable(zip(*columns, strict=True))), {}
    for number, (top, left) in enumerate(product(tops, lefts)):
        if sums[number] != shown[_SUM * number : _SUM * (number + 1)]:
            changed[number] = top, left
    if 2 * len(changed) > len(sums):
        return Patch(image.size, b"".join(sums), list(range(len(sums))), encode(image))
    sheet = encode(_sheet(image, list(changed.values()))) if changed else b""
    return Patch(image.size, b"".join(sums), list(changed), sheet)


def _sums_down(image: Image.Image, left: int, rows: int) -> list[bytes]:
    """A column is read at once, since in it each tile's bytes lie together."""
    column = image.crop((left, -GUTTER, left + _PITCH, rows * TILE + GUTTER))
    data = memoryview(column.tobytes())
    line = len(data) // column.height
    seed = crc32(repr(image.size).encode())  # no tile of another size of picture is of use
    tiles = (data[line * top : line * (top + _PITCH)] for top in range(0, rows * TILE, TILE))
    return [crc32(tile, seed).to_bytes(_SUM) for tile in tiles]


def _sheet(image: Image.Image, corners: list[tuple[int, int]]) -> Image.Image:
    abreast = min(len(corners), _ABREAST)
    sheet = Image.new("RGB", (_PITCH * abreast, _PITCH * ceil(len(corners) / abreast)))
    for place, (top, left) in enumerate(corners):
        tile = image.crop((left, top, left + _PITCH, top + _PITCH))
        sheet.paste(tile, (_PITCH * (place % abreast), _PITCH * (place // abreast)))
    return sheet
