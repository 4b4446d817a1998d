"""The web table never fails, changes a match only for a legal step, and keeps every secret.

Requests go only to a server in this process, on loopback.
"""

import asyncio
import json
import logging
import zlib
from contextlib import ExitStack
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from yarl import URL

from bot.languages import INSTALLED
from bot.matches.draft import Draft
from bot.pages import pictures
from bot.storage import log, publications
from render import ARTISTS
from rules import GAMES
from rules.chance import Chance
from rules.game import clone
from rules.labels import THEN
from rules.language import speaking
from tests.bot.club import open_club
from tests.bot.web.site import open_site
from tests.fuzz.run import mistyped, sometimes_mistyped
from tests.tables import EVERY_ARTIST, EVERY_GAME, NAMES, Table

TIME_LIMIT = 10

_REQUESTS_A_MATCH = 250
_LOOKS = ("view", "log", "scores", "rules", "views")
_ROUTES = (*_LOOKS * 2, *["act"] * 16, "share", "publish", "publish", "withdraw", "save")
_ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1.5,
    2**63,
    -(10**30),
    "",
    "\ud800",
    "x" * 401,
    [],
    {"board": "AA=="},
)
_AUDITS = {key: Table(key, 3).audit for key in EVERY_GAME}
_SEED = "the-real-seed"


class Request(NamedTuple):
    asker: int  # a seat, then a member at another table, then a stranger
    method: str
    path: str
    headers: dict
    body: bytes


async def fuzz(run):
    errors = BufferingHandler(10**6)
    errors.setLevel(logging.ERROR)
    with ExitStack() as stack:
        stack.enter_context(patch.dict(GAMES, EVERY_GAME))
        stack.enter_context(patch.dict(ARTISTS, EVERY_ARTIST))
        stack.enter_context(patch.object(logging.root, "handlers", [errors]))
        while not run.over:
            for key in run.dice.sample(list(GAMES), len(GAMES)):
                if not run.over:
                    await _fuzz_a_match(run, key, errors)


async def _fuzz_a_match(run, key, errors):
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "fuzz.sqlite3") as club, open_site(club) as site:
            page = await Page.open(club, site, key, run.dice)
            for _ in range(_REQUESTS_A_MATCH):
                if run.over:
                    return
                club.clock.time += 1
                await club.tick()  # so that no job changes the match during a request
                request = await page.some_request()
                queue = 40 if run.dice.random() < 0.05 else 0  # with none, nothing is drawn
                errors.flush()
                with (
                    patch.object(pictures.PAGES, "_longest_queue", queue),
                    run.trying(key, request),
                ):
                    run.accepted += await page.is_accepted(request, errors.buffer)


