"""What each city does for its owner, in words."""

from typing import NamedTuple

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.empires import BABYLON_ARMIES
from rules.after_the_flood.expansion import WALLED_SIEGE
from rules.after_the_flood.names import amount, armies, scribes, toolmakers
from rules.text import Text, layout, tr


class Power(NamedTuple):
    brief: Text  # on the map and on a button
    about: Text


def _more(things: Text) -> Text:
    return layout("+{things}", things=things)


def _on_building(worker: Text) -> Power:
    return Power(_more(worker), tr("Get {things} when you build here.", things=worker))


NO_POWER = Power(tr("no power"), tr("A city here has no power."))

POWERS = {
    Place.SIPPAR: Power(tr("+1 trade"), tr("Make 1 extra trade in each Trade action.")),
    Place.BABYLON: Power(
        _more(armies(BABYLON_ARMIES)),
        tr("Get {armies} more when you start an empire.", armies=armies(BABYLON_ARMIES)),
    ),
    Place.NIPPUR: Power(
        tr("+1 per region"),
        tr("Your empire scores 1 extra point for each region of Sumer that it holds."),
    ),
    Place.SHURUPPAK: Power(
        tr("safer cities"),
        tr(
            "If you have 2 or more cities, a rival pays {armies} to destroy one.",
            armies=armies(WALLED_SIEGE),
        ),
    ),
    Place.URUK: _on_building(scribes(1)),
    Place.UR: Power(
        _more(amount(Good.TEXTILE)),
        tr("Get 1 extra textile in each era, if you have a worker in Weaving."),
    ),
    Place.ERIDU: _on_building(toolmakers(1)),
}
