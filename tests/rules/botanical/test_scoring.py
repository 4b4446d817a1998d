"""Points, sides, grades, and who may see a hand."""

import json

import pytest

from rules.botanical import GAME
from rules.botanical.components import EDITION, Mode, components
from rules.botanical.grid import cell_named
from rules.botanical.scoring import score
from rules.botanical.state import Source
from rules.contract import BadSetup
from rules.text import parts
from tests.rules.botanical.positions import CARDS, JUNE, play, position

PATH = "flat path b52"


def points(name, cell, *placed, month=JUNE):
    """Printed, colour, species and special."""
    return tuple(score(position(*placed).garden, CARDS[name], cell_named(cell), month))


def finished(*scores, **options):
    state = GAME.setup(len(scores), 1, options)
    for seat, earned in enumerate(scores):
        state.award(seat, earned, Source.PLANTS)
    state.hand_over(None)
    return state


def grade_in(result):
    return parts(result.remark)[0].values["grade"]


def test_a_ledger_of_the_first_format_loads_under_todays_keys():
    saved = json.loads(GAME.dump(GAME.setup(1, 1)))
    old = {"Plants": 1, "Amenities": 2, "Colour": 3, "Species": 4, "Special rules": 5}
    saved["format"], saved["state"]["ledger"] = 1, [old]
    (ledger,) = GAME.load(json.dumps(saved).encode()).ledger
    assert ledger == dict(zip(GAME.sources, old.values(), strict=True))


def test_a_white_rose_between_a_white_rose_and_a_red_rose_gains_three():
    roses = "white patio rose c51", "red patio rose c53"
    state = position(PATH, *roses, hand=["white patio rose"])
    told = play(state, "plant white patio rose", "at c52")
    assert told == [
        "{0} plants “white patio rose” at C52 for 5 points (card 2, colour +1, species +2)."
    ]
    assert list(state.ledger[0].values()) == [2, 0, 1, 2, 0]
    assert state.scores == (5, 0)


def test_colour_counts_across_species_and_species_across_sizes():
    assert points("red patio rose", "b51", "red dwarf tulip b50") == (2, 1, 0, 0)
    assert points("red patio rose", "b51", "white shrub rose b52") == (2, 0, 1, 0)


def test_a_neighbour_counts_once_however_many_edges_it_shares():
    assert points("red climbing rose", "b51", "red climbing rose b50") == (3, 1, 1, 0)


def test_two_neighbours_with_the_same_name_both_count():
    twins = "red dwarf tulip b50", "red dwarf tulip b52"
    assert points("red dwarf tulip", "b51", *twins) == (2, 2, 2, 0)


def test_the_card_over_the_roots_is_a_neighbour_but_those_at_the_corners_are_not():
    row = (f"red patio rose b{x}" for x in (50, 51, 52))
    assert points("red patio rose", "c51", *row) == (2, 1, 1, 0)


def test_amenities_score_their_value_and_match_nothing():
    state = position("lantern b50", hand=["lantern"])
    play(state, "build lantern", "at b51")
    assert state.ledger[0][Source.AMENITIES] == state.scores[0] == CARDS["lantern"].value


def test_a_special_bonus_counts_once_and_the_starter_grass_is_grass():
    assert points("white snow crocus", "b51")[-1] == 1
    assert points("white snow crocus", "b51", "grass b50", "grass b52")[-1] == 1
    assert points("white snow crocus", "c52", PATH)[-1] == 0
    assert points("red climbing rose", "b51", "trellis b50", "trellis b52")[-1] == 2


def test_a_bonus_for_each_counts_every_neighbour_of_its_kind():
    assert points("purple meadow crocus", "b51", "grass b50")[-1] == 3
    assert points("beehive", "b51", "red patio rose b50", "red dwarf tulip b52")[-1] == 2


def test_a_bench_likes_a_tree_but_no_other_plant():
    assert points("bench", "b51", "red column maple b50")[-1] == 2
    assert points("bench", "b51", "red spire holly b50")[-1] == 0


