"""Hints, their reasons, and reviews."""

import re

import pytest
from msgspec.structs import replace

from rules import GAMES
from rules.after_the_flood.pieces import Stage
from rules.chance import Chance
from rules.coaching import advice, review
from rules.coaching.chart import Measure, Outlook, Scale, Step, chart_of, outlook_of, scale_of
from rules.coaching.differences import Difference, Gain, difference
from rules.coaching.reasons import Effects, Reason, effects, reason_for
from rules.contract import named
from rules.game import clone
from rules.search.analysis import analyse
from rules.text import tr
from tests.rules.after_the_flood import positions as flood
from tests.rules.botanical import positions as botanical
from tests.rules.taj_mahal import positions as taj_mahal
from tests.tables import EVERY_GAME, NAMES, Table
from tests.training import blunders

SMALLEST = [Table(key, max(2, game.player_counts[0])) for key, game in EVERY_GAME.items()]
each_small_table = pytest.mark.parametrize("table", SMALLEST, ids=str)


def after(key, players, *moves, seed="lesson"):
    game = EVERY_GAME[key]
    state = game.setup(players, seed)
    game.in_seat_order(state)
    for move in moves:
        game.apply(state, move)
    return game, game.view(state, state.active)


def told(effects):
    denies = {rival: [*map(str, lost)] for rival, lost in effects.denies.items()}
    return [*map(str, effects.wins)], [*map(str, effects.costs)], denies


def test_a_reason_says_what_a_turn_wins_costs_and_denies():
    game, view = after("amyitis", 2, "hire priest 1", "temple marduk")
    reason = reason_for(game, view, ["hire peasant 1", "field top salt"])
    assert told(reason.effects) == (["1 salt"], ["1 talent"], {})
    assert reason_for(game, view, ["hire engineer 2", "irrigate 1"]).effects.points == 2

    game, view = after("taj-mahal", 3, "play yellow elephant vizier", "add nothing")
    reason = reason_for(game, view, ["play red elephant elephant", "add nothing"])
    assert told(reason.effects) == (
        ["the lead in Elephant"],
        ["1 card"],
        {0: ["the lead in Elephant"]},
    )


def test_a_lead_that_is_cashed_in_as_the_visit_ends_is_not_called_a_cost():
    game, state = GAMES["taj-mahal"], taj_mahal.position(["red elephant monk"] * 2)
    taj_mahal.last_one_in(state, "red elephant monk")
    before, turn = game.view(state, 0), state.turn
    game.apply(state, "withdraw")
    while state.turn == turn:
        game.take(state, game.choices(state)[0])
    assert before.players[0].leads
    assert effects(game, before, [game.view(state, 0)]).costs == ()


def test_a_reason_never_tells_what_a_draw_brings():
    game, view = after("botanical", 2)
    reason = reason_for(game, view, ["draw large", "lay upright path"])
    assert (reason.moves, reason.events, reason.sure) == (("draw large",), (), False)
    assert str(reason.last_steps[0]).startswith("Draw large plant")


@each_small_table
def test_hints_are_different_legal_turns_best_first(table):
    game, state = table.game, table.setup(3)
    hints = advice.advise(game, game.view(state, state.active)).hints
    assert 2 <= len({hint.reason.moves for hint in hints}) == len(hints) <= 3
    assert [hint.behind is None for hint in hints] == [True, False, False][: len(hints)]
    for hint in hints:
        trial = clone(state)
        for move in hint.reason.moves:
            game.apply(trial, move)


@each_small_table
def test_no_secret_changes_a_hint(table):
    game, state = table.game, table.positions(most=4)[2]
    other = clone(state)
    table.audit.change_secrets(other, state.active, Chance("secrets"))
    other.chance = Chance("other dice")
    one, another = (advice.advise(game, game.view(s, s.active)) for s in (state, other))
    assert one == another


def test_a_turn_that_was_begun_is_finished_and_weighed_with_the_hints():
    game, view = after("amyitis", 2)
    given = advice.advise(game, view, ["hire priest 1"])
    assert given.own.reason.moves[0] == "hire priest 1"
    assert given.own.reason.moves[1].startswith("temple")
    assert (given.own.behind is None) == (given.own == given.hints[0])


