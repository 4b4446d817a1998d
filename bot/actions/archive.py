"""A whole match as versioned JSON, and the public part of one."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from bot.actions import access, create
from bot.matches import flow, history, seats
from bot.matches.manager import Manager
from bot.model import placeholders
from bot.model.actors import Member
from bot.model.log import Entry, MadeBy
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.refusals import Refusal
from bot.model.seats import Forgotten
from bot.storage import format_1, log, matches, results, servers
from bot.storage.database import Connection
from bot.times.clock import DAY, MINUTE
from rules import GAMES
from rules.chance import fingerprint
from rules.contract import BadSetup, BadState, BaseState, named
from rules.game import AnyGame, clone

FORMAT = 2
PUBLIC_FORMAT = 1
LARGEST = 32 * 2**20  # bytes; a long match is about 2 MB

_DAMAGED = Raw(b"null")


class _Heading(Struct):
    longtable_export: int


class _Position(Struct):
    entry: Entry
    state: Raw


class _Archive(_Heading):
    match: Match
    log: list[_Position]


async def export(db: Connection, match: Match) -> bytes:
    """Everything, secrets included."""
    positions = []
    for entry in await log.entries(db, match.id, 0, match.position):
        state = await history.state_at(db, match, entry.number)
        positions.append(
            _Position(entry, Raw(GAMES[match.game].dump(state)) if state else _DAMAGED)
        )
    return msgspec.json.encode(_Archive(FORMAT, match, positions))


async def download(manager: Manager, member: Member, match_id: str | None) -> tuple[Match, bytes]:
    """The public record while a match is open; afterwards all of it but the players' notes."""
    table = await manager.look(match_id) if match_id else None
    if table is None or table.match.open or not _played_in(table.match, member):
        async with access.in_charge(manager, member, match_id) as table:
            if table.match.status in UNDER_WAY:
                access.announce(table, member, "exports the public record.")
                table.wants_post = False  # it changes nothing, so the next turn's post can tell it
    match = clone(table.match)
    for player in match.players:
        player.notes = ""
    return match, await (_public_record if match.open else export)(manager.reader, match)


def _played_in(match: Match, member: Member) -> bool:
    return member.id in match.people or seats.last_seat_left(match, member.id) is not None


async def _public_record(db: Connection, match: Match) -> bytes:
    names = [player.name for player in match.players]
    record: dict[str, Any] = {
        "longtable_public_record": PUBLIC_FORMAT,
        "game": match.game,
        "options": match.options,
        "status": match.status,
        "players": names,
        "seed_hash": fingerprint(match.seed),
        "log": [
            {"number": e.number, "at": e.at, "events": _told(match, e)}
            for e in await log.entries(db, match.id, 0, match.position)
        ],
    }
    return msgspec.json.format(msgspec.json.encode(record))


def _told(match: Match, entry: Entry) -> list[str]:
    holders = match.holders(entry.number)

    def name(kind: str, number: int) -> str:
        named = holders[number] if kind == "seat" else match.everyone.get(number)
        if kind not in ("seat", "person") or named is None:
            return str(number)
        return named.name or str(number)

    return [placeholders.fill(event.text, name) for event in entry.events]


async def restore(
    manager: Manager, text: str, server_id: int | None = None, channel_id: int | None = None
) -> Match:
    """Add an exported match, whole or not at all, and post its board."""
    archive = _read(text)
    match = archive.match
    if await matches.load(manager.reader, match.id):
        raise Refusal(f"Match {match.id} is already in this database.")
    match.server_id, match.channel_id = server_id or match.server_id, channel_id or match.channel_id
    # A timer is kept in one database's running time, so the present turn starts afresh.
    match.wait, match.lobby_timer, match.trouble = None, None, None
    match.post_id = match.lobby_id = match.previous_id = match.rematch_of = None
    match.proposal, match.nudged_at = None, None
    if match.resumes_at is not None:
        match.resumes_at = manager.uptime.now() + DAY
    for player in match.players:
        player.proposed = {}
    if channel_id:
        match.parent_id, match.in_forum = None, False
    match.league = None  # no file can give a league a result
    await create.require_room(manager.reader, match.server_id)
    async with manager.creating(match) as table:
        table.entries = [(position.entry, _saved(position)) for position in archive.log]
        table.writes.append(
            lambda db: servers.put_off_purge(db, match.server_id or 0, table.uptime)
        )
        if match.status in UNDER_WAY:
            table.saved = table.entries[-1][1]
            match.damaged = not table.saved
            table.announce("The match was restored from an export.")
            if not match.damaged:
                flow.carry_on(table)
        elif match.status is Status.LOBBY:
            table.show_lobby()
        else:
            table.writes.append(lambda db: results.set_recorded(db, match.id, False))
    return match


