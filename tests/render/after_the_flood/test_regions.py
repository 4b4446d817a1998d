"""Every thing that a choice names can be seen on its panel, and tapped."""

from itertools import combinations

import pytest

from render.after_the_flood import ARTIST, pictures
from render.artist import Scene
from rules.after_the_flood import GAME
from rules.after_the_flood.pieces import Stage
from rules.simulation import play_out
from tests.rules.after_the_flood.positions import NAMES, employ, reign, settle, table

# These name no good and no place.
BUTTONS = {"place", "trade", "build", "expand", "pass", "done", "score", "station", "risk", "roll"}


def names_a_thing(choice):
    verbs = [move.split()[0] for move in choice.move.split(",")]
    every_luxury = verbs.count("add") > 1
    return not (BUTTONS.issuperset(verbs) or choice.move.endswith("nothing") or every_luxury)


@pytest.mark.parametrize("level", ["computer", "random"])
def test_each_choice_is_on_its_panel_and_all_its_regions_are_drawn(level):
    state, drawn, asked = GAME.setup(3, 4), {}, set()

    def regions(shown, scene):
        for picture in shown:
            if (key := (picture.name, state.era)) not in drawn:  # only the empires come and go
                canvas = picture(scene)
                height = 320 * canvas.image.height / canvas.image.width
                drawn[key] = {region.name for region in canvas.regions}, height
        names, heights = zip(*(drawn[picture.name, state.era] for picture in shown), strict=True)
        return set().union(*names), sum(heights)

    for _ in play_out(GAME, state, [level] * 3):
        if not (choices := GAME.choices(state)):
            break
        asked.add(state.action.stage)
        scene = Scene(GAME.view(state, state.active), NAMES)
        on_panel, height = regions(ARTIST.panel_pictures(scene), scene)
        on_post, _ = regions(ARTIST.post_pictures(), scene)
        assert height <= 300
        menu = [
            choice for section in GAME.menus.sections(state, choices) for choice in section.choices
        ]
        assert len({str(choice.name) for choice in menu}) == len(menu)
        for choice in (*choices, *menu):
            assert bool(on_panel.intersection(choice.regions)) == names_a_thing(choice), choice.move
            assert set(choice.regions) <= on_panel | on_post, choice.move
    assert len(asked) >= len(Stage) - 2


@pytest.mark.parametrize("name", ["MAP", "SUMER", "WORKPLACES", "TABLES", "HAND", "MARKET"])
def test_no_two_regions_overlap(name):
    regions = getattr(pictures, name)(Scene(GAME.view(table(), 0), NAMES)).regions
    assert len(regions) >= 10
    for one, other in combinations(regions, 2):
        a, b = one.box, other.box
        shared = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
        assert min(shared) <= 1, (one.name, other.name)


def test_a_place_is_explained_as_it_stands():
    state = table()
    settle(state, 1, "babylon", improved=True)
    reign(state, 0, babylon=2)
    employ(state, 2, elam=3)
    regions = pictures.MAP(Scene(GAME.view(state, None), NAMES)).regions
    about = {region.name: str(region.about) for region in regions}
    assert about["babylon"] == (
        "Babylon. Bruno has an improved city here. Asha has 2 armies here. "
        "Get 2 armies more when you start an empire."
    )
    assert about["elam"] == (
        "Elam. Chen has 3 workers here. Sells metal. Empire in era 5. Most workers: +3 points."
    )
