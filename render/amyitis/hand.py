"""Things in a row, large, with their names: what the viewing seat holds, and what it may take."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from render.amyitis import about, icons
from render.amyitis.backdrop import wall
from render.amyitis.layout import MARGIN
from render.amyitis.palette import CREAM
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.captions import caption
from render.kit.colour import INK, Colour
from render.kit.lettering import Style
from render.kit.tokens import OFFERED
from rules.amyitis import names, regions
from rules.amyitis.components import PLAIN_GOODS, Card, Good
from rules.amyitis.pieces import Step
from rules.amyitis.temples import CAMEL, GIFTS, TALENT
from rules.amyitis.view import View
from rules.text import Text, either, tr

HEIGHT = 236
NUMBER = Style(48, INK, "bold")
LEVEL = Style(34, INK, "narrow", fine=True)
LABEL = Style(30, INK, "narrow", fine=True)
ICON = 80


class Item(NamedTuple):
    sprite: Image
    amount: int | Text  # a number of things, or a card's level
    name: Text
    region: str
    about: Text


def hand(scene: Scene[View]) -> Canvas:
    view, seat = scene.view, scene.view.seat
    assert seat is not None
    player = view.players[seat]

    def item(thing: str, sprite: Image, amount: int | Text, name: Text, meaning: Text) -> Item:
        return Item(sprite, amount, name, regions.held(seat, thing), meaning)

    talents, camels = player.talents, player.camels
    items = [
        item(TALENT, icons.talents(ICON), talents, tr("Talents"), about.held_talents(talents)),
        item(CAMEL, icons.camel(ICON), camels, tr("Camels"), about.held_camels(camels)),
    ]
    for good in player.kinds:
        count, sprite = player.goods.count(good), icons.good(good, ICON)
        items.append(item(good, sprite, count, names.GOODS[good], about.held_good(good, count)))
    for card, level in player.cards.items():
        if level:
            amount = level if card is Card.GARDENER else about.level(level)
            meaning = about.held_card(view, card, level)
            items.append(item(card, icons.card(card, ICON), amount, names.CARDS[card], meaning))
    tiles, meaning = view.garden.tiles_of(seat), about.held_tiles(view, seat)
    items.append(item("tiles", icons.garden_tile(ICON), tiles, tr("Tiles"), meaning))
    return _in_a_row(items, CREAM)


def supply(scene: Scene[View]) -> Canvas:
    """Ishtar's prizes, or the goods that a swap may bring."""
    items = [
        Item(
            icons.good(good, ICON),
            1,
            names.GOODS[good],
            regions.supply(good),
            about.held_good(good, 1),
        )
        for good in _for_a_swap(scene.view)
    ]
    if scene.view.step is Step.ISHTAR:
        items = [
            Item(icons.camel(ICON), 1, tr("Camel"), regions.supply(CAMEL), about.held_camels(1)),
            Item(
                icons.talents(ICON), 1, tr("Talent"), regions.supply(TALENT), about.held_talents(1)
            ),
        ]
    return _in_a_row(items, OFFERED)


def supply_text(scene: Scene[View]) -> Text:
    view = scene.view
    things = GIFTS.values() if view.step is Step.ISHTAR else map(names.good, _for_a_swap(view))
    return tr("You can take {things}.", things=either(things))


def _for_a_swap(view: View) -> list[Good]:
    return [good for good in PLAIN_GOODS if good not in view.trade.given]


def _in_a_row(items: Sequence[Item], fill: Colour) -> Canvas:
    canvas = wall((0, 0, WIDTH, HEIGHT))
    pitch = min(166, (WIDTH - 2 * MARGIN) // len(items))
    room, level = pitch - 12, LEVEL if pitch > 130 else LEVEL._replace(size=25)
    columns = [WIDTH / 2 + pitch * (place - (len(items) - 1) / 2) for place in range(len(items))]
    # Each name is a heading, and so need not agree with the number at the foot.
    for x, item in zip(columns, items, strict=True):
        canvas.piece(icons.plate(pitch - 2, 186, fill), (x, 131), item.region, item.about)
        caption(canvas, item.name, (x, 63), LABEL, room)
    for x, item in zip(columns, items, strict=True):
        canvas.stamp(item.sprite, (x, 124))
        if isinstance(item.amount, int):
            canvas.text(str(item.amount), (x, 193), NUMBER)
        else:
            canvas.text(item.amount, (x, 193), level, room=room)
    return canvas
