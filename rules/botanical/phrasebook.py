"""Every step that can be named, and what else the log and the players call it."""

from functools import cache

from rules.botanical.actions import PLACING
from rules.botanical.components import Kind, Pile, Size, components
from rules.botanical.grid import cell_name, cell_named, covered
from rules.botanical.state import State
from rules.botanical.turn import GROUNDWORK
from rules.contract import Seat

_DRAWS = {
    **{f"draw {pile}": f"take {pile.card}; card; pile" for pile in Pile},
    "draw path": "take a path and a grass; draw grass; take grass; path grass",
    "redraw": "discard hand and draw plants",
}


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    cells = [cell for word in typed if (cell := cell_named(word)) and cell_name(cell) == word]
    size = state.card(state.picked).size if state.picked else Size.SMALL
    spots = {
        f"at {cell_name(cell)}": f"cell; spot; {' and '.join(map(cell_name, covered(size, cell)))}"
        for cell in cells
    }
    return {**_DRAWS, **_cards(state.edition), **spots, "done": "end my turn; stop; finish; pass"}


@cache
def _cards(edition: int) -> dict[str, str]:
    book = {}
    for card in components(edition).cards.values():
        amenity = "; build an amenity; place an amenity" if card.kind is Kind.AMENITY else ""
        book[f"{PLACING[card.kind]} {card.name}"] = f"place; put; play{amenity}"
    book["lay flat path"] += "; horizontal"
    book["lay upright path"] += "; vertical"
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    cards = dict.fromkeys([*state.held(seat), *GROUNDWORK])
    return [*_DRAWS, *(f"{PLACING[card.kind]} {card.name}" for card in cards), "done"]
