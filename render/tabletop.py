"""A scene for the web table: what has changed in its pictures, and what can be tapped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from render import ARTISTS
from render.artist import Picture, Scene
from render.kit.canvas import Canvas
from render.kit.encoding import jpeg
from render.kit.patches import Patch, patch
from rules.contract import named


class Region(Struct):
    name: str
    box: tuple[float, ...]  # left, top, width and height, in hundredths of the picture
    about: str


class Drawn(Struct):
    name: str
    alt: str
    patch: Patch
    regions: list[Region]


def draw(
    game: str,
    scene: Scene[Any],
    names: Sequence[str],
    wanted: Collection[str],
    shown: Mapping[str, bytes],
) -> list[Drawn]:
    """The board, the hand, and any picture of the panel that has `wanted` regions which those lack.

    `shown` has the checksums of what the page shows now, by each picture's name.
    """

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
