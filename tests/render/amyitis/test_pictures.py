import pytest

from render.amyitis import ARTIST
from render.amyitis.pictures import COURT, GARDENS, ROAD, TOWN
from render.artist import Scene
from rules.amyitis import GAME
from rules.amyitis.components import Good, Row, Temple
from rules.amyitis.pieces import Step
from rules.amyitis.terraces import AREAS
from tests.render.test_every_artist import LONG_NAMES, assert_legible
from tests.rules.amyitis.positions import BLACK, NAMES, RED, WHITE, give, irrigate, play, table


def scene(state, names=NAMES, before=None):
    return Scene(GAME.view(state, WHITE), names, before and GAME.view(before, WHITE))


def flip_plant(state):
    state.caravan.plants["ur"] = state.caravan.plants["ur"][::-1]


def plant_summit(state):
    del state.garden.tiles["4a"]
    state.garden.planters["4a"] = RED


CHANGES = {
    "cube": lambda state: irrigate(state, RED, 4),
    "planting": plant_summit,
    "plant card": flip_plant,
    "caravan": lambda state: setattr(state.caravan, "at", 3),
    "craft": lambda state: state.round.groups[0].hired.append(1),
    "temple": lambda state: state.temples[Temple.MARDUK].append(RED),
    "field": lambda state: state.fields[Row.TOP].append(RED),
    "goods": lambda state: give(state, RED, "salt"),
    "talents": lambda state: give(state, RED, talents=0),
    "card": lambda state: give(state, RED, banker=1),
    "score": lambda state: state.award(RED, 2, "marduk"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_each_kind_of_change_is_drawn_marked_and_put_in_words(change):
    before, state = table(), table()
    change(state)
    plain = ARTIST.board(scene(state)).image
    assert plain != ARTIST.board(scene(before)).image
    assert plain != ARTIST.board(scene(state, before=before)).image
    assert ARTIST.text(scene(state)) != ARTIST.text(scene(before))


def test_the_fullest_holdings_stay_legible():
    state = table()
    give(
        state, WHITE, " ".join(Good) + " salt", 12, 25, banker=3, caravaneer=2, palace=6, gardener=4
    )
    state.award(WHITE, 128, "tiles")
    for area in AREAS:
        irrigate(state, int(area) % 5 - 1, area)
    full = scene(state, LONG_NAMES[:4])
    for draw in (ARTIST.board, ARTIST.hand, *ARTIST.details.values()):
        assert_legible(draw(full))
    assert len(str(ARTIST.text(full))) <= 3000


def test_the_text_gives_the_turn_the_prices_and_the_way_round():
    state = table()
    give(state, WHITE, "barley", 2)
    play(state, "caravan susa, pay barley, take banker, hire merchant 2, pass")
    lines = str(ARTIST.text(scene(state))).splitlines()
    assert lines[0] == "Round 1: 12 tiles until the end."
    assert (
        "A = White (plays first): 0 points, 4 talents, 0 camels, Banker level 1, 0 tiles." in lines
    )
    assert lines[1 + RED].startswith("D = Red (to play, plays last)")
    assert "Group 2 (pay 1 talent): Peasant, Priest." in lines
    assert "Group 3 (free): Engineer, Merchant, Peasant." in lines
    assert "Ur (1): a plant of quality 1 for 1 palm." in lines


def test_the_text_tells_what_touches_what_in_the_gardens():
    state = table()
    irrigate(state, RED, 1)
    lines = str(ARTIST.text(scene(state))).splitlines()
    assert "2a (7, 13, 17+18): 4 points." in lines
    assert "Squares with water: 1a, 1b." in lines
    (free,) = (line for line in lines if line.startswith("Areas to irrigate"))
    assert free.endswith("6 (1f/1g), 7 (1a/2a), 8 (1b/2b), 13 (2a/2b).")
    assert "1, 7, 8, 13" in GARDENS.alt(scene(state)).splitlines()


def test_a_new_deal_of_workers_and_a_move_of_the_caravan_are_marked_on_the_panel():
    before, state = table(), table()
    state.round.number, state.caravan.at = 2, 3
    for picture in ROAD, TOWN:
        assert picture(scene(state, before=before)).image != picture(scene(state)).image


def test_a_finished_board_names_its_winner():
    state = table()
    state.award(BLACK, 1, "marduk")
    state.hand_over(None)
    assert "Black wins" in [writing.text for writing in ARTIST.board(scene(state)).writing]


@pytest.mark.parametrize("step", Step)
def test_every_question_has_a_panel_that_leaves_room_for_its_buttons(step):
    state = table()
    state.step = step
    images = [picture(scene(state)).image for picture in ARTIST.panel_pictures(scene(state))]
    assert 0 < sum(320 * image.height / image.width for image in images) <= 300


@pytest.mark.parametrize("step", [Step.PRIEST, Step.PEASANT, Step.ENGINEER])
def test_what_is_fine_print_on_the_board_is_large_when_the_question_is_about_it(step):
    state = table()
    state.step = step
    canvas = ARTIST.panel_pictures(scene(state))[0](scene(state))
    assert min(w.size for w in canvas.writing) * canvas.scale * 320 / canvas.image.width >= 9


@pytest.mark.parametrize(
    ("goods", "offer"),
    [([Good.WINE, Good.WINE], "1 wine."), ([Good.SALT, Good.PALM], "1 salt or 1 palm.")],
)
def test_the_court_offers_each_good_of_the_caravaneers_once(goods, offer):
    state = table()
    state.caravaneer_goods = goods
    drawn = " ".join(writing.text for writing in COURT(scene(state)).writing)
    assert f"comes with {offer}" in drawn
    assert f"comes with {offer}" in COURT.alt(scene(state))
