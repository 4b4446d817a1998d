"""What the pictures and texts of Taj Mahal show."""

import re
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from render.artist import Scene
from render.taj_mahal import ARTIST, pictures, pieces
from render.taj_mahal.icons import icon
from rules.taj_mahal import GAME
from rules.taj_mahal.components import SUITS, Card, Good, Special, Symbol
from tests.render.test_every_artist import assert_fit_to_be_inline, assert_legible
from tests.rules.taj_mahal.positions import cards, finish_visit, leave, play, position
from tests.tables import NAMES, Table


def scene(state, seat=None):
    return Scene(GAME.view(state, seat), NAMES[:3])


def on_a_grey_phone(sprite):
    ground = Image.new("RGBA", sprite.size, "white")
    return Image.alpha_composite(ground, sprite.convert("RGBA")).convert("L").reduce(3)


@pytest.mark.parametrize(
    "sprites",
    [
        lambda: [pieces.palace(seat, 56, crown) for seat in range(5) for crown in (False, True)],
        lambda: [icon(good, 32) for good in Good],
        lambda: [icon(symbol, 48) for symbol in Symbol],
        lambda: [pieces.card(Card(suit, (Symbol.MOGUL, Symbol.MONK)), 70) for suit in SUITS],
    ],
    ids=["palaces", "goods", "symbols", "suits"],
)
def test_pieces_differ_sharply_somewhere_even_small_and_in_greyscale(sprites):
    for one, other in combinations(map(on_a_grey_phone, sprites()), 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 64


def test_a_seat_s_own_view_adds_nothing_to_the_public_pictures():
    state = position(["red general monk", "white monk"])
    for draw in (ARTIST.board, *ARTIST.details.values()):
        assert draw(scene(state, 0)).image == draw(scene(state)).image
    assert ARTIST.text(scene(state, 0)) == ARTIST.text(scene(state))


def test_a_hand_of_one_of_everything_fits_its_picture_and_its_text():
    state = position()
    state.players[0].hand = list(dict.fromkeys(state.box.deck))
    state.players[0].specials = list(Special)
    picture = ARTIST.hand(scene(state, 0))
    assert_legible(picture)
    assert picture.image.height <= 1600
    assert len(str(ARTIST.hand_text(scene(state, 0)))) <= 900


def test_the_hand_s_text_groups_colours_and_counts_copies():
    state = position(["white monk", "red elephant monk", "red mogul vizier", "red elephant monk"])
    state.players[0].specials = [Special.POINTS]
    assert str(ARTIST.hand_text(scene(state, 0))).splitlines() == [
        "Red: Elephant+Monk ×2, Mogul+Vizier.",
        "White: Monk.",
        "Special +2.",
        "Worth 5 points at the end.",
    ]


def test_the_text_says_who_leads_who_has_left_and_who_is_to_move():
    state = position(["red elephant monk"], ["green elephant vizier"])
    play(state, "red elephant monk")
    play(state, "green elephant vizier")
    leave(state)
    text = str(ARTIST.text(scene(state)))
    assert text.startswith("Visit 1 of 12: Ajmer.")
    assert "Asha (to play): 0 points, 0 cards. Red: Elephant ×1, Monk ×1 (in the lead)." in text
    assert "Chen (has withdrawn): 0 points, 3 cards." in text


def test_a_finished_board_names_every_winner():
    state = position(visit=12, province="Agra")
    state.deck = cards(*["white elephant"] * 3)
    finish_visit(state)
    assert "Asha and Bruno" in [writing.text for writing in ARTIST.board(scene(state)).writing]
    assert "Won by Asha and Bruno." in str(ARTIST.text(scene(state)))


@pytest.mark.parametrize("province", [each.name for each in position().box.map.provinces])
def test_every_close_up_names_its_cities_and_its_neighbours_and_dates_those_to_come(province):
    state = position(visit=1, province=province)
    land = state.box.map
    picture = pictures.PROVINCE(scene(state, 0))
    assert_fit_to_be_inline(picture)
    written = " ".join(writing.text for writing in picture.writing)
    assert all(f"{code} {city}" in written for city, code in state.codes.items())
    route = [each.name for each in GAME.view(state, 0).route]
    for end in {end for city in state.province.cities for end in land.neighbours[city]}:
        neighbour = land.province_of[end].name
        assert neighbour in written
        assert str(route.index(neighbour) + 1) in [w.text for w in picture.inscriptions]


def test_a_panel_shows_the_court_to_play_the_province_to_build_and_the_supply_to_take():
    def shown():
        return [picture.name for picture in ARTIST.panel_pictures(scene(state, state.active))]

    state = position(["red elephant monk"], ["green elephant vizier"], ["red mogul general"])
    assert shown() == ["court", "hand"]
    for card in ("red elephant monk", "green elephant vizier", "red mogul general"):
        play(state, card)
    assert shown() == ["court", "hand-and-province"]
    GAME.apply(state, "withdraw")
    assert shown() == ["province"]
    GAME.apply(state, GAME.choices(state)[0].move)
    assert shown() == ["supply", "hand"]


@pytest.mark.parametrize("played", [[], ["red elephant monk"]])
def test_the_biggest_hand_fits_a_panel_under_the_fullest_court(played):
    state = GAME.setup(5, 1)
    state.players[0].hand, state.players[0].specials = list(state.box.deck), list(Special)
    state.visit.displays[0].cards = cards(*played)
    full = Scene(GAME.view(state, 0), NAMES)
    images = [picture(full).image for picture in ARTIST.panel_pictures(full)]
    assert sum(320 * image.height / image.width for image in images) <= 360


def test_the_discards_are_shown_and_told_however_many_they_are():
    state, discards = position(), pictures.DISCARDS
    state.discards = cards("white monk", "red elephant monk", "red elephant monk")
    assert discards.alt(scene(state)) == "Discards: 3 cards.\nRed: Elephant+Monk ×2.\nWhite: Monk."
    assert [w.text for w in discards(scene(state)).inscriptions] == ["R", "W", "R", "W", "2"]
    state.discards = list(state.box.deck)
    assert_fit_to_be_inline(discards(scene(state)))
    assert len(str(discards.describe(scene(state)))) <= 1024


def test_the_text_board_gives_every_road_that_can_still_score_and_no_false_one():
    for state in Table("taj-mahal", 3).positions(most=12)[:-1]:
        view, text = GAME.view(state, None), str(ARTIST.text(scene(state)))
        routes = re.findall(r"\d+[a-e](?:–\d+[a-e])+", text)
        told = {frozenset(road) for route in routes for road in pairwise(route.split("–"))}
        for city, ends in re.findall(r"^(\d+[a-e]) .*roads to (.*)", text, re.MULTILINE):
            told |= {frozenset((city, end)) for end in re.findall(r"\d+[a-e]", ends)}
        ahead = {city for province in view.route[view.visit - 1 :] for city in province.cities}
        owned = [{p.city for p in view.palaces if p.seat == seat} for seat in state.seats]
        assert told == {
            frozenset(view.codes[city] for city in road)
            for road in view.box.map.roads
            if ahead.intersection(road) or any(cities.issuperset(road) for cities in owned)
        }


def test_the_card_that_has_just_come_from_the_deck_is_marked_in_the_hand():
    state = position(["red elephant monk"])
    before = GAME.view(state, 0)
    GAME.apply(state, "withdraw")
    plain = scene(state, 0)
    marked = Scene(plain.view, plain.names, before)
    assert pictures.HAND.key(marked) != pictures.HAND.key(plain)
    changed = ImageChops.difference(ARTIST.hand(marked).image, ARTIST.hand(plain).image).getbbox()
    (new,) = (r.box for r in ARTIST.hand(plain).regions if r.name != "hand-red-elephant-monk")
    assert changed == pytest.approx(new, abs=6)
