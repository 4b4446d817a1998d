"""The shared suite can fail: each fault, planted in a copy of a game, is caught by its test."""

from dataclasses import replace

import pytest
from longtable_pearls.game import GAME as PEARLS
from msgspec.structs import replace as relabel

from rules import GAMES, suite
from tests.rules import test_every_game
from tests.tables import Table

TAJ = GAMES["taj-mahal"]
SECRETS = suite.no_question_label_or_refusal_shows_another_seats_secret
REASONS = suite.a_refusal_gives_a_rule_of_the_game_and_not_one_excuse_for_all
ADVICE = suite.a_refusal_changes_nothing_and_its_advice_can_be_followed
AGREEMENT = suite.a_rule_forbids_exactly_the_steps_that_are_not_offered


def peek(state):
    """A card of the next player's hand."""
    return "".join(map(str, state.players[(state.mover + 1) % 3].hand[:1]))


def refusing(reason):
    """Taj Mahal, refusing just what it should, but with these words."""
    return replace(
        TAJ, why_not=lambda state, words: TAJ.why_not(state, words) and reason(state, words)
    )


def labelling(**fields):
    def legal(state):
        changes = {name: text(state) for name, text in fields.items()}
        return [relabel(choice, **changes) for choice in TAJ.legal(state)]

    return replace(TAJ, legal=legal)


FAULTS = {
    "a refusal shows a hand": (SECRETS, refusing(lambda s, words: f"A rival holds {peek(s)}.")),
    "an objection shows a hand": (
        SECRETS,
        replace(PEARLS, objection=lambda s, words: str(s.hands)),
    ),
    "a question shows a hand": (SECRETS, replace(TAJ, question=peek)),
    "a label shows a hand": (SECRETS, labelling(name=peek)),
    "a detail shows a hand": (SECRETS, labelling(detail=peek)),
    "any three words": (REASONS, refusing(lambda s, words: "Lorem ipsum dolor.")),
    "one excuse for all": (REASONS, refusing(lambda s, words: "That card cannot be played.")),
    "the move repeated": (REASONS, refusing(lambda s, words: f"No card can {' '.join(words)}.")),
    "one objection for all": (REASONS, replace(PEARLS, objection=lambda s, words: "Sell a pearl.")),
    "advice that fails": (ADVICE, refusing(lambda s, words: "Say `withdraw` to leave.")),
    "a rule against a legal step": (AGREEMENT, replace(TAJ, why_not=lambda s, words: "Not now.")),
    "no rule against an illegal one": (AGREEMENT, replace(TAJ, why_not=lambda s, words: None)),
    "a long label": (
        test_every_game.test_labels_fit_a_button_on_a_phone,
        labelling(name=lambda s: "x" * 39),
    ),
}


@pytest.mark.parametrize(("test", "faulty"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_caught(test, faulty):
    sound = Table(faulty.key, 3)

    class Planted(suite.Table):
        moves, positions = sound.moves, sound.positions

    with pytest.raises(AssertionError):
        test(Planted(faulty, sound.audit, 3))


def test_a_dead_end_is_caught():
    stuck = replace(PEARLS, legal=lambda state: [] if state.sold else PEARLS.legal(state))
    with pytest.raises(AssertionError, match="a dead end at: Dive"):
        suite.a_random_game_ends_with_no_dead_end_and_no_piece_lost(suite.Table(stuck, None, 2))