def test_moves_that_the_rules_now_forbid_are_not_judged():
    assert advice.loss(*after("pearls", 2), ["sell 9"]) == 0


def gap_between(game, view, better, worse):
    lines = {line.moves: line for line in analyse(game, view, also=[better, worse], most=0, care=2)}
    return difference(game, view, lines[tuple(better)], lines[tuple(worse)])


def gains(gap):
    return [named(gain.sentence, NAMES) for gain in gap.gains]


def test_a_turn_that_scores_less_now_is_explained_by_what_it_gains_later():
    game, view = after("amyitis", 2)
    gap = gap_between(
        game, view, ["hire peasant 1", "field top salt"], ["hire engineer 2", "irrigate 1"]
    )
    assert gap.at_once == -2
    assert f"{NAMES[0]} has more goods to trade." in gains(gap)


def test_a_scoring_that_one_turn_only_brings_sooner_is_no_difference():
    game, state = GAMES["after-the-flood"], flood.table(era=5)
    flood.reign(state, 0, available=2, home="elam", elam=1, umma=1, lagash=1)
    flood.reign(state, 1, home="egypt", egypt=1, amorites=1, babylon=1)
    flood.hold(state, 0)
    for rival in state.players[1:]:
        rival.passed = True
    flood.again(state)
    state.action.stage = Stage.FEE
    expanding = ["pay army", "expand", "into ur", "done"]
    gap = gap_between(game, game.view(state, 0), expanding, ["pass", "bid nothing"])
    assert (gap.points, gap.at_once) == (2, 0)  # one more region
    assert gains(gap) == [f"{NAMES[0]} scores 2 more points."]


def test_points_that_depend_on_a_draw_are_called_an_average():
    game, view = after("botanical", 2)
    lines = analyse(game, view, also=[["draw small"], ["draw large"]], most=0)
    assert difference(game, view, *lines).averaged
    game, view = after("amyitis", 2)
    gap = gap_between(
        game, view, ["hire engineer 2", "irrigate 1"], ["hire peasant 1", "field top salt"]
    )
    assert (gap.averaged, gains(gap)[0]) == (False, f"{NAMES[0]} scores 2 more points.")


def test_a_lead_is_named_and_only_for_the_turn_that_has_it():
    game = GAMES["taj-mahal"]
    view = game.view(taj_mahal.position(["red elephant elephant", "green monk monk"] * 2), 0)
    elephants, monks = (
        ["play " + card, "add nothing"] for card in ("red elephant elephant", "green monk monk")
    )
    for better, worse, lead in ((elephants, monks, "Elephant"), (monks, elephants, "Monk")):
        leads = [gain for gain in gains(gap_between(game, view, better, worse)) if "court" in gain]
        assert leads in ([], [f"{NAMES[0]} leads in {lead}."])
    leaving = gap_between(game, view, elephants, ["withdraw"])
    assert f"{NAMES[0]} leads in Elephant." in gains(leaving)


def test_a_card_that_is_saved_for_its_season_is_named():
    game = GAMES["botanical"]
    state = botanical.position(
        "flat path b52", hand=["red patio rose"], month=3, last_card="optional"
    )
    game.apply(planted := clone(state), "plant red patio rose")
    planting = ["plant red patio rose", game.choices(planted)[0].move]
    gap = gap_between(game, game.view(state, 0), ["done"], planting)
    assert gap.at_once < 0
    assert f"{NAMES[0]} keeps red patio rose for the right season." in gains(gap)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_theme_speaks_of_features_that_exist_and_none_is_counted_twice(game):
    judgement = game.expertise.judgement
    names = judgement.weights().worth
    for theme in judgement.themes:
        for pattern in (theme.features, theme.proof):
            assert callable(pattern) or any(re.fullmatch(pattern, name) for name in names), pattern
    groups = {theme.features for theme in judgement.themes}
    for name in names:
        assert sum(bool(re.fullmatch(group, name)) for group in groups) <= 1, name


def test_a_difference_within_the_noise_of_the_guesses_is_no_mistake(monkeypatch):
    game, view = after("amyitis", 2)
    found = advice.mistake(game, view, ["pass"])
    assert found.difference.points > 1
    noisy = replace(found.difference, noise=found.difference.points / 2)
    monkeypatch.setattr(advice, "difference", lambda *lines: noisy)
    assert advice.mistake(game, view, ["pass"]) is None


