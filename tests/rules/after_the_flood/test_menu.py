"""What a panel's buttons say."""

from rules.after_the_flood import GAME
from tests.rules.after_the_flood.positions import employ, hold, play, reign, settle, table


def labels(state):
    sections = GAME.menus.sections(state, GAME.choices(state))
    return {choice.move: choice.label for section in sections for choice in section.choices}


def test_sending_workers_shows_the_cheapest_price():
    state = table()
    hold(state, 0, grain=1, oil=1, gold=1)
    shown = labels(state)
    assert shown["place,send 1"] == "Send 1 worker: pay 1 grain"
    assert shown["place,send 2"] == "Send 2 workers: pay 1 oil"


def test_an_attack_shows_its_fee_only_when_there_is_one():
    state = table()
    reign(state, 1, shuruppak=1)
    reign(state, 0, 5, uruk=1)
    assert labels(state)["expand,attack shuruppak"] == "Attack Shuruppak: need 7+, 1 defender"
    play(state, "expand into ur")
    assert labels(state)["attack shuruppak"] == "Attack Shuruppak: pay 1 army, need 7+"
    assert labels(state)["into umma"] == "Expand into Umma: use 2 armies"


def test_each_action_takes_one_line():
    state = table()
    employ(state, 0, akkad=1, guti=1, dilmun=1, scribes=1)
    sections = GAME.menus.sections(state, GAME.choices(state))
    assert [section.lines for section in sections] == [0, 0, 0, 0, None]
    assert [section.choices[0].move for section in sections] == [
        "place,send 1",
        "trade,buy dilmun wood,with grain",
        "build,at sippar",
        "start akkad",
        "pass",
    ]


def test_a_luxury_shows_what_it_adds():
    state = table()
    settle(state, 0, "ur")
    hold(state, 0, wood=2, tool=1, oil=1, gold=1)
    play(state, "pass bid nothing " * 3 + "improve ur add tool")
    assert labels(state) == {
        "add oil,add gold": "Add 2 luxuries: +7 points",
        "add oil": "Add 1 oil: +3 points",
        "add gold": "Add 1 gold: +3 points",
        "score": "Score 6 points",
    }
