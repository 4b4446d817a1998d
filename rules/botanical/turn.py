"""What the turn so far allows the mover to do.

Any plant may be the last card, so a player who has planted in season can always stop: the latest
plant was the last card. Only a plant out of season or an amenity has to end the turn.
"""

from rules.botanical.components import (
    FLAT_PATH,
    GRASS,
    JANUARY,
    UPRIGHT_PATH,
    Card,
    Kind,
)
from rules.botanical.garden import Garden, Obstacle
from rules.botanical.grid import Cell, Piece
from rules.botanical.scoring import score
from rules.botanical.state import Phase, State


def can_redraw(state: State) -> bool:
    """Never in January, when it would discard the path that the turn needs."""
    return state.hand.redraws > 0 and state.month != JANUARY


def ends_turn(state: State, card: Card) -> bool:
    return card.has_roots and state.month not in card.season


def groundwork(state: State) -> list[Card]:
    """The paths and grass that the mover could lay now."""
    if state.phase is not Phase.LAY:
        return []
    paths = [FLAT_PATH, UPRIGHT_PATH] if state.hand.paths else []
    held = [*paths, GRASS] if state.hand.grass else paths
    return [card for card in held if state.garden.spots(card)]


def open_spots(state: State, card: Card) -> list[Cell]:
    """Where the mover may put a card."""
    spots = state.garden.spots(card)
    if state.owes_path and card.kind is Kind.PLANT:
        return [at for at in spots if _leaves_an_amenity(state, card, at)]
    return spots


def obstacle(state: State, card: Card, at: Cell | None = None) -> Obstacle:
    """Why the mover cannot put a card on a spot, or anywhere."""
    garden = state.garden
    if at is not None:
        return garden.obstacle(card, at) or Obstacle.FIRST_TURN
    return Obstacle.FIRST_TURN if garden.spots(card) else garden.last_obstacle(card)


def prospects(state: State, card: Card) -> dict[Cell, int]:
    """What a plant or an amenity would score on each spot that is open to the mover."""
    garden = state.garden
    return {at: sum(score(garden, card, at, state.month)) for at in open_spots(state, card)}


def can_stop(state: State) -> bool:
    if state.owes_path:
        return False
    if state.phase is Phase.PLANT or not state.last_card_required:
        return True
    return not any(map(state.garden.spots, state.held(state.mover)))


def _leaves_an_amenity(state: State, plant: Card, at: Cell) -> bool:
    """Planting puts an end to laying paths, so only an amenity could then meet the first turn."""
    if ends_turn(state, plant):
        return False
    kept = state.held(state.mover)
    kept.remove(plant)
    return _can_build(state, (*state.pieces, Piece(plant.name, at)), kept)


def _can_build(state: State, pieces: tuple[Piece, ...], cards: list[Card]) -> bool:
    """Whether an amenity among these cards fits, at once or after more of their free plants."""
    garden = Garden(state.edition, pieces)
    return any(garden.spots(card) for card in cards if card.kind is Kind.AMENITY) or any(
        _can_build(state, (*pieces, Piece(card.name, at)), cards[:place] + cards[place + 1 :])
        for place, card in enumerate(cards)
        if not ends_turn(state, card)
        for at in garden.spots(card)
    )
