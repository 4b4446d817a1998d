"""The era track, the empires that can rise, and what each player has."""

from PIL.Image import Image

from render.after_the_flood import icons, layout
from render.after_the_flood import palette as p
from render.after_the_flood.text import phase
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, Colour, mix
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark, seat_token
from rules.after_the_flood.view import View
from rules.contract import Seat
from rules.wording import counted

ROW_HEIGHT = 90


@drawn_once
def plate(width: int, height: int, colour: Colour) -> Image:
    pen = Pen(width, height, p.LAPIS)
    pen.box((0, 0, width, height), colour, radius=10)
    return pen.finish()


def calendar(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    for era, at in enumerate(layout.ERA_TRACK, 1):
        canvas.stamp(icons.era(era, era == view.era, era in view.box.history.declines), at)
    canvas.text(phase(view).capitalize(), layout.STATUS, Style(LEGIBLE, p.SHELL, "narrow"))


def empires(canvas: Canvas, view: View) -> None:
    founders = {player.empire: seat for seat, player in enumerate(view.players)}
    for era, y in enumerate(layout.EMPIRE_ROWS, view.era):
        current = era == view.era
        for empire, x in zip(view.box.empires(era), layout.EMPIRE_COLUMNS, strict=False):
            ground, ink = (p.SHELL, INK) if current else (p.LAPIS_LIGHT, p.SHELL)
            canvas.paste(plate(layout.EMPIRE_WIDTH, 58, ground), (x, y - 29))
            canvas.stamp(icons.standard(empire.armies, layout.STANDARD), (x + 36, y))
            canvas.text(empire.name.title(), (x + 74, y), Style(38, ink, "display"), "left")
            if current and empire in founders:
                canvas.stamp(seat_token(founders[empire], 50), (x + layout.EMPIRE_WIDTH - 34, y))
    y = layout.EMPIRE_ROWS[1]
    if view.era == view.box.eras:
        ending = "The end: the most workers in each place score its rosette"
        canvas.text(
            ending, (layout.EMPIRE_COLUMNS[0], y), Style(LEGIBLE, p.SHELL, "narrow"), "left"
        )
    for points, x in zip(view.improvement_points, layout.IMPROVEMENT_COLUMNS, strict=True):
        canvas.text(str(points), (x + 36, layout.IMPROVEMENT_ROW), p.LABEL)


def players(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    for seat, y in zip(view.order, layout.PLAYER_ROWS, strict=True):
        lit = seat in (view.active, view.winner)
        ground, ink = (p.GOLD, INK) if lit else (p.LAPIS_LIGHT, p.SHELL)
        canvas.stamp(plate(WIDTH - 28, ROW_HEIGHT, ground), (WIDTH / 2, y))
        canvas.stamp(seat_token(seat, 50), (48, y - 19))
        canvas.text(scene.names[seat], (82, y - 19), Style(36, ink, "bold"), "left", room=300)
        canvas.text(status(view, seat), (28, y + 23), Style(LEGIBLE, ink, "narrow"), "left")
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


def status(view: View, seat: Seat) -> str:
    player = view.players[seat]
    if view.active is None:
        return "Winner" if seat == view.winner else f"Final bid {view.box.value(*player.bid)}"
    facts = []
    if seat == view.active:
        facts.append("To play")
    elif player.passed:
        facts.append(f"Bid {view.box.value(*player.bid)}" if player.bid else "Passed")
    if player.empire and not view.improving:
        facts.append(f"Empire +{view.empire_points[seat]}")
    if len(view.best_equipped) > 1 and player.empire and not view.improving:
        facts.append(f"equipped {('1st', '2nd', '3rd')[view.best_equipped.index(seat)]}")
    return " · ".join(facts) or f"{counted(player.reserve, 'worker')} in reserve"
