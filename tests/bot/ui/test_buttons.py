from hypothesis import given
from hypothesis import strategies as st

from bot.matches.refusal import Refusal
from bot.ui import buttons
from bot.ui.card import Card
from tests.loopback.limits import walk

ACTIONS = [action for action in vars(buttons).values() if isinstance(action, buttons.Action)]
parts = st.integers().map(str) | st.text(max_size=8)


@given(
    st.sampled_from([action.name for action in ACTIONS]) | st.text(), st.lists(parts, max_size=4)
)
def test_any_id_decodes_to_its_handlers_types_or_is_refused(name, values):
    try:
        handler, decoded = buttons.decode(":".join(["lt", name, *values]))
    except Refusal:
        return
    assert list(map(type, decoded)) == list(handler.__annotations__.values())[1:-1]


async def test_every_kind_of_button_answers_a_press_for_a_match_that_is_gone(club):
    await club.begin()
    for action in ACTIONS:
        kinds = buttons.HANDLERS[action.name][1]
        card = Card().buttons(action("Press", *("gone" if kind is str else 7 for kind in kinds)))
        await club.bot.get_channel(club.channel.id).send(view=card.build()[0])
        assert "went wrong" not in await club.moderator.press(club.post, "Press")
    assert (await club.table()).match.position == 0


async def test_a_long_message_loses_its_oldest_events_and_keeps_its_question():
    events = [f"Event {number} {'x' * 90}" for number in range(100)]
    view, _ = Card().text("Heading").events(events).text("Question?").build()
    (text,) = [part["content"] for part in walk(view.to_components()) if "content" in part]
    assert len(text) <= 4000
    assert text.startswith("Heading\n-# Earlier moves are in /log.\nEvent ")
    assert text.endswith(f"{events[-1]}\nQuestion?")
