"""Each player's plaque: their name, their score, and what anyone may know of their hand."""

from math import ceil

from render.artist import Scene
from render.botanical.cards import picture
from render.botanical.icons import card_back, plate, redraw_mark, rosette, trowel
from render.botanical.ornament import GILT, inline, wreath
from render.botanical.palette import GOLD, HEDGE, PAPER, SAND
from render.botanical.text import about_gardener, totals
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, lighter
from render.kit.lettering import Style, measure, shortened
from render.kit.tokens import change_mark, seat_token
from rules.botanical.components import GRASS, UPRIGHT_PATH, Mode
from rules.botanical.view import Gardener, View
from rules.contract import Seat
from rules.text import sentences, tr, trc

MARGIN = 10
PLAQUE_WIDTH, PLAQUE_HEIGHT = 586, 108
SUMMARY, SUMMARY_HEIGHT = Style(LEGIBLE, SAND, "narrow"), 46
COUNT = Style(LEGIBLE, INK, "narrow")
BACKS_SHOWN = 6
TO_PLAY, WINS = trc("after a name", "to play"), trc("after a name", "wins")


def footer_height(view: View) -> int:
    plaques = ceil(len(view.gardeners) / 2) * (PLAQUE_HEIGHT + 4) + 2 * MARGIN - 4
    return plaques if view.mode is Mode.COMPETITIVE else plaques + SUMMARY_HEIGHT


def plaques(scene: Scene[View]) -> Canvas:
    canvas = inline(footer_height(scene.view))
    draw_gardeners(canvas, scene)
    return canvas


def draw_gardeners(canvas: Canvas, scene: Scene[View]) -> None:
    view, floor = scene.view, canvas.window[3]
    seats = [seat for side in view.sides for seat in side.seats]
    for place, seat in enumerate(seats):
        row, column = divmod(place, 2)
        abreast = min(2, len(seats) - 2 * row)
        left = (WIDTH - abreast * (PLAQUE_WIDTH + 6)) // 2 + column * (PLAQUE_WIDTH + 6) + 3
        top = floor - footer_height(view) + MARGIN + row * (PLAQUE_HEIGHT + 4)
        _draw_plaque(canvas, scene, seat, left, top)
    if summary := sentences(*totals(view, [shortened(name, SUMMARY, 150) for name in scene.names])):
        canvas.text(summary, (WIDTH / 2, floor - 28), SUMMARY, room=WIDTH - 40)


def _draw_plaque(canvas: Canvas, scene: Scene[View], seat: Seat, left: int, top: int) -> None:
    view, right = scene.view, left + PLAQUE_WIDTH
    lit = seat == scene.to_play or seat in view.winners
    fill = lighter(GOLD, 0.2) if lit else PAPER
    canvas.paste(plate(PLAQUE_WIDTH, PLAQUE_HEIGHT, fill, PAPER if lit else GILT, 22), (left, top))
    box = left, top, right, top + PLAQUE_HEIGHT
    canvas.region(f"player {seat}", box, about_gardener(scene, seat))
    canvas.stamp(seat_token(seat, 42), (left + 34, top + 30))
    name = Style(LEGIBLE, INK, "bold")
    across = canvas.text(scene.names[seat], (left + 62, top + 30), name, "left", room=256)
    if lit:
        icon, words = (rosette(44), WINS) if view.winners else (trowel(40), TO_PLAY)
        canvas.stamp(icon, (left + 90 + across, top + 30))
        style, start = COUNT._replace(colour=HEDGE), left + 116 + across
        # Beside a long name, the icon has to say it alone.
        if not view.grade and start + measure(words, style) <= right - 104:
            canvas.text(words, (start, top + 30), style, "left")
    _draw_holdings(canvas, view.gardeners[seat], left + 32, top + 78)

    at, score = (right - 55, top + PLAQUE_HEIGHT / 2), str(view.scores[seat])
    canvas.stamp(wreath(94), at)
    canvas.text(score, at, Style(42 if len(score) < 3 else LEGIBLE, PAPER, "bold"))
    if scene.before and scene.before.scores[seat] != view.scores[seat]:
        canvas.stamp(change_mark(88, 88), at)


def _draw_holdings(canvas: Canvas, gardener: Gardener, left: int, y: int) -> None:
    backs = (
        gardener.backs if len(gardener.backs) <= BACKS_SHOWN else gardener.backs[: BACKS_SHOWN - 2]
    )
    for place, pile in enumerate(backs):
        canvas.stamp(card_back(pile), (left + 35 * place, y))
    if more := len(gardener.backs) - len(backs):
        canvas.text(f"+{more}", (left + 35 * len(backs) - 12, y), COUNT, "left")
    if not backs:
        canvas.text(tr("No cards"), (left - 12, y), COUNT, "left", room=210)
    for x, icon, count in (
        (218, picture(UPRIGHT_PATH, 20), gardener.paths),
        (298, picture(GRASS, 36), gardener.grass),
        (386, redraw_mark(36), gardener.redraws),
    ):
        canvas.stamp(icon, (left + x, y))
        canvas.text(str(count), (left + x + icon.width / 2 + 6, y), COUNT, "left")