def _read(text: str) -> _Archive:
    if '"longtable_public_record"' in text[:200]:
        raise Refusal(
            "That is only a match's public record. Import a file from `longtable export`."
        )
    try:
        written = msgspec.json.decode(text, type=_Heading).longtable_export
        if not 1 <= written <= FORMAT:
            raise Refusal(f"That export has format {written}. Upgrade Longtable to read it.")
        archive = msgspec.json.decode(_upgraded(text) if written == 1 else text, type=_Archive)
        _check(archive)
    except (msgspec.DecodeError, RecursionError, UnicodeError, BadSetup, BadState) as error:
        raise Refusal(f"That is not a whole Longtable export: {error}") from None
    return archive


def _upgraded(text: str) -> bytes:
    old = msgspec.json.decode(text)
    try:
        entries = [position["entry"] for position in old["log"]]
        old["match"] = format_1.match(old["match"], entries)
        for entry in entries:
            format_1.entry(entry)
    except format_1.MALFORMED as error:
        raise BadState(f"part of it is missing or misshapen ({error!r}).") from None
    return msgspec.json.encode(old)


def _check(archive: _Archive) -> None:
    match, entries = archive.match, [position.entry for position in archive.log]
    if (game := GAMES.get(match.game)) is None:
        raise BadState("this release does not have its game.")
    game.settle(match.options)
    seats = range(len(match.players))
    if len(seats) > game.player_counts[-1] or len(set(match.people)) < len(match.people):
        raise BadState("its players make no table.")
    if any(former.seat not in seats for former in match.formers):
        raise BadState("someone has left a seat that does not exist.")
    _check_players(match)
    unplayed = match.status in (Status.LOBBY, Status.ABANDONED) and match.posted < 0
    if unplayed and not entries and not match.dealt:
        return
    if not match.dealt or not entries or not entries[0].scores:
        raise BadState("its log does not begin with the deal and its scores.")
    if match.status is Status.LOBBY or [e.number for e in entries] != [*range(len(entries))]:
        raise BadState("its log has entries missing or out of order.")
    if not -1 <= match.posted <= match.position == len(entries) - 1:
        raise BadState("its log stops short.")
    if match.open and match.active not in seats:
        raise BadState("nobody is to move.")
    if match.rewinds != [(e.number - 1, e.back_to) for e in entries if e.back_to is not None]:
        raise BadState("its rewinds are not those in its log.")
    for position in archive.log:
        _check_entry(position.entry, len(seats))
        state = game.load(_saved(position)) if _saved(position) else None
        if state and state.seats != seats:
            raise BadState(f"entry {position.entry.number} is for another number of players.")
    if state:
        _check_playable(game, state, match)


def _check_players(match: Match) -> None:
    if match.status in UNDER_WAY and not match.people:
        raise BadState("no person has a seat.")
    times = [match.bank.start, match.bank.gain] if match.bank else [match.turn_limit]
    if any(time is not None and not MINUTE <= time <= 100 * DAY for time in times):
        raise BadState("its time limit is not one that could be set.")
    if match.size is not None and match.size not in GAMES[match.game].player_counts:
        raise BadState("its table has no such size.")
    if result := match.result:
        seated = sorted(seat for side in result.sides for seat in side)
        whole = seated == [*range(len(match.players))] and len(result.scores) == len(seated)
        if not whole or not all(result.sides) or not set(result.winners) <= set(seated):
            raise BadState("its result does not fit its seats.")
        _check_seats_named(result.remark, len(seated), "its result")
    for player in match.players:
        if match.open and isinstance(player.holder, Forgotten):
            raise BadState("nobody holds one of its seats.")
        if not 0 <= (player.time_in_hand or 0) <= 200 * DAY or (player.offered and player.user_id):
            raise BadState("a seat makes no sense.")
        if player.seen > match.position:
            raise BadState("a player has seen more than its log holds.")
        private = msgspec.json.encode([player.draft, player.orders, player.dropped]).decode()
        _check_seats_named(private, len(match.players), "a draft or an order")


def _check_seats_named(text: str, players: int, where: str) -> None:
    try:
        named(text, [""] * players)
    except IndexError:
        raise BadState(f"{where} names a seat that does not exist.") from None


def _check_entry(entry: Entry, players: int) -> None:
    told = "".join(event.text + event.secret for event in entry.events)
    _check_seats_named(told, players, f"entry {entry.number}")
    if entry.by is not MadeBy.TABLE and not entry.scores:
        raise BadState(f"entry {entry.number} has no scores.")
    rewinds_forward = entry.back_to is not None and entry.back_to >= entry.number
    seated = entry.seat is None or entry.seat in range(players)
    if rewinds_forward or not seated or len(entry.scores) not in (0, players):
        raise BadState(f"entry {entry.number} does not fit the match.")


def _check_playable(game: AnyGame, state: BaseState, match: Match) -> None:
    try:
        for seat in (None, *state.seats):
            game.view(state, seat)
        if match.status is Status.FINISHED:
            game.outcome(state)
        playable = not match.open or (state.active == match.active and game.choices(state))
    except Exception as error:
        raise BadState(f"its last position makes no sense ({error!r}).") from error
    if not playable:
        raise BadState("its last position cannot be played on.")


def _saved(position: _Position) -> bytes:
    return b"" if position.state == _DAMAGED else bytes(position.state)
