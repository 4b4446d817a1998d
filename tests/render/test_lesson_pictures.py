import pytest

from render import ARTISTS
from render.artist import Scene
from render.kit.pointer import around
from rules import GAMES
from rules.coaching.lessons import LEARNER, lesson_of
from tests.tables import NAMES


@pytest.mark.parametrize("key", GAMES)
def test_a_ring_leaves_its_part_bright_and_the_plain_picture_as_it_was(key):
    game = GAMES[key]
    lesson = lesson_of(game)
    for number, step in enumerate(lesson.steps):
        scene = Scene(game.view(lesson.stage(game, number).state, LEARNER), NAMES[: lesson.players])
        plain = ARTISTS[key].lesson_picture(step.pictures[0], step.title)
        pointed = plain.pointing_at(step.rings)
        before, ringed = plain(scene).image.copy(), pointed(scene).image
        assert pointed.key(scene) != plain.key(scene)
        assert plain(scene).image == before != ringed
        for ring in step.rings:
            left, top, right, bottom = around(plain(scene), ring)
            middle = int(left + right) // 2, int(top + bottom) // 2
            assert ringed.getpixel(middle) == before.getpixel(middle), step.title
