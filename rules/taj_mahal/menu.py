"""How the choices are set out on a panel."""

from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import offer, run
from rules.taj_mahal import playing, sites
from rules.taj_mahal.components import Colour
from rules.taj_mahal.state import State
from rules.taj_mahal.withdrawal import withdraw
from rules.text import Wording

CITIES_AT_ONCE = 2


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if choices[0].move != "withdraw":
        return []
    withdrawal, *cards = choices
    shortcuts = _best_cities(state)
    return [
        Section(cards, lines=2 if shortcuts else 3, title="Any card in your hand"),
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
    return [_and_build(city) for city in cities[:CITIES_AT_ONCE] if len(cities) > 1]


def _and_build(city: Choice) -> Choice:
    gains = str(city.detail or city.worded()).partition(": ")[2]
    facts = gains.split(", ") if gains else []
    return offer(run("withdraw", city.move), f"Withdraw, {city.move}", *facts)


def closed(state: State) -> dict[Wording, Wording]:
    visit = state.visit
    suit = visit.displays[state.mover].suit
    if visit.laid or visit.withdrawal or suit is None:
        return {}
    others = (
        card for card in state.players[state.mover].hand if card.colour not in (suit, Colour.WHITE)
    )
    rule = next(filter(None, (playing.why_not_play(state, card) for card in others)), None)
    return {"play another colour": rule} if rule else {}
