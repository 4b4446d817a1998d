"""The suite that every game passes, and what ours promise besides."""

import re

import pytest

from rules.contract import BadSetup, BadState, UnreadableMove, named
from rules.suite import CHECKS
from tests.tables import each_game, each_shipped_table, each_table


@each_table
@pytest.mark.parametrize("check", CHECKS)
def test_the_shared_checks(check, table):
    check(table)


@each_shipped_table
def test_labels_fit_a_button_on_a_phone(table):
    for state in table.positions()[:-1]:
        for choice in table.game.choices(state):
            assert len(named(choice.label, [""] * table.players)) <= 38
            assert len(str(choice.detail)) <= 100


@each_game
def test_nonsense_is_unreadable_rather_than_illegal(game):
    with pytest.raises(UnreadableMove, match="can't read that as a move"):
        game.apply(game.setup(game.player_counts[0], 1), "xyzzy")


@each_game
def test_a_bad_setup_names_what_is_allowed(game):
    with pytest.raises(BadSetup, match=f"{game.player_counts[-1]} players, not 9"):
        game.setup(9, 1)
    with pytest.raises(BadSetup, match="no option colour"):
        game.setup(game.player_counts[0], 1, {"colour": "red"})


@each_game
def test_damaged_and_future_saves_are_refused(game):
    saved = game.dump(game.setup(game.player_counts[0], 1))
    with pytest.raises(BadState, match="damaged"):
        game.load(saved[:-20])
    with pytest.raises(BadState, match="newer release"):
        game.load(re.sub(rb'"format":\d+', b'"format":99', saved, count=1))
