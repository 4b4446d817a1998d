"""What `expert` knows of Amyitis."""

from functools import partial

from rules.amyitis.expert.features import features, progress
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.amyitis.strategy import shortlist
from rules.contract import Choice
from rules.expertise import Expertise, Judgement, weights_of

AREAS_TRIED = 5


def _shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    if state.step in (Step.ENGINEER, Step.FREE_IRRIGATION):
        return choices[:AREAS_TRIED]
    return shortlist(state, choices)


EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features, progress=progress, weights=partial(weights_of, __name__)
    ),
    settled=lambda state: False,
    shortlist=_shortlist,
    samples=1,
    lines=4,
    hopeless=3,
    guesses=1,
    trust=0.7,
)
