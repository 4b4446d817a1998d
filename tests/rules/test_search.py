"""`easy`, `expert` and the analysis, in every game and in one that has done nothing for them."""

import pytest
from longtable_pearls.game import GAME as PEARLS

from rules import GAMES, IllegalMove
from rules.chance import Chance
from rules.game import clone
from rules.levels import Level, next_moves
from rules.search.analysis import analyse, chances, expert_player
from rules.simulation import play_out
from tests.tables import Table, each_game, each_table


def middle(table):
    return table.positions(most=2)[1]


def lines_of(game, state, **given):
    return analyse(game, game.view(state, state.active), **given)


def pearls(own, rival, sea):
    state = PEARLS.setup(2, 1)
    state.hands, state.sea = [own, rival], sea
    state.sold = [size for size in (1, 2, 3) for _ in range(4 - [*own, *rival, *sea].count(size))]
    return state


@each_table
@pytest.mark.parametrize("level", [Level.EASY, Level.EXPERT])
def test_a_level_makes_legal_moves_that_no_secret_changes(table, level):
    game, state = table.game, middle(table)
    seat, other = state.active, clone(state)
    table.audit.change_secrets(other, seat, Chance("other cards"))
    other.chance = Chance("other dice")
    moves = next_moves(level, game, game.view(state, seat), "luck")
    assert moves == next_moves(level, game, game.view(other, seat), "luck")
    before = state.turn, state.chance.counter
    for move in moves:
        assert (state.turn, state.chance.counter) == before
        game.apply(state, move)
    assert (state.turn, state.chance.counter) != before


@pytest.mark.parametrize("key", GAMES)
def test_an_analysis_gives_different_lines_best_first_with_everyones_chances(key):
    game = GAMES[key]
    lines = lines_of(game, game.setup(3, 1))
    assert len({line.moves for line in lines}) == len(lines) > 1
    assert [line.value for line in lines] == sorted((line.value for line in lines), reverse=True)
    for line in lines:
        assert len(line.chances) == 3
        assert sum(line.chances) == pytest.approx(1)
        assert min(line.chances) > 0.02


@each_game
def test_a_big_lead_is_a_likely_win_and_the_end_is_certain(game):
    table = Table(game.key, 3)
    state, last = middle(table), table.positions()[-1]
    before = chances(game, state)
    state.award(1, 100, "A gift")
    assert chances(game, state)[1] > max(0.9, before[1])
    winners = game.result(last).winners
    assert chances(game, last) == tuple((seat in winners) / len(winners) for seat in range(3))


def test_a_players_own_line_is_weighed_beside_the_best():
    # The dive takes the last pearl and ends the game, with the two 3s unsold.
    state = pearls([3, 3], [], [1])
    state.award(1, 5, "Pearls")
    lines = {line.moves: line for line in lines_of(PEARLS, state, also=[["dive"]])}
    assert next(iter(lines)) == ("sell 3", "sell 3", "done")
    assert lines["sell 3", "sell 3", "done"].chances == (1, 0)
    assert lines["dive",].chances == (0, 1)


def test_a_line_tells_what_is_sure_and_nothing_of_a_draw():
    state = pearls([3, 3], [], [1, 2, 3])
    also = [["sell 3", "sell 3", "done"], ["dive"]]
    lines = {line.moves: line for line in lines_of(PEARLS, state, also=also)}
    told = [event for move in also[0] for event in PEARLS.apply(state, move)]
    assert list(lines[tuple(also[0])].events) == told != []
    assert lines[tuple(also[0])].points == ({"Pearls": state.scores[0]}, {})
    assert (lines["dive",].events, lines["dive",].points) == ((), ({}, {}))


def test_a_given_line_is_cut_at_a_draw_finished_if_short_and_refused_if_illegal():
    state = pearls([1, 3], [2], [1, 2, 3])
    also = [["dive", "sell 3"], ["sell 1"]]
    moves = [line.moves for line in lines_of(PEARLS, state, also=also)]
    assert moves.count(("dive",)) == moves.count(("sell 1", "done")) == 1
    with pytest.raises(IllegalMove, match="only a pearl that you hold"):
        lines_of(PEARLS, state, also=[["sell 2"]])


def test_the_expert_ends_a_won_game_rather_than_score_and_let_a_rival_reply():
    # Selling gains 1, but the rival then sells three 3s for 18. `computer` sees only the gain.
    state = pearls([1], [3, 3, 3], [3])
    state.award(0, 10, "Pearls")
    view = PEARLS.view(state, 0)
    assert next_moves(Level.COMPUTER, PEARLS, view, "") == ["sell 1", "done"]
    assert expert_player(PEARLS, view) == ["dive"]


def test_a_game_with_no_weights_has_an_easy_and_an_expert_that_beat_random_play():
    for level in (Level.EASY, Level.EXPERT):
        lead = 0
        for seed in range(10):
            state = PEARLS.setup(2, seed)
            list(play_out(PEARLS, state, [level, "random"]))
            lead += state.scores[0] - state.scores[1]
        assert lead > 0


@pytest.mark.parametrize("level", Level)
def test_the_same_deal_is_opened_differently_in_different_matches(level):
    game = GAMES["after-the-flood"]

    def opening(luck):
        state = game.setup(3, 1)
        while state.turn < 8:
            for move in next_moves(level, game, game.view(state, state.active), luck):
                game.apply(state, move)
        return game.dump(state)

    assert opening("one match") != opening("another")


def test_partners_share_their_chances_and_their_points():
    game = GAMES["botanical"]
    state = game.setup(4, 1, {"mode": "teams"})
    state.award(2, 40, "A gift")
    first, second, third, fourth = lines_of(game, state)[0].chances
    assert first == third > 0.9
    assert second == fourth == pytest.approx(1 - first)


def test_a_cooperative_line_is_worth_the_whole_tables_total():
    game = GAMES["botanical"]
    state = game.setup(2, 1, {"mode": "cooperative"})
    before = lines_of(game, state)[0]
    state.award(1, 40, "A gift")
    after = lines_of(game, state)[0]
    assert after.value - before.value == pytest.approx(40, abs=5)
    assert after.chances == (1, 1)


@pytest.mark.parametrize("key", GAMES)
def test_the_weights_were_fitted_to_the_features_that_the_game_has_now(key):
    judgement = GAMES[key].expertise.judgement
    weights = judgement.weights()
    assert {len(stages) for stages in weights.worth.values()} == {len(weights.doubt)}
    for state in Table(key, 3).positions(most=30)[:-1]:
        assert 0 <= judgement.progress(state) <= 1
        for features in judgement.features(state):
            assert set(features) <= set(weights.worth), "run `make fit`"
