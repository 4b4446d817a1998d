"""Botanical's colours: bright flowers on a green hill, under a sky that follows the month."""

from itertools import pairwise
from typing import NamedTuple

from render.kit.colour import Colour, mix, rgba
from rules.botanical.components import Hue

NIGHT = "#0f2f24"
HEDGE = "#1a4632"
LEAF_DARK = "#2f7a45"
LEAF = "#4c9c4f"
LEAF_LIGHT = "#86c262"
TURF = "#58a844"
BARK = "#9a6b44"
BRICK = "#b8623e"
SOIL = "#5a3d29"
LOAM = "#3b291d"
SAND = "#e9d6a8"
GRAVEL = "#c4a875"
STONE = "#f6f1e4"
SLATE = "#55606b"
WATER = "#4fa9d8"
TIMBER = "#a5612f"
PAPER = "#fbf5e4"
GOLD = "#f5c542"
FADED = "#766a55"
WARNING = "#a8321f"


class Petals(NamedTuple):
    light: Colour
    main: Colour
    dark: Colour


PETALS = {
    Hue.WHITE: Petals("#ffffff", "#f3f1e7", "#aeb5a6"),
    Hue.YELLOW: Petals("#fff09a", "#ffd232", "#cf8d12"),
    Hue.PINK: Petals("#ffd6e4", "#fb9cc0", "#cf5688"),
    Hue.RED: Petals("#ffa08c", "#f65545", "#931a20"),
    Hue.PURPLE: Petals("#ddb4f8", "#b172e8", "#642f9e"),
    Hue.BLUE: Petals("#b5dcff", "#58a2f5", "#285fb8"),
}

FRESH = Petals("#93cf5c", "#55a544", "#24683a")
GLOSSY = Petals("#62b258", "#2f8443", "#17512f")
EVERGREEN = Petals("#4a9c68", "#236e47", "#11422d")
SILVERY = Petals("#b9d4b4", "#7ba888", "#42705a")


class Weather(NamedTuple):
    sky: Colour
    horizon: Colour
    far_hills: Colour
    near_hills: Colour
    woods: Colour
    lawn: Colour
    bank: Colour  # the foot of a terrace


SNOWY = (12, 1)
WEATHER = dict(enumerate((
    Weather("#7fa9dc", "#fbeedd", "#c9d6e6", "#e2eaf2", "#7f9ca6", "#f1f6fa", "#a6bfdc"),
    Weather("#a9bfe0", "#f9e6e0", "#c8cde0", "#d5e0df", "#87a198", "#e4efe4", "#9dbfb2"),
    Weather("#96c6e6", "#f3f3dc", "#bcd6cf", "#bad7a4", "#7fae7c", "#d3e8ae", "#8fba7c"),
    Weather("#8ec9ec", "#fbeeee", "#b9d9cc", "#aed794", "#eeb0c6", "#cdea9e", "#86bf6c"),
    Weather("#7cc3ee", "#eef8ec", "#a9d4c4", "#9ccf83", "#5ea565", "#c3e690", "#7cb962"),
    Weather("#6bbaf0", "#e6f6f4", "#9ccfc0", "#8fc778", "#4a955b", "#bfe388", "#78b45c"),
    Weather("#62b4ee", "#fdf4cf", "#a9cfb4", "#b3cc6e", "#4c8d52", "#d0e388", "#88b458"),
    Weather("#78b9e2", "#ffe9b8", "#bccca6", "#e3ca6c", "#678f4a", "#d2e08a", "#94b258"),
    Weather("#8cc4dc", "#fff0c4", "#cfc4a6", "#d3bd6c", "#a09440", "#cfdc8a", "#90a856"),
    Weather("#c6aed2", "#ffd6a8", "#d9b79e", "#dba862", "#c4622f", "#d0d384", "#8f9e52"),
    Weather("#a7adc4", "#f1dccb", "#c2b5b2", "#bba888", "#8e6a52", "#c3cdaa", "#86997a"),
    Weather("#6672b8", "#fcd2bc", "#aaa8d4", "#d5d3ec", "#5f7896", "#f0f0fa", "#a8aedc"),
), 1))  # fmt: skip


def ramp(*stops: Colour) -> bytes:
    """A palette that turns greys, from black to white, into these, so that soft edges stay soft."""
    steps = 255 // (len(stops) - 1)
    run = [mix(start, end, step / steps) for start, end in pairwise(stops) for step in range(steps)]
    return bytes(channel for colour in (*run, stops[-1]) for channel in rgba(colour)[:3])
