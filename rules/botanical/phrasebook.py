"""Every step that can be named, and what else the log and the players call it."""

from functools import lru_cache

from rules.botanical.choices import PLACING
from rules.botanical.components import PLANT_PILES, Kind, Pile, Size, components
from rules.botanical.grid import cell_name, cell_named, covered
from rules.botanical.state import State
from rules.botanical.turn import GROUNDWORK
from rules.contract import Edition, Seat
from rules.sets.editions import KEPT

_DRAWS = {
    **{f"draw {pile}": "take; card; pile; plant" for pile in PLANT_PILES},
    f"draw {Pile.AMENITY}": "take; card; pile",
    "draw path": "take; path and a grass; take grass; draw grass",
    "redraw": (
        "discard hand; discard hand and draw 4 plants; give up hand and draw 4 plants; new hand"
    ),
}


def synonyms(state: State) -> dict[str, str]:
    plants = {f"draw {a}{pile} plant": f"draw {pile}" for pile in PLANT_PILES for a in ("", "a ")}
    return plants | {"draw an amenity": f"draw {Pile.AMENITY}"}


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    cells = [cell for word in typed if (cell := cell_named(word)) and cell_name(cell) == word]
    size = state.card(state.picked).size if state.picked else Size.SMALL
    spots = {
        f"at {cell_name(cell)}": f"cell; spot; {'; '.join(map(cell_name, covered(size, cell)))}"
        for cell in cells
    }
    return {
        **_DRAWS,
        **_cards(state.edition),
        **spots,
        "done": "end my turn; end; stop; finish; pass",
    }


@lru_cache(maxsize=KEPT)
def _cards(edition: Edition) -> dict[str, str]:
    book = {}
    for card in components(edition).cards.values():
        amenity = "; amenity" if card.kind is Kind.AMENITY else ""
        book[f"{PLACING[card.kind]} {card.name}"] = f"place; put; play{amenity}"
    book["lay flat path"] += "; horizontal"
    book["lay upright path"] += "; vertical"
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    cards = dict.fromkeys([*state.held(seat), *GROUNDWORK])
    return [*_DRAWS, *(f"{PLACING[card.kind]} {card.name}" for card in cards), "done"]
