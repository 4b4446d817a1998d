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
from rules.botanical.names import name_of
from rules.botanical.scoring import score
from rules.botanical.state import Phase, State
from rules.contract import Edition
from rules.text import Text, either, listed, sentences, tr, trn

GROUNDWORK = (FLAT_PATH, UPRIGHT_PATH, GRASS)

FIRST_TURN = tr("Your first turn must include a path or an amenity.")

_RULES = {
    Obstacle.OCCUPIED: tr("A card can only cover empty cells."),
    Obstacle.UNCONNECTED: tr("A path must be beside another path."),
    Obstacle.BARE_ROOTS: tr("This card needs other cards under its whole width, for its roots."),
    Obstacle.NO_PATH: tr("This card must be beside a path or an amenity."),
    Obstacle.NO_SHADE: tr("This card says “Shade only”, so it must be beside a tree."),
    Obstacle.SHADED: tr("This card says “Sun only”, so it cannot be beside a tree."),
    Obstacle.SEALS_PATHS: tr("This card would close in the paths. They must have room to grow."),
    Obstacle.FIRST_TURN: FIRST_TURN,
}


def why_not_draw(state: State, pile: Pile) -> Text | None:
    return None if state.piles[pile] else tr("That pile is empty.")


def why_not_redraw(state: State) -> Text | None:
    if state.month == JANUARY:
        return tr("You cannot redraw in January. Your first turn needs a path or an amenity.")
    return None if state.hand.redraws else tr("You have no redraws left.")


def ends_turn(state: State, card: Card) -> bool:
    return card.has_roots and state.month not in card.season


def why_not_lay(state: State, card: Card) -> Text | None:
    if state.phase is not Phase.LAY:
        return tr("Paths and grass come before plants, and you have already planted in this turn.")
    if card.kind is Kind.PATH and not state.hand.paths:
        return tr("You have no path. You can take one at the start of a turn.")
    if card.kind is Kind.GRASS and not state.hand.grass:
        return tr("You have no grass. You can take one at the start of a turn.")
    return None if state.garden.has_spot(card) else _no_room(card)


def _no_room(card: Card) -> Text:
    return tr("There is no room for “{card}”.", card=name_of(card))


def groundwork(state: State) -> list[Card]:
    """The paths and grass that the mover could lay now."""
    return [card for card in GROUNDWORK if not why_not_lay(state, card)]


def why_not_pick(state: State, card: Card) -> Text | None:
    """For a plant or an amenity."""
    if card.name in state.hand.cards:
        rule = why_no_spot(state, card)
        return rule and sentences(_no_room(card), rule)
    if held := dict.fromkeys(name_of(c) for c in state.held(state.mover) if c.kind is card.kind):
        return tr("That card is not in your hand. You have these: {cards}.", cards=listed(held))
    return tr("You have no plant.") if card.kind is Kind.PLANT else tr("You have no amenity.")


def why_no_spot(state: State, card: Card) -> Text | None:
    return None if open_spots(state, card) else _rule(state, obstacle(state, card))


def why_not_place(state: State, card: Card, at: Cell) -> Text | None:
    if at in (spots := open_spots(state, card)):
        return None
    x, y = at
    closest = min(spots, key=lambda spot: (abs(spot[0] - x) + abs(spot[1] - y), remoteness(spot)))
    return sentences(
        tr("You cannot place “{card}” at {cell}.", card=name_of(card), cell=spot_name(at)),
        _rule(state, obstacle(state, card, at)),
        tr("The card fits only at {cell}.", cell=spot_name(closest))
        if len(spots) == 1
        else tr("The card fits at {cell}.", cell=spot_name(closest)),
    )


def _rule(state: State, broken: Obstacle) -> Text:
    if broken is Obstacle.TOO_FAR:
        return trn(
            "Grass must stay within {count} cell of the garden's edges.",
            "Grass must stay within {count} cells of the garden's edges.",
            components(state.edition).grass_reach,
        )
    if broken is Obstacle.UNCONNECTED and not state.garden.has_path:
        return tr("The first path must be beside the starting grass.")
    return _RULES[broken]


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


def why_not_stop(state: State) -> Text | None:
    if state.owes_path:
        return FIRST_TURN
    if state.phase is Phase.PLANT or not state.last_card_required:
        return None
    if fitting := dict.fromkeys(c for c in state.held(state.mover) if state.garden.spots(c)):
        cards = either(map(name_of, fitting))
        return tr("You must place a plant or an amenity if one fits: {cards}.", cards=cards)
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
    edition: Edition,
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
