"""/plan, through the real bot. The example game has done nothing to get it."""

import json
from random import Random

import pytest
from longtable_pearls import audit
from msgspec.structs import replace

from bot.coaching import plans, sandbox
from bot.matches.draft import Commit
from bot.model.log import MadeBy
from bot.model.match import Match
from bot.model.seats import Person, Plan, Player
from bot.ui.cards.card import Picture
from bot.ui.cards.coaching import plans as cards
from rules import GAMES
from rules.chance import Chance
from rules.game import clone
from tests import tables
from tests.bot.ui import test_typing
from tests.tables import EVERY_GAME, NAMES


async def begin(club, *hands, at=None):
    """Pearls, with these hands."""
    players = await club.begin(players=len(hands), at=at)

    def deal(state):
        state.sea += [pearl for hand in state.hands for pearl in hand]
        state.hands = [list(hand) for hand in hands]
        for pearl in (pearl for hand in hands for pearl in hand):
            state.sea.remove(pearl)

    await arrange(club, deal, at)
    return players


async def arrange(club, change, at=None):
    async with club.manager.at((await club.table(at)).match.id) as table:
        change(state := clone(table.state))
        table.record(Commit(state, [], []), MadeBy.TABLE)


async def presses(member, screen, *labels):
    for label in labels:
        screen = await member.press(screen, label)
    return screen


def ways_on(screen):
    ids = screen.buttons | {label: value for label, (_, value) in screen.options.items()}
    return [label for label, to in ids.items() if to.startswith(("lt:try", "lt:plan-next"))]


async def plan(member, *lines):
    for line in lines:
        screen = await member.use("plan", move=line)
    return screen


async def test_moves_are_tried_for_every_seat_and_the_match_is_untouched(club):
    asha, _ = await begin(club, [1, 2, 2], [3])
    await club.tick()
    real, before, posts = await asha.type("sell 2"), await club.table(), len(club.posts())

    screen = await presses(asha, await asha.use("plan"), "Sell a 2: +2", "Sell a 2: +4")
    assert "Asha:\xa06 (+6)" in screen
    assert "Confirm" not in screen.buttons
    screen = await asha.press(screen, "Go on")
    assert "planning as **Bruno**, with an invented hand" in screen
    screen = await asha.press(screen, "Dive")
    assert "**Bruno** dives. *(🎲 invented)*" in screen
    assert "You are planning your turn." in screen
    assert "Asha: 6 points" in (await asha.press(screen, "See the board")).alts[0]

    await club.tick()
    after = await club.table()
    after.match.players[0].plan = None
    assert (after.saved, len(club.posts())) == (before.saved, posts)
    assert replace(after.match, saved_at=0) == replace(before.match, saved_at=0)
    assert "out of date" not in await asha.press(real, "Undo")


async def test_a_rivals_hand_is_not_called_your_own(club):
    asha, _ = await begin(club, [2, 2], [3])
    await asha.use("settings", text_boards=True)
    assert "**Your hand**" in await asha.use("plan")
    rivals = await plan(asha, "dive")
    assert ("**Invented hand**" in rivals, "Your hand" in rivals) == (True, False)


async def test_a_typed_undo_takes_back_a_planned_turn(club):
    asha, _ = await begin(club, [2, 2], [3])
    screen = await plan(asha, "dive", "dive", "undo")
    assert ("**Asha** dives" in screen, "**Bruno** dives" in screen) == (True, False)


async def test_a_move_typed_after_a_complete_turn_is_offered_the_way_on(club):
    asha, _ = await begin(club, [2, 2], [3])
    refused = await plan(asha, "sell 2, done", "dive")
    assert "To plan the next turn" in refused
    assert "planning as **Bruno**" in await asha.press(refused, "Go on")


async def test_going_back_and_resetting_after_a_restart(club):
    asha, _ = await begin(club, [2, 2], [3])
    screen = await plan(asha, "dive", "dive", "sell 2")
    await club.restart()
    screen = await asha.press(screen, "Undo")
    assert "sells" not in screen
    assert "**Bruno** dives" in screen
    screen = await asha.press(screen, "Undo a turn")
    assert "**Bruno** dives" not in screen
    assert "**Asha** dives and finds" in screen
    old = await club.as_it_was(screen)
    assert "dives" not in await asha.press(screen, "Start again")
    stale = await asha.press(old, "Dive")
    assert "out of date" in stale
    assert "dives" not in stale


