"""What is stored about a person: a copy of it, and forgetting it."""

from functools import partial

import msgspec

from bot.matches import lobby, seats
from bot.matches.manager import Manager
from bot.matches.table import SOMEONE, Table, mention
from bot.storage import log, matches, outbox, profiles, ratings
from bot.storage.records import FORGOTTEN, Player, Status


async def copy_for(manager: Manager, user_id: int) -> bytes:
    db = manager.reader
    held = {
        "user_id": user_id,
        "settings": msgspec.structs.asdict(await profiles.load(db, user_id)),
        "ratings": await ratings.of_user(db, user_id),
        "matches": [
            {
                "id": match.id,
                "game": match.game,
                "server_id": match.server_id,
                "channel_id": match.channel_id,
                "status": match.status,
                "started_by_you": match.host_id == user_id,
                "moderated_by_you": user_id in match.moderators,
                "seat": next((p for p in match.players if p.user_id == user_id), None),
                "former_seat": next((f for f in match.formers if f.user_id == user_id), None),
            }
            for match in await matches.naming(db, user_id)
        ],
    }
    return msgspec.json.format(msgspec.json.encode(held))


async def forget(manager: Manager, user_id: int) -> None:
    """Give up their seats and take their name out of every match. The moves stay, for the rest."""
    for match in await matches.naming(manager.reader, user_id):
        async with manager.at(match.id) as table:
            if table.match.open and user_id in table.match.people:
                leave = lobby.leave if table.match.status is Status.LOBBY else seats.resign
                leave(table, user_id)
            _anonymise(table, user_id)
    async with manager.database.transaction() as db:
        await profiles.forget(db, user_id)
        await ratings.forget(db, user_id)
        await outbox.empty(db, outbox.user_lane(user_id))


def _anonymise(table: Table, user_id: int) -> None:
    match = table.match
    if (seat := match.seat_of(user_id)) is not None:
        match.players[seat] = Player(user_id=FORGOTTEN, name=SOMEONE)
    if match.host_id == user_id:
        match.host_id = FORGOTTEN
    if match.server_id is None:
        match.channel_id = FORGOTTEN  # their DM
    match.moderators = [moderator for moderator in match.moderators if moderator != user_id]
    for former in match.formers:
        if former.user_id == user_id:
            former.user_id, former.mark = FORGOTTEN, seats.mark(match, user_id)
    if not match.open:
        match.formers = [former for former in match.formers if former.user_id]
    table.writes.append(partial(log.reword, match_id=match.id, old=mention(user_id), new=SOMEONE))
