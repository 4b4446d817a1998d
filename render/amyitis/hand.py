"""The viewing seat's holdings, large, with their names."""

from PIL.Image import Image

from render.amyitis import icons
from render.amyitis.backdrop import wall
from render.amyitis.layout import MARGIN
from render.amyitis.palette import CREAM
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style
from rules.amyitis.components import Card
from rules.amyitis.view import View
from rules.wording import agreeing

HEIGHT = 236
NUMBER = Style(48, INK, "bold")
LABEL = Style(28, INK, "narrow", fine=True)
ICON = 80
_PLURALS = {Card.GARDENER: "gardeners"}  # the number on any other card is its level


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    items: list[tuple[Image, int, str, str]] = [  # with the name for one, and for several
        (icons.talents(ICON), player.talents, "talent", "talents"),
        (icons.camel(ICON), player.camels, "camel", "camels"),
        *(
            (icons.good(good, ICON), player.goods.count(good), good.removesuffix("s"), good)
            for good in player.kinds
        ),
        *(
            (icons.card(card, ICON), player.cards[card], card, _PLURALS.get(card, card))
            for card in Card
            if player.cards[card]
        ),
        (icons.garden_tile(ICON), view.garden.tiles_of(view.seat), "tile", "tiles"),
    ]
    canvas = wall((0, 0, WIDTH, HEIGHT))
    pitch = min(150, (WIDTH - 2 * MARGIN) // len(items))
    for place, (sprite, number, one, several) in enumerate(items):
        x = WIDTH / 2 + pitch * (place - (len(items) - 1) / 2)
        canvas.stamp(icons.plate(pitch - 2, 186, CREAM), (x, 131))
        canvas.stamp(sprite, (x, 88))
        canvas.text(str(number), (x, 158), NUMBER)
        label = agreeing(number, one, several).title()
        canvas.text(label, (x, 200), LABEL._replace(size=28 if pitch > 135 else 20))
    return canvas
