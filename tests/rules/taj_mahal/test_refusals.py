"""Each refusal names its own rule, and the way out."""

import pytest

from rules import IllegalMove
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Special
from tests.reading import read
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
        ([], "play red banana", "can't read the word “banana”"),
        ([], "play r el el", "You hold no red Elephant + Elephant"),
        ([], "add white monk", "needs a coloured card"),
        ([], "withdraw slowly", "can't read the word “slowly”"),
        ([], "palace 1a", "only once you withdraw"),
        (LAID, "withdraw", "Finish this play first. Try `add nothing`"),
        (LAID, "add red general monk", "Only one coloured card"),
        (LAID, "add white vizier", "You hold no white Vizier"),
        (LAID, "add special points", "You do not hold the +2 card"),
        (LAID, "add two", "You do not hold the +2 card"),
        (BUILDING, "take green elephant monk", "must first build"),
        (BUILDING, "palace 2a", "only in Ajmer"),
        (BUILDING, "palace agra", "only in Ajmer"),
        (["withdraw", "crown 1a"], "crown 1b", "no crown palace to build"),
        (CROWNING, "crown 2a", "only in Ajmer"),
        (PICKING, "play red general monk", "only cards left to take"),
        (PICKING, "take white monk", "The supply has no white Monk"),
        (PICKING, "take both", "can't read the word “both”"),
    ],
)
def test_a_refusal_is_specific(steps, move, reason):
    state = position(["red mogul vizier", "red general monk", "white monk"])
    state.players[0].specials = [Special.MOGUL]
    last_one_in(state, "red mogul vizier")
    make(state, *steps)
    assert reason in refusal(state, move)


def test_a_palace_is_the_crown_palace_only_when_no_other_is_left_to_build():
    state = position(["red mogul vizier"])
    last_one_in(state, "red mogul vizier")
    make(state, "withdraw")
    assert read(GAME, state, "build a palace at jodhpur").move == "palace 1d"
    make(state, "palace 1a")
    assert read(GAME, state, "build a palace at jodhpur").move == "crown 1d"
    with pytest.raises(IllegalMove, match="only the crown palace left"):
        make(state, "palace 1d")
