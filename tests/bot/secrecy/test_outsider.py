"""An outsider gets the same answers, word for word, as if a hidden match had never been played."""

import re
from itertools import count, repeat
from secrets import token_hex
from unittest.mock import patch

import pytest

from tests.bot.club import Screen, open_club, seeded
from tests.bot.secrecy.places import channel_for, open_hall, play_out
from tests.bot.secrecy.walk import Walk

MATCH, LEAGUE = "5ec2e75ec2e7", "1ea91ea91ea9"


def with_ids(ids):
    """Fix the ids of the matches and leagues made inside."""
    return patch("secrets.token_hex", lambda size: next(ids) if size == 6 else token_hex(size))


def named(match_id):
    return with_ids(repeat(match_id))


async def private(club, players, _):
    with named(MATCH):
        await club.begin(players=players, options="private=yes name=Secret")
    return club.channel.threads[-1]


async def hidden(club, players, den):
    with named(MATCH):
        await club.begin(players=players, options="name=Secret", at=den)
    return den


async def hidden_league(club, players, den):
    with named(LEAGUE):
        await club.moderator.use(
            "league create", den, game="pearls", name="Secret", table=3, rounds=1
        )
    for player in players:
        await player.use("league join", den)
    await club.moderator.use("league start", den)
    with named(MATCH):
        while not den.threads:
            await club.tick()
    return den.threads[-1]


def as_read(answer):
    """Without the ids and stamps, which differ from run to run."""
    if isinstance(answer, Screen):
        texts = [file.decode() for file in answer.files if file.startswith((b"{", b"\xef\xbb"))]
        answer = answer.text, answer.buttons, list(answer.options), answer.alts, texts, answer.pings
    return re.sub(rf"\b(?!{MATCH}|{LEAGUE})([0-9a-f]{{12}}|[0-9]{{5,}})\b", "#", str(answer))


async def all_that_is_seen(path, begin=None, finished=False):
    async with open_club(path) as club:
        *players, outsider = club.members[:4]
        den = await channel_for(club, "den", *players)
        with named("f" * 12):
            await club.begin(players=[players[0], outsider])
        await play_out(club, club.channel)
        place = begin and await begin(club, players, den)
        hall = await open_hall(club)
        if place:
            assert (await club.table(place)).match.id == MATCH
            await players[2].press(
                question := await players[2].use("resign", place), list(question.buttons)[-1]
            )
            if finished:
                await play_out(club, place)
        for _ in range(5):
            await club.tick()

        seen = [("hall", as_read(post)) for post in club.posts(hall)]
        walk = Walk(
            club, outsider, players[0], [MATCH, LEAGUE], match_id=[MATCH], league_id=[LEAGUE]
        )
        with seeded("seed"), with_ids(f"{number:012x}" for number in count()):
            for at in (hall, "dm"):
                seen += [
                    (as_read(asked), as_read(answer)) async for asked, answer in walk.everything(at)
                ]
        return seen


_without = []  # the same for every case, so it is walked once


@pytest.mark.slow
@pytest.mark.parametrize("finished", [False, True], ids=["running", "finished"])
@pytest.mark.parametrize("begin", [private, hidden, hidden_league])
async def test_no_command_or_button_shows_a_trace(pearls, tmp_path, caplog, begin, finished):
    _without[:] = _without or await all_that_is_seen(tmp_path / "without.sqlite3")
    seen = await all_that_is_seen(tmp_path / "with.sqlite3", begin, finished)
    assert len(seen) > 500
    for (asked, answer), (_, expected) in zip(seen, _without, strict=False):
        assert answer == expected, f"{asked} gave {answer}, and not {expected}"
    assert len(seen) == len(_without)
    assert not [record.message for record in caplog.records if record.levelname == "ERROR"]
