"""What `expert` notices in a position. `weights.toml` says what each thing is worth."""

from collections import defaultdict
from functools import lru_cache

from rules.botanical.components import DECEMBER, Card, Kind, Light, Size, components
from rules.botanical.expert.plot import Plot, harvest, pavings, sketch
from rules.botanical.state import Phase, State
from rules.botanical.strategy import next_month
from rules.contract import Edition, Seat
from rules.expertise import Features

# Progress in each month. The last ones differ most, so they get the most stages.
PROGRESS = (0, 0.06, 0.12, 0.19, 0.25, 0.31, 0.37, 0.44, 0.5, 0.62, 0.75, 1)
PATH_KEPT = 1.5  # points that a path must add now, or it is thought of as kept


def progress(state: State) -> float:
    return PROGRESS[state.month - 1]


def features(state: State) -> list[Features]:
    """A turn under way is finished roughly first, and the garden that it leaves is judged."""
    found: list[Features] = [defaultdict(float) for _ in state.hands]
    plot, cards = sketch(state.edition, state.pieces), components(state.edition).cards
    hands = [sorted(hand.cards) for hand in state.hands]
    paths = [hand.paths for hand in state.hands]
    seat = first = state.mover
    if state.phase is not Phase.DRAW:
        own, held, first = found[seat], [cards[name] for name in hands[seat]], seat + 1
        crop = harvest(plot, held, state.month)
        if paths[seat] and state.phase is Phase.LAY:
            plots = pavings(state.edition, state.pieces)
            crops = [harvest(paved, held, state.month) for paved in plots]
            paved = max(crops, key=lambda crop: crop.points, default=crop)
            own["a path to lay"] = 1
            if paved.points > crop.points + PATH_KEPT:
                own["gain from a path"] = paved.points - crop.points
                crop = paved
                paths[seat] -= 1
        own["in sight, in season"] = crop.in_season
        own["in sight, last card"] = crop.last_card
        own["cards in sight"] = len(held) - len(crop.kept)
        own["grass to lay"] = state.phase is Phase.LAY and state.hand.grass > 0
        own[f"phase: {state.phase}"] = 1
        plot, hands[seat] = crop.plot, [card.name for card in crop.kept]
    beds = {size: plot.beds(size) for size in Size}
    for seat, own in enumerate(found):
        if (month := next_month(state, seat)) <= DECEMBER:
            hand = state.hands[seat]
            names = tuple(hands[seat])
            own.update(_hand(state.edition, names, month, hand.redraws, paths[seat], hand.grass))
            own["turn to come this month"] = month == state.month
            wait = (seat - first) % len(found)
            _garden(own, plot, beds, wait, [cards[name] for name in names], month)
    return found


def _garden(
    own: Features, plot: Plot, beds: dict[Size, int], wait: Seat, held: list[Card], month: int
) -> None:
    """What the garden offers a seat, by how many play before it."""
    when = ("next", "second", "later")[min(2, wait)]
    own[when] = 1
    for size, number in beds.items():
        own[f"{when}: a {size} bed"] = min(1, number)
        own[f"{when}: {size} beds"] = number
    last_card = 0
    for card in held:
        points, _ = plot.best(card, month)
        if month in card.season:
            own[f"{when}: points ready in season"] += points
        else:
            last_card = max(last_card, points)
    own[f"{when}: points ready as last card"] = last_card


@lru_cache(maxsize=4096)
def _hand(
    edition: Edition, names: tuple[str, ...], month: int, redraws: int, paths: int, grass: int
) -> Features:
    """A hand that will next be played in `month`."""
    own: Features = defaultdict(float)
    turns = DECEMBER + 1 - month
    fate = "last turn" if turns == 1 else "redraw to come" if redraws else "to keep"
    for number in range(1, min(redraws, turns) + 1):
        own[f"redraw {number}"] = 1
    if redraws:
        own["turns a redraw, to 3"] = min(3, turns / redraws)
        own["redraw, and a hand to clear"] = min(2, len(names))
    own[f"{fate}: a path"] = min(1, paths)
    own["more paths"] = max(0, paths - 1)
    own["grass"] = min(2, grass)
    own[f"{fate}: cards to 2"] = min(2, len(names))
    own["cards, with a path"] = min(4, len(names)) * min(1, paths)
    waiting = 0
    for card in map(components(edition).cards.__getitem__, names):
        wait = min([later - month for later in card.season if later >= month], default=None)
        if wait is None:
            waiting += 1
            own[f"{fate}: no season"] += (card.value - card.penalty + 1) / 4
        else:
            season = "in season" if not wait else "season soon" if wait < 3 else "season later"
            own[f"{fate}: {season}"] += (card.value + 1) / 4
        own["amenities" if card.kind is Kind.AMENITY else f"{card.size} plants"] += 1
        own["need no path"] += not card.needs_path
        own["need shade"] += card.light is Light.SHADE
    own["last cards queueing"] = max(0, waiting - 1)
    own["cards beyond turns"] = max(0, len(names) - turns)
    return own
