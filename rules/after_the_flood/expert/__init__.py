"""What `expert` knows of After the Flood."""

from functools import partial

from rules.after_the_flood.expert.features import features, progress
from rules.after_the_flood.expert.shortlists import settled, shortlist
from rules.after_the_flood.expert.themes import THEMES
from rules.after_the_flood.state import State
from rules.expertise import Expertise, Judgement, calibration_of, weights_of

EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features,
        progress=progress,
        weights=partial(weights_of, __name__),
        themes=THEMES,
        period=lambda state: 2 * state.era + all(player.passed for player in state.players),
        calibration=partial(calibration_of, __name__),
    ),
    settled=settled,
    shortlist=shortlist,
    width=2,
    effort=40,
    samples=3,
    lines=3,
    hopeless=1.2,
    guesses=1,
    trust=1.5,
)