def test_only_a_card_that_says_so_loses_points_out_of_season():
    assert points("red giant sunflower", "b51", month=6) == (3, 0, 0, -3)
    assert points("red giant sunflower", "b51", month=7) == (3, 0, 0, 0)
    assert points("red patio rose", "b51", month=1) == (2, 0, 0, 0)


def test_a_later_neighbour_scores_only_for_the_player_who_places_it():
    state = position(PATH, hand=["red patio rose"])
    state.hands[1].cards = ["red patio rose"]
    play(state, "plant red patio rose", "at c52", "done")
    play(state, "draw path", "plant red patio rose", "at c53")
    assert state.scores == (2, 4)


def test_cards_left_in_hand_cost_nothing():
    state = position(hand=["red patio rose", "bench"], paths=2, month=12, players=1)
    assert play(state, "done") == ["The year is over."]
    assert GAME.result(state).scores == (0,)


def test_the_highest_score_wins_and_a_tie_is_shared():
    assert GAME.result(finished(40, 52, 41)).winners == (1,)
    assert GAME.result(finished(52, 52, 41)).winners == (0, 1)


def test_teams_sit_alternately_and_add_their_scores():
    result = GAME.result(finished(60, 40, 10, 35, mode="teams"))
    assert (result.sides, result.winners) == (((0, 2), (1, 3)), (1, 3))
    assert str(result.remark) == "{0} and {2} have 70 points. {1} and {3} have 75 points."
    assert GAME.result(finished(1, 2, 4, 3, mode="teams")).winners == (0, 1, 2, 3)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_teams_need_four_players(players):
    with pytest.raises(BadSetup, match=f"4 players, not {players}"):
        GAME.setup(players, 1, {"mode": "teams"})


def test_solo_is_cooperative_and_company_is_competitive_by_default():
    assert GAME.setup(1, 1, {"mode": "competitive"}).mode is Mode.COOPERATIVE
    assert GAME.setup(2, 1).mode is Mode.COMPETITIVE


@pytest.mark.parametrize("players", GAME.player_counts)
def test_a_cooperative_table_is_graded_on_its_points_a_player(players):
    ladder = ["D", "C", "B", "A", "S", "S+"]
    for rung, floor in enumerate(components(EDITION).grade_floors[players]):
        for short in (0, 1):
            state = finished(floor * players - short, *[0] * (players - 1), mode="cooperative")
            result = GAME.result(state)
            assert grade_in(result) == ladder[rung + 1 - short]
            assert result.sides == (tuple(range(players)),)


def test_a_garden_of_the_first_edition_keeps_the_grades_that_it_began_with():
    state = finished(55)
    assert grade_in(GAME.result(state)) == "C"
    state.edition = 1
    assert grade_in(GAME.result(GAME.load(GAME.dump(state)))) == "A"


def test_only_c_b_and_a_are_shown_before_the_end():
    assert list(dict(GAME.view(GAME.setup(1, 1), 0).floors)) == ["C", "B", "A"]
    assert list(dict(GAME.view(finished(50), 0).floors)) == ["C", "B", "A", "S", "S+"]


@pytest.mark.parametrize(
    ("mode", "side"), [("competitive", [0]), ("teams", [0, 2]), ("cooperative", [0, 1, 2, 3])]
)
@pytest.mark.parametrize("draw", ["draw large", "redraw"])
def test_a_hand_and_its_draws_are_open_to_its_own_side_only(mode, side, draw):
    state = GAME.setup(4, 1, {"mode": mode})
    state.month = JUNE
    (event,) = GAME.apply(state, draw)
    readers = [None, *state.seats]
    assert [r for r in readers if GAME.view(state, r).gardeners[0].cards] == side
    assert [r for r in readers if state.hand.cards[-1] in event.words("ABCD", r)] == side


def test_having_nothing_that_fits_is_a_secret_only_from_rivals():
    assert GAME.betrays_secret(position(hand=["bench"]))
    assert not GAME.betrays_secret(position())
    assert not GAME.betrays_secret(position(hand=["bench"], mode="cooperative"))


def test_only_the_mover_sees_the_card_that_they_have_picked():
    state = position(PATH, hand=["bench"])
    play(state, "build bench")
    assert [GAME.view(state, reader).picked for reader in (0, 1, None)] == ["bench", None, None]
