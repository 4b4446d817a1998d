"""Exporting a match, whole or only its public record, and importing one."""

from typing import Any

import msgspec

from bot.actions import access, create
from bot.actions.moderation import note_moderator
from bot.matches import flow, history, seats
from bot.matches.manager import Manager
from bot.model import placeholders
from bot.model.actors import Member
from bot.model.log import Entry
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.storage import exports, log, matches, results, servers
from bot.storage.database import Connection
from bot.times.clock import DAY
from rules import GAMES
from rules.chance import fingerprint
from rules.game import clone
from rules.language import ENGLISH, speaking
from rules.text import tr

PUBLIC_FORMAT = 1
LARGEST = 32 * 2**20  # bytes; a long match is about 2 MB


async def export(db: Connection, match: Match) -> bytes:
    """Everything, secrets included."""
    positions = []
    for entry in await log.entries(db, match.id, 0, match.position):
        state = await history.state_at(db, match, entry.number)
        positions.append((entry, GAMES[match.game].dump(state) if state else b""))
    return exports.write(match, positions)


async def download(manager: Manager, member: Member, match_id: str | None) -> tuple[Match, bytes]:
    """The public record while a match is open; afterwards all of it but the players' notes."""
    table = await access.look(manager, member, match_id) if match_id else None
    if table is None or table.match.open or not seats.played_in(table.match, member.id):
        async with access.in_charge(manager, member, match_id) as table:
            if table.match.status in UNDER_WAY:
                name = note_moderator(table, member)
                table.announce(tr("{moderator} exports the public record.", moderator=name))
                table.wants_post = False  # it changes nothing, so the next turn's post can tell it
    match = clone(table.match)
    for player in match.players:
        player.notes = ""
    record = await (_public_record if match.open else export)(manager.reader, match)
    return redacted(match, member), record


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
            {"number": e.number, "at": e.at, "time": exports.iso(e.at), "events": _told(match, e)}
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

    with speaking(ENGLISH):  # as the file's keys are, whoever asks for it
        return [placeholders.fill(event.text, name) for event in entry.events]


async def restore(
    manager: Manager, text: str, server_id: int | None = None, channel_id: int | None = None
) -> Match:
    """Add an exported match, whole or not at all, and post its board."""
    archive = exports.read(text)
    match = archive.match
    if await matches.load(manager.reader, match.id):
        raise Refusal(tr("Match {match} is already in this database.", match=match.id))
    match.server_id, match.channel_id = server_id or match.server_id, channel_id or match.channel_id
    # A timer is kept in one database's running time, so the present turn starts again.
    match.wait, match.lobby_timer, match.trouble = None, None, None
    match.post_id = match.live_post = match.lobby_id = match.previous_id = match.rematch_of = None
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
        table.entries = [(position.entry, position.saved) for position in archive.log]
        table.writes.append(
            lambda db: servers.put_off_purge(db, match.server_id or 0, table.uptime)
        )
        if match.status in UNDER_WAY:
            table.saved = table.entries[-1][1]
            match.damaged = not table.saved
            table.announce(tr("The match was restored from an export."))
            if not match.damaged:
                flow.advance(table)
        elif match.status is Status.LOBBY:
            table.show_lobby()
        else:
            table.writes.append(lambda db: results.set_recorded(db, match.id, False))
    return match
