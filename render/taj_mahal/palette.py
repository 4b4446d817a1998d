"""The colours of a Mughal miniature: lapis, sandstone, marble and gold leaf."""

from rules.taj_mahal.components import Colour, Symbol

LAPIS = "#1c2650"
NIGHT = "#121936"
GOLD = "#e3b64f"
OLD_GOLD = "#a87a26"
MARBLE = "#fdf7e8"
IVORY = "#efe3c8"
SANDSTONE = "#a8432f"
DARK_SANDSTONE = "#6e2419"
SEPIA = "#6b4a2b"
FADED = "#9a8b72"

PARCHMENT = "#e2cfa3"
SEA = "#5fa6ae"
SHALLOWS = "#9fd0c9"
RIVER = "#6db0c0"
LEAF = "#4f8a4b"
ROCK = "#a9927c"

SUIT_COLOURS = {
    Colour.RED: "#c8322b",
    Colour.YELLOW: "#f2c12e",
    Colour.GREEN: "#2f9457",
    Colour.VIOLET: "#7443a8",
    Colour.WHITE: "#ffffff",
}
SYMBOL_COLOURS = {
    Symbol.ELEPHANT: "#5c6678",
    Symbol.MOGUL: "#a87410",
    Symbol.VIZIER: "#1f7d4d",
    Symbol.GENERAL: "#2c56a8",
    Symbol.MONK: "#d2600f",
    Symbol.PRINCESS: "#c22a72",
}
# The last is the capital's.
PROVINCE_COLOURS = (
    *("#e6c3a5", "#c9dcc0", "#f3e2a0", "#d9cfdf", "#f0d6a0", "#efc4b4"),
    *("#f2cd96", "#cfdda6", "#e3c6cd", "#c8dab0", "#f1dc9c", "#f8efd8"),
)
