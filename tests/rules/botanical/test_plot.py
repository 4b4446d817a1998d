"""The expert's quick sketch of a garden, against the rules themselves."""

import pytest

from rules.botanical.expert.plot import harvest, sketch
from rules.botanical.scoring import score
from tests.rules.botanical.positions import CARDS, JUNE, position
from tests.tables import Table


@pytest.mark.parametrize("players", [1, 4])
def test_the_sketch_finds_each_cards_best_score(players):
    for state in Table("botanical", players).positions(most=12):
        plot, garden = sketch(state.edition, state.pieces), state.garden
        if garden.has_path:
            for card in (card for card in CARDS.values() if card.has_roots):
                scores = [sum(score(garden, card, at, state.month)) for at in garden.spots(card)]
                points, at = plot.best(card, state.month)
                assert (points, bool(at)) == (max(scores, default=0), bool(scores))


def test_a_harvest_takes_all_that_is_in_season_and_one_card_more():
    state = position("flat path b52")
    hand = [CARDS[name] for name in ("red patio rose", "lantern", "birdbath")]
    crop = harvest(sketch(state.edition, state.pieces), hand, JUNE)
    assert (crop.in_season, crop.last_card, len(crop.kept)) == (2, 3, 1)
