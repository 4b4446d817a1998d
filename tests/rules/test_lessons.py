"""Each game's lesson, as data. tests/bot/ui/test_lessons.py plays them by their buttons."""

import re

import pytest

from rules import GAMES
from rules.coaching.lessons import LEARNER, Step, lesson_of
from rules.text import from_data

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_the_learner_makes_their_own_moves_and_no_others(game):
    lesson = lesson_of(game)
    for number, step in enumerate(lesson.steps):
        state = lesson.stage(game, number).state
        for move in step.moves:
            assert state.active == LEARNER, move
            game.apply(state, move)
        for move in step.then:
            assert state.active != LEARNER, move
            game.apply(state, move)
    assert state.active is not None
    assert state.scores[LEARNER] == max(state.scores) > 0


@every_game
def test_each_step_is_one_short_idea_that_is_pointed_at(game):
    for step in lesson_of(game).steps:
        assert len(re.findall(r"[.?](?: |$)", step.text)) in (2, 3), step.title
        assert len(step.text) <= 300, step.title
        assert bool(step.task) == bool(step.moves), step.title
        assert step.rings, step.title


@every_game
def test_every_other_move_has_a_reason_and_every_reason_a_move(game):
    lesson = lesson_of(game)
    for number, step in enumerate(lesson.steps):
        state, given = lesson.stage(game, number).state, set()
        for made, move in enumerate(step.moves):
            others = (choice.move for choice in game.choices(state) if choice.move != move)
            given |= {step.objection([*step.moves[:made], other]) for other in others}
            game.apply(state, move)
        assert all(given), step.title
        given |= {step.objection([*step.moves, other]) for other in _next_moves(game, state)}
        assert set(map(from_data, step.instead_of.values())) <= given, step.title


def _next_moves(game, state):
    """A button may run on past the end of a step."""
    return [choice.move for choice in game.choices(state)] if state.active == LEARNER else []


def test_a_move_is_answered_by_the_first_reason_that_fits_it():
    reasons = {"play red": "Not red.", "play": "Not that card."}
    step = Step(
        title="", text="", pictures=(), moves=("draw", "stop"), otherwise="No.", instead_of=reasons
    )
    assert step.objection(["draw"]) is None
    assert step.objection(["draw", "stop"]) is None
    assert step.objection(["draw", "play red one"]) == from_data("Not red.")
    assert step.objection(["play blue one", "stop"]) == from_data("Not that card.")
    assert step.objection(["draw", "stop", "draw"]) == from_data("No.")
