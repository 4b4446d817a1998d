from rules.amyitis.components import Card, Row, Temple
from rules.amyitis.pieces import NEUTRAL
from rules.amyitis.terraces import AREAS
from tests.rules.amyitis.positions import (
    BLACK,
    BLUE,
    RED,
    WHITE,
    facts,
    give,
    irrigate,
    moves,
    play,
    refused,
    table,
)


def test_a_groups_cards_cost_nothing_then_one_talent_then_two():
    state = table()
    play(state, "hire merchant 2, hire peasant 2, field top salt, hire priest 2, temple ishtar")
    assert [player.talents for player in state.players] == [4, 3, 2, 4]
    assert not [move for move in moves(state) if move.endswith(" 2")]


def test_the_last_priest_of_a_group_costs_two_and_the_second_card_of_another_costs_one():
    state = table()
    state.round.groups[1].hired = [0, 1]
    state.round.groups[2].hired = [0]
    assert facts(state, "hire priest 2")[0] == "pay 2 talents"
    play(state, "hire priest 2, temple ishtar, hire peasant 3")
    assert (state.players[WHITE].talents, state.players[BLACK].talents) == (2, 3)


def test_a_card_must_be_face_up_and_paid_for():
    state = table(2)
    play(state, "hire merchant 2")
    give(state, BLACK, talents=0)
    refused(state, "hire merchant 2", "No group has .*Merchant")
    refused(state, "hire engineer 2", "Group 2 does not have .*Engineer")
    refused(state, "hire priest 2", "costs 1 talent, and you have 0")
    refused(state, "hire peasant 7", "numbers 1 to 2")


def test_a_player_with_no_money_but_a_free_action_is_asked_not_passed_for():
    state = table(2)
    give(state, BLACK, talents=0, camels=0)
    play(state, "hire merchant 2")
    assert state.active == BLACK
    assert moves(state) == ["hire engineer 1", "hire peasant 1", "hire priest 1", "pass"]


def test_a_player_with_no_money_can_still_move_the_caravan():
    state = table(2)
    give(state, WHITE, "barley", talents=0, camels=2)
    for group in state.round.groups:
        group.hired = [0]
    assert moves(state) == ["caravan susa", "pass"]


def test_a_player_who_can_do_nothing_has_passing_as_a_lone_choice():
    state = table(2)
    give(state, BLACK, talents=0)
    state.round.groups[0].hired = [0]
    play(state, "hire merchant 2")
    assert (state.active, moves(state)) == (BLACK, ["pass"])


def test_a_hired_craft_must_do_its_work():
    state = table()
    play(state, "hire priest 1")
    assert moves(state) == ["temple ishtar", "temple marduk", "temple tammouz"]
    refused(state, "pass", "Finish what you have started")


def test_a_merchant_brings_a_camel():
    state = table()
    play(state, "hire merchant 2")
    assert (state.players[WHITE].camels, state.active) == (2, BLACK)


def test_a_peasant_takes_the_leftmost_free_field_of_either_row():
    offers = []
    for taken in range(5):
        state = table()
        state.fields = {row: [RED] * taken for row in Row}
        play(state, "hire peasant 1")
        offers.append([move.split()[2] for move in moves(state)])
    top, bottom = zip(*offers, strict=True)
    assert top == ("salt", "palm", "barley", "dates", "wine")
    assert bottom == ("barley", "dates", "salt", "palm", "wine")


def test_a_peasants_cube_stays_in_its_field():
    state = table()
    play(state, "hire peasant 1")
    refused(state, "field top wine", "used from the left")
    play(state, "field top salt")
    assert state.players[WHITE].goods == ["salt"]
    assert state.fields == {"top": [WHITE], "bottom": []}


def fill_bottom_row(state, cubes):
    state.fields[Row.BOTTOM] = cubes
    play(state, "hire peasant 1, field bottom wine")
    assert state.players[WHITE].goods == ["wine"]
    assert state.fields[Row.BOTTOM] == []
    return [player.cards[Card.GARDENER] for player in state.players]


def test_a_full_row_gives_its_leader_a_gardener_and_is_cleared():
    assert fill_bottom_row(table(), [RED, BLUE, RED, BLACK]) == [0, 0, 0, 1]


def test_a_tied_row_gives_no_gardener():
    assert fill_bottom_row(table(), [RED, WHITE, RED, BLACK]) == [0, 0, 0, 0]


def test_a_full_row_gives_no_gardener_when_none_is_left():
    state = table()
    give(state, BLUE, gardener=4)
    assert fill_bottom_row(state, [RED] * 4) == [0, 0, 4, 0]


def test_a_priest_enters_on_the_left_and_pushes_the_fifth_cube_out():
    state = table()
    state.temples[Temple.ISHTAR] = [BLACK, NEUTRAL, BLUE, RED]
    told = play(state, "hire priest 1, temple ishtar")
    assert state.temples == {"ishtar": [WHITE, BLACK, NEUTRAL, BLUE], "marduk": [], "tammouz": []}
    assert told[-1] == "That pushes out a cube of Red."


def test_an_engineer_scores_two_beside_the_river():
    state = table()
    play(state, "hire engineer 1")
    assert sorted(moves(state)) == [f"irrigate {area}" for area in range(1, 7)]
    play(state, "irrigate 3")
    assert (state.garden.cubes, state.scores[WHITE]) == ({"3": WHITE}, 2)


def test_water_runs_through_cubes_of_any_colour_but_not_across_a_gap():
    state = table()
    irrigate(state, RED, 1)
    irrigate(state, NEUTRAL, 13, 16)
    play(state, "hire engineer 1")
    assert state.garden.open_areas() == ["2", "3", "4", "5", "6", "7", "8", "18", "19", "25"]
    refused(state, "irrigate 1", "already irrigated")
    refused(state, "irrigate 17", "No line of cubes")  # the far half of a doubled side
    refused(state, "irrigate 23", "No line of cubes")  # beside a cube that is itself cut off
    refused(state, "irrigate 33", "1 to 32")
    play(state, "irrigate 18")
    assert state.scores[WHITE] == 2
    assert "17" in state.garden.open_areas()


def test_two_players_can_irrigate_beside_the_empty_squares():
    state = table(2)
    play(state, "hire engineer 1, irrigate 6")
    assert state.scores[WHITE] == 2


def test_no_engineer_can_be_hired_once_every_area_is_irrigated():
    state = table()
    irrigate(state, NEUTRAL, *AREAS)
    refused(state, "hire engineer 1", "Every area is irrigated")


def test_a_temple_promises_the_prize_of_the_place_that_the_priest_would_take():
    state = table()
    state.temples[Temple.TAMMOUZ] = [BLACK]
    play(state, "hire priest 1")
    assert facts(state, "temple marduk") == ["win 2 points", "first place"]
    assert facts(state, "temple tammouz") == ["win a swap", "second place"]
