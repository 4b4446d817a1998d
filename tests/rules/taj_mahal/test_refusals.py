"""Each refusal names its own rule, and the way out."""

import pytest

from rules import IllegalMove
from rules.suite import read
from rules.taj_mahal import GAME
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
        ([], "play gr", "this visit is red"),
        ([], "play red banana", "can't read the word “banana”"),
        ([], "play r el el", "not hold the card “red Elephant+Elephant”"),
        ([], "add white monk", "Play a coloured card first"),
        ([], "withdraw slowly", "can't read the word “slowly”"),
        ([], "palace 1a", "only after you withdraw"),
        (LAID, "withdraw", "card, or nothing. Try `add nothing`"),
        (LAID, "add red general monk", "only one coloured card"),
        ([], "play red general general", "has no card “red General+General”"),
        (LAID, "add white vizier", "not hold the card “white Vizier”"),
        (LAID, "add special points", "not hold the card “special +2”"),
        (LAID, "add two", "not hold the card “special +2”"),
        (BUILDING, "take green elephant monk", "must first build"),
        (BUILDING, "palace 2a", "only in Ajmer"),
        (BUILDING, "palace agra", "only in Ajmer"),
        (["withdraw", "crown 1a"], "crown 1b", "no crown palace to build"),
        (CROWNING, "crown 2a", "only in Ajmer"),
        (PICKING, "play red general monk", "only cards left to take"),
        (PICKING, "take white monk", "not have the card “white Monk”"),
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
