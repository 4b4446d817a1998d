"""Lines that are easy to misread: each is the draft that was meant, or has a true refusal."""

import pytest

from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.typed import read_line
from rules.notation import split_parts
from tests.rules.after_the_flood import positions as flood
from tests.rules.amyitis import positions as amyitis
from tests.rules.botanical import positions as botanical
from tests.rules.taj_mahal import positions as taj_mahal

NOT_UNDERSTOOD = "I can't read that as a move."


def empire():
    """Empty Babylon lies between the mover, who has 5 grain, and a rival in Nippur."""
    state = flood.table()
    flood.reign(state, 0, 5, sippar=1)
    flood.reign(state, 1, nippur=1)
    flood.hold(state, 0, grain=5, textile=2)
    return Draft(flood.GAME, state)


def hiring():
    """Group 1's Priest costs a talent, and only group 2's is free."""
    state = amyitis.table(players=3)
    amyitis.play(state, "hire peasant 1, field top salt")
    return Draft(amyitis.GAME, state)


def engineer():
    return hiring().after_run("hire engineer 3").seen()


def drawn():
    return Draft(botanical.GAME, botanical.position(hand=["red patio rose"], paths=1))


def undrawn():
    state = botanical.GAME.setup(2, 1)
    state.hands[0].cards = ["red patio rose"]
    return Draft(botanical.GAME, state)


def one_card():
    return Draft(taj_mahal.GAME, taj_mahal.position(["violet vizier princess"]))


@pytest.mark.parametrize(
    ("position", "line", "reason"),
    [
        (empire, "attack babylon with 3 armies", "no army to attack in Babylon"),
        (empire, "attack nippur with 3 armies", "No border or arrow leads"),
        (empire, "pass, bid 6 grain", "`bid grain` only 5 times"),
        (empire, "move 2 armies into babylon", NOT_UNDERSTOOD),
        (empire, "build a city in sumer", NOT_UNDERSTOOD),
        (empire, "do not pass", NOT_UNDERSTOOD),
        (hiring, "hire priest 1 for free, marduk", NOT_UNDERSTOOD),
        (hiring, "hire a priest, marduk", "Which do you mean?"),
        (engineer, "irrigate between 1a and 1g", NOT_UNDERSTOOD),
        (undrawn, "lay flat path at b52, plant rose at c52", "You must draw first."),
        (undrawn, "path flat at b52", NOT_UNDERSTOOD),
        (undrawn, "grass at b54", NOT_UNDERSTOOD),
        (drawn, "lay flat path at b54-b56", NOT_UNDERSTOOD),
        (drawn, "lay flat path at b54-c54", NOT_UNDERSTOOD),
        (one_card, "take red princess", "only after you withdraw"),
        (one_card, "play green vizier", "You hold no coloured card like that."),
    ],
)
def test_a_refusal_is_true_and_keeps_no_step_that_was_not_typed(position, line, reason):
    draft = position()
    with pytest.raises(BadPart) as refused:
        read_line(draft, split_parts(f"{line}, confirm"))
    assert reason in str(refused.value)
    assert set(refused.value.start.steps) <= {*draft.steps, *split_parts(line)}


@pytest.mark.parametrize(
    ("position", "line", "moves"),
    [
        (hiring, "hire a priest for free, marduk", "hire priest 2, temple marduk"),
        (engineer, "irrigate between 1c and 1d", "hire engineer 3, irrigate 3"),
        (
            drawn,
            "lay flat path at b54-b55, rose at c54",
            "lay flat path, at b54, plant red patio rose, at c54, done",
        ),
        (empire, "pass, bid grain and bid 1 grain", "pass, bid grain, bid grain"),
        (
            empire,
            "into babylon, attack nippur with 3 armies",
            "expand, into babylon, attack nippur, risk 3",
        ),
    ],
)
def test_english_is_the_draft_that_was_meant_and_is_not_saved(position, line, moves):
    reading = read_line(position(), split_parts(f"{line}, confirm"))
    assert ", ".join(reading.draft.all_moves) == moves
    assert not reading.commits


def test_a_path_with_no_direction_is_a_question_and_each_answer_keeps_its_spot():
    with pytest.raises(BadPart) as asked:
        read_line(drawn(), ["path at b54"])
    assert asked.value.doubt
    assert [way.steps for way in asked.value.offers.values()] == [
        ("lay flat path", "at b54"),
        ("lay upright path", "at b54"),
    ]
