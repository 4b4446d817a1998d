"""The examples on the page about typing."""

import re

from rules.amyitis import GAME
from rules.amyitis.components import Temple
from rules.box import pages
from rules.notation import split_steps
from rules.suite import read
from tests.rules.amyitis.positions import BLACK, WHITE, all_pass, give, irrigate, play, table


def trader():
    state = table()
    give(state, WHITE, "barley dates palm salt wine", camels=9)
    irrigate(state, BLACK, 3, 14)
    return state


def near_babylon():
    state = trader()
    state.caravan.at = 8
    return state


def after(steps):
    play(state := near_babylon(), steps)
    return state


def worshippers():
    """White is first in Ishtar's temple, and second to Black in Tammouz's."""
    all_pass(state := trader())
    state.temples.update({Temple.ISHTAR: [WHITE], Temple.TAMMOUZ: [WHITE, BLACK]})
    return state


def type_in(state, *lines):
    for line in lines:
        for step in split_steps(GAME, line):
            GAME.take(state, read(GAME, state, step))
    return set(lines)


def test_every_typed_example_can_be_played():
    typed = type_in(after("hire peasant 1"), "field salt")
    typed |= type_in(after("caravan babylon, sell salt"), "done")
    for turn in (
        "hire peasant 2, field top",
        "hire priest 1, temple marduk",
        "hire engineer 3, irrigate 4",
        "hire merchant 2",
        "caravan babylon, sell salt, sell dates, irrigate 9",
        "caravan susa, pay barley, take banker",
        "caravan eshnunna, pay salt, plant 1c",
        "pass",
    ):
        typed |= type_in(near_babylon(), turn)
    for gift, swap in ("gift camel", "swap salt, take dates"), ("gift talent", "swap nothing"):
        typed |= type_in(
            worshippers(), "procession ishtar", gift, "reap bottom", swap, "discard palm"
        )

    page = next(page for page in pages(GAME, {}) if page.title == "Typing moves")
    assert set(re.findall("`(.+?)`", page.text)) == typed
