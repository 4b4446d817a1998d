"""/hint, and a practice match's take-back."""

import pytest

from bot.coaching.hints import Hints
from bot.matches.history import Position
from bot.times.clock import MINUTE
from bot.ui.cards.coaching import hints as cards
from bot.worker.process import Worker
from rules import GAMES
from rules.coaching.advice import Advice, Opinion
from rules.coaching.differences import Difference, Gain
from rules.coaching.reasons import Effects, Reason
from rules.contract import Event, who
from rules.text import tr
from tests.bot.club import seeded


async def practise(club, game="pearls"):
    asha = club.members[0]
    with seeded("seed"):
        await asha.use("practice", "dm", game=game, options="seating=listed")
    await club.bot.scheduler.finish()
    return asha


async def table_of(club, member):
    return await club.table(member.actor.user.dm_channel)


@pytest.mark.parametrize("game", [*GAMES, "pearls"])
async def test_each_hint_is_drafted_by_its_button_and_never_played(club, game):
    asha, drafts = await practise(club, game), []
    position = (await table_of(club, asha)).match.position
    for number in (1, 2):
        hints = await asha.press(await asha.use("play", "dm"), "💡 Hint")
        assert "estimates" in hints
        panel = await asha.press(hints, f"Use hint {number}")
        assert any("Confirm" in label for label in panel.buttons)
        drafts.append((await table_of(club, asha)).match.players[0].draft)
    assert [] != drafts[0] != drafts[1] != []
    assert (await table_of(club, asha)).match.position == position


async def test_a_hint_gives_reasons_and_weighs_the_draft(club):
    asha, _ = await club.begin("amyitis", 2, "hints=yes")
    await asha.type("pass")
    hints = await asha.use("hint")
    assert "Asha hires" in hints
    assert "It gains " in hints
    assert "Your draft, finished in the best way" in hints
    assert "> Asha passes for the round." in hints


async def test_a_later_hint_is_told_by_how_it_differs(club):
    def hint(last, behind=None):
        events, effects = tuple(map(Event, ["Dives.", "Dives again.", last])), Effects(points=2)
        return Opinion(
            Reason(moves=(last,), events=events, last_steps=(), sure=True, effects=effects), behind
        )

    keeps = Gain(tr("{player} keeps a pearl.", player=who(0)), own=True, after_replies=False)
    noisy, clear = (Difference(3, noise, 0, (keeps,)) for noise in (2, 0.5))
    await club.begin()
    table = await club.table()
    position = Position(table.match, table.game.view(table.state, 0))
    advice = Advice((hint("Sells."), hint("Rests.", noisy), hint("Waits.", clear)), None)
    routes = {each.reason.moves: [] for each in advice.hints}
    view, _ = cards.hints(Hints(position, advice, routes)).build()
    told = "\n".join(getattr(part, "content", "") for part in view.walk_children())
    assert told.count("Dives again.") == told.count("scores 2") == 1
    assert "2 lines of hint 1, then:*\n> Rests.\nIt gains and costs the same as hint 1." in told
    assert "2 · Not clearly worse" in told
    assert "3 · About 3 points worse" in told
    assert told.count("With hint 1 instead:\n- Asha keeps a pearl.") == 1


async def test_a_table_that_allows_hints_says_so_and_is_not_rated(club):
    asha, bruno = await club.begin(players=2, options="hints=yes")
    assert any("Not rated" in post and "are allowed" in post for post in club.posts())
    assert not (await club.table()).match.rated
    assert "Use hint 1" in (await asha.use("hint")).buttons
    assert "Asha**'s turn" in await bruno.use("hint")
    assert "no seat" in await club.members[2].use("hint")
    assert "Take back my turn" not in (await asha.type("dive confirm")).buttons


@pytest.mark.parametrize(
    ("options", "why"), [("", "a rated match"), ("rated=no", "not switched on")]
)
async def test_any_other_table_is_told_why_not(club, options, why):
    asha, _ = await club.begin(players=2, options=options)
    assert "💡 Hint" not in (await asha.use("play")).buttons
    assert why in await asha.use("hint")


async def test_a_league_has_no_hints_whatever_its_match_says(club):
    asha, _ = await club.begin(players=2, options="hints=yes")
    async with club.manager.at((await club.table()).match.id) as table:
        table.match.league = "league"
    assert "no hints in a league" in await asha.use("hint")
    asked = {"game": "pearls", "name": "Cup", "options": "hints=yes"}
    assert "have no hints" in await club.moderator.use("league create", **asked)


async def test_hints_and_ratings_cannot_both_be_asked_for(club):
    answer = await club.moderator.use("match create", game="pearls", options="hints=yes rated=yes")
    assert "A rated match has no hints" in answer


async def test_each_user_has_ten_hints_a_minute(club):
    asha, bruno = await club.begin(players=2, options="hints=yes")
    for _ in range(10):
        assert "Use hint 1" in (await asha.use("hint")).buttons
    assert "The limit is 10 in a minute" in await asha.use("hint")
    await asha.type("dive confirm")
    assert "Use hint 1" in (await bruno.use("hint")).buttons
    await bruno.type("dive confirm")
    await club.wait(MINUTE)
    assert "Use hint 1" in (await asha.use("hint")).buttons


async def test_a_hint_that_is_out_of_date_drafts_nothing(club):
    asha = await practise(club)
    hints = await asha.use("hint", "dm")
    await asha.use("play", "dm", move="dive confirm")
    await club.bot.scheduler.finish()
    assert "out of date" in await asha.press(hints, "Use hint 1")
    assert (await table_of(club, asha)).match.players[0].draft == []


async def test_a_failed_worker_is_owned_up_to(club):
    asha = await practise(club)
    club.manager.coach = Worker(timeout=0)
    assert "could not find a hint" in await asha.use("hint", "dm")


async def test_practice_takes_back_one_turn_for_each_press(club):
    asha = await practise(club)
    assert "Take back my turn" not in (await asha.use("play", "dm")).buttons
    views = []
    for _ in range(2):
        table = await table_of(club, asha)
        views.append(table.game.view(table.state, 0))
        saved = await asha.use("play", "dm", move="dive confirm")
        await club.bot.scheduler.finish()
    again = await club.as_it_was(saved)
    assert "dive" in (await asha.press(saved, "Take back my turn")).steps
    assert "already taken back" in await asha.press(again, "Take back my turn")
    table = await table_of(club, asha)
    assert table.game.view(table.state, 0) == views[1]


async def test_no_take_back_is_offered_once_every_turn_is_taken_back(club):
    asha = await practise(club)
    saved = await asha.use("play", "dm", move="dive confirm")
    await club.bot.scheduler.finish()
    assert "Take back my turn" in (await asha.use("play", "dm")).buttons
    assert "Take back my turn" not in (await asha.press(saved, "Take back my turn")).buttons
