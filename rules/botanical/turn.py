"""What the turn so far allows the mover to do.

Any plant may be the last card, so a player who has planted in season can always stop: the latest
plant was the last card. Only a plant out of season or an amenity has to end the turn.
"""

from functools import lru_cache

from rules.botanical.components import (
    FLAT_PATH,
    GRASS,
    JANUARY,
    UPRIGHT_PATH,
    Card,
    Kind,
    Pile,
    components,
)
from rules.botanical.garden import Garden, Obstacle
from rules.botanical.grid import Cell, Piece, remoteness, spot_name
from rules.botanical.scoring import score
from rules.botanical.state import Phase, State
from rules.wording import listed

GROUNDWORK = (FLAT_PATH, UPRIGHT_PATH, GRASS)

_RULES = {
    Obstacle.OCCUPIED: "Every cell that it covers must be empty.",
    Obstacle.TOO_FAR: "Grass must stay within {reach} cells of the garden's edges.",
    Obstacle.UNCONNECTED: "A path must share an edge with {network}.",
    Obstacle.BARE_ROOTS: "Its roots must be buried, so it needs a card under its whole width.",
    Obstacle.NO_PATH: "It must share an edge with a path or an amenity.",
    Obstacle.NO_SHADE: "It is Shade only, so it must share an edge with a tree.",
    Obstacle.SHADED: "It is Sun only, so it cannot share an edge with a tree.",
    Obstacle.SEALS_PATHS: "It would wall in the paths, which must always have room to grow.",
    Obstacle.FIRST_TURN: "Your first turn must include a path or an amenity.",
}


def why_not_draw(state: State, pile: Pile) -> str | None:
    return None if state.piles[pile] else f"The {pile} pile is empty."


def why_not_redraw(state: State) -> str | None:
    if state.month == JANUARY:
        return "Nobody may redraw in January, when the path in hand is needed."
    return None if state.hand.redraws else "You have used both of your redraws."


def ends_turn(state: State, card: Card) -> bool:
    return card.has_roots and state.month not in card.season


def why_not_lay(state: State, card: Card) -> str | None:
    if state.phase is not Phase.LAY:
        return "Paths and grass come before plants, and you have planted in this turn."
    if not (state.hand.paths if card.kind is Kind.PATH else state.hand.grass):
        return f"You hold no {card.kind}. A path and a grass can be a later turn's draw."
    return None if state.garden.has_spot(card) else f"There is no room for the {card.name}."


def groundwork(state: State) -> list[Card]:
    """The paths and grass that the mover could lay now."""
    return [card for card in GROUNDWORK if not why_not_lay(state, card)]


def why_not_pick(state: State, card: Card) -> str | None:
    """For a plant or an amenity."""
    if card.name not in state.hand.cards:
        held = sorted({other.name for other in state.held(state.mover) if other.kind is card.kind})
        if not held:
            return f"You hold no {card.kind}."
        return f"That {card.kind} is not in your hand. You hold the {listed(held)}."
    rule = why_no_spot(state, card)
    return rule and f"The {card.name} has nowhere to go. {rule}"


def why_no_spot(state: State, card: Card) -> str | None:
    return None if open_spots(state, card) else _rule(state, obstacle(state, card))


def why_not_place(state: State, card: Card, at: Cell) -> str | None:
    if at in (spots := open_spots(state, card)):
        return None
    x, y = at
    closest = min(spots, key=lambda spot: (abs(spot[0] - x) + abs(spot[1] - y), remoteness(spot)))
    return (
        f"The {card.name} cannot go at {spot_name(at)}. {_rule(state, obstacle(state, card, at))} "
        f"It fits {'only ' if len(spots) == 1 else ''}at {spot_name(closest)}."
    )


def _rule(state: State, broken: Obstacle) -> str:
    return _RULES[broken].format(
        reach=components(state.edition).grass_reach,
        network="another path" if state.garden.has_path else "the starter grass, as the first one",
    )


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


def why_not_stop(state: State) -> str | None:
    if state.owes_path:
        return _RULES[Obstacle.FIRST_TURN]
    if state.phase is Phase.PLANT or not state.last_card_required:
        return None
    if fitting := sorted({c.name for c in state.held(state.mover) if state.garden.spots(c)}):
        return (
            f"You must place a plant or an amenity if one fits. Pick the {listed(fitting, 'or')}."
        )
    return None


def _leaves_an_amenity(state: State, plant: Card, at: Cell) -> bool:
    """Planting puts an end to laying paths, so only an amenity could then meet the first turn."""
    if ends_turn(state, plant):
        return False
    kept = state.held(state.mover)
    kept.remove(plant)
    amenities = tuple(card for card in kept if card.kind is Kind.AMENITY)
    plants = tuple(card for card in kept if not ends_turn(state, card))
    added = frozenset([Piece(plant.name, at)])
    return bool(amenities) and _can_build(state.edition, state.pieces, added, amenities, plants)


@lru_cache(maxsize=2048)
def _can_build(
    edition: int,
    pieces: tuple[Piece, ...],
    added: frozenset[Piece],  # a set, as the order of planting makes no difference
    amenities: tuple[Card, ...],
    plants: tuple[Card, ...],
) -> bool:
    """Whether one of the amenities fits, at once or after more of these free plants."""
    garden = Garden(edition, (*pieces, *added))
    return any(map(garden.has_spot, amenities)) or any(
        _can_build(
            edition,
            pieces,
            added | {Piece(plant.name, at)},
            amenities,
            plants[:place] + plants[place + 1 :],
        )
        for place, plant in enumerate(plants)
        for at in garden.spots(plant)
    )
