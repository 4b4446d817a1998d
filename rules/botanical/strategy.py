"""The computer's judgement: place a card when it scores more now than it is likely to later."""

from collections.abc import Sequence
from statistics import fmean

from rules.botanical.components import (
    DECEMBER,
    PLANT_PILES,
    Card,
    Kind,
    Light,
    Pile,
    Size,
    components,
)
from rules.botanical.grid import cell_named
from rules.botanical.state import Hand, Phase, Source, State
from rules.botanical.turn import ends_turn, groundwork, prospects
from rules.botanical.view import View
from rules.chance import Chance
from rules.contract import Choice, Seat
from rules.game import Strategy

USUAL_BONUS = 1.0  # for colour and species
KEPT_FOR_SEASON = 0.6  # the share of a card's points that is counted while it waits in hand
KEPT_OUT_OF_SEASON = 0.35
KEPT_BEFORE_REDRAW = 0.6
SHADE_ONLY_ODDS = 0.6
PATH_WORTH = 1.0
GRASS_WORTH = 0.3
PATH_NEED = 0.7  # the share of a stranded card's points that a new path is expected to win
REDRAW_WORTH = 3.0  # what a redraw must gain over a plain draw while there is time for it later
AMENITY_ROOM = 1.5  # an amenity also makes planting spots
NO_ROOM_ODDS = 0.5
CURIOSITY = 1.0  # keeps a picked path or grass in the search until its spots have been tried
SPOTS_TRIED = {Kind.PLANT: 1, Kind.AMENITY: 2, Kind.PATH: 5, Kind.GRASS: 2}


def imagine(view: View, chance: Chance) -> State:
    box = components(view.edition)
    piles = {pile: list(cards) for pile, cards in box.piles.items()}
    known = [[card.name for card in gardener.cards or ()] for gardener in view.gardeners]
    for name in [piece.card for piece in view.pieces] + [name for hand in known for name in hand]:
        if (card := box.cards[name]).has_roots:
            piles[card.pile].remove(name)
    hands = [
        Hand(
            cards or [chance.draw(piles[pile]) for pile in gardener.backs],
            gardener.paths,
            gardener.grass,
            gardener.redraws,
        )
        for gardener, cards in zip(view.gardeners, known, strict=True)
    ]
    return State(
        chance=chance,
        edition=view.edition,
        ledger=[{Source.PLANTS.value: points} for points in view.scores],
        active=view.active,
        mode=view.mode,
        last_card_required=view.last_card_required,
        piles=piles,
        hands=hands,
        pieces=view.pieces,
        month=view.month,
        phase=view.phase,
        picked=view.picked,
        owes_path=view.owes_path,
    )


def standing(state: State, seat: Seat) -> float:
    """The score, with the best card that this turn could still place."""
    return state.scores[seat] + max(_placeable(state, seat).values(), default=0)


def judge(state: State, seat: Seat) -> float:
    hand, month = state.hands[seat], _next_month(state, seat)
    held = state.held(seat)
    kept = {card: _kept(card, month, hand.redraws) for card in held}
    worth = state.scores[seat] + sum(kept[card] for card in held)
    if month <= DECEMBER:
        worth += PATH_WORTH * hand.paths + GRASS_WORTH * hand.grass
    gains = {card: points - kept[card] for card, points in _placeable(state, seat).items()}
    free = sum(max(0, gain) for card, gain in gains.items() if not ends_turn(state, card))
    last = max((gain for card, gain in gains.items() if ends_turn(state, card)), default=0)
    laying = state.picked is not None and not state.card(state.picked).has_roots
    return worth + free + last + CURIOSITY * laying


