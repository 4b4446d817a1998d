"""Why a move is refused: the rule that it breaks, and the way out."""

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
from rules.botanical.garden import Obstacle
from rules.botanical.grid import cell_named, spot_name
from rules.botanical.state import Phase, State
from rules.botanical.turn import obstacle, open_spots
from rules.wording import listed, spelt_out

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


def objection(state: State, words: list[str]) -> str:
    verb, *rest = words
    if verb in ("draw", "redraw"):
        if state.phase is not Phase.DRAW:
            return "You have had this turn's draw. Go on to place your cards."
        return _to_draw(state, rest) if verb == "draw" else _to_redraw(state)
    if state.phase is Phase.DRAW:
        return "A turn begins with a draw. Try `draw small` or `draw path`."
    if state.picked:
        return _to_spot(state, state.card(state.picked), rest if verb == "at" else [])
    match verb:
        case "at":
            return "Pick a card before its spot, as in `lay grass at b50`."
        case "done":
            return _to_stopping(state, rest)
        case "lay":
            return _to_laying(state, rest)
    return _to_card(state, Kind.PLANT if verb == "plant" else Kind.AMENITY, rest)


def _to_draw(state: State, words: list[str]) -> str:
    pile = spelt_out(words[0], Pile) if words else None
    if pile and not state.piles[Pile(pile)]:
        return f"The {pile} pile is empty. Draw from another, or `draw path`."
    return f"Say which one to draw: {listed([*filter(state.piles.get, Pile), 'path'], 'or')}."


def _to_redraw(state: State) -> str:
    if state.month == JANUARY:
        return "Nobody may redraw in January, when the path in hand is needed. Draw one card."
    if not state.hand.redraws:
        return "You have used both of your redraws. Draw one card."
    return "A redraw takes your whole hand, so say just `redraw`."


def _to_stopping(state: State, words: list[str]) -> str:
    if state.owes_path:
        return f"{_RULES[Obstacle.FIRST_TURN]} Place one before you stop."
    if words:
        return "To end your turn, say just `done`."
    fitting = sorted({card.name for card in state.held(state.mover) if open_spots(state, card)})
    return f"You must place a plant or an amenity if one fits. Pick the {listed(fitting, 'or')}."


def _to_laying(state: State, words: list[str]) -> str:
    if state.phase is Phase.PLANT:
        return "Paths and grass come before plants. Undo your planting, or keep them for later."
    meant = _named(words, [FLAT_PATH, UPRIGHT_PATH, GRASS])
    kinds = {card.kind for card in meant}
    held = {Kind.PATH: state.hand.paths, Kind.GRASS: state.hand.grass}
    if len(kinds) == 1 and not held[meant[0].kind]:
        return f"You hold no {meant[0].kind}. `draw path` brings one on a later turn."
    if len(meant) == 1 and not open_spots(state, meant[0]):
        return f"There is no room for the {meant[0].name}. Place something else."
    return "Say `lay flat path`, `lay upright path` or `lay grass`, and then where, as in `at b50`."


def _to_card(state: State, kind: Kind, words: list[str]) -> str:
    held = list(dict.fromkeys(card for card in state.held(state.mover) if card.kind is kind))
    if not held:
        return f"You hold no {kind}. Plants take `plant`, and amenities take `build`."
    meant = _named(words, held)
    if len(meant) != 1 or open_spots(state, meant[0]):
        names = listed((card.name for card in held), "or")
        return f"Name one {kind} that you hold: {names}. Then say where, as in `at b50`."
    rule = _rule(state, obstacle(state, meant[0]))
    way_out = "Lay a path or grass first" if state.phase is Phase.LAY else "Keep it for later"
    return f"The {meant[0].name} has nowhere to go. {rule} {way_out}, or pick another card."


def _to_spot(state: State, card: Card, words: list[str]) -> str:
    example = spot_name(open_spots(state, card)[0])
    at = cell_named("".join(words))
    if at is None or at in open_spots(state, card):
        return f"Say where the {card.name} goes by row and column, as in `at {example}`, or undo."
    rule = _rule(state, obstacle(state, card, at))
    return f"The {card.name} cannot go at {spot_name(at)}. {rule} It would fit at {example}."


def _rule(state: State, broken: Obstacle) -> str:
    return _RULES[broken].format(
        reach=components(state.edition).grass_reach,
        network="another path" if state.garden.has_path else "the starter grass, as the first one",
    )


def _named(words: list[str], cards: list[Card]) -> list[Card]:
    """The cards that have a word beginning with each of these."""
    return [
        card
        for card in cards
        if all(any(part.startswith(word) for part in card.name.split()) for word in words)
    ]
