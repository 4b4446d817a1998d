"""Typed moves and orders that go wrong, and the ways out that are offered."""

import re
import threading
from dataclasses import replace

import pytest

from rules import GAMES
from rules.after_the_flood.components import Place
from rules.after_the_flood.pieces import Garrison
from rules.botanical.components import FLAT_PATH, GRASS
from rules.botanical.grid import Piece
from rules.botanical.state import Phase
from tests.test_docs import MANUAL, TITLES


async def begin(club, game, arrange=None, players=3):
    """With words for pictures, which are slow to draw."""
    members = await club.begin(game, players)
    for member in members:
        await member.use("settings", text_boards=True)
    if arrange:
        async with club.manager.at((await club.table()).match.id) as table:
            arrange(table.state)
            table.set_state(table.state)
            table.announce("The position is arranged.")
    return members


async def draft(club):
    match = (await club.table()).match
    return [step for press in match.players[match.active].draft for step in press.split(",")]


async def orders_of(club, member):
    return (await club.table()).player(member.id).orders


@pytest.mark.parametrize("title", TITLES)
async def test_the_manuals_first_turn_works_exactly_as_written(club, title):
    (line,) = re.findall(rf"\| {title} \| `(.+, confirm)` \|", MANUAL)
    asha, *_ = await begin(club, TITLES[title].key)
    assert "aved" in await asha.type(line)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", "abc")
async def test_the_listed_order_is_the_order_of_play(club, game, seed):
    members = await club.begin(game, seed=seed)
    state = (await club.table()).state
    assert await club.awaited() is members[0]
    assert getattr(state, "order", [0, 1, 2]) == [0, 1, 2]


async def test_a_refusal_quotes_its_part_and_the_good_start_is_one_press_away(club):
    asha, *_ = await begin(club, "after-the-flood")
    line = "place, send 2, to egypt, with textile, with lapis, done, confirm"
    refusal = await asha.type(line)
    assert refusal.text.startswith("> with lapis\n")
    assert await draft(club) == []
    await club.restart()
    assert "pays 1 textile to send 2 workers to Egypt" in await asha.press(
        refusal, "Keep the first part"
    )
    assert await draft(club) == ["place", "send 2", "to egypt", "with textile"]


async def test_the_nearest_step_carries_the_rest_of_the_line_but_never_confirms(club):
    asha, *_ = await begin(club, "after-the-flood")
    refusal = await asha.type("place, send 2, to egipt, with textile, confirm")
    assert "I can't read the word “egipt”." in refusal
    await asha.press(refusal, next(label for label in refusal.buttons if "Egypt" in label))
    assert await draft(club) == ["place", "send 2", "to egypt", "with textile"]


async def test_a_card_that_fits_elsewhere_says_why_not_here_and_where(club):
    def one_spot(state):
        beds = [(2, 1), (1, 2)]  # all that the path serves, but for C50
        state.pieces += (Piece(FLAT_PATH.name, (0, 1)), *(Piece(GRASS.name, at) for at in beds))
        state.phase, state.owes_path, state.hand.cards = Phase.PLANT, False, ["red patio rose"]

    asha, *_ = await begin(club, "botanical", one_spot)
    refusal = await asha.type("plant rose at b55")
    assert "cannot place “red patio rose” at B55" in refusal
    assert "only at C50." in refusal
    panel = await asha.press(refusal, next(label for label in refusal.buttons if "C50" in label))
    assert "rose” at C50" in panel


@pytest.mark.parametrize(
    ("line", "answer"),
    [("into amorites now", "expands into Amorites"), ("into amorites sharpish", "“sharpish”")],
)
async def test_a_stray_word_is_passed_over_or_named(club, line, answer):
    def empire(state):
        state.player.empire, state.player.armies = state.box.empires(1)[0], 3
        borders = (p for p, site in state.box.map.places.items() if Place.AMORITES in site.exits)
        state.garrisons[next(borders)] = Garrison(0, 1)

    asha, *_ = await begin(club, "after-the-flood", empire)
    assert answer in await asha.type(line)


async def test_a_guess_is_said_back_in_full_and_waits_for_a_press(club):
    asha, bruno, _ = await begin(club, "after-the-flood")
    panel = await asha.type("send two workers to Egypt with a textile, confirm")
    assert "Nothing is played yet." in panel
    assert "`place, send 2, to egypt, with textile, done`" in panel
    assert await club.awaited() is asha
    await asha.press(panel, "Confirm")
    assert await club.awaited() is bruno


async def test_an_order_in_english_is_left_only_once_it_has_been_said_back(club):
    _, bruno, _ = await begin(club, "amyitis")
    question = await bruno.use("orders", move="move the caravan to Ur")
    assert "I read that as `caravan ur`." in question
    assert await orders_of(club, bruno) == []
    await bruno.press(question, "Yes, set that move")
    assert (await orders_of(club, bruno))[0].moves == ["caravan ur"]


async def test_an_order_that_an_earlier_release_took_in_english_becomes_a_draft(club):
    asha, bruno, _ = await begin(club, "after-the-flood")
    await bruno.use("orders", move="build at ur")
    async with club.manager.at((await club.table()).match.id) as table:
        table.player(bruno.id).orders[0].moves = ["i would like to build in ur"]
    await asha.type("build at uruk, confirm")
    assert await club.awaited() is bruno
    assert await draft(club) == ["build", "at ur"]
    assert "I read them as `build, at ur`" in await bruno.use("play")


