"""Pictures as small files, quickly."""

from collections.abc import Iterable
from io import BytesIO
from typing import cast

from PIL import Image, ImageOps

Rgb = tuple[int, int, int]

_FLAT_COLOURS = 96
_SAMPLE_EVERY = 5


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    paletted(image).save(file, "PNG", compress_level=2)
    return file.getvalue()


def paletted(image: Image.Image) -> Image.Image:
    """The picture in 256 colours, which encodes several times faster than full colour."""
    return image.quantize(palette=_palette(image), dither=Image.Dither.NONE)


def _palette(image: Image.Image) -> Image.Image:
    """The commonest colours exactly, so that flat areas stay true, and a spread of the rest."""
    size = image.width // _SAMPLE_EVERY, image.height // _SAMPLE_EVERY
    sample = image.resize(size, Image.Resampling.NEAREST)
    counted = cast(list[tuple[int, Rgb]], sample.getcolors(size[0] * size[1]))
    chosen: dict[Rgb, Rgb] = {}
    _choose(chosen, (colour for _, colour in sorted(counted, reverse=True)), _FLAT_COLOURS)
    spread = sample.quantize(256 - len(chosen), Image.Quantize.FASTOCTREE).getpalette() or []
    _choose(chosen, zip(spread[::3], spread[1::3], spread[2::3], strict=True), 256)
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in chosen.values() for channel in colour])
    return palette


def _choose(chosen: dict[Rgb, Rgb], colours: Iterable[Rgb], most: int) -> None:
    for red, green, blue in colours:
        # Pillow looks colours up in steps of four, so a second within a step would only compete.
        chosen.setdefault((red >> 2, green >> 2, blue >> 2), (red, green, blue))
        if len(chosen) == most:
            return


def gif(images: Iterable[Image.Image], width: int = 540, frame_ms: int = 600) -> bytes:
    """A looping animation that lingers on its last picture. All frames take the first's shape."""
    frames: list[Image.Image] = []
    for image in images:
        size = frames[0].size if frames else (width, width * image.height // image.width)
        frames.append(paletted(ImageOps.pad(image, size, Image.Resampling.LANCZOS)))
    file = BytesIO()
    pauses = [frame_ms] * (len(frames) - 1) + [6 * frame_ms]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=pauses, loop=0)
    return file.getvalue()
