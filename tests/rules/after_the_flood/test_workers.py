"""Placing workers, and scribes."""

import pytest

from rules.after_the_flood import GAME
from tests.rules.after_the_flood.positions import (
    again,
    employ,
    held,
    hold,
    leave_available,
    moves,
    placed,
    play,
    refused,
    reign,
    table,
)


def test_a_good_places_up_to_its_value_in_one_place():
    state = table()
    refused(state, "place send 5", "value 5 or more")
    refused(state, "send 3 to egypt with textile", "at most 2 workers")
    assert play(state, "with gold") == ["Asha pays 1 gold to send 3 workers to Egypt."]
    refused(state, "send 1", "only once")
    assert placed(state, "egypt") == [3, 0, 0]
    assert (state.players[0].workers, state.bank["gold"]) == (7, 5)


def test_only_available_workers_can_be_placed():
    state = table()
    leave_available(state, 0, 2)
    play(state, "place")
    assert moves(state) == ["send 1", "send 2"]
    leave_available(state, 0, 0)
    again(state)
    refused(state, "place", "need an available worker")


def test_workers_never_go_to_sumer_but_may_join_rival_workers_under_a_rival_army():
    state = table()
    employ(state, 1, elam=4)
    reign(state, 1, elam=1)
    refused(state, "place send 1 to ur", "outside Sumer")
    play(state, "to elam with grain done")
    assert placed(state, "elam") == [1, 4, 0]


def test_an_action_that_places_nothing_cannot_be_closed():
    refused(table(), "place done", "must change something")


def test_the_cap_of_two_scribes_counts_used_ones_and_toolmakers_have_none():
    state = table()
    employ(state, 0, scribes=1, toolmakers=5)
    refused(state, "place move stock to toolmakers send 2 to scribes", "at most 2 scribes")
    play(state, "to toolmakers with wood done")
    assert placed(state, "toolmakers") == [8, 0, 0]


def test_each_scribe_places_or_moves_one_worker_once_an_era_as_well_as_a_paid_crew():
    state = table()
    employ(state, 0, scribes=2, guti=1)
    play(state, "place move stock to elam, send 1 to egypt with grain, move guti to dilmun, done")
    assert [placed(state, p)[0] for p in ("elam", "egypt", "guti", "dilmun")] == [1, 1, 0, 1]
    again(state)
    refused(state, "place move elam", "No scribe of yours")


def test_a_scribe_needs_no_good_and_can_recall_a_worker():
    state = table()
    employ(state, 0, scribes=1)
    hold(state, 0)
    assert play(state, "place move weaving to stock done") == [
        "Asha uses a scribe to take a worker back from Weaving."
    ]
    assert (state.players[0].workers, placed(state, "weaving")) == (11, [0, 1, 1])


def test_a_scribe_can_move_itself_and_leaves_the_other_ready():
    state = table()
    employ(state, 0, scribes=2)
    play(state, "place move scribes to elam done")
    assert (placed(state, "scribes"), state.players[0].fresh_scribes) == ([1, 0, 0], 1)


def test_a_scribe_can_refresh_a_used_toolmaker():
    state = table()
    employ(state, 0, scribes=1, toolmakers=1)
    hold(state, 0, metal=2)
    for line in ("trade make tool", "place move toolmakers to toolmakers", "trade make tool"):
        play(state, f"{line} done")
        again(state)
    assert held(state) == {"tool": 2}


@pytest.mark.parametrize("place", ["scribes", "toolmakers", "weaving"])
def test_a_scribe_cannot_refresh_a_scribe_or_move_a_worker_nowhere(place):
    state = table()
    employ(state, 0, scribes=1, toolmakers=1)
    refused(state, f"place move {place} to {place}", "another place")


def test_a_new_scribe_works_from_the_next_action():
    state = table()
    refused(state, "place send 1 to scribes with grain move stock", "a new one must wait")
    play(state, "done")
    again(state)
    play(state, "place move stock to scribes")
    assert moves(state, "move") == []


@pytest.mark.parametrize(
    ("era", "place", "use", "about"),
    [
        (1, "egypt", "buy gold", "Sells gold. Empire in era 3. Most workers: +4 points."),
        (5, "egypt", "buy gold", "Sells gold. Most workers: +4 points."),
        (1, "akkad", "empire in era 1", "Empire in era 1."),
        (2, "akkad", "no use now", "Workers here are of no use now."),
    ],
)
def test_a_destination_says_what_it_is_for(era, place, use, about):
    state = table(era)
    play(state, "place send 1")
    (choice,) = [choice for choice in GAME.choices(state) if choice.move == f"to {place}"]
    assert str(choice.facts[0]) == use
    assert str(choice.detail) == about
