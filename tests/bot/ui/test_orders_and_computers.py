"""Turns that need nobody: standing orders and computer players."""

import asyncio
import re
import threading
from dataclasses import replace

import pytest
from msgspec import structs

from bot.actions import interventions
from bot.jobs import computers
from bot.matches import seats, turn
from bot.model.actors import TheClock
from rules import GAMES
from rules.computer import computer_player
from rules.levels import Level
from tests.bot.disputes.test_results import void

WITHDRAW = "Withdraw at my next turn"


async def take_turn(club):
    member = await club.awaited()
    wait = (await club.table()).match.wait
    while (table := await club.table()).match.wait == wait:
        moves = computer_player(table.game, table.game.view(table.state, table.state.active))
        assert "aved" in await member.type(", ".join([*moves, "confirm"]))


async def play_a_card(club):
    member = await club.awaited()
    card = next(move for move in (await member.use("play")).steps if move.startswith("play"))
    assert "Your turn is saved" in await member.type(f"{card}, add nothing, confirm")


async def test_an_order_is_secret_survives_a_restart_and_is_used_once(club):
    asha, bruno, chen = await club.begin()
    await bruno.press(
        await bruno.press_under_more(await bruno.use("play"), "Automatic moves"),
        "Dive at my next turn",
    )
    assert len(club.posts()) == 1
    assert "📜" not in await chen.use("orders")
    assert b"Dive" not in (await club.moderator.use("match export")).files[0]
    await club.restart()
    await asha.type("dive confirm")
    assert "**Asha** dives.\n**Bruno** dives. *(automatic move)*" in club.post
    assert club.post.pings == [chen.id]
    assert "**Bruno** dives and finds" in await bruno.use("play")
    await chen.type("dive confirm")
    await asha.type("dive confirm")
    assert await club.awaited() is bruno


async def test_an_order_can_be_cancelled(club):
    asha, bruno, _ = await club.begin()
    orders = await bruno.use("orders", move="dive")
    await bruno.press(orders, "Cancel: Play a typed move")
    await asha.type("dive confirm")
    assert await club.awaited() is bruno


async def test_an_order_left_in_your_own_turn_waits_for_the_next(club):
    asha, bruno = await club.begin(players=2)
    assert "with its verb" in await asha.use("orders", move="banana")
    assert "It is your turn now" in await asha.use("orders", move="dive")
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    assert "**Bruno** dives.\n**Asha** dives. *(automatic move)*" in club.post


async def test_a_typed_order_that_is_illegal_by_then_is_dropped_and_its_owner_told_why(club):
    asha, bruno, _ = await club.begin()
    await bruno.use("settings", dms=True)
    await bruno.use("orders", move="sell 9")
    await asha.type("dive confirm")
    await club.tick()
    assert club.post.pings == [bruno.id]
    assert "order" not in club.post
    for screen in (await bruno.use("play"), bruno.dms[-1]):
        assert "was cancelled. You can sell only a pearl that you hold" in screen


async def test_a_typed_order_for_half_a_turn_becomes_a_draft(club):
    _, bruno, _ = await club.begin("taj-mahal")
    table = await club.table()
    card = next(card for card in table.state.players[1].hand if len(card.symbols) == 2)
    table.state.active = 1
    table.game.apply(table.state, f"play {card.words}")
    assert len(table.game.choices(table.state)) > 1, "this seed must give Bruno a white card"
    await bruno.use("orders", move=f"play {card.words}")
    await play_a_card(club)
    panel = await bruno.use("play")
    assert "it is now your draft" in panel
    assert "Confirm: Add no card" in panel.buttons
    assert "Bruno** plays" not in club.post


@pytest.mark.parametrize("ranked", [2, 1])
async def test_a_withdrawal_follows_ranked_preferences_or_else_calls_the_player(club, ranked):
    _, bruno, chen = await club.begin("taj-mahal")
    ranking = await bruno.press(await bruno.use("orders"), WITHDRAW)
    wanted = [label for label in ranking.buttons if label.startswith("Take")][-ranked:]
    for label in wanted:
        ranking = await bruno.press(ranking, label)
    await play_a_card(club)
    if ranked == 2:
        assert all(label.removeprefix("Take ") in club.post for label in wanted)
        assert await club.awaited() is chen
    else:
        assert club.post.pings == [bruno.id]
        panel = await bruno.use("play")
        assert "played part of your turn" in panel
        assert "Which card do you take from the supply?" in panel


