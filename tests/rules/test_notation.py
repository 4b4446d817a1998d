from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import IllegalMove
from rules.contract import Choice, named
from rules.game import Typing
from rules.notation import best_fits, split_steps
from rules.suite import read
from tests.tables import EVERY_GAME, NAMES, Table, each_table

MOVES = ["hire engineer 2", "hire engineer 12", "hire peasant 1", "palace 7c", "pass", "pay 1 2"]
MOVES += ["at uruk", "at b52"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HIRE  Engineer 2", ["hire engineer 2"]),
        ("hireengineer2", ["hire engineer 2"]),
        ("h e 12", ["hire engineer 12"]),
        ("peasant", ["hire peasant 1"]),
        ("palace 7 c", ["palace 7c"]),
        ("7c", ["palace 7c"]),
        ("hire eng", ["hire engineer 2", "hire engineer 12"]),
        ("pa", ["palace 7c", "pass", "pay 1 2"]),
        ("hire engineer 1", []),
        ("pay 12", []),
        ("pay 2 1", []),
        ("uru", ["at uruk"]),
        ("at ur", []),
        ("a52", []),
        ("", []),
    ],
)
def test_what_typed_words_can_mean(typed, meant):
    game = replace(EVERY_GAME["pearls"], typing=Typing(whole_words=("ur",)))
    assert [c.move for c in best_fits(game, typed, [Choice(m, m) for m in MOVES])] == meant


@each_table
def test_a_word_that_begins_another_is_declared_whole(table):
    game, states = table.game, table.positions(most=60)[:-1]
    moves = sorted({choice.move for state in states for choice in game.choices(state)})
    words = {word for move in moves for word in move.split() if word.isalpha()}
    beginnings = {word for word in words for other in words - {word} if other.startswith(word)}
    assert beginnings <= {*game.verbs, *game.typing.whole_words}


def test_a_line_splits_at_punctuation_then_and_verbs():
    steps = split_steps(EVERY_GAME["pearls"], "`Sell 3` sell 3; s 2 then  done, CONFIRM.")
    assert steps == ["sell 3", "sell 3", "s 2", "done", "confirm"]


@each_table
def test_every_move_reads_back_as_itself_in_capitals_and_without_spaces(table):
    game = table.game
    for state in table.positions(most=15)[:-1]:
        for choice in game.choices(state)[:12]:
            (step,) = split_steps(game, choice.move.upper())
            assert read(game, state, step) == choice
            if not any(letter.isdigit() for letter in step):
                assert read(game, state, step.replace(" ", "")) == choice


@pytest.mark.parametrize("key", EVERY_GAME)
@given(data=st.data())
def test_any_text_is_a_legal_choice_or_a_refusal_and_changes_nothing(key, data):
    game = EVERY_GAME[key]
    state = data.draw(st.sampled_from(_positions(key)))
    words = st.sampled_from(sorted({*game.verbs, *" ".join(game.verbs.values()).split(), "{9}"}))
    line = data.draw(st.lists(words | st.text(max_size=6), max_size=6).map(" ".join))
    before = game.dump(state)
    for step in split_steps(game, line):
        try:
            answer = read(game, state, step)
        except IllegalMove as refusal:
            # Players' text is never repeated inside a refusal, so a refusal cannot carry markup.
            answer = named(str(refusal), NAMES[: len(state.seats)])
            assert not set(answer) & set("<>@*|[]{}\\")
        assert answer in game.choices(state) or answer.endswith((".", "?"))
    assert game.dump(state) == before


@cache
def _positions(key):
    return Table(key, 3).positions(most=40)[:-1]
