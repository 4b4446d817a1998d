"""The computer's judgement: place a card when it scores more now than it is likely to later."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from rules.botanical.components import (
    DECEMBER,
    FLAT_PATH,
    PLANT_PILES,
    UPRIGHT_PATH,
    Card,
    Kind,
    Light,
    Size,
    components,
)
from rules.botanical.grid import Cell, Piece, cell_named, remoteness
from rules.botanical.state import Hand, Phase, Source, State
from rules.botanical.turn import ends_turn, groundwork, prospects
from rules.botanical.view import View
from rules.chance import Chance
from rules.contract import Choice, Seat
from rules.game import Strategy

# What a card is worth while it waits in hand.
USUAL_BONUS = 1.0  # points for colour and species
KEPT_FOR_SEASON = 0.4  # this and the next three are shares of its points
KEPT_OUT_OF_SEASON = 0.25
KEPT_BEFORE_REDRAW = 0.4
SHADE_ONLY_ODDS = 0.6
TURNS_PER_CARD = 2  # how long a waiting card takes to find a spot

# In points.
PATH_WORTH = 0.8
GRASS_WORTH = 0.2
PATH_DRAW_WORTH = 1.0  # for the spots that a path opens beyond this turn
PATH_NEED = 0.3  # and more for each card in hand that has no spot
REDRAW_PATIENCE = 2.5  # what a redraw must gain over a plain draw while it could wait
REDRAW_HASTE = 2.0  # and what it may lose once it cannot
MONTHS_PER_REDRAW = 4
CURIOSITY = 1.0  # keeps a picked path or grass in the search until its spots have been tried
SPRAWL = 0.07  # a compact garden gives more neighbours

# How widely to look.
SPOTS_TRIED = {Kind.PLANT: 2, Kind.AMENITY: 3, Kind.PATH: 7, Kind.GRASS: 3}
CARDS_TRIED = 4
LAYOUTS_TRIED = 3  # for each way of laying a path, before the draw
PILE_SAMPLE = 3  # every third card: one of each variety in a full pile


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
    cards = _still_playable(state) if _is_placing(state, seat) else []
    return state.scores[seat] + max(_best_points(state, cards).values(), default=0)


def judge(state: State, seat: Seat) -> float:
    hand, held, month = state.hands[seat], state.held(seat), next_month(state, seat)
    points = _best_points(state, _still_playable(state)) if _is_placing(state, seat) else {}
    worth = state.scores[seat] + _outlook(state, held, points, month, hand.redraws)
    if month <= DECEMBER:
        worth += PATH_WORTH * hand.paths + GRASS_WORTH * hand.grass
    if state.picked and not state.card(state.picked).has_roots:
        worth += CURIOSITY
    return worth


def shortlist(state: State, choices: list[Choice]) -> Sequence[Choice]:
    if state.phase is Phase.DRAW:
        worths = _draw_worths(state)
        return [max(choices, key=lambda choice: worths[choice.move.split()[-1]])]
    if not state.picked:
        first = len(groundwork(state)) + CARDS_TRIED
        return [*choices[:first], *choices[first:][-1:]]
    card = state.card(state.picked)
    if card.kind is Kind.PATH:
        best = best_path_spots(state, card)[: SPOTS_TRIED[card.kind]]
        return [choice for choice in choices if cell_named(choice.spot) in best]
    return choices[: SPOTS_TRIED[card.kind]]


def _is_placing(state: State, seat: Seat) -> bool:
    return seat == state.active and state.phase is not Phase.DRAW


def _still_playable(state: State) -> list[Card]:
    if state.picked and ends_turn(state, picked := state.card(state.picked)):
        return [picked]
    return state.held(state.mover)


def _best_points(state: State, cards: Sequence[Card]) -> dict[Card, int]:
    return {card: max(points.values()) for card in cards if (points := prospects(state, card))}


def next_month(state: State, seat: Seat) -> int:
    """The month of a seat's next draw, which is past December if it has had its last."""
    if state.active is None:
        return DECEMBER + 1
    to_come = seat > state.active or (seat == state.active and state.phase is Phase.DRAW)
    return state.month if to_come else state.month + 1


