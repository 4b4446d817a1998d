import msgspec
import numpy as np
import pytest

from rules import GAMES
from rules.expertise import Weights
from tests.training.fit import RECIPES, as_toml
from tests.training.records import Deal
from tests.training.regression import Observed, Recipe, fit, observe
from tests.training.selfplay import LEARNER, self_play


def game_of_coins(dice):
    """Two seats hold coins and buttons. At the end a coin scores 3 and a button nothing."""
    held = dice.integers(0, 5, (1, 2, 2)).repeat(2, axis=0).astype(float)
    final = 3 * held[0, :, 1] + dice.normal(size=2)
    scores = np.array([[0, 0], [0, 0], final])
    return Observed(["buttons", "coins"], held, np.array([0, 1]), scores, (int(final.argmax()),))


def test_the_fit_finds_what_each_thing_is_worth():
    dice = np.random.default_rng(1)
    weights = fit([game_of_coins(dice) for _ in range(1000)], Recipe(2, (2,), caution=1))
    assert weights.worth["coins"] == pytest.approx([3, 3], abs=0.1)
    assert weights.worth["buttons"] == pytest.approx([0, 0], abs=0.1)


def test_a_played_game_becomes_a_file_of_weights():
    game = GAMES["amyitis"]
    record = self_play(Deal(game.key, (LEARNER, LEARNER), "1"))
    weights = fit([observe(record)], RECIPES[game.key])
    assert msgspec.toml.decode(as_toml(weights), type=Weights) == weights
    assert len(weights.worth["camels"]) == RECIPES[game.key].stages