async def test_a_doubt_is_a_question_and_each_answer_works(club):
    asha, *_ = await begin(club, "botanical")
    question = await asha.type("draw a plant")
    assert "Which do you mean?" in question
    piles = [label for label in question.buttons if label.startswith("Draw")]
    assert [label.split()[1] for label in piles] == ["small", "wide", "tall", "large"]
    await asha.press(question, piles[2])
    assert await draft(club) == ["draw tall"]


async def test_the_rules_are_asked_away_from_the_event_loop(club, monkeypatch):
    asha, *_ = await begin(club, "botanical")
    game, threads = GAMES["botanical"], set()

    def legal(state):
        threads.add(threading.current_thread())
        return game.legal(state)

    monkeypatch.setitem(GAMES, game.key, replace(game, legal=legal))
    await asha.type("draw path, lay grass, undo, undo")
    await asha.suggestions("play", "move", "draw path, ")
    panel = await asha.use("play")
    await asha.press(panel, panel.steps["draw path"])
    assert threads
    assert threading.current_thread() not in threads


async def test_a_typed_order_that_fails_calls_its_owner_in_spite_of_an_older_order(club):
    asha, bruno, _ = await begin(club, "amyitis")
    await bruno.press(await bruno.use("orders"), "Pass for the round")
    await bruno.use("orders", move="caravan Ur")
    await asha.type("pass, confirm")
    await club.moderator.use("match pause")
    await club.moderator.use("match resume")
    assert await club.awaited() is bruno
    assert "“caravan ur” was cancelled. You must trade" in await bruno.use("play")
    assert [order.key for order in await orders_of(club, bruno)] == ["pass"]


@pytest.mark.parametrize("typed_first", [True, False])
@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("lay upright path at b52", "a small"),
        ("draw a tall plant, lay upright path at b52", "a tall"),
    ],
)
async def test_a_standing_draw_and_a_typed_move_work_in_either_order(
    club, typed_first, line, drawn
):
    def next_to_play(state):
        state.owes_path, state.hand.cards = False, []

    asha, bruno, _ = await begin(club, "botanical", next_to_play)
    if typed_first:
        await bruno.use("orders", move=line)
    await bruno.press(await bruno.use("orders"), "Always draw a small plant")
    if not typed_first:
        await bruno.use("orders", move=line)
    await asha.type("draw path, done, confirm")
    panel = await bruno.use("play")
    assert f"**Bruno** draws {drawn} plant" in await asha.use("log")
    assert "lays a path at B52 and C52" in panel


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("botanical", "Always draw a small plant", "Always draw a tall plant"),
        ("amyitis", "Ask Ishtar for 1 camel", "Ask Ishtar for 1 talent"),
        ("after-the-flood", "Improve no city in this era", "Always improve, with every luxury"),
    ],
)
async def test_a_new_answer_to_the_same_question_replaces_the_old_and_says_so(club, game, old, new):
    _, bruno, _ = await begin(club, game)
    screen = await bruno.press(await bruno.press(await bruno.use("orders"), old), new)
    assert f"replaces this one: **{old}**" in screen
    assert [str(order.label) for order in await orders_of(club, bruno)] == [new]


async def test_an_order_for_one_era_leaves_the_standing_answer_for_later_ones(club):
    _, bruno, _ = await begin(club, "after-the-flood")
    screen = await bruno.press(await bruno.use("orders"), "Always improve, with every luxury")
    await bruno.press(screen, "Improve no city in this era")
    assert len(await orders_of(club, bruno)) == 2


async def test_an_order_that_cannot_be_read_is_refused_now_and_can_be_mended_by_a_press(club):
    _, bruno, _ = await begin(club, "taj-mahal")
    assert "I can't read the word “banana”." in await bruno.use("orders", move="play purple banana")
    assert await orders_of(club, bruno) == []
    await bruno.press(await bruno.use("orders", move="withdrew, palace 1a"), "Withdraw")
    assert (await orders_of(club, bruno))[0].moves == ["withdraw", "palace 1a"]


async def test_a_doubt_in_an_order_is_asked_when_it_is_left(club):
    _, bruno, _ = await begin(club, "botanical")
    await bruno.press(await bruno.use("orders", move="draw a plant"), "Draw wide")
    assert (await orders_of(club, bruno))[0].moves == ["draw wide"]


async def test_steps_beyond_a_draw_are_never_carried_into_a_later_turn(club):
    asha, bruno = await club.begin(players=2)
    await bruno.use("orders", move="dive, dive")
    await asha.type("dive, confirm")
    await asha.type("dive, confirm")
    assert await club.awaited() is bruno
    assert "Your turn ended before that part" in await bruno.use("play")


async def test_an_order_is_completed_from_its_owners_hand_and_nobody_elses(club):
    _, bruno, _ = await begin(club, "taj-mahal")
    hand = (await club.table()).state.players[1].hand
    own = {f"play {card.words}" for card in hand if len(card.symbols) == 2}
    offers = list(await bruno.suggestions("orders", "move", "pl"))
    assert set(offers[: len(own)]) == own
    assert "withdraw, palace 1a" in await bruno.suggestions("orders", "move", "withdraw, pal")
