"""The era track, the empires that can rise, and what each player has."""

from PIL.Image import Image

from render.after_the_flood import about, icons, layout, text
from render.after_the_flood import palette as p
from render.after_the_flood.legend import EQUIPMENT
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, Colour, mix
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark, seat_token
from rules.after_the_flood import names
from rules.after_the_flood.components import Good
from rules.after_the_flood.scoring import WOOD_TO_IMPROVE
from rules.after_the_flood.view import View
from rules.contract import Seat
from rules.text import Text, ordinal, sentences, tr, trc

ROW_HEIGHT = 90
NOTE = Style(LEGIBLE, p.SHELL, "narrow")


@drawn_once
def plate(width: int, height: int, colour: Colour) -> Image:
    pen = Pen(width, height, p.LAPIS)
    pen.box((0, 0, width, height), colour, radius=10)
    return pen.finish()


def calendar(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    box = view.box
    for era, at in enumerate(layout.row(layout.ERA_TRACK, box.eras, 320 / max(5, box.eras)), 1):
        canvas.stamp(icons.era(era, era == view.era, era in box.history.declines), at)
    canvas.text(text.phase(view), layout.STATUS, NOTE, room=324)
    canvas.region("eras", layout.CALENDAR, sentences(text.heading(view), about.declines(box)))


def empires(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    founders = {player.empire: seat for seat, player in enumerate(view.players)}
    for era, y in enumerate(layout.EMPIRE_ROWS, view.era):
        if era > view.box.eras:
            ending = tr("At the end, the most workers in each place score its points.")
            canvas.text(ending, (20, y), NOTE, "left", WIDTH - 40)
            continue
        current = era == view.era
        ground, ink = (p.SHELL, INK) if current else (p.LAPIS_LIGHT, p.SHELL)
        canvas.text(names.era(era), (20, y), p.HEADING, "left", layout.EMPIRE_COLUMNS[0] - 26)
        for empire, x in zip(view.box.empires(era), layout.EMPIRE_COLUMNS, strict=False):
            right, founder = x + layout.EMPIRE_WIDTH, founders.get(empire) if current else None
            canvas.paste(plate(layout.EMPIRE_WIDTH, 58, ground), (x, y - 29))
            canvas.stamp(icons.standard(empire.armies, layout.STANDARD), (x + 36, y))
            name, room = names.empire_name(empire), layout.EMPIRE_WIDTH - 136
            canvas.text(name, (x + 74, y), Style(38, ink, "display"), "left", room)
            if founder is not None:
                canvas.stamp(seat_token(founder, 50), (right - 34, y))
            told = about.empire(era, empire, None if founder is None else scene.names[founder])
            canvas.region(names.empire_region(era, empire), (x, y - 31, right, y + 31), told)
    _improvements(canvas, view)


def _improvements(canvas: Canvas, view: View) -> None:
    y, wood = layout.IMPROVEMENT_ROW, names.amount(Good.WOOD, WOOD_TO_IMPROVE)
    canvas.text(tr("Improve: {price} + luxuries", price=wood), (20, y), p.HEADING, "left", 462)
    for points, x in zip(view.improvement_points, layout.IMPROVEMENT_COLUMNS, strict=True):
        canvas.text(str(points), (x + 36, y), p.LABEL)
    canvas.region("improvements", (14, y - 28, WIDTH - 14, y + 28), text.improvements_text(view))


def players(canvas: Canvas, scene: Scene[View]) -> None:
    view, head = scene.view, layout.TABLE_HEAD
    canvas.text(tr("Turn order"), (20, head + 8), p.HEADING, "left", 330)
    canvas.text(tr("Points"), (layout.SCORE_COLUMN, head + 8), p.HEADING, room=114)
    canvas.text(text.BANK, (480, layout.BANK_ROW), p.CAPTION, "right", 460)
    for good, x in layout.GOOD_COLUMNS.items():
        canvas.region(good.value, (x - 30, head - 32, x + 30, head + 32), about.stock(view, good))
    for seat, y in zip(view.order, layout.PLAYER_ROWS, strict=True):
        edges = 14, y - ROW_HEIGHT / 2, WIDTH - 14, y + ROW_HEIGHT / 2
        canvas.region(f"player-{seat}", edges, text.player_text(scene, seat))
        lit = seat in (scene.to_play, view.winner)
        ground, ink = (p.GOLD, INK) if lit else (p.LAPIS_LIGHT, p.SHELL)
        canvas.stamp(plate(WIDTH - 28, ROW_HEIGHT, ground), (WIDTH / 2, y))
        canvas.stamp(seat_token(seat, 50), (48, y - 19))
        canvas.text(scene.names[seat], (82, y - 19), Style(36, ink, "bold"), "left", room=300)
        canvas.text(
            status(scene, seat), (28, y + 23), NOTE._replace(colour=ink), "left", WIDTH - 56
        )
        was = figures(scene.before or view, seat)
        for x, number in figures(view, seat).items():
            at = x, y - 18
            size = 46 if x == layout.SCORE_COLUMN else 38
            colour = ink if number or x == layout.SCORE_COLUMN else mix(ground, ink, 0.3)
            canvas.text(str(number), at, Style(size, colour, "bold"))
            if number != was[x]:
                canvas.stamp(change_mark(80 if x == layout.SCORE_COLUMN else 44, 40, 10), at)
    for good, left in view.bank.items():
        style = Style(LEGIBLE, p.LAPIS_PALE if left else "#ff9a80", "bold")
        canvas.text(str(left), (layout.GOOD_COLUMNS[good], layout.BANK_ROW), style)


def figures(view: View, seat: Seat) -> dict[int, int]:
    """A player's numbers, by their columns."""
    player = view.players[seat]
    return {
        layout.SCORE_COLUMN: view.scores[seat],
        **{x: player.stock[good] for good, x in layout.GOOD_COLUMNS.items()},
        layout.WORKER_COLUMN: player.workers,
        layout.ARMY_COLUMN: player.armies,
        layout.EQUIPMENT_COLUMN: view.box.value(*player.equipment),
    }


def status(scene: Scene[View], seat: Seat) -> Text:
    view, player = scene.view, scene.view.players[seat]
    if seat == view.winner:
        return tr("Wins the match.")
    facts = [
        trc("a player's status", "Is playing now.")
        if seat == scene.to_play
        else text.bid(view, player)
    ]
    if player.empire and view.active is not None and not view.improving:
        facts.append(names.entry(tr("Empire"), names.plus_points(view.empire_points[seat])))
        if len(view.best_equipped) > 1:
            facts.append(names.entry(EQUIPMENT, ordinal(view.best_equipped.index(seat) + 1)))
    return sentences(*facts) or names.entry(tr("In reserve"), names.workers(player.reserve))
