"""Each refusal names its own rule, and the way out."""

import pytest

from rules.taj_mahal.components import Special
from tests.rules.taj_mahal.positions import last_one_in, make, position, refusal

LAID = ["play red general monk"]
BUILDING = ["withdraw"]
CROWNING = ["withdraw", "palace 1a"]
PICKING = ["withdraw", "palace 1a", "crown 1a"]


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        ([], "play wh monk", "never played alone"),
        ([], "play special mogul", "never played alone"),
        ([], "play gr", "only red cards can follow"),
        ([], "play red", "colour and both its symbols"),
        ([], "play r el el", "You hold no red Elephant + Elephant"),
        ([], "play red monk general", "Say `play red general monk`"),
        ([], "add white monk", "needs a coloured card"),
        ([], "withdraw now", "by itself"),
        ([], "palace 1a", "only once you withdraw"),
        (LAID, "withdraw", "Finish this play first, with `add nothing`"),
        (LAID, "add red general monk", "Only one coloured card"),
        (LAID, "add white vizier", "You hold no white Vizier"),
        (LAID, "add special points", "You do not hold the +2 card"),
        (LAID, "add mogul special", "is typed `add special mogul`"),
        (LAID, "add two", "one white or special card"),
        (BUILDING, "take green elephant monk", "must first build"),
        (BUILDING, "palace 2a", "only in Ajmer"),
        (BUILDING, "palace jodh", "say `palace 1d`"),
        (["withdraw", "crown 1a"], "crown 1b", "no crown palace to build"),
        (CROWNING, "palace 1b", "only the crown palace left"),
        (PICKING, "play red general monk", "only cards left to take"),
        (PICKING, "take white monk", "The supply has no white Monk"),
        (PICKING, "take green monk elephant", "Say `take green elephant monk`"),
        (PICKING, "take both", "one card at a time"),
    ],
)
def test_a_refusal_is_specific(steps, move, reason):
    state = position(["red mogul vizier", "red general monk", "white monk"])
    state.players[0].specials = [Special.MOGUL]
    last_one_in(state, "red mogul vizier")
    make(state, *steps)
    assert reason in refusal(state, move)
