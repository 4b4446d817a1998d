"""Glazed brick, desert and palms."""

from render.kit.canvas import LEGIBLE
from render.kit.colour import INK, WHITE
from render.kit.lettering import Style
from rules.amyitis.components import Card, Craft, Good, Temple

LAPIS = "#1b3f7d"
DEEP_LAPIS = "#122a57"
TURQUOISE = "#4cc4c0"
GOLD = "#f0bd48"
CREAM = "#fdf4dc"
LINEN = "#e9dbb8"
FADED = "#7d6c52"

SAND = "#f0d7a0"
DUNE = "#e6c585"
ROAD = "#c9975a"
BRICK = "#c8814a"
PAVING = "#ecc890"
DRY_BED = "#9a6c42"

WATER = "#2fa6dd"
FOAM = "#d3f3ff"
LEAF = "#3f9a45"
DARK_LEAF = "#1f6437"
YOUNG_LEAF = "#93cf55"
BARK = "#7a4a26"
CAMEL = "#c98b42"
SILVER = "#dfe4ea"
STONE = "#9b9da3"

GOODS = {
    Good.BARLEY: "#fbe28a",
    Good.DATES: "#f5ab70",
    Good.PALM: "#cdeaa4",
    Good.SALT: "#5d8fb4",
    Good.WINE: "#6e2153",
}
CRAFTS = {
    Craft.PEASANT: "#f7d961",
    Craft.PRIEST: "#c9a6e4",
    Craft.ENGINEER: "#a2dcf2",
    Craft.MERCHANT: "#f7c49c",
}
CARDS = {
    Card.BANKER: "#2d6f78",
    Card.CARAVANEER: "#b8502d",
    Card.PALACE: "#274f9e",
    Card.GARDENER: "#2f7d3c",
}
TEMPLES = {Temple.ISHTAR: "#17808a", Temple.MARDUK: "#a83c2e", Temple.TAMMOUZ: "#4a7f2a"}
QUALITIES = {1: "#fdf4dc", 2: "#bfe9dc", 3: "#ffd873"}

HEADING = Style(LEGIBLE, CREAM, "display")
CAPTION = Style(LEGIBLE, INK, "narrow")
NOTE = Style(21, FADED, "bold", fine=True)
NAME = Style(LEGIBLE, INK, "bold")
COUNT = Style(LEGIBLE, INK, "bold")
SCORE = Style(36, WHITE, "bold")