async def test_matches_that_differ_only_in_secrets_give_the_same_sandbox(club):
    def other_secrets(state):
        audit.change_secrets(state, 1, Chance("other"))
        state.chance = Chance("other luck")

    seen, hands = [], []
    for change in (lambda state: None, other_secrets):
        channel = club.server.create_text_channel(f"table-{len(seen)}")
        await club.env.settle()
        _, bruno, _ = await begin(club, [1, 1, 1], [3], [2, 2], at=channel)
        await arrange(club, change, channel)
        hands.append((await club.table(channel)).state.hands)
        screens = [await bruno.use("plan", channel)]
        for label in ("Dive", "Dive", "Skip to my turn", "🎲 Try other luck"):
            screens.append(await bruno.press(screens[-1], label))
        seen.append([(s.text, s.alts, s.files, list(s.buttons)) for s in screens])
    assert hands[0] != hands[1]
    assert seen[0] == seen[1]


async def test_a_rival_can_be_supposed_to_hold_any_card_that_they_could(club):
    _, bruno = await begin(club, [1], [3, 3, 3, 3])
    for size in (1, 2):
        screen = await plan(bruno, f"sell {size}")
        assert f"**Asha** sells a {size}" in screen
        await bruno.press(screen, "Start again")
    refused = await plan(bruno, "sell 3")
    assert "**Asha** cannot hold the card for `sell 3`" in refused
    assert "“you” means **Asha**" in await plan(bruno, "sell 9")
    refused = await plan(bruno, "sell 3")
    offer = next(label for label, to in refused.buttons.items() if "plan-route" in to)
    assert "planning as **Asha**" in await bruno.press(refused, offer)
    assert (await club.table()).match.active == 0


async def test_a_plan_says_that_the_match_has_moved_on_and_can_catch_up(club):
    asha, bruno, chen = await begin(club, [1], [2], [3])
    await plan(chen, "dive", "dive", "sell 3")
    await club.moderator.use("match pause")
    assert "has changed" not in await chen.use("plan")
    await club.moderator.use("match resume")
    await asha.type("sell 1, confirm")
    screen = await chen.use("plan")
    assert "The real match has changed" in screen
    assert "**Asha** dives" in screen

    screen = await chen.press(screen, "Update the plan")
    assert "has changed" not in screen
    assert "**Asha** dives" not in screen
    assert "**Bruno** dives" in screen
    assert "Asha:\xa01 " in screen
    assert "Chen:\xa03 (+3)" in screen

    await bruno.type("sell 2, confirm")
    screen = await chen.press_under_more(await chen.use("play"), "Plan")
    assert "your turn in the real match" in screen
    panel = await chen.press(screen, "Use as my draft")
    assert (await club.table()).state.scores == (1, 2, 0)
    assert "Your turn is saved" in await chen.press(panel, "Confirm")
    assert (await club.table()).state.scores == (1, 2, 3)
    assert "If the rules allow it" not in (await chen.use("plan")).buttons


async def test_an_empty_plan_follows_the_match(club):
    asha, bruno = await begin(club, [1], [2])
    await bruno.use("plan")
    await asha.type("dive confirm")
    screen = await bruno.use("plan")
    assert "has changed" not in screen
    assert "You are planning your turn." in screen


async def test_a_draft_waits_for_confirm_before_any_real_luck(club):
    asha, _ = await begin(club, [1], [2])
    panel = await asha.press(await plan(asha, "dive", "dive"), "Use as my draft")
    assert "Confirm to see the result" in panel
    assert "finds" not in panel
    assert (await club.table()).state.hands[0] == [1]


@pytest.mark.parametrize(
    ("only", "really", "played"),
    [
        ("If all goes as planned", "dive", True),
        ("If all goes as planned", "sell 1", False),
        ("If it scores 9 points", "sell 1", True),
        ("If the rules allow it", "sell 1", True),
    ],
)
async def test_a_conditional_order(club, only, really, played):
    asha, bruno = await begin(club, [1], [3, 3])
    left = await bruno.press(await plan(bruno, "dive", "sell 3, sell 3"), only)
    assert "**Play my planned turn**, only if" in left
    await club.restart()
    await asha.type(f"{really}, confirm")
    await club.tick()
    assert (await club.table()).state.scores[1] == (9 if played else 0)
    assert await club.awaited() is (asha if played else bruno)
    assert club.post.pings == ([] if played else [bruno.id])
    assert ("not the one that you planned for" in await bruno.use("play")) is not played
    assert (await club.table()).match.players[1].orders == []


async def test_an_order_is_dropped_when_it_would_score_less(club, monkeypatch):
    asha, bruno = await begin(club, [1], [3])
    await bruno.press(await plan(bruno, "dive", "sell 3"), "If it scores 3 points")
    state_type = EVERY_GAME["pearls"].state_type
    award = state_type.award
    monkeypatch.setattr(state_type, "award", lambda s, seat, n, why: award(s, seat, n - 1, why))
    await asha.type("dive, confirm")
    assert "It would now score 2 points, not 3." in await bruno.use("play")


