"""A row for each player: score, stock, Court cards and tiles."""

from PIL.Image import Image

from render.amyitis import about, icons
from render.amyitis.layout import MARGIN, PLAYER_PITCH
from render.amyitis.palette import COUNT, CREAM, DEEP_LAPIS, GOLD, LAPIS, LINEN, NAME, NOTE, SCORE
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE, darker, lighter
from render.kit.geometry import Point
from render.kit.tokens import change_mark, seat_token
from rules.amyitis import names, regions
from rules.amyitis.temples import CAMEL, TALENT
from rules.amyitis.view import View
from rules.contract import Seat
from rules.text import series

REMARK = NOTE._replace(size=22, colour=darker(NOTE.colour), face="narrow")
GOODS_LEFT, GOODS_ROOM = 596, 180
CARDS_LEFT, CARD_PITCH = 806, 77


def draw_player(canvas: Canvas, scene: Scene[View], seat: Seat, top: float) -> None:
    view, before = scene.views
    player, was, y = view.players[seat], before.players[seat], top + PLAYER_PITCH / 2 - 2
    lit = seat == scene.to_play or seat in view.winners
    out = player.passed and view.active is not None
    fill = lighter(GOLD, 0.3) if lit else darker(LINEN, 0.1) if out else CREAM
    row = icons.plate(WIDTH - 2 * MARGIN, PLAYER_PITCH - 2, fill, WHITE if lit else DEEP_LAPIS)
    canvas.paste(row, (MARGIN, top - 1))
    if seat == scene.to_play:
        canvas.stamp(icons.pointer(36), (MARGIN + 4, y))
    canvas.stamp(seat_token(seat, 50), (60, y))
    if seat in view.winners:
        canvas.stamp(icons.crown(44), (40, y - 24))
    remark = series(about.roles(view, seat))
    canvas.text(scene.names[seat], (92, y - 12 if remark else y), NAME, "left", room=218)
    canvas.text(remark, (92, y + 19), REMARK, "left", room=224)
    canvas.stamp(icons.plate(80, 52, LAPIS, GOLD), (360, y))
    canvas.text(str(view.scores[seat]), (360, y), SCORE)
    if view.scores[seat] != before.scores[seat]:
        canvas.stamp(change_mark(74, 46, 12), (360, y))

    tiles = view.garden.tiles_of(seat), before.garden.tiles_of(seat)
    _count(canvas, icons.talents(42), (432, y), player.talents, was.talents)
    _count(canvas, icons.camel(48), (526, y), player.camels, was.camels)
    _count(canvas, icons.garden_tile(50), (1122, y), *tiles)
    for place, (card, level) in enumerate(player.cards.items()):
        at = CARDS_LEFT + CARD_PITCH * place, y
        if level or was.cards[card]:
            _count(canvas, icons.card(card, 46), at, level, was.cards[card])
        else:
            canvas.stamp(icons.faded(card, 46), at)

    pitch = _goods_pitch(len(player.goods))
    for place, good in enumerate(player.goods):
        canvas.stamp(icons.good(good, 48), (GOODS_LEFT + 26 + pitch * place, y))
    if player.goods != was.goods:
        canvas.stamp(change_mark(GOODS_ROOM - 8, 46, 12), (GOODS_LEFT + GOODS_ROOM / 2, y))
    _name_regions(canvas, scene, seat, y)


def _name_regions(canvas: Canvas, scene: Scene[View], seat: Seat, y: float) -> None:
    view, player = scene.view, scene.view.players[seat]
    score = names.entry(
        scene.names[seat], names.points(view.scores[seat]), *about.roles(view, seat)
    )
    spans = [
        ("score", MARGIN, 404, score),
        (TALENT, 406, 498, about.held_talents(player.talents)),
        (CAMEL, 500, GOODS_LEFT - 2, about.held_camels(player.camels)),
        ("tiles", 1094, WIDTH - MARGIN, about.held_tiles(view, seat)),
    ]
    pitch = _goods_pitch(len(player.goods))
    for good in player.kinds:
        left, count = GOODS_LEFT + round(pitch * player.goods.index(good)), player.goods.count(good)
        spans.append((good, left, left + round(pitch * count), about.held_good(good, count)))
    for place, (card, level) in enumerate(player.cards.items()):
        if level:
            left = CARDS_LEFT + CARD_PITCH * place - 24
            spans.append((card, left, left + CARD_PITCH, about.held_card(view, card, level)))
    for thing, left, right, meaning in spans:
        box = left, y - PLAYER_PITCH / 2, right, y + PLAYER_PITCH / 2
        canvas.region(regions.held(seat, thing), box, meaning)


def _goods_pitch(goods: int) -> float:
    return min(50, (GOODS_ROOM - 50) / max(1, goods - 1))


def _count(canvas: Canvas, icon: Image, at: Point, number: int, before: int) -> None:
    x, y = at
    canvas.stamp(icon, at)
    width = canvas.text(str(number), (x + 25, y), COUNT, "left")
    if number != before:
        canvas.stamp(change_mark(round(width) + 48, 46, 12), (x + width / 2 + 2, y))
