"""A view in, a picture or text out. Never sees a state, and decides no rule."""

from collections.abc import Sequence
from typing import Any

from PIL.Image import Image

from render import after_the_flood, amyitis, botanical, taj_mahal
from render.artist import Artist, Scene
from render.kit.emoji import SEAT_ICONS, Icon
from render.kit.encoding import gif_frame, png
from render.kit.lettering import drawn_names
from rules.contract import BaseView
from rules.registry import Registry

__all__ = ["board_png", "board_text"]

ARTISTS = Registry[Artist[Any]](
    {
        "taj-mahal": taj_mahal.ARTIST,
        "amyitis": amyitis.ARTIST,
        "after-the-flood": after_the_flood.ARTIST,
        "botanical": botanical.ARTIST,
    }
)


def every_icon() -> list[Icon]:
    """The seats' icons, and those of every game."""
    return [*SEAT_ICONS, *(icon for artist in ARTISTS.values() for icon in artist.icons)]


def replay_frame(game: str, scene: Scene[Any], size: tuple[int, int] | None) -> Image:
    return gif_frame(ARTISTS[game].board(scene).image, size)


def board_png(game: str, view: BaseView, names: Sequence[str]) -> bytes:
    """The board as a PNG file. `names` are by seat."""
    return png(ARTISTS[game].board(Scene(view, drawn_names(names))).image)


def board_text(game: str, view: BaseView, names: Sequence[str]) -> str:
    """The board in words. `names` are by seat."""
    return str(ARTISTS[game].text(Scene(view, names)))
