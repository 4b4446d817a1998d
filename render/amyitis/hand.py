"""The viewing seat's holdings, large, with their names."""

from PIL.Image import Image

from render.amyitis import icons
from render.amyitis.backdrop import wall
from render.amyitis.layout import MARGIN
from render.amyitis.palette import CAPTION, CREAM
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style
from rules.amyitis.components import Card
from rules.amyitis.view import View

HEIGHT = 236
NUMBER = Style(44, INK, "bold")
LABEL = CAPTION._replace(face="narrow")
LEVEL = Style(30, INK, "narrow")
ICON = 80
LINES = {card.title() for card in Card if card is not Card.GARDENER}  # held by level, not number


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    items: list[tuple[Image, str, int]] = [
        (icons.talents(ICON), "Talents", player.talents),
        (icons.camel(ICON), "Camels", player.camels),
        *(
            (icons.good(good, ICON), good.title(), player.goods.count(good))
            for good in player.kinds
        ),
        *(
            (icons.card(card, ICON), card.title(), player.cards[card])
            for card in Card
            if player.cards[card]
        ),
        (icons.garden_tile(ICON), "Tiles", view.garden.tiles_of(view.seat)),
    ]
    canvas = Canvas(wall(HEIGHT))
    pitch = min(150, (WIDTH - 2 * MARGIN) // len(items))
    for place, (sprite, label, number) in enumerate(items):
        x = WIDTH / 2 + pitch * (place - (len(items) - 1) / 2)
        canvas.stamp(icons.plate(pitch - 2, 186, CREAM), (x, 131))
        canvas.stamp(sprite, (x, 88))
        if label in LINES:
            canvas.text(f"level {number}", (x, 160), LEVEL)
        else:
            canvas.text(str(number), (x, 158), NUMBER)
        canvas.text(label, (x, 200), LABEL._replace(size=24 if pitch > 120 else 20))
    return canvas