async def test_an_order_cannot_be_left_once_the_turn_has_come(club):
    asha, bruno = await begin(club, [1], [3])
    screen = await plan(bruno, "dive", "sell 3")
    await asha.type("dive, confirm")
    assert "It is your turn now" in await bruno.press(screen, "If the rules allow it")


async def test_a_plan_has_a_limit_and_may_reach_the_end(club, monkeypatch):
    asha, _ = await begin(club, [1], [3])
    with monkeypatch.context() as patch:
        patch.setattr(sandbox, "MOST_RUNS", 2)
        assert "can have only 2 turns" in await plan(asha, "dive", "dive", "dive")
    assert "The game would end here" in await plan(asha, *["dive"] * 8)
    assert "the game is over" in await plan(asha, "dive")
    assert (await club.table()).match.open


async def test_a_plan_is_its_owners_and_goes_with_the_match(club):
    asha, _ = await begin(club, [1], [3])
    screen = await plan(asha, "sell 1")
    assert "no seat" in await club.members[3].use("plan")
    assert "confirm" in await asha.suggestions("plan", "move", "")
    copy = json.loads((await asha.press(await asha.use("privacy"), "Send me a copy")).files[0])
    assert copy["matches"][0]["seat"]["plan"]["draft"] == ["sell 1"]
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "ended early" in await asha.press(screen, "Undo")
    assert (await club.table()).match.players[0].plan is None


@pytest.mark.parametrize("game", EVERY_GAME)
async def test_a_turn_is_planned_by_buttons_in_every_game(club, game):
    players = await club.begin(game)
    for player in players:
        await player.use("settings", text_boards=True)
    dice, table = Random(game), await club.table()
    planner = next(p for p in players if p.id != table.match.awaited_id)
    screen = await planner.press(await planner.use("plan"), "Skip to my turn")
    while "If the rules allow it" not in screen.buttons:
        screen = await planner.press(screen, dice.choice(ways_on(screen)))
    await planner.press(screen, "If the rules allow it")
    [order] = (await club.table()).player(planner.id).orders
    assert f"I can play `{', '.join(order.moves)}` for you" in screen


@pytest.mark.parametrize(
    ("game", "before", "own"),
    [
        ("amyitis", "pass", "pass"),
        ("after-the-flood", "place, send 1, to egypt, with grain", "build at ur"),
    ],
)
async def test_an_order_knows_the_real_position_for_the_one_planned(club, game, before, own):
    players = await test_typing.begin(club, game)
    first = await club.awaited()
    second = players[(players.index(first) + 1) % 3]
    screen = await plan(second, f"{before}, confirm", own)
    await second.press(screen, "If all goes as planned")
    await first.type(f"{before}, confirm")
    await club.tick()
    assert await club.awaited() not in (first, second)
    assert "(automatic move)" in club.post


async def test_an_order_plays_on_past_a_draw(club):
    asha, bruno, chen = await test_typing.begin(club, "taj-mahal")
    await bruno.press(await bruno.use("plan"), "Skip to my turn")
    screen = await plan(bruno, "withdraw")
    assert "invented" in screen.text.partition("withdraws")[2]
    while "If the rules allow it" not in screen.buttons:
        screen = await bruno.press(screen, ways_on(screen)[0])
    await bruno.press(screen, "If the rules allow it")
    table = await club.table()
    await asha.type(f"{table.game.choices(table.state)[1].move}, confirm")
    assert await club.awaited() is chen
    assert len((await club.table()).state.players[1].hand) == 6 + 1 + 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_every_panel_of_a_long_plan_fits_a_message(game):
    """With every button that a plan can add: it is out of date, and offers its orders."""
    table, dice = tables.Table(game.key, 3), Random(1)
    seated = [Player(holder=Person(seat + 1, NAMES[seat])) for seat in range(table.players)]
    match = Match(
        id="a" * 12, game=game.key, server_id=1, channel_id=1, host=None, created_at=0, seed=""
    )
    real, plan = replace(match, players=seated), Plan(entry=0, stamp=2**31)
    for state in table.positions(most=6)[:-1]:
        box = sandbox.Sandbox.of(game, game.view(state, state.active))
        for _ in range(12):
            workspace = plans.Workspace(
                real, box.view, False, state.active, plan, box, moved_on=True
            )
            view = await plans._view(workspace)
            card = cards.sandbox(view)
            for sketch in card.sketches():
                card.fill_in(sketch, Picture(b"", sketch.alt))
            view, _ = card.build()  # which refuses more parts than Discord takes
            assert all(len(getattr(part, "custom_id", "")) <= 100 for part in view.walk_children())
            if box.start.active is None:
                break
            if box.draft.ready:
                box = box.confirmed()
            else:
                box = box.drafting(box.draft.after(dice.choice(box.draft.choices)))
