import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.matches import lobby, options
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.model.servers import Config
from bot.times.unreadable import Unreadable
from rules import GAMES

words = [
    word
    for game in GAMES.values()
    for option in options.options_of(game)
    for word in (f"{option.key}=", *option.values)
]
texts = st.lists(st.sampled_from([*words, " ", ","]) | st.text(max_size=3), max_size=6).map("".join)


def configured(key, text):
    match = lobby.new_match(key, 1, 1, Person(1, "Asha"), Config(), 0)
    options.configure(match, text)
    return match


@given(st.sampled_from(list(GAMES)), texts)
def test_any_options_are_ones_that_the_game_has_or_a_refusal_with_an_example(key, text):
    try:
        outcome = configured(key, text).options
    except (Refusal, Unreadable) as refusal:
        outcome = str(refusal)
    assert "`" in outcome or GAMES[key].settle(outcome).items() >= outcome.items()


@given(st.sampled_from(list(GAMES)), st.lists(st.integers(0, 30), max_size=5))
def test_whatever_autocomplete_builds_is_accepted(key, picks):
    text = ""
    for pick in picks:
        offers = options.suggestions(GAMES[key], text)
        text = offers[pick % len(offers)][0]
    assert all(f"{name}={value}" in text for name, value in configured(key, text).options.items())


def test_case_spacing_and_separators_are_forgiven():
    match = configured("botanical", " MODE = Cooperative, limit: 2 days; seating=listed ")
    assert (match.options, match.turn_limit) == ({"mode": "cooperative"}, 2 * 24 * 3600)
    assert not match.shuffle_seats


@pytest.mark.parametrize("text", ["players=2 computers=1", "two players and a computer"])
def test_too_few_players_for_the_game_are_its_people(text):
    match = configured("taj-mahal", text)
    assert (match.size, len(match.players)) == (3, 1)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("2 players", "is for 3, 4 or 5 players. Computers .* `players=3 computers=1`"),
        ("9 players", "is for 3, 4 or 5 players."),
        ("players=3 computers=3", "Computers count as players"),
        ("clock=1h+1m", "at least 1 hour, and at most that start"),
        ("clock=3d+1", "`clock=72h.1h` or `clock=72h.24h`"),
    ],
)
def test_a_refusal_names_the_true_cause(text, advice):
    with pytest.raises(Refusal, match=advice):
        configured("taj-mahal", text)
