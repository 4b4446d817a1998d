"""What `expert` knows of Taj Mahal."""

from functools import partial

from rules.contract import Choice
from rules.expertise import Expertise, Judgement, weights_of
from rules.taj_mahal.expert.features import features, progress
from rules.taj_mahal.expert.prizes import prizes
from rules.taj_mahal.state import State

SITES_TRIED = 2


def _settled(state: State) -> bool:
    visit = state.visit
    return not visit.laid and not (visit.withdrawal and visit.withdrawal.building)


def _shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    withdrawal = state.visit.withdrawal
    if not (withdrawal and withdrawal.building):
        return choices
    worth, codes = prizes(state, state.mover), state.codes
    verb, sites = ("palace", worth.palaces) if withdrawal.palaces else ("crown", worth.crowns)
    best = sorted(sites, key=lambda city: -sites[city])[:SITES_TRIED]
    moves = [f"{verb} {codes[city]}" for city in best]
    return [choice for choice in choices if choice.move in moves] or choices


EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features, progress=progress, weights=partial(weights_of, __name__)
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