async def test_an_order_whose_condition_has_changed_is_dropped(club):
    _, bruno, _ = await club.begin("taj-mahal")
    await bruno.press(await bruno.use("orders"), WITHDRAW)
    async with club.manager.at((await club.table()).match.id) as table:
        (order,) = table.player(bruno.id).orders
        order.period, order.condition = 0, "during visit 0"
    await play_a_card(club)
    assert await club.awaited() is bruno
    assert "was cancelled. Its time is over (during visit 0)." in await bruno.use("play")


async def test_rewording_an_order_does_not_drop_it(club, monkeypatch):
    _, bruno, _ = await club.begin("taj-mahal")
    await bruno.press(await bruno.use("orders"), WITHDRAW)
    game = GAMES["taj-mahal"]

    def reworded(view):
        return [structs.replace(o, label="Go", condition="for now") for o in game.orders(view)]

    monkeypatch.setitem(GAMES, game.key, replace(game, orders=reworded))
    await play_a_card(club)
    assert "**Bruno** withdraws" in club.post


async def test_a_standing_answer_is_kept_and_the_newest_wins(club):
    players = await club.begin("amyitis", players=2)
    for member in players:
        await member.use("settings", text_boards=True)
        orders = await member.press(await member.use("orders"), "Lead the procession to Ishtar")
        await member.press(orders, "Lead the procession to Marduk")
    for _ in range(2):
        await (await club.awaited()).type("pass confirm")
    assert "Marduk" in next(
        line for line in club.post.text.splitlines() if "automatic move" in line
    )
    assert [len(player.orders) for player in (await club.table()).match.players] == [1, 1]


async def test_a_player_with_no_money_but_a_free_action_is_asked(club):
    await club.begin("amyitis", players=2)
    async with club.manager.at((await club.table()).match.id) as table:
        other = 1 - table.state.active
        table.state.players[other].talents = table.state.players[other].camels = 0
        table.set_state(table.state)
        table.announce("The other player is penniless.")
    await (await club.awaited()).type("pass confirm")
    assert (await club.table()).match.active == other
    assert any(move.startswith("hire") for move in (await (await club.awaited()).use("play")).steps)


@pytest.mark.parametrize("game", GAMES)
async def test_every_order_of_every_game_can_be_left_at_once(club, game):
    await club.begin(game)
    member = await club.awaited()
    screen = await member.use("orders", move=next(iter(GAMES[game].verbs)))
    offers = [label for label, custom_id in screen.buttons.items() if ":order:" in custom_id]
    for label in offers:
        await member.press(await member.use("orders"), label)
    table = await club.table()
    orders = table.game.orders(table.game.view(table.state, table.state.active))
    questions = {(order.question or order.key, order.routine) for order in orders}
    assert (await member.use("orders")).text.count("📜") == len(questions) + 1 > 1


async def test_computer_turns_in_a_row_make_one_post(club):
    (asha,) = await club.begin(players=1, options="computers=2")
    await asha.type("dive confirm")
    assert len(club.posts()) == 2
    assert all(f"**{name}**" in club.post for name in ("Asha", "Computer 1", "Computer 2"))
    assert club.post.pings == [asha.id]


async def test_a_restart_between_computer_turns_carries_on(club, monkeypatch):
    (asha,) = await club.begin(players=1, options="computers=2")
    think = computers.whole_turn

    def die_at_the_second(level, game, state):
        if state.active == 2:
            raise asyncio.CancelledError
        return think(level, game, state)

    with monkeypatch.context() as patch:
        patch.setattr(computers, "whole_turn", die_at_the_second)
        await asha.type("dive confirm")
    assert ((await club.table()).match.active, len(club.posts())) == (2, 1)
    await club.restart()
    await club.tick()
    assert len(club.posts()) == 2
    assert all(f"**{name}**" in club.post for name in ("Asha", "Computer 1", "Computer 2"))


