import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Card
from rules.amyitis.pieces import NEUTRAL
from rules.amyitis.terraces import AREAS
from rules.simulation import play_out
from tests.rules.amyitis.positions import (
    BLACK,
    WHITE,
    finish_round,
    give,
    hold_procession,
    irrigate,
    moves,
    play,
    refused,
    table,
)


def plant_until(state, left, whites=0):
    """Take tiles from the bottom up: some for White, and the rest for Black."""
    for place, square in enumerate(list(state.garden.tiles)[:-left]):
        del state.garden.tiles[square]
        state.garden.planters[square] = WHITE if place < whites else BLACK


@pytest.mark.parametrize(("players", "left"), [(2, 3), (3, 4), (4, 4)])
def test_planting_the_summit_can_end_the_game_but_only_once_the_round_is_over(players, left):
    state = table(players)
    plant_until(state, left + 1)
    play(state, "hire merchant 2")
    finish_round(state)
    assert GAME.result(state) is None

    state.active = WHITE
    state.garden.tiles["4a"] = state.box.tiles.summit
    irrigate(state, NEUTRAL, *AREAS)
    give(state, WHITE, "salt", gardener=2)
    told = play(state, "caravan eshnunna, pay salt, plant 4a")
    assert told[-1] == f"Only {left} tiles are left, so this is the last round."
    assert (state.ledger[WHITE]["tiles"], state.players[WHITE].cards[Card.GARDENER]) == (10, 0)
    assert GAME.view(state, None).last_round
    assert GAME.result(state) is None
    finish_round(state)
    assert GAME.result(state) is not None


@pytest.mark.parametrize(
    ("players", "tiles", "points"),
    [
        *[(2, 4, 0), (2, 5, 5), (2, 6, 5), (2, 7, 10)],
        *[(3, 3, 0), (3, 4, 5), (3, 5, 5), (3, 6, 10)],
        *[(4, 2, 0), (4, 3, 5), (4, 4, 5), (4, 5, 10), (4, 9, 10)],
    ],
)
def test_amyitis_favours_those_with_many_tiles(players, tiles, points):
    state = table(players)
    plant_until(state, 3, whites=tiles)
    finish_round(state)
    assert state.scores[WHITE] == points


def test_the_last_round_has_its_temples_and_discards_and_then_each_good_scores_one():
    state = table(3)
    plant_until(state, 4)
    give(state, WHITE, "dates wine", camels=5, talents=9, banker=3)
    hold_procession(state, tammouz=[WHITE])
    play(state, "reap top salt")
    assert moves(state) == ["discard dates"]
    refused(state, "discard wine", "worth the same")
    play(state, "discard dates")
    assert GAME.result(state).scores == (2, 10, 2)
    assert GAME.result(state).winners == (BLACK,)


def test_a_tie_is_a_shared_win():
    state = table(2)
    plant_until(state, 3, whites=5)
    give(state, WHITE, "salt salt")
    finish_round(state)
    assert (GAME.result(state).scores, GAME.result(state).winners) == ((7, 7), (WHITE, BLACK))


def test_two_rounds_in_a_row_of_passes_end_the_game_after_a_warning():
    state = table(2)
    assert "If everyone only passes again" in finish_round(state)[-1]
    assert "The match ends, because everyone only passed for 2 rounds." in finish_round(state)


def test_one_action_keeps_a_stalling_game_alive():
    state = table(2)
    finish_round(state)
    state.round.groups = table(2).round.groups
    play(state, "hire merchant 2")
    finish_round(state)
    finish_round(state)
    assert state.round.number == 4


def test_the_fortieth_round_is_the_last_and_is_announced():
    state = table(2)
    state.round.number, state.round.idle = 39, 0
    assert finish_round(state)[-1] == "The match cannot go on after round 40."
    state.round.idle = 0
    assert "The match ends, because round 40 is the last." in finish_round(state)


@pytest.mark.parametrize(("players", "left"), [(2, 3), (3, 4), (4, 4)])
def test_computers_finish_the_gardens(players, left):
    state = GAME.setup(players, 1)
    list(play_out(GAME, state, ["computer"] * players))
    assert len(state.garden.tiles) <= left


def test_the_warning_of_round_forty_does_not_hide_that_passing_would_end_the_game_sooner():
    state = table(2)
    state.round.number = 38
    assert finish_round(state)[-2:] == [
        "The match cannot go on after round 40.",
        "If everyone only passes again, the match ends after this round.",
    ]
