"""Reading a whole line, in every game."""

import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.typed import read_line, suggestions
from rules import GAMES
from rules.chance import Chance
from rules.notation import order_notation, split_parts
from tests.tables import EVERY_GAME, Table, each_table

each_shipped_game = pytest.mark.parametrize("key", GAMES)


@cache
def random_turns(table):
    """Each draft of a random game, with the state that it began from."""
    game, state, dice, turns = table.game, table.setup(1), Chance("turns"), []
    while state.active is not None:
        draft = Draft(game, state)
        while not draft.ready:
            draft = draft.after(dice.draw(draft.choices.copy()))
        turns.append((Draft(game, state), draft))
        state = draft.commit().state
    return turns


def some_turns(key, most=40):
    turns = random_turns(Table(key, 3))
    return turns[:: 1 + len(turns) // most]


def typed(draft, line):
    return read_line(draft, split_parts(line)).draft


def chosen(draft):
    """Each choice that led to a draft."""
    if draft.earlier is None:
        return []
    return [*chosen(draft.earlier), draft.earlier.choice(draft.steps[-1])]


def titles(draft):
    return [choice.label.partition(":")[0] for choice in chosen(draft)]


@each_table
def test_a_turn_typed_in_full_with_its_forced_steps_is_that_turn(table):
    for start, pressed in random_turns(table):
        assert typed(start, ", ".join(pressed.all_moves)).commit() == pressed.commit()


@each_table
def test_a_line_built_by_autocomplete_means_what_was_picked(table):
    for start, pressed in random_turns(table)[::5]:
        line = ""
        for step in pressed.steps:
            offers = suggestions(start, f"{line}, {step}")
            line = next(offer for offer, _ in offers if offer.split(", ")[-1] == step)
        assert typed(start, line).commit() == pressed.commit()


@each_shipped_game
@pytest.mark.parametrize("joiner", [", ", " and "])
def test_a_turn_can_be_typed_in_the_words_of_its_buttons(key, joiner):
    for start, pressed in some_turns(key):
        if joiner == ", " or len(pressed.all_moves) == len(pressed.steps):
            assert typed(start, joiner.join(titles(pressed))).all_moves == pressed.all_moves


@each_shipped_game
def test_a_turn_in_notation_is_left_as_an_order_just_as_it_is(key):
    opening = GAMES[key].setup(3, 1)
    for move in {move for _, pressed in some_turns(key) for move in pressed.all_moves}:
        assert order_notation(GAMES[key], opening, 0, move) == [move]


# What the log says of a step's results, which is no part of its name.
RESULTS = r"(:|\. |, bidding| for \d+ point| and (wins|gains|gets|earns|takes its)).*"
NO_STEP = r"scores|gains|has|collects|draws .* deck|trades (\d \w+ and|[2-9])|starts|stations"


@each_shipped_game
def test_a_step_typed_as_the_log_tells_it_is_that_step(key):
    taken = 0
    for start, pressed in some_turns(key, 80):
        mover = f"{{{start.state.active}}} "
        first = next(iter(pressed.commit().events), None)
        if first is None or not str(first.text).startswith(mover):
            continue
        sentence = re.sub(rf"{RESULTS}|\{{\d\}}'s ", "", str(first.text).removeprefix(mover))
        if re.match(NO_STEP, sentence):
            continue
        try:
            readings = [typed(start, sentence)]
        except BadPart as bad:
            assert bad.doubt, (sentence, str(bad))  # noqa: PT017
            readings = bad.offers.values()
        assert any(r.all_moves == pressed.all_moves[: len(r.all_moves)] for r in readings), sentence
        taken += 1
    assert taken > 20


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("Send 2 workers to Egypt with a textile", "place, send 2, to egypt, with textile, done"),
        (
            "pays 1 textile to place 2 workers in Egypt",
            "place, send 2, to egypt, with textile, done",
        ),
        ("builds a city at Ur", "build, at ur"),
        ("I would like to build in Ur, please", "build, at ur"),
        ("pass, Bid 1 grain", "pass, bid grain"),
        ("pass and bid three grain", "pass, bid grain, bid grain, bid grain"),
        ("pass with no bid", "pass, bid nothing"),
    ],
)
def test_small_words_counts_and_places_come_in_any_natural_order(line, moves):
    game = GAMES["after-the-flood"]
    assert ", ".join(typed(Draft(game, game.setup(3, 1)), line).all_moves) == moves


@pytest.mark.parametrize(
    "line", ["Buy wood in Dilmun for 1 grain", "trades 1 grain for 1 wood in Dilmun"]
)
def test_a_price_said_with_a_purchase_is_paid(line):
    game = GAMES["after-the-flood"]
    state = game.setup(3, 1)
    state.player.placed["dilmun"] = 2
    assert typed(Draft(game, state), line).moves == ("trade", "buy dilmun wood", "with grain")


@each_shipped_game
def test_every_way_offered_after_a_refusal_can_be_followed(key):
    offered = 0
    for start, pressed in some_turns(key, 15):
        *good, _ = pressed.steps
        for bad_part in "zzz", *Chance(str(start.state.turn)).shuffled(Table(key, 3).moves)[:3]:
            try:
                typed(start, ", ".join([*good, bad_part]))
            except BadPart as bad:
                assert (bad.typed, bad.start.steps[: len(good)]) == (bad_part, tuple(good))  # noqa: PT017
                for way in bad.start, *bad.offers.values():
                    assert start.along(start.route_to(way)).commit() == way.commit()
                    offered += 1
    assert offered > 50


def test_a_route_leads_nowhere_once_the_choices_are_listed_differently():
    start, pressed = some_turns("amyitis")[0]
    route = start.route_to(pressed)
    other = Draft(start.game, start.state)
    other.choices.insert(0, other.choices.pop())
    assert start.along(route).steps == pressed.steps
    assert [other.along(text) for text in (route, "", "0.999.1", "x")] == [None] * 4


def test_undoing_many_steps_asks_the_rules_nothing_more():
    start, pressed = max(some_turns("botanical"), key=lambda turn: len(turn[1].steps))
    assert typed(pressed, "undo " * len(pressed.steps)).state is start.state
    assert typed(pressed, "undo").state is pressed.earlier.state


@pytest.mark.slow
@pytest.mark.parametrize("key", EVERY_GAME)
@given(data=st.data())
def test_any_line_is_taken_or_has_a_part_refused(key, data):
    start, pressed = data.draw(st.sampled_from(some_turns(key)))
    words = [*" ".join([*pressed.all_moves, *titles(pressed)]).split(), ",", "undo", "a", "to", "3"]
    line = " ".join(data.draw(st.lists(st.sampled_from(words) | st.text(max_size=4), max_size=9)))
    try:
        answer = ", ".join(typed(start, line).all_moves)
    except BadPart as bad:
        answer = str(bad) if bad.typed in split_parts(line) else "<unquoted>"
    assert not set(answer) & set("<>@*|[]\\")
    assert all(len(offer) > 0 for offer, _ in suggestions(start, line))
