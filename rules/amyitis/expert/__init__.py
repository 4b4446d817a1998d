"""What `expert` knows of Amyitis."""

from functools import partial

from rules.amyitis.expert.features import features, progress
from rules.amyitis.expert.shortlists import has_surplus, shortlist
from rules.amyitis.expert.themes import THEMES
from rules.amyitis.state import State
from rules.expertise import Expertise, Judgement, calibration_of, weights_of

EXPERTISE = Expertise[State](
    judgement=Judgement(
        features=features,
        progress=progress,
        weights=partial(weights_of, __name__),
        themes=THEMES,
        period=lambda state: state.round.number,
        calibration=partial(calibration_of, __name__),
    ),
    settled=lambda state: False,
    shortlist=shortlist,
    samples=1,
    lines=4,
    hopeless=3,
    guesses=1,
    # Goods over the limit look like wealth until they are discarded, so the search waits to see.
    horizon=lambda start, state: state.active == start.active and not has_surplus(state),
    trust=0.7,
)