class Page:
    """One match's, and those who ask for it."""

    def __init__(self, club, site, dice, browsers):
        self.club, self.site, self.dice = club, site, dice
        self.browsers = browsers

    @classmethod
    async def open(cls, club, site, key, dice):
        members = await club.begin(key, seed=f"{_SEED}-{dice.randrange(1000)}")
        other = club.server.create_text_channel("other")
        await club.begin(players=club.members[3:], at=other)
        with patch.object(pictures.PAGES, "_longest_queue", 0):
            browsers = [await site.seat(member) for member in members]
            browsers += [await site.seat(club.members[3], other), await site.browser()]
        for seat, member in enumerate(members):
            await member.use("notes", text=f"note-of-seat-{seat}")
            profile = json.dumps({"language": dice.choice(list(INSTALLED))})
            await club.run_sql("REPLACE INTO profiles VALUES (?, ?)", member.id, profile)
        return cls(club, site, dice, browsers)

    async def some_request(self):
        table = await self.club.table()
        dice, match = self.dice, table.match
        key = await publications.key_of(self.club.manager.reader, match.id)
        asker = dice.choice([match.active or 0, dice.randrange(len(self.browsers))])
        route, fields = dice.choice(_ROUTES), {"stamp": match.stamp}
        if route != "act":
            fields["page"] = dice.choice([None, dice.randint(-1, match.position + 3)])
        elif match.open:
            fields |= self._some_step(_draft(table))
        if dice.random() < 0.3:
            name = dice.choice([*fields, "shown", "page", "route", "token"])
            value = fields.get(name, "")
            slip = mistyped(dice, value) if isinstance(value, str) else (value or 0) + 1
            fields[name] = dice.choice([slip, dice.choice(_ODD_VALUES)])

        own, watched = f"/table/{match.id}", f"/watch/{key}/{match.id}"
        method, path = "POST", f"{dice.choice([own] * 5 + [watched])}/{route}"
        headers = {"Origin": self.site.url, "Accept-Language": dice.choice(list(INSTALLED))}
        body = json.dumps(fields)
        match dice.randrange(25):
            case 0 | 1:
                body = mistyped(dice, body)
            case 2 | 3:
                path = mistyped(dice, path)
            case 4:
                method = dice.choice(["GET", "HEAD", "PUT", "OPTIONS"])
            case 5:
                pages = (
                    own,
                    watched,
                    watched.rpartition("/")[0],
                    "/static/display.ttf",
                    "/icons/a",
                )
                method, path = "GET", sometimes_mistyped(dice, dice.choice(pages))
            case 6:
                path, body = "/sign-in", json.dumps({"token": dice.choice(_ODD_VALUES)})
            case 7 | 8:
                name = dice.choice([*headers, "Cookie", "Content-Type", "Accept-Encoding"])
                value = mistyped(dice, headers.get(name, "longtable=a"))
                headers[name] = "".join(filter(str.isprintable, value))
        return Request(asker, method, path, headers, body.encode())

    def _some_step(self, draft):
        dice = self.dice
        if dice.random() < 0.1:
            return {}  # Undo
        if draft.ready or dice.random() < 0.1:
            return {"move": "confirm"}
        choice = dice.choice(draft.choices)
        if dice.random() < 0.2:
            return {"route": draft.route_to(draft.after(choice))}
        return {"move": choice.move, "final": dice.random() < 0.5}

    async def is_accepted(self, request, errors):
        before = await self.club.table()
        answer = await self._send(request)
        assert not errors, repr(errors[0].exc_info or errors[0].getMessage())
        assert answer.status < 500
        after = await self.club.table()
        entries = await log.entries(
            self.club.manager.reader, after.match.id, 0, after.match.position
        )
        as_player = self._url(request).path.startswith("/table/")
        seat = request.asker if request.asker < 3 and as_player else None
        changed = (after.match, after.saved) != (before.match, before.saved)
        if changed:
            assert seat is not None, "someone with no seat changed the match"
            assert request.headers["Origin"].strip() == self.site.url
            _check_change(request, before, after, entries[before.match.position + 1 :])
        if after.match.open:
            _check_words(answer, seat, entries)
            if answer.status == 200 and not changed and request.path.endswith((*_LOOKS, "act")):
                await self._check_other_secrets(request, answer, seat, after)
        return changed if request.path.endswith("/act") else answer.status < 400

    def _url(self, request):
        """As a browser tidies it. Only the path is set, so that no slip can name another host."""
        url = URL(self.site.url).with_path(request.path)
        assert str(url.origin()) == self.site.url
        return url

    async def _send(self, request):
        url = self._url(request)
        async with asyncio.timeout(60):
            return await self.browsers[request.asker].request(
                request.method, url, request.headers, data=request.body, allow_redirects=False
            )

    async def _check_other_secrets(self, request, answer, seat, table):
        """With all that the asker cannot see dealt again, the answer is the same."""
        state, match = clone(table.state), table.match
        _AUDITS[match.game].change_secrets(state, seat, Chance("other"))
        if state == table.state:
            return
        sql = "UPDATE log SET snapshot = ? WHERE match_id = ? AND number = ?"
        await self.club.run_sql(
            sql, zlib.compress(table.game.dump(state)), match.id, match.position
        )
        try:
            assert (await self._send(request)).body == answer.body, "a secret changed the answer"
        finally:
            await self.club.run_sql(sql, zlib.compress(table.saved), match.id, match.position)


def _draft(table):
    return Draft.of(table.game, table.state, table.match.players[table.state.active].draft)


def _check_change(request, before, after, entries):
    def play(table):
        return table.saved, table.match.status, table.match.players

    if request.path.endswith(("/publish", "/withdraw")):
        assert play(after) == play(before)
        return
    asked = json.loads(request.body)
    assert (request.method, request.path[-4:]) == ("POST", "/act")
    assert (request.asker, asked["stamp"]) == (before.state.active, before.match.stamp)
    state = clone(before.state)
    for move in (move for entry in entries for move in entry.moves):
        before.game.apply(state, move)
    assert state == after.state, "the rules lead elsewhere"

    drafted, move = list(_draft(before).all_moves), asked.get("move", "")
    if entries:
        assert move == "confirm" or asked["final"], "saved without being confirmed"
        moves = list(entries[0].moves)
    else:
        assert _draft(after).presses == after.match.players[request.asker].draft, "not legal"
        moves = list(_draft(after).all_moves)
    if move:
        wanted = drafted + ([] if move == "confirm" else move.split(THEN))
        assert moves[: len(wanted)] == wanted, moves


def _check_words(answer, seat, entries):
    secrets = [_SEED, *(f"note-of-seat-{other}" for other in range(3) if other != seat)]
    events = (event for entry in entries for event in entry.events)
    hidden = [event for event in events if event.secret and seat not in event.knowers]
    for language in INSTALLED.values():
        with speaking(language):
            secrets += [str(event.words(NAMES, event.knowers[0])) for event in hidden]
    shown = [each for each in secrets if each in answer or each.encode() in answer.body]
    assert not shown, shown
