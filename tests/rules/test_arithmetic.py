"""A seed gives the same game on every Python, though their `sum`s round floats differently."""

import builtins
import sys

import pytest

from rules import GAMES
from rules.arithmetic import add_up
from rules.simulation import play_out


def test_numbers_are_added_in_order_with_no_correction():
    assert add_up([0.1, 0.2, 0.3]) == 0.1 + 0.2 + 0.3 != 0.6
    assert add_up([]) == 0


@pytest.mark.parametrize("key", GAMES)
def test_no_level_leaves_its_rounding_to_the_interpreter(key, monkeypatch):
    callers = set()

    def watched_sum(*args, built_in=sum):
        if isinstance(result := built_in(*args), float):
            caller = sys._getframe(1)
            callers.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return result

    monkeypatch.setattr(builtins, "sum", watched_sum)
    game = GAMES[key]
    assert list(play_out(game, game.setup(3, 5), ["expert", "easy", "computer"]))
    assert callers == set()
