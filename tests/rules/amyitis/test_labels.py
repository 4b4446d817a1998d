"""What the buttons say."""

import json

import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Row
from rules.contract import LONGEST_LABEL
from tests.rules.amyitis.positions import BLACK, RED, WHITE, labels, play, table
from tests.tables import Table


def buttons(state):
    sections = GAME.menus.sections(state, GAME.choices(state))
    return [choice for section in sections if section.lines != 0 for choice in section.choices]


def test_a_workers_button_has_no_number_but_its_price_and_takes_the_cheapest():
    state = table(2)
    state.round.groups[0].hired = [1]
    assert {choice.move: choice.label for choice in buttons(state)} == {
        "hire peasant 2": "Hire Peasant",
        "hire priest 2": "Hire Priest",
        "hire engineer 1": "Hire Engineer: pay 1 talent",
        "hire merchant 2": "Hire Merchant",
        "pass": "Pass",
    }


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ([], ["Take 1 wine: Red gets a Gardener", "Take 1 salt: top row"]),
        ([WHITE] * 4, ["Use top row: get 1 Gardener", "Use bottom row: Red gets a Gardener"]),
        ([BLACK, BLACK, RED, RED], ["Use top row: no Gardener, get 1 wine"]),
    ],
)
def test_a_fields_button_says_who_would_get_the_gardener(top, said):
    state = table()
    state.fields = {Row.TOP: top, Row.BOTTOM: [RED] * 4}
    play(state, "hire peasant 1")
    assert set(said) <= set(labels(state).values())


def test_names_begin_with_a_verb_and_tell_choices_apart_and_a_price_is_never_left_off():
    verbs = "Hire Go Pass Take Use Enter Irrigate Plant Pay Sell Stop Swap Discard"
    for state in Table("amyitis", 4).positions()[:-1]:
        for choices in GAME.choices(state), buttons(state):
            said = [str(choice.name) for choice in choices]
            assert len(set(said)) == len(said)
            assert {name.split()[0] for name in said} <= set(verbs.split())
        for choice in buttons(state):
            costs = [str(fact) for fact in choice.facts if fact.message == "pay {things}"]
            assert all(cost in choice.fitted(LONGEST_LABEL - 4) for cost in costs)


def test_every_source_of_points_and_every_option_has_its_words():
    assert set(GAME.setup(2, 1).ledger[0]) == set(GAME.sources)
    assert {f"{o.key}={value}" for o in GAME.options for value in o.values} == set(GAME.terms)


def test_a_state_saved_with_the_english_names_of_its_sources_keeps_its_points():
    state = table()
    state.award(RED, 7, "marduk")
    saved = json.loads(GAME.dump(state)) | {"format": 1}
    saved["state"]["ledger"] = [
        {key.title(): n for key, n in seat.items()} for seat in state.ledger
    ]
    assert GAME.load(json.dumps(saved).encode()) == state
