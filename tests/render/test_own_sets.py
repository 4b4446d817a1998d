"""No set that passes its checks can break a game or a picture. SETS=200 tries more of them."""

import os
import re
from dataclasses import replace

import pytest
from PIL import ImageChops

from render import ARTISTS, trial
from render.artist import Scene
from render.kit import lettering
from rules import GAMES
from rules.phrases import LETTERS, typed_form
from rules.sets.syntax import BadSet
from rules.suite import read
from tests.sets import each_changeable_game, options, random_edition
from tests.tables import NAMES, Table


@pytest.mark.slow
@each_changeable_game
@pytest.mark.parametrize("seed", range(int(os.environ.get("SETS", "3"))))
def test_a_random_set_is_played_typed_and_drawn(game, seed):
    edition = random_edition(game, seed)
    assert trial.trial(game, edition, seed).startswith(b"\x89PNG")
    players = game.player_counts[seed % len(game.player_counts)]
    table = Table(game.key, players, (("components", edition),))
    for number, state in enumerate(table.positions(seed, most=30)):
        table.audit.check_pieces(state)
        choices = game.choices(state)
        assert len({choice.label for choice in choices}) == len(choices)
        for choice in choices[:: 1 + len(choices) // 5]:
            assert len(choice.move) <= 60
            assert read(game, state, choice.move) == choice
        assert len(str(ARTISTS[game.key].text(Scene(game.view(state, None), NAMES)))) <= 3500
        if number % 6 == 0:
            trial.draw_everything(game, state)


def test_a_picture_is_never_mistaken_for_one_of_another_set():
    game, picture = GAMES["amyitis"], ARTISTS["amyitis"].post[0]
    ours, theirs = (
        Scene(game.view(game.setup(2, 1, chosen), None), NAMES[:2])
        for chosen in ({}, options("amyitis", '"Susa"', '"Elam"'))
    )
    assert picture.key(ours) != picture.key(theirs)
    assert ImageChops.difference(picture(ours).image, picture(theirs).image).getbbox()


def test_every_letter_of_a_name_can_be_drawn_and_typed():
    allowed = re.findall(f"[{LETTERS}]", "".join(map(chr, range(0x250))))

    def drawn(letter):
        return lettering._letter(letter, "display", 30, 0).tobytes()

    assert [letter for letter in allowed if drawn(letter) == drawn("\u4e00")] == []
    assert re.fullmatch("[a-z]+", typed_form("".join(allowed)))


def test_a_game_that_sticks_or_never_ends_is_refused(monkeypatch):
    game, edition = GAMES["amyitis"], options("amyitis")["components"]
    stuck = replace(game, legal=lambda state: game.legal(state) if state.turn < 5 else [])
    with pytest.raises(BadSet, match="no answer to this question: Do you move"):
        trial.trial(stuck, edition)
    monkeypatch.setattr(trial, "MOST_STEPS", 20)
    with pytest.raises(BadSet, match="did not end in 20 steps"):
        trial.trial(game, edition)
