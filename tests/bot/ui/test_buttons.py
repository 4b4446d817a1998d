import pytest
from discord import ui
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.standin.components import walk
from bot.ui import buttons, handlers
from bot.ui.cards.card import Card
from bot.ui.commands import playing, privacy, settings, watching
from bot.ui.kinds import Kind
from tests.releases import RELEASES

KINDS = [kind for kind in vars(buttons).values() if isinstance(kind, Kind)]


@pytest.mark.parametrize(
    ("custom_id", "handler", "values"),
    [
        ("lt:step:d016:45:take red monk", playing.step, ["d016", 45, "take red monk"]),
        ("lt:final:1234:7:1", playing.final_step, ["1234", 7, "1"]),
        ("lt:board:d016:", watching.show_board, ["d016", ""]),
        ("lt:log:d016:-1", handlers.handler_of("log"), ["d016", -1]),
        ("lt:skip:d016:12", handlers.handler_of("match skip"), ["d016", 12]),
        ("lt:snooze:48", settings.snooze, [48]),
        ("lt:my-data", privacy.my_data, []),
    ],
)
def test_a_posted_id_keeps_its_meaning(custom_id, handler, values):
    assert handlers.decode(custom_id) == (handler, values)


async def press_id(club, member, custom_id):
    card = Card().buttons(ui.Button(label="Press", custom_id=custom_id))
    await club.bot.get_channel(club.channel.id).send(view=card.build()[0])
    return await member.press(club.post, "Press")


async def test_an_id_that_fits_no_format_opens_the_present_screen(club):
    asha, *_ = await club.begin()
    match_id = (await club.table()).match.id
    for custom_id in ("lt:choices:{}:1:2", "lt:play:{}:b", "lt:undo:{}:x", "lt:undo:{}:"):
        assert "dive" in (await press_id(club, asha, custom_id.format(match_id))).steps
    for custom_id in ("lt:", "lt:fly", "lt:play", "lt:choices:gone:1:2", f"lt:away:{2**34}"):
        assert "New game" in str((await press_id(club, asha, custom_id)).layout)
    assert (await club.table()).match.position == 0


@given(st.text("abc0129 -", max_size=12), st.integers(0, 2**31), st.text("abc0129 -", max_size=60))
def test_a_button_gives_back_the_values_that_it_was_made_with(match_id, stamp, move):
    button = buttons.STEP("Label", match_id, stamp, move)
    assert handlers.decode(button.custom_id)[1] == [match_id, stamp, move]


def test_each_kind_of_button_has_one_handler():
    assert sorted(kind.name for kind in KINDS) == sorted(handlers.BUTTONS)


async def test_every_button_ever_posted_answers_a_press_for_a_match_that_is_gone(club):
    await club.begin()
    lines = [line for r in RELEASES for line in (r / "surface.txt").read_text().splitlines()]
    ids = {
        line.split()[1].replace(":str", ":gone").replace(":int", ":7")
        for line in lines
        if line.startswith("button ")
    }
    ids |= {k("Press", *("gone" if t is str else 7 for t in k.types)).custom_id for k in KINDS}
    for custom_id in sorted(ids):
        assert "went wrong" not in await press_id(club, club.moderator, custom_id)
    assert (await club.table()).match.position == 0


async def test_a_long_message_loses_its_oldest_events_and_keeps_its_question():
    events = [f"Event {number} {'x' * 90}" for number in range(100)]
    view, _ = Card().text("Heading").events(events).text("Question?").build()
    (text,) = [part["content"] for part in walk(view.to_components()) if "content" in part]
    assert len(text) <= 4000
    assert text.startswith("Heading\n-# Earlier moves are in the log.\nEvent ")
    assert text.endswith(f"{events[-1]}\nQuestion?")
