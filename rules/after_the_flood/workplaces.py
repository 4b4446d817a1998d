"""What each place is good for, as a worker's destination is labelled."""

from functools import lru_cache
from typing import NamedTuple

from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.names import GOOD_ICONS, GOODS, PLACES, SCRIBE_ICON, plus_points
from rules.after_the_flood.prompt import pick
from rules.after_the_flood.state import State
from rules.contract import Choice, Edition
from rules.text import Text, either, listed, sentences, tr


class Use(NamedTuple):
    brief: Text
    about: Text
    icon: str = ""


_CRAFTS = {
    Place.TOOLMAKERS: Use(
        tr("make tools"),
        tr("Each makes 1 tool from 1 metal, once per era."),
        GOOD_ICONS[Good.TOOL],
    ),
    Place.SCRIBES: Use(
        tr("move workers"), tr("Each moves 1 worker for free, once per era."), SCRIBE_ICON
    ),
}
_USELESS = Use(tr("no use now"), tr("Workers here are of no use now."))


def send_to(place: Place) -> Text:
    return tr("Send to {place}", place=PLACES[place])


def destination(state: State, place: Place) -> Choice:
    return _destination(state.edition, state.era, place)


@lru_cache(maxsize=512)
def _destination(edition: Edition, era: int, place: Place) -> Choice:
    chief, *_ = found = uses(edition, era, place)
    detail = sentences(*(use.about for use in found))
    return pick("to", place, send_to(place), chief.brief, detail=detail, icon=chief.icon)


@lru_cache(maxsize=512)
def uses(edition: Edition, era: int, place: Place) -> tuple[Use, ...]:
    """What is still to be had from workers in a place, the chief thing first."""
    box = components(edition)
    site, found = box.map.places[place], []
    if place in _CRAFTS:
        found.append(_CRAFTS[place])
    if place in box.income.boxes and era < box.eras:
        good = box.income.boxes[place].good
        about = tr("Gives {good} in each era.", good=GOODS[good])
        found.append(Use(tr("get {things}", things=GOODS[good]), about, GOOD_ICONS[good]))
    if goods := [GOODS[good] for good in site.sells]:
        brief, about = (
            tr("buy {goods}", goods=either(goods)),
            tr("Sells {goods}.", goods=listed(goods)),
        )
        found.append(Use(brief, about, GOOD_ICONS[site.sells[0]] if len(goods) == 1 else ""))
    eras = range(era, box.eras + 1)
    if rise := next((n for n in eras if any(e.home == place for e in box.empires(n))), None):
        found.append(Use(tr("empire in era {era}", era=rise), tr("Empire in era {era}.", era=rise)))
    if site.points:
        prize = plus_points(site.points)
        found.append(
            Use(tr("up to {points}", points=prize), tr("Most workers: {points}.", points=prize))
        )
    return tuple(found or [_USELESS])
