"""A sandbox lets a rival play any card that they could hold, by what its owner can see."""

from collections import Counter
from functools import partial

import pytest

from bot.coaching import supposing
from bot.coaching.sandbox import Sandbox
from bot.matches import typed
from bot.matches.guessing import BadPart
from rules import GAMES
from rules.taj_mahal.components import Colour
from tests.rules.botanical import audit as botanical_audit
from tests.rules.taj_mahal import audit as taj_audit

TAJ, BOTANICAL = GAMES["taj-mahal"], GAMES["botanical"]
OWNER = 2


def sandbox_of(game):
    return Sandbox.of(game, game.view(game.setup(3, 1), OWNER))


def after(sandbox, line):
    """As it is after being stored and made again, which every press does."""
    read = partial(typed.read_line, parts=typed.parts_of(sandbox.game, line))
    sandbox, reading = supposing.read_line(sandbox, read)
    sandbox = sandbox.drafting(reading.draft)
    sandbox = sandbox.confirmed() if reading.commits else sandbox
    again = Sandbox.of(
        sandbox.game, sandbox.view, sandbox.guess, sandbox.played, sandbox.draft.steps
    )
    assert again.draft.state == sandbox.draft.state
    return again


def unseen(view, *also):
    return Counter(view.box.deck) - Counter([*view.hand, *view.supply, *also])


def test_each_of_two_rivals_can_play_every_card_that_is_out_of_sight():
    sandbox = sandbox_of(TAJ)
    cards = [card for card in unseen(sandbox.view) if card.colour is not Colour.WHITE]
    second = after(sandbox, f"play {cards[0].words}, add nothing, confirm")
    for start, seat, gone in ((sandbox, 0, []), (second, 1, cards[:1])):
        for card in set(cards) & set(unseen(sandbox.view, *gone)):
            state = after(start, f"play {card.words}, add nothing, confirm").start
            assert state.visit.displays[seat].cards == [card]
            assert TAJ.view(state, OWNER).hand == sandbox.view.hand
            taj_audit.check_pieces(state)


def test_a_white_card_can_be_added_in_a_later_line_whatever_the_made_up_hand_has():
    sandbox = sandbox_of(TAJ)
    first = next(card for card in unseen(sandbox.view) if card.colour is not Colour.WHITE)
    for white in (card for card in unseen(sandbox.view) if card.colour is Colour.WHITE):
        played = after(after(sandbox, f"play {first.words}"), f"add {white.words}, confirm")
        assert played.start.visit.displays[0].cards == [first, white]


def test_a_card_whose_copies_are_all_in_sight_is_refused_by_the_rivals_name():
    sandbox = sandbox_of(TAJ)
    seen = next(
        card
        for card in sandbox.view.hand
        if card not in unseen(sandbox.view) and card.colour is not Colour.WHITE
    )
    with pytest.raises(BadPart, match=r"\{0\} cannot hold the card"):
        after(sandbox, f"play {seen.words}")


def test_a_gardener_can_hold_any_card_with_a_back_that_they_show():
    sandbox = after(after(sandbox_of(BOTANICAL), "draw path"), "lay flat path, at b52")
    state, backs = sandbox.draft.state, sandbox.view.gardeners[0].backs
    names = {name for pile in (*state.piles.values(), state.hands[1].cards) for name in pile}
    fitting = [name for name in sorted(names) if state.garden.spots(state.card(name))]
    assert len(fitting) > 20
    for name in fitting[::4]:
        verb = "build" if state.card(name).kind == "amenity" else "plant"
        draft = after(sandbox, f"{verb} {name}").draft
        assert f"{verb} {name}" in draft.moves
        botanical_audit.check_pieces(draft.state)
        if draft.state.picked:
            assert BOTANICAL.view(draft.state, OWNER).gardeners[0].backs == backs


def test_taking_a_step_back_takes_back_what_it_supposed():
    sandbox = sandbox_of(TAJ)
    held = sandbox.start.players[0].hand
    card = next(c for c in unseen(sandbox.view) if c not in held and c.colour is not Colour.WHITE)
    assert f"play {card.words}" in dict(supposing.suggestions(sandbox, f"play {card.words}"))
    assert after(sandbox, f"play {card.words}").undone().draft.state == sandbox.start
