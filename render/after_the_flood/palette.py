"""Clay, barley and river water, framed in the lapis, shell and red stone of Sumerian inlay."""

from render.kit.canvas import LEGIBLE
from render.kit.lettering import Style

LAPIS = "#16294d"
LAPIS_LIGHT = "#26406f"
LAPIS_PALE = "#8fa3c8"
SHELL = "#f8efd9"
CARNELIAN = "#b5452c"
GOLD = "#e9b949"

DESERT = "#cba66c"
DUNE = "#b28d54"
ROCK = "#a88459"
BORDER = "#6b4a2b"
BITUMEN = "#33261b"
SEA = "#3f8fa6"
SHALLOWS = "#86c3c8"
RIVER = "#5aaac4"
PALM = "#4f7d43"

FIELDS = ("#cfe0a2", "#b9d493", "#dde6b0")  # the regions of Sumer
STEPPES = ("#f6e8c6", "#ecd9b0", "#f3dfc2")  # the regions abroad

REGION = Style(LEGIBLE, "#1c140c", "display")
WATER = Style(21, "#2f7892", "display", fine=True)
NOTE = Style(26, "#3d4a26", "narrow", fine=True)  # large enough in the closer view of Sumer
CAPTION = Style(LEGIBLE, LAPIS_PALE, "narrow")
HEADING = Style(LEGIBLE, GOLD, "display")
LABEL = Style(LEGIBLE, SHELL, "bold")
