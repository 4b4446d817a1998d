"""A picture as the tiles in which it differs from one that its viewer has already."""

from io import BytesIO
from itertools import product
from math import ceil
from struct import pack
from zlib import crc32

from msgspec import Struct
from PIL import Image

TILE = 92
GUTTER = 2  # of the picture around each tile, so that compression leaves no seams

_PITCH = TILE + 2 * GUTTER  # a whole number of WebP's blocks
_ABREAST = 14
_SUM = 4  # bytes


class Patch(Struct, frozen=True):
    size: tuple[int, int]  # of the whole picture
    sums: bytes  # a checksum for each of its tiles, row by row
    tiles: list[int]  # the numbers of those that differ
    sheet: bytes  # a WebP file of those, in rows. Empty if there are none


def patch(image: Image.Image, shown: bytes = b"", quality: int = 80) -> Patch:
    """`shown` is the `sums` of the viewer's picture. With none, every tile differs."""
    sums, changed = b"", {}
    seed = crc32(repr(image.size).encode())  # no tile of another size of picture is of use
    corners = product(range(-GUTTER, image.height, TILE), range(-GUTTER, image.width, TILE))
    inside = ((x, y) for y, x in corners if x + GUTTER < image.width and y + GUTTER < image.height)
    for number, (x, y) in enumerate(inside):
        tile = image.crop((x, y, x + _PITCH, y + _PITCH))
        sums += pack("!I", crc32(tile.tobytes(), seed))
        if sums[-_SUM:] != shown[_SUM * number : _SUM * (number + 1)]:
            changed[number] = tile
    return Patch(image.size, sums, list(changed), _sheet(list(changed.values()), quality))


def _sheet(tiles: list[Image.Image], quality: int) -> bytes:
    if not tiles:
        return b""
    abreast = min(len(tiles), _ABREAST)
    sheet = Image.new("RGB", (_PITCH * abreast, _PITCH * ceil(len(tiles) / abreast)))
    for place, tile in enumerate(tiles):
        sheet.paste(tile, (_PITCH * (place % abreast), _PITCH * (place // abreast)))
    sheet.save(file := BytesIO(), "WEBP", quality=quality, method=1)
    return file.getvalue()