def _outlook(
    state: State, cards: Sequence[Card], points: dict[Card, int], month: int, redraws: int
) -> float:
    """What cards are worth if those that gain by it are placed now, and the rest from `month`."""
    turns = DECEMBER + 1 - month
    share = KEPT_BEFORE_REDRAW if redraws else 1
    queue = sorted(((_kept(card, month), card) for card in cards), key=lambda pair: -pair[0])
    worth = last = 0.0
    for place, (promise, card) in enumerate(queue, 1):
        kept = promise * share * min(1, turns / (TURNS_PER_CARD * place)) ** 2
        gain = max(0, points.get(card, 0) - kept)
        worth += kept
        if ends_turn(state, card):
            last = max(last, gain)
        else:
            worth += gain
    return worth + last


def _kept(card: Card, month: int) -> float:
    points = card.value + (USUAL_BONUS if card.species else 0)
    if card.light is Light.SHADE:
        points *= SHADE_ONLY_ODDS
    if any(later >= month for later in card.season):
        return points * KEPT_FOR_SEASON
    return max(0, points - card.penalty) * KEPT_OUT_OF_SEASON


def _draw_worths(state: State) -> dict[str, float]:
    """The outlook after each draw, by the last word of its move."""
    hand, held = state.hand, state.held(state.mover)
    bare = replace(state, owes_path=False)

    def outlook(future: State, cards: Sequence[Card]) -> float:
        return _outlook(state, cards, _best_points(future, cards), state.month + 1, hand.redraws)

    layouts = [
        replace(bare, pieces=(*state.pieces, Piece(path.name, at)))
        for path in (FLAT_PATH, UPRIGHT_PATH)
        for at in best_path_spots(state, path)[:LAYOUTS_TRIED]
    ]
    paved = max(layouts, key=lambda layout: outlook(layout, held))
    ready = paved if hand.paths else bare
    samples = {
        pile: [state.card(name) for name in names[::PILE_SAMPLE]]
        for pile, names in state.piles.items()
        if names
    }
    worths = {
        pile.value: fmean(outlook(ready, [*held, card]) for card in cards)
        for pile, cards in samples.items()
    }
    stranded = sum(not state.garden.spots(card) for card in held)
    later = PATH_DRAW_WORTH + PATH_NEED * stranded if state.month < DECEMBER else 0
    worths["path"] = outlook(paved, held) + later / (1 + hand.paths)
    if hand.redraws:
        deals = zip(*(samples[pile] for pile in PLANT_PILES if pile in samples), strict=False)
        fresh = [outlook(bare, cards) for cards in deals] or [0]
        can_wait = DECEMBER - state.month > MONTHS_PER_REDRAW * hand.redraws
        worths["redraw"] = fmean(fresh) - (REDRAW_PATIENCE if can_wait else -REDRAW_HASTE)
    return worths


def best_path_spots(state: State, path: Card) -> list[Cell]:
    """By how many planting spots a path opens, and how well their neighbours suit the hand."""
    garden, held = state.garden, state.held(state.mover)
    liked = {trait for card in held if card.species for trait in (card.colour, card.species)}

    def promise(at: Cell) -> float:
        beds = garden.beds_opened(path, at)
        near = [other for bed in beds for other in garden.neighbours(Size.TALL, bed)]
        matches = sum((other.colour in liked) + (other.species in liked) for other in near)
        return len(beds) + matches - SPRAWL * remoteness(at)

    return sorted(garden.spots(path), key=promise, reverse=True)


STRATEGY = Strategy(
    imagine=imagine, judge=judge, standing=standing, shortlist=shortlist, width=5, effort=120
)
