"""What the buttons say."""

import json

from rules.game import clone
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Good
from tests.rules.taj_mahal.positions import labels, last_one_in, make, play, position
from tests.tables import Table

RED, OTHER_RED, GREEN = "red elephant monk", "red mogul vizier", "green elephant vizier"


def menu(state):
    sections = GAME.menus.sections(state, GAME.choices(state))
    return [choice for section in sections for choice in section.choices] or GAME.choices(state)


def promised(choice):
    return sum(f.values["count"] for f in choice.facts if f.message == "+{count} point")


def test_a_card_that_takes_a_lead_counts_the_leads_that_its_player_would_have():
    state = position([RED], [RED, OTHER_RED, GREEN, "red elephant elephant", "white monk"])
    play(state, RED)
    assert list(labels(state).values()) == [
        "Withdraw: get 3 cards",
        "Play red Elephant+Elephant: 1 lead",
        "Play red Elephant+Monk",
        "Play red Mogul+Vizier: 2 leads",
        "Play green Elephant+Vizier: 1 lead",
    ]
    assert str(GAME.choices(state)[3].detail) == "lead in Mogul and Vizier"
    make(state, f"play {RED}")
    assert list(labels(state).values()) == ["Add no card", "Add white Monk: 1 lead"]


def test_the_longest_card_keeps_its_leads_on_its_button():
    (label,) = list(labels(position(["violet elephant princess"])).values())[1:]
    assert label == "Play violet Elephant+Princess: 2 leads"


def test_the_question_names_the_rewards_and_each_way_to_withdraw_says_all_that_it_scores():
    state = position([RED])
    state.bonuses = {"Amber": Bonus(good=Good.RICE), "Chittor": Bonus(good=Good.TEA)}
    last_one_in(state, RED)
    assert "You lead in Elephant and Monk, which you win if you withdraw" in GAME.question(state)
    assert [choice.label for choice in menu(state)] == [
        "Withdraw, then choose a city",
        "Withdraw, build at 1b: +4 points",  # 1 for building, and 1 + 2 for two rice
        "Withdraw, build at 1c: +3 points",
    ]


def test_the_points_on_the_buttons_add_up_to_what_a_withdrawal_scores():
    scored = []
    for state in Table("taj-mahal", 3).positions()[:-1]:
        if GAME.choices(state)[0].move != "withdraw" or state.visit.number == 12:
            continue
        after, seat, choice, points = clone(state), state.active, GAME.choices(state)[0], 0
        while after.turn == state.turn:
            points += promised(choice)
            GAME.take(after, choice)
            choice = GAME.choices(after)[-1]
        assert points == after.scores[seat] - state.scores[seat]
        scored.append(points)
    assert max(scored) >= 5


def test_names_begin_with_a_verb_and_tell_choices_apart():
    for state in Table("taj-mahal", 4).positions()[:-1]:
        said = [str(choice.name) for choice in menu(state)]
        assert len(set(said)) == len(said)
        verbs = {name.split()[0].rstrip(",") for name in said}
        assert verbs <= {"Play", "Add", "Withdraw", "Build", "Take"}


def test_a_state_saved_with_the_english_names_of_its_sources_keeps_its_points():
    state = position()
    assert set(state.ledger[0]) == set(GAME.sources)
    state.award(1, 4, "bonus tiles")
    saved = json.loads(GAME.dump(state)) | {"format": 1}
    saved["state"]["ledger"] = [
        {key.capitalize(): n for key, n in seat.items()} for seat in state.ledger
    ]
    assert GAME.load(json.dumps(saved).encode()) == state