def shortlist(state: State, choices: list[Choice]) -> Sequence[Choice]:
    if state.phase is Phase.DRAW:
        return [max(choices, key=lambda choice: _draw_worth(state, choice.move.split()[-1]))]
    if state.picked:
        card = state.card(state.picked)
        if card.kind is Kind.PATH:
            choices = sorted(choices, key=lambda choice: -_path_promise(state, card, choice.spot))
        return choices[: SPOTS_TRIED[card.kind]]
    laying = len(groundwork(state))
    return choices if len(choices) <= laying + 4 else [*choices[: laying + 3], choices[-1]]


def _placeable(state: State, seat: Seat) -> dict[Card, int]:
    """The best score of each card that a seat could still place in this turn."""
    if seat != state.active or state.phase is Phase.DRAW:
        return {}
    cards = state.held(seat)
    if state.picked and ends_turn(state, picked := state.card(state.picked)):
        cards = [picked]
    return {card: max(points.values()) for card in cards if (points := prospects(state, card))}


def _next_month(state: State, seat: Seat) -> int:
    """The month of a seat's next draw, which is past December if it has had its last."""
    if state.active is None:
        return DECEMBER + 1
    to_come = seat > state.active or (seat == state.active and state.phase is Phase.DRAW)
    return state.month if to_come else state.month + 1


def _promise(card: Card) -> float:
    points = card.value + (USUAL_BONUS if card.species else 0)
    return points * SHADE_ONLY_ODDS if card.light is Light.SHADE else points


def _kept(card: Card, month: int, redraws: int) -> float:
    """What a card is worth in hand, if `month` is its next chance."""
    if month > DECEMBER:
        return 0
    if any(later >= month for later in card.season):
        worth = _promise(card) * KEPT_FOR_SEASON
    else:
        worth = (_promise(card) - card.penalty) * KEPT_OUT_OF_SEASON
    return worth * KEPT_BEFORE_REDRAW if redraws else worth


def _draw_worth(state: State, word: str) -> float:
    """The points that a draw should add to the year."""
    held = state.held(state.mover)
    months_left = DECEMBER - state.month
    if word == "path":
        stranded = [_promise(card) for card in held if not state.garden.spots(card)]
        return PATH_NEED * sum(sorted(stranded)[-2:]) / (1 + 2 * state.hand.paths)
    if word == "redraw":
        fresh = sum(_pile_worth(state, pile, len(PLANT_PILES)) for pile in PLANT_PILES)
        lost = sum(_kept(card, state.month, 0) for card in held) + PATH_WORTH * state.hand.paths
        patience = REDRAW_WORTH if months_left > 3 * state.hand.redraws else 0
        return fresh - lost - patience
    return _pile_worth(state, Pile(word), len(held))


def _pile_worth(state: State, pile: Pile, waiting: int) -> float:
    """The mean promise of a pile's cards, less for those that must queue or would not fit."""
    cards = [state.card(name) for name in state.piles[pile]]
    if not cards:
        return 0
    turns = DECEMBER - state.month + 1
    unhurried = min(1, turns / (1 + 2 * waiting))
    worth = fmean(
        _promise(card) * (1 if state.month in card.season else (KEPT_FOR_SEASON * unhurried))
        for card in cards
    )
    if pile is Pile.AMENITY:
        return worth * AMENITY_ROOM
    plain = Card(name=f"any {pile} plant", kind=Kind.PLANT, size=Size(pile))
    return worth if state.garden.spots(plain) else worth * NO_ROOM_ODDS


def _path_promise(state: State, path: Card, spot: str) -> float:
    """How many planting spots a path opens, and how well their neighbours suit the hand."""
    at, garden, held = cell_named(spot), state.garden, state.held(state.mover)
    assert at is not None
    liked = {trait for card in held if card.species for trait in (card.colour, card.species)}
    return sum(
        1
        + sum(
            (other.colour in liked) + (other.species in liked)
            for other in garden.neighbours(Size.TALL, bed)
        )
        for bed in garden.beds_opened(path, at)
    )


STRATEGY = Strategy(
    imagine=imagine, judge=judge, standing=standing, shortlist=shortlist, width=5, effort=120
)
