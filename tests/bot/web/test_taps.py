"""Over the computer's turns: what can be tapped, and that nothing legal is out of reach."""

import pytest

from bot.jobs.computers import one_turn
from bot.matches.draft import Draft
from bot.matches.offers import offers_of
from render import tabletop
from render.artist import Scene
from render.kit.patches import Patch
from rules import GAMES
from rules.labels import THEN
from tests.tables import NAMES


def questions(game):
    """The draft at each question of one game."""
    state = game.setup(3, 1)
    while state.active is not None:
        commit, draft = one_turn(game, state), Draft(game, state)
        while not draft.ready and len(draft.moves) < len(commit.moves):
            yield draft
            draft = draft.after(draft.choice(commit.moves[len(draft.moves)]))
        state = commit.state


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_step_is_offered_and_every_thing_that_one_picks_is_on_the_page(game, monkeypatch):
    monkeypatch.setattr(
        tabletop, "patch", lambda image, shown, encode: Patch(image.size, b"", [], b"")
    )
    tapped = 0
    for draft in questions(game):
        offers = offers_of(draft)
        reached = {offer.choice.move.partition(THEN)[0] for offer in offers}
        assert reached == {choice.move for choice in draft.choices if choice != draft.closing}
        assert not any(offer.final and offer.regions for offer in offers)

        wanted = {name for offer in offers for name in offer.regions}
        scene = Scene(game.view(draft.state, draft.state.active), NAMES[:3])
        drawn = tabletop.draw(game.key, scene, NAMES, wanted, {}) if wanted else []
        assert wanted <= {region.name for each in drawn for region in each.regions}, draft.moves
        tapped += bool(wanted)
    assert tapped > 50
