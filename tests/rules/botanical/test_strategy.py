from rules.botanical import GAME
from rules.botanical.state import Phase
from rules.computer import computer_player, greedy_player
from tests.rules.botanical.positions import play, position


def turn(player, state):
    return player(GAME, GAME.view(state, state.active))


def test_the_computer_lays_a_path_to_make_room_for_a_plant():
    state = position(hand=["red shrub rose"], paths=1)
    play(state, *turn(computer_player, state))
    assert state.scores == (3, 0)


def test_the_computer_keeps_a_tender_plant_for_its_season_where_greedy_plants_it():
    state = position("flat path b52", hand=["yellow prairie sunflower"], last_card="optional")
    state.hand.redraws = 0
    assert turn(computer_player, state) == ["done"]
    assert turn(greedy_player, state)[0] == "plant yellow prairie sunflower"


def test_the_computer_uses_a_redraw_on_an_empty_hand_before_it_is_too_late():
    state = position("flat path b52", month=11)
    state.phase = Phase.DRAW
    assert turn(computer_player, state) == ["redraw"]
