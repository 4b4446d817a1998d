"""Pictures as small files, quickly."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain
from operator import itemgetter
from typing import cast

from PIL import Image, ImageOps

Rgb = tuple[int, int, int]

_LARGE_FILE = 380_000  # bytes
_FLAT_COLOURS = 96
_ROUGH_COLOURS = 1200
_ROUGHEN = [level // 10 * 10 + 5 for level in range(256)] * 3
_SAMPLE_EVERY = 7
_GIF_WIDTH = 540


def png(image: Image.Image) -> bytes:
    small = paletted(image)
    # Light compression is quick, and enough for all but the busiest boards.
    small.save(file := BytesIO(), "PNG", compress_level=2)
    if file.tell() > _LARGE_FILE:
        small.save(file := BytesIO(), "PNG", compress_level=7)
    return file.getvalue()


def jpeg(image: Image.Image, quality: int = 70) -> bytes:
    """For inline pictures: smaller than a PNG of 256 colours, in a fraction of the time."""
    image.save(file := BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def webp(image: Image.Image, quality: int) -> bytes:
    """Smaller than a JPEG, but ten times as slow."""
    image.save(file := BytesIO(), "WEBP", quality=quality, method=1)
    return file.getvalue()


def paletted(image: Image.Image) -> Image.Image:
    """The picture in 256 colours, which encodes several times faster than full colour."""
    colours = _palette(image)
    # Pillow looks a colour up by its step of four. Matching on the steps, and putting the true
    # colours back afterwards, keeps a flat colour from being lost to a near neighbour.
    steps = Image.new("P", (1, 1))
    steps.putpalette([4 * step for step in chain.from_iterable(colours)])
    result = image.quantize(palette=steps, dither=Image.Dither.NONE)
    result.putpalette(list(chain.from_iterable(colours.values())))
    return result


def packed(sprite: Image.Image) -> Image.Image:
    """A sprite in 256 colours, clear ones included, to take a quarter of the room in a store."""
    return sprite.quantize(256, Image.Quantize.FASTOCTREE)


def _palette(image: Image.Image) -> dict[Rgb, Rgb]:
    """By their steps: the commonest colours exactly, and a spread of the rest."""
    size = image.width // _SAMPLE_EVERY, image.height // _SAMPLE_EVERY
    sample = image.resize(size, Image.Resampling.NEAREST)
    chosen: dict[Rgb, Rgb] = {}
    _choose(chosen, _commonest(sample, 4 * _FLAT_COLOURS), _FLAT_COLOURS)
    # Each rough colour counts once, however little of it there is, so a small token keeps its hue.
    rough = bytes(chain.from_iterable(_commonest(sample.point(_ROUGHEN), _ROUGH_COLOURS)))
    swatches = Image.frombytes("RGB", (len(rough) // 3, 1), rough)
    spread = swatches.quantize(256 - len(chosen), Image.Quantize.MAXCOVERAGE).getpalette() or []
    _choose(chosen, zip(spread[::3], spread[1::3], spread[2::3], strict=True), 256)
    return chosen


def _commonest(image: Image.Image, most: int) -> list[Rgb]:
    counted = cast(list[tuple[int, Rgb]], image.getcolors(image.width * image.height))
    return [colour for _, colour in sorted(counted, key=itemgetter(0), reverse=True)[:most]]


def _choose(chosen: dict[Rgb, Rgb], colours: Iterable[Rgb], most: int) -> None:
    for red, green, blue in colours:
        chosen.setdefault((red >> 2, green >> 2, blue >> 2), (red, green, blue))
        if len(chosen) == most:
            return


def gif_frame(image: Image.Image, size: tuple[int, int] | None) -> Image.Image:
    """`size` is that of the first frame, if this is a later one."""
    size = size or (_GIF_WIDTH, _GIF_WIDTH * image.height // image.width)
    edge = image.getpixel((0, 0))  # for the bars beside a board that has changed its shape
    assert isinstance(edge, tuple)
    return paletted(ImageOps.pad(image, size, Image.Resampling.LANCZOS, edge))


def gif(frames: Sequence[Image.Image], frame_ms: int = 600) -> bytes:
    """A looping animation that lingers on its last frame."""
    file = BytesIO()
    pauses = [frame_ms] * (len(frames) - 1) + [6 * frame_ms]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=pauses, loop=0)
    return file.getvalue()
