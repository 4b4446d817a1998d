"""What `expert` knows of Botanical."""

from functools import partial

from rules.botanical.components import DECEMBER, GRASS, Kind, Mode, Size
from rules.botanical.expert.features import features, progress
from rules.botanical.expert.plot import (
    ROW,
    Harvest,
    Plot,
    bit,
    bits,
    extensions,
    harvest,
    pavings,
    sketch,
)
from rules.botanical.expert.themes import THEMES
from rules.botanical.grid import cell_named
from rules.botanical.state import Phase, State
from rules.contract import Choice
from rules.expertise import Expertise, Judgement, calibration_of, weights_of

SPOTS_TRIED = {Kind.PLANT: 3, Kind.AMENITY: 4, Kind.PATH: 4, Kind.GRASS: 2}
FULL_HAND = 4
MAKING_ROOM = ("draw path", "draw amenity", "redraw")
BED = 0.15  # points, for one left to partners, or against one left to rivals


def _shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    if state.phase is Phase.DRAW:
        return [c for c in choices if c.move in MAKING_ROOM] if _is_stuck(state) else choices
    plot = sketch(state.edition, state.pieces)
    if not state.picked:
        if state.phase is Phase.LAY and state.hand.grass and not _grass_helps(state, plot):
            return [choice for choice in choices if choice.move != "lay grass"] or choices
        return choices
    card = state.card(state.picked)
    if card.has_roots:
        return choices[: SPOTS_TRIED[card.kind]]
    spots = {bit(cell_named(choice.spot) or (0, 0)): choice for choice in choices}
    useful = _grass_spots(plot) if card is GRASS else -1
    held = state.held(state.mover)
    crops = {at: harvest(plot.plus(card, at), held, state.month) for at in spots if at & useful}
    if card is not GRASS and state.hand.paths > 1 and not any(c.points for c in crops.values()):
        # In a crowded garden the first path makes room, and the second serves what stands on it.
        for at in crops:
            longer = (harvest(each, held, state.month) for each in extensions(plot, card, at))
            crops[at] = max([crops[at], *longer], key=lambda crop: crop.points)
    ranked = sorted(crops, key=lambda at: -_promise(state, crops[at]))
    return [spots[at] for at in ranked[: SPOTS_TRIED[card.kind]]] or choices[:1]


def _is_stuck(state: State) -> bool:
    """Whether the mover has a full hand and nowhere to put it, with time left to make room."""
    held = state.held(state.mover)
    if len(held) < FULL_HAND or state.hand.paths > 1 or state.month == DECEMBER:
        return False
    paved = pavings(state.edition, state.pieces) if state.hand.paths else ()
    if any(harvest(plot, held, state.month).points for plot in paved):
        return False
    return not any(map(state.garden.has_spot, held))


def _promise(state: State, crop: Harvest) -> float:
    beds = BED * sum(map(crop.plot.beds, Size))
    return crop.points + (beds if state.mode is Mode.COOPERATIVE else -beds)


def _grass_spots(plot: Plot) -> int:
    """Where grass could bury the roots of a card that a path serves."""
    under = plot.served & ~plot.taken
    under = (under | under << 1 | under >> 1) >> ROW
    return (under | under >> ROW) & ~plot.taken


def _grass_helps(state: State, plot: Plot) -> bool:
    held, month = state.held(state.mover), state.month
    without = harvest(plot, held, month).points
    return any(
        harvest(plot.plus(GRASS, at), held, month).points > without
        for at in bits(_grass_spots(plot))
    )


EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features,
        progress=progress,
        weights=partial(weights_of, __name__),
        themes=THEMES,
        calibration=partial(calibration_of, __name__),
    ),
    settled=lambda state: not state.picked,
    shortlist=_shortlist,
    width=2,
    effort=60,
    samples=10,
    lines=3,
    hopeless=1,
    guesses=2,
    horizon=lambda start, state: state.turn > start.turn + 1,
    trust=5,
)
