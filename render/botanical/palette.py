"""Botanical's colours: bright flowers on deep green, under a sky that follows the month."""

from typing import NamedTuple

from render.kit.colour import Colour
from rules.botanical.components import Hue

HEDGE = "#1a4632"
LEAF_DARK = "#2f7a45"
LEAF = "#4c9c4f"
LEAF_LIGHT = "#86c262"
SAGE = "#8fb79a"
TURF = "#7dbd4c"
BARK = "#9a6b44"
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
    Hue.RED: Petals("#ff8a72", "#ee4034", "#931a20"),
    Hue.PURPLE: Petals("#d7a8f5", "#a55ee0", "#642f9e"),
    Hue.BLUE: Petals("#b5dcff", "#58a2f5", "#285fb8"),
}


class Weather(NamedTuple):
    sky: Colour
    horizon: Colour
    far_hills: Colour
    near_hills: Colour
    woods: Colour
    lawn: Colour


WEATHER = dict(enumerate((
    Weather("#9dbbdc", "#eef0f2", "#c9d6e6", "#e2eaf2", "#7f9ca6", "#eef3f5"),
    Weather("#a9bfe0", "#f9e6e0", "#c8cde0", "#d5e0df", "#87a198", "#e1ebe0"),
    Weather("#96c6e6", "#f3f3dc", "#bcd6cf", "#bad7a4", "#7fae7c", "#d6e7b8"),
    Weather("#8ec9ec", "#fbeeee", "#b9d9cc", "#aed794", "#eeb0c6", "#cfe8ab"),
    Weather("#7cc3ee", "#eef8ec", "#a9d4c4", "#9ccf83", "#5ea565", "#c4e39e"),
    Weather("#6bbaf0", "#e6f6f4", "#9ccfc0", "#8fc778", "#4a955b", "#bcdf95"),
    Weather("#62b4ee", "#fdf4cf", "#a9cfb4", "#b3cc6e", "#4c8d52", "#cde093"),
    Weather("#78b9e2", "#ffe9b8", "#bccca6", "#e3ca6c", "#678f4a", "#cfdc90"),
    Weather("#8cc4dc", "#fff0c4", "#cfc4a6", "#d3bd6c", "#a09440", "#cbd694"),
    Weather("#c6aed2", "#ffd6a8", "#d9b79e", "#dba862", "#c4622f", "#c9cf96"),
    Weather("#a7adc4", "#f1dccb", "#c2b5b2", "#bba888", "#8e6a52", "#c5cdb0"),
    Weather("#98a3d4", "#fadcd6", "#bfc2e0", "#dde1f0", "#6f8c9c", "#ebeef6"),
), 1))  # fmt: skip
