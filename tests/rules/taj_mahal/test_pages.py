"""The examples on the page about typing."""

import re

from rules.box import pages
from rules.notation import CONFIRM, split_steps
from rules.suite import read
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Special
from tests.rules.taj_mahal.positions import cards, last_one_in, make, position

EXTRAS = ("white elephant", "nothing", *Special)


def opening():
    state = position(["red elephant monk", "red mogul vizier", "white elephant"], visit=3)
    state.players[0].specials = list(Special)
    state.visit.supply += cards("green mogul general")
    return state


def type_in(state, *lines):
    for line in lines:
        for step in split_steps(GAME, line):
            if step != CONFIRM:
                GAME.take(state, read(GAME, state, step))
    return set(lines)


def test_every_typed_example_can_be_played():
    typed = type_in(opening(), "play r el monk, add nothing, confirm")
    for extra in EXTRAS:
        typed |= type_in(opening(), "play red elephant monk", f"add {extra}")
    typed |= type_in(opening(), "withdraw", "take green mogul general")
    last_one_in(state := opening(), "red mogul vizier")
    make(state, "withdraw")
    typed |= type_in(state, "palace 3c", "crown 3a")

    page = next(page for page in pages(GAME, {}) if page.title == "Typing moves")
    assert set(re.findall("`(.+?)`", page.text)) == typed
