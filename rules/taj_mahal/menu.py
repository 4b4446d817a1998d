"""How the choices are set out on a panel."""

from msgspec.structs import replace

from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import run
from rules.taj_mahal import playing, sites
from rules.taj_mahal.components import Colour
from rules.taj_mahal.state import State
from rules.taj_mahal.withdrawal import withdraw
from rules.text import Wording, tr

CITIES_AT_ONCE = 2


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if choices[0].move != "withdraw":
        return []
    withdrawal, *cards = choices
    if shortcuts := _best_cities(state):
        # They all win the same rewards, so the question names those, and no button does.
        withdrawal = replace(withdrawal, name=tr("Withdraw, then choose a city"), facts=())
    return [
        Section(cards, lines=2 if shortcuts else 3, title=tr("Play any card")),
        Section([withdrawal, *shortcuts]),
    ]


def _best_cities(state: State) -> list[Choice]:
    """Withdrawing and building in one press."""
    if not state.visit.displays[state.mover].cards:
        return []
    withdraw(after := clone(state))
    withdrawal = after.visit.withdrawal
    if withdrawal is None or not withdrawal.building:
        return []
    cities = sites.site_choices(after, withdrawal)
    if len(cities) == 1:
        return []
    verb = "palace" if withdrawal.palaces else "crown"
    return [_and_build(city) for city in cities[:CITIES_AT_ONCE] if city.move.startswith(verb)]


def _and_build(city: Choice) -> Choice:
    name = tr("Withdraw, build at {city}", city=city.spot)
    return replace(city, move=run("withdraw", city.move), name=name, icon="")


def closed(state: State) -> dict[Wording, Wording]:
    visit = state.visit
    suit = visit.displays[state.mover].suit
    if visit.laid or visit.withdrawal or suit is None:
        return {}
    others = (
        card for card in state.players[state.mover].hand if card.colour not in (suit, Colour.WHITE)
    )
    rule = next(filter(None, (playing.why_not_play(state, card) for card in others)), None)
    return {tr("Play another colour"): rule} if rule else {}