async def test_thinking_holds_no_lock_and_gives_way_to_a_moderator(club, monkeypatch):
    (asha,) = await club.begin(players=1, options="computers=1")
    match_id, think = (await club.table()).match.id, computers.whole_turn
    thinking, release = threading.Event(), threading.Event()

    def slowly(level, game, state):
        thinking.set()
        release.wait(30)
        return think(level, game, state)

    monkeypatch.setattr(computers, "whole_turn", slowly)
    async with club.manager.at(match_id) as table:
        turn.type_line(table, asha.id, "dive confirm")
    await asyncio.to_thread(thinking.wait, 30)
    await interventions.pause(club.manager, TheClock(), match_id)
    release.set()
    await club.bot.scheduler.finish()
    assert "Computer 1**" not in await asha.use("log")


async def test_a_computer_that_fails_calls_the_moderators(club, monkeypatch):
    club.expects_errors = True
    (asha,) = await club.begin(players=1, options="computers=1")
    with monkeypatch.context() as patch:
        patch.setattr(computers, "whole_turn", lambda level, game, state: 1 / 0)
        await asha.type("dive confirm")
    assert "**Asha** dives." in club.posts()[1]
    assert club.post.pings == [club.moderator.id]
    await club.moderator.use("match resume")
    assert await club.awaited() is asha


@pytest.mark.parametrize("game", GAMES)
async def test_computers_take_over_from_those_who_resign_in_every_game(club, game):
    asha, bruno, chen = await club.begin(game)
    while any(player.unasked for player in (await club.table()).match.players):
        await take_turn(club)
    for member in (bruno, chen):
        await member.press(await member.use("resign"), "Resign")
    result = club.post
    assert "**Asha** wins!" in result
    await asha.use("settings", text_boards=True)
    opening, to_play = await asha.use("replay"), re.compile(r"\(to play|is playing now")
    assert to_play.search(opening.text)
    assert not to_play.search((await asha.press(opening, "Latest")).text)
    assert not to_play.search((await asha.use("board")).text)
    await club.moderator.use("match config", practice=False)
    assert "switched practice matches off" in await asha.press(result, "Keep playing, unrated")
    await club.moderator.use("match config", practice=True)
    await asha.press(result, "Keep playing, unrated")
    for _ in range(3):
        await take_turn(club)
    assert (await club.table()).match.people == [asha.id]
    assert await club.awaited() is asha


async def test_the_last_board_crowns_the_matchs_winner_and_never_a_leaver(club, monkeypatch):
    monkeypatch.setattr(seats, "STAND_IN", Level.COMPUTER)
    asha, _, chen = await club.begin("botanical")
    await asha.use("settings", text_boards=True)
    for _ in range(3):
        await take_turn(club)
    await chen.press(await chen.use("resign"), "Resign")
    while (table := await club.table()).match.open:
        if member := await club.awaited():  # they play badly, so the leaver's seat scores most
            draft = turn.draft_of(table, member.id)
            await member.type("confirm" if draft.ready else draft.choices[-1].move)
        await club.tick()
    scores = table.match.result.scores
    assert scores[2] > max(scores[:2])
    winner = "Asha" if scores[0] > scores[1] else "Bruno"

    async def crowned():
        return re.findall(r"(\w+)\W* \(wins\)", (await asha.use("board")).text)

    assert await crowned() == [winner]
    await void(club, club.channel)
    assert await crowned() == []


async def test_a_rules_fault_in_the_next_players_order_does_not_cost_the_movers_turn(
    club, monkeypatch
):
    club.expects_errors = True
    asha, bruno, _ = await club.begin()
    await bruno.use("orders", move="dive")
    with monkeypatch.context() as patch:
        patch.setitem(GAMES, "pearls", replace(GAMES["pearls"], orders=lambda view: 1 / 0))
        assert "Your turn is saved" in await asha.type("dive confirm")
    assert club.post.pings == [club.moderator.id]
    await club.moderator.use("match resume")
    assert "**Bruno** dives." in club.post
