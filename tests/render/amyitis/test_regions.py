"""What can be tapped."""

from functools import cache
from itertools import combinations

import pytest

from render.amyitis import ARTIST
from render.artist import Scene
from rules.amyitis import GAME
from rules.amyitis.pieces import Step
from rules.amyitis.terraces import AREAS, SQUARES
from rules.game import clone
from rules.simulation import play_out
from tests.rules.amyitis.positions import NAMES, RED, WHITE, give, irrigate, table

NO_THING = {"pass", "done", "swap nothing"}
DRAWN = {}  # each picture's regions, by its key


@cache
def questions(players):
    """The scene and the choices of each question of a game between computers."""
    state, asked = GAME.setup(players, 1, {"caravaneer_good": "random"}), []
    for each in [clone(state), *(clone(state) for _ in play_out(GAME, state, ["easy"] * players))]:
        if choices := GAME.choices(each):
            shortcuts = [
                c for section in GAME.menus.sections(each, choices) for c in section.choices
            ]
            asked.append(
                (Scene(GAME.view(each, each.active), NAMES[:players]), choices + shortcuts)
            )
    return asked


def regions_on_the_panel(scene):
    found = []
    for picture in ARTIST.panel_pictures(scene):
        if (key := picture.key(scene)) not in DRAWN:
            DRAWN[key] = picture(scene).regions
        found.append(DRAWN[key])
    return found


def overlap(one, other):
    """As a share of the first box."""
    across, down = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1))
    return max(0, across) * max(0, down) / ((one[2] - one[0]) * (one[3] - one[1]))


@pytest.mark.parametrize("players", [2, 4])
def test_every_choice_of_a_thing_can_be_tapped_on_its_panel(players):
    for scene, choices in questions(players):
        assert {choice.move for choice in choices if not choice.regions} <= NO_THING
        wanted = {name for choice in choices for name in choice.regions}
        pictures = regions_on_the_panel(scene)
        assert wanted <= {region.name for regions in pictures for region in regions}
        for regions in pictures:
            boxes = [region.box for region in regions if region.name in wanted]
            assert all(overlap(*pair) < 0.25 for pair in combinations(boxes, 2))
            assert all(min(box[2] - box[0], box[3] - box[1]) >= 48 for box in boxes)


def test_those_games_ask_every_kind_of_question():
    assert {scene.view.step for n in (2, 4) for scene, _ in questions(n)} == set(Step)


def test_a_picture_that_is_not_drawn_again_has_the_same_regions():
    for scene, _ in questions(4)[::9]:
        fresh = [picture(scene).regions for picture in ARTIST.panel_pictures(scene)]
        assert fresh == regions_on_the_panel(scene)


def test_a_thing_has_one_name_in_every_picture_and_is_explained_as_it_stands():
    state = table()
    give(state, WHITE, "salt salt", banker=2)
    irrigate(state, RED, 1)
    scene = Scene(GAME.view(state, WHITE), NAMES)

    def explained(*pictures):
        return {r.name: str(r.about) for picture in pictures for r in picture(scene).regions}

    board = explained(ARTIST.board)
    assert explained(*ARTIST.post) == board
    assert explained(*ARTIST.panel_pictures(scene)).items() <= board.items()
    assert {*SQUARES, *AREAS} <= set(board)
    assert "cube of Red" in board["1"]
    assert "Red has the most cubes" in board["1a"]
    assert board["seat-0-salt"].startswith("2 salt")
    assert "2 talents" in board["seat-0-banker"]