@pytest.mark.parametrize("key", ["taj-mahal", "amyitis", "botanical"])
def test_chances_add_up_and_end_with_the_winner(key):
    table = Table(key, 3)
    game, states = table.game, table.positions(most=6)
    scale = scale_of(game, states[0])
    for state in states:
        assert sum(scale.read(outlook_of(game, state))) == pytest.approx(100)
    last = scale.read(outlook_of(game, states[-1]))
    assert {seat for seat, chance in enumerate(last) if chance} == {*game.outcome(state).winners}


@pytest.mark.parametrize("key", ["pearls", "after-the-flood"])
def test_a_game_with_no_trusted_chances_charts_its_scores(key):
    table = Table(key, 3)
    last = table.positions()[-1]
    scale = scale_of(table.game, last)
    assert (scale.measure, scale.read(outlook_of(table.game, last))) == (
        Measure.SCORES,
        last.scores,
    )


def test_a_table_with_no_rivals_has_a_likely_total_that_is_realistic_from_the_start():
    table = Table("botanical", 1)
    game, (first, *_, last) = table.game, table.positions(most=2)
    scale = scale_of(game, first)
    assert 45 < scale.read(outlook_of(game, first))[0] < 60  # as `easy` and `expert` end
    assert scale.read(outlook_of(game, last)) == last.scores


DUEL = Scale(Measure.CHANCES, ((0,), (1,)))


def leading_by(points):
    return Outlook((0, 0), (points, 0), doubt=5)


def test_the_line_falls_at_each_mistake_though_the_forecast_rose_or_luck_was_kind():
    steps = {
        0: Step(leading_by(0)),
        1: Step(leading_by(1), loss=3),
        2: Step(leading_by(9), luck=(7, 0), loss=2),
        3: Step(leading_by(8), mover=1),
    }
    chart = chart_of(DUEL, steps)
    line = [moment[0] for moment in chart.moments]
    for swing in chart.mistakes.values():
        assert line[swing.moment] == swing.before > swing.after == line[swing.moment + 1]
    assert set(chart.mistakes) == {1, 2}
    luck = chart.luck[2]
    assert luck.moment == chart.mistakes[2].moment + 1
    assert (luck.before, luck.after) == tuple(DUEL.height(leading_by(n), 0) for n in (2, 9))
    assert review.lucky_moments(DUEL, chart) == [2]


def mistake(better, points):
    reason = Reason(moves=(better,), events=(), last_steps=(), sure=True, effects=Effects(points=0))
    return advice.Mistake(reason, Difference(points, 0, 0, (Gain(tr("More."), True, False),)))


def test_a_turning_point_changes_the_match_and_teaches_something_new():
    leads = (0, 0, 0, 0, 0, 0, 60, 60)
    quick_looks = {n: review.QuickLook(leading_by(lead), 0, n) for n, lead in enumerate(leads)}
    found = {
        1: mistake("build", 3),
        3: mistake("build", 4),
        5: mistake("pass", 2),
        7: mistake("trade", 9),
    }
    assert review.turning_points(review.chart(DUEL, quick_looks, found), quick_looks, found) == [
        3,
        5,
    ]


def test_luck_is_what_a_draw_brought_beyond_the_usual():
    game, lucks = EVERY_GAME["pearls"], {}
    for seed in range(20):
        game.apply(dived := clone(state := game.setup(2, seed)), "dive")
        quick_look = review.quick_look(game, state, ["dive"], dived, judged=False)
        lucks.setdefault(dived.hands[0][-1], []).append(
            quick_look.luck[0] if quick_look.luck else 0
        )
    assert max(lucks[1]) <= 0 <= min(lucks[3])
    assert sum(lucks[1]) < 0 < sum(lucks[3])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_review_finds_a_planted_blunder(game):
    """In a game cut short, to be quick. `make blunders` reviews whole ones."""
    players = max(2, game.player_counts[0])
    played, planted = next(blunders.games_with_a_blunder(game, players, first_seed=2, more=4))
    assert planted in blunders.turning_points(game, played)
