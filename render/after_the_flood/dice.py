"""A strip of the dice that have just been rolled."""

from render.after_the_flood import icons
from render.after_the_flood import palette as p
from render.after_the_flood.tables import plate
from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style
from rules.after_the_flood.combat import dice_told, need
from rules.after_the_flood.names import PLACES
from rules.after_the_flood.view import View
from rules.text import Text, layout, sentences, trc

HEIGHT = 140
FIRST, STEP = 330, 192
MOST_ROLLS = 5  # the last ones are shown


def dice(scene: Scene[View]) -> Canvas:
    battle, canvas = scene.view.action.battle, Canvas.inline(p.LAPIS, (0, 0, WIDTH, HEIGHT))
    assert battle is not None
    canvas.text(PLACES[battle.place], (20, 46), Style(38, p.GOLD, "display"), "left", 186)
    canvas.text(need(battle.needed), (20, 96), Style(LEGIBLE, p.SHELL, "narrow"), "left", 186)
    if len(battle.rolls) > MOST_ROLLS:
        canvas.text("…", (222, 62), p.LABEL)
    for number, (one, other) in enumerate(battle.rolls[-MOST_ROLLS:]):
        x, total = FIRST + STEP * number, one + other
        if total >= battle.needed:
            ground, ink, result = p.GOLD, INK, trc("roll of dice", "{total}: hit", total=total)
        else:
            ground, ink = p.LAPIS_LIGHT, p.SHELL
            result = trc("roll of dice", "{total}: miss", total=total)
        canvas.stamp(plate(STEP - 12, HEIGHT - 16, ground), (x, HEIGHT / 2))
        canvas.stamp(icons.die(one, 64), (x - 36, 50))
        canvas.stamp(icons.die(other, 64), (x + 36, 50))
        canvas.text(result, (x, 106), Style(LEGIBLE, ink, "bold"), room=STEP - 24)
    canvas.region("dice", (0, 0, WIDTH, HEIGHT), dice_text(scene))
    return canvas


def dice_text(scene: Scene[View]) -> Text:
    battle = scene.view.action.battle
    assert battle is not None
    return sentences(layout("{name}.", name=PLACES[battle.place]), dice_told(battle))
