import pytest

from rules.amyitis import GAME
from rules.computer import computer_player, greedy_player
from tests.rules.amyitis.positions import BLACK, RED, WHITE, give, irrigate, table


def test_a_standing_counts_the_favour_and_goods_that_would_be_scored_now():
    state = table()
    state.garden.planters = dict.fromkeys(["1a", "1b", "1c"], BLACK)
    give(state, BLACK, "salt wine", camels=5)
    assert GAME.strategy.standing(state, BLACK) == 5 + 2


@pytest.mark.parametrize("player", [computer_player, greedy_player])
def test_the_summit_is_planted_when_it_is_within_reach(player):
    state = table()
    irrigate(state, RED, 1, 13, 25, 26, 29, 30)
    give(state, WHITE, "salt", gardener=2)
    state.garden.tiles["4a"] = state.box.tiles.summit
    assert player(GAME, GAME.view(state, WHITE)) == ["caravan eshnunna", "pay salt", "plant 4a"]
