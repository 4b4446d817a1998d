"""What `expert` knows of Taj Mahal."""

from functools import partial

from rules.contract import Choice
from rules.expertise import Expertise, Judgement, calibration_of, weights_of
from rules.taj_mahal.components import Card, Colour, Special
from rules.taj_mahal.court import margins
from rules.taj_mahal.expert.features import features, progress
from rules.taj_mahal.expert.prizes import prizes
from rules.taj_mahal.expert.themes import THEMES
from rules.taj_mahal.state import State

SITES_TRIED = 2


def _settled(state: State) -> bool:
    visit = state.visit
    if visit.withdrawal:
        # The last one out is followed to the end, or playing on could crowd it out of the search.
        return not visit.withdrawal.building and bool(set(visit.still_in) - {state.mover})
    return not visit.laid


def _idle_plays(state: State) -> set[str]:
    """The cards that would gain nothing for a player with no rival left in the visit."""
    visit, seat = state.visit, state.mover
    specials, hand = state.specials_in_hand(seat), state.players[seat].hand
    wanted = {symbol for symbol, margin in margins(visit, seat).items() if margin <= 0}
    extras: list[Card | Special] = [*specials, *(c for c in hand if c.colour is Colour.WHITE)]
    if Special.POINTS in specials or any(wanted.intersection(extra.symbols) for extra in extras):
        return set()
    return {f"play {card.words}" for card in hand if wanted.isdisjoint(card.symbols)}


def _shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    withdrawal = state.visit.withdrawal
    if not withdrawal and state.visit.still_in == [state.mover]:
        idle = _idle_plays(state)
        return [choice for choice in choices if choice.move not in idle]
    if not (withdrawal and withdrawal.building):
        return choices
    worth, codes = prizes(state, state.mover), state.codes
    verb, sites = ("palace", worth.palaces) if withdrawal.palaces else ("crown", worth.crowns)
    best = sorted(sites, key=lambda city: -sites[city])[:SITES_TRIED]
    moves = [f"{verb} {codes[city]}" for city in best]
    return [choice for choice in choices if choice.move in moves] or choices


EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features,
        progress=progress,
        weights=partial(weights_of, __name__),
        themes=THEMES,
        period=lambda state: state.visit.number,
        calibration=partial(calibration_of, __name__),
    ),
    settled=_settled,
    shortlist=_shortlist,
    width=2,
    effort=60,
    samples=2,
    lines=3,
    hopeless=2,
    guesses=2,
    trust=1.5,
)
