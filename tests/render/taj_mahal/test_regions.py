"""What can be tapped."""

from itertools import combinations

from render.artist import Scene
from render.taj_mahal import ARTIST
from rules.simulation import play_out
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Good
from tests.render.amyitis.test_regions import overlap
from tests.rules.taj_mahal.positions import give_palaces, play, position
from tests.tables import NAMES

NO_THING = {"withdraw", "add nothing"}


def test_every_choice_of_a_thing_can_be_tapped_on_its_panel():
    state, shown = GAME.setup(3, 1), set()
    for step, _ in enumerate(play_out(GAME, state, ["easy"] * 3)):
        if step % 3 or not (choices := GAME.choices(state)):
            continue
        choices += [
            choice for section in GAME.menus.sections(state, choices) for choice in section.choices
        ]
        assert {choice.move for choice in choices if not choice.regions} <= NO_THING
        wanted = {name for choice in choices for name in choice.regions}
        scene = Scene(GAME.view(state, state.active), NAMES[:3])
        pictures = ARTIST.panel_pictures(scene)
        shown.update(picture.name for picture in pictures)
        drawn = [[r for r in picture(scene).regions if r.name in wanted] for picture in pictures]
        assert wanted == {region.name for regions in drawn for region in regions}
        for boxes in ([region.box for region in regions] for regions in drawn):
            assert all(overlap(*pair) < 0.1 for pair in combinations(boxes, 2))
            assert all(min(box[2] - box[0], box[3] - box[1]) >= 40 for box in boxes)
    assert shown == {"court", "hand", "hand-and-province", "province", "supply"}


def test_a_thing_has_one_name_in_every_picture_and_is_explained_as_it_stands():
    state = position(["red elephant monk"])
    state.bonuses = {"Chittor": Bonus(good=Good.TEA)}
    state.players[1].goods = [Good.RICE] * 2
    give_palaces(state, 2, "Chittor", crowned=True)
    play(state, "red elephant monk")
    scene = Scene(GAME.view(state, None), NAMES[:3])

    def explained(*pictures):
        return {r.name: str(r.about) for picture in pictures for r in picture(scene).regions}

    board = explained(ARTIST.board)
    assert explained(*ARTIST.post) == board
    assert set(scene.view.codes.values()) <= set(board)
    assert board["1c"].startswith(
        "1c Chittor: bonus tile with 1 tea, crown palace of Chen, roads to 1b, 1d, "
    )
    assert board["reward-monk"] == "Monk: wins 1 palace and 1 Monk tile."
    assert board["seat-0-monk"] == "Monk ×1 (in the lead)"
    assert board["seat-1-rice"] == "2 rice: the next scores 3 points."
