"""What is shown is true and whole, and nobody can hog the bot."""

import asyncio
import re
from itertools import combinations_with_replacement, pairwise

import pytest

from bot.actions import create, ratings
from bot.model.actors import Member
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.model.servers import Record
from bot.times.clock import HOUR
from bot.ui.cards import paging


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_among_equals_a_better_place_always_gains_more(players):
    for scores in combinations_with_replacement(range(players), players):
        places = [sum(other > score for other in scores) for score in scores]
        records = [Record(1, "game", seat) for seat in range(players)]
        ratings.rate([[record] for record in records], places)
        ranked = sorted(zip(places, (record.rating for record in records), strict=True))
        for (place, rating), (worse, lower) in pairwise(ranked):
            assert rating == lower if place == worse else rating > lower


async def test_a_rewind_says_what_it_undid_and_the_log_strikes_it_out(club):
    asha, bruno, chen = await club.begin()
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await club.moderator.use("match rewind")
    assert "~~**Bruno** dives.~~" in club.post
    await bruno.type("dive confirm")
    log = (await chen.use("log")).text
    assert re.findall(r"`(\d)` ~~", log) == ["2"]

    await club.moderator.use("match rewind", to=2)
    assert re.findall(r"`(\d)` ~~", (await chen.use("log")).text) == ["4"]


async def test_the_log_can_be_read_to_either_end_whatever_fits_a_page(club, monkeypatch):
    monkeypatch.setattr(paging, "ROOM", 70)
    asha, *_ = await club.begin()
    for _ in range(6):
        await (await club.awaited()).type("dive confirm")
    hands = (await club.table()).state.hands
    for member, hand in zip(club.members, hands, strict=False):  # entries of several lines
        await member.type(f"sell {hand[0]}, " * hand.count(hand[0]) + "done, confirm")

    def entries(page):
        """Without the times, which each page repeats."""
        return [line for line in page.text.splitlines()[1:] if not line.startswith("-# <t:")]

    async def read(page, way):
        pages = [entries(page)]
        while way in page.buttons:
            page = await asha.press(page, way)
            pages.append(entries(page))
        return page, pages

    first, back = await read(await asha.use("log"), "‹ Earlier")
    _, forth = await read(first, "Later ›")
    lines = [line for page in forth for line in page]
    assert lines == [line for page in reversed(back) for line in page]
    assert re.findall(r"^`(\d+)`", "\n".join(lines), re.M) == list(map(str, range(10)))


async def test_games_reaches_every_match(club):
    asha = club.members[0]
    for number in range(10):
        await club.begin(players=2, at=club.server.create_text_channel(f"table-{number}"))
    page = await asha.press(await asha.use("games"), "More ›")
    assert "dive" in (await asha.press(page, "10. Play Pearls")).steps


async def test_a_lobby_that_starts_says_so(club):
    await club.moderator.use("match create", game="pearls")
    for member in club.members[:2]:
        await member.press(club.post, "Join")
    await club.moderator.press(club.post, "Start")
    lobby, board = club.posts()
    assert ("has begun" in lobby, lobby.buttons) == (True, {})
    assert "Play" in board.buttons


async def test_a_second_practice_in_a_dm_gets_advice_that_works_there(club):
    asha = club.members[0]
    await asha.use("practice", "dm", game="pearls")
    assert "close it with /resign" in await asha.use("practice", "dm", game="pearls")
    await asha.press(await asha.use("resign", "dm"), "Resign")
    assert "has begun" in await asha.use("practice", "dm", game="pearls")


async def test_a_host_who_may_not_skip_is_not_offered_it(club):
    asha, bruno = club.members[:2]
    await club.moderator.use("match config", starters="anyone")
    await asha.use("match create", game="pearls", player1=asha, player2=bruno, options="limit=4h")
    await club.wait(4 * HOUR)
    assert club.post.pings == [each.id for each in {asha, bruno} - {await club.awaited()}]
    assert "Skip this turn" not in club.post.buttons


async def test_clearing_notes_asks_first(club):
    asha, *_ = await club.begin()
    asking = await asha.press(await asha.use("notes", text="my plan"), "Clear")
    assert "my plan" in await asha.use("notes")
    await asha.press(asking, "Erase them")
    assert "my plan" not in await asha.use("notes")


async def test_eight_practice_matches_asked_for_at_once_make_five(club):
    class Thread:
        def __init__(self, number):
            self.number = number

        async def channel_for(self, match):
            await asyncio.sleep(0)
            return self.number

    club.manager.on_saved = lambda table: None
    asha = Member(Person(1, "Asha"), club.server.id, club.channel.id)
    asking = (create.practice(club.manager, asha, Thread(n), "pearls", "") for n in range(1, 9))
    answers = await asyncio.gather(*asking, return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == 3
    assert await club.run_sql("SELECT count(*) FROM matches") == [(5,)]
