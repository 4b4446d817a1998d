"""What is stored about a person: a copy of it, and forgetting it."""

import logging
from functools import partial

import msgspec

from bot.actions.seats import vacate
from bot.leagues import people as in_leagues
from bot.matches import seats, trouble
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.placeholders import SOMEONE, person
from bot.model.refusals import StorageFault
from bot.model.seats import Forgotten, Person, Player
from bot.storage import (
    erasures,
    facts,
    log,
    matches,
    mentions,
    moderation,
    outbox,
    profiles,
    ratings,
    results,
    sessions,
    subscriptions,
    unfinished,
)
from bot.storage.erasures import Erasure
from rules.text import english

logger = logging.getLogger(__name__)


async def copy_for(manager: Manager, member: Member) -> bytes:
    db, user_id = manager.reader, member.id
    held = {
        "user_id": user_id,
        "settings": msgspec.structs.asdict(await profiles.load(db, user_id)),
        "ratings": await ratings.of_user(db, user_id),
        "results": await results.of_user(db, user_id),
        "games_followed": await subscriptions.of_user(db, user_id),
        "unfinished_commands": await unfinished.of_user(db, user_id),
        "web_sign_ins": await sessions.of_user(db, user_id),
        "leagues": await in_leagues.copy_for(db, user_id),
        "barred_until_by_server": await moderation.bars_of(db, user_id),
        "moderators_records": [
            {
                "at": act.at,
                "by_you": act.moderator_id == user_id,
                "text": english(act.text),
                "reason": act.reason,
            }
            for act in (await moderation.naming(db, user_id)).values()
        ],
        "matches": [
            {
                "id": match.id,
                "game": match.game,
                "server_id": match.server_id,
                "channel_id": match.channel_id,
                "status": match.status,
                "your_name": match.everyone[user_id].name,
                "started_by_you": match.host_id == user_id,
                "moderated_by_you": any(each.id == user_id for each in match.moderators),
                "invited": match.is_invited(user_id),
                "open_proposal": match.proposal if user_id in match.people else None,
                "seat": next((p for p in match.players if p.user_id == user_id), None),
                "former_seat": seats.last_seat_left(match, user_id),
            }
            for match in await matches.naming(db, user_id)
        ],
    }
    return msgspec.json.format(msgspec.json.encode(held))


async def forget(manager: Manager, member: Member) -> None:
    """Give up their seats and take their name out of every match. The moves stay, for the rest."""
    at = max(manager.clock.now(), await _erased_until(manager))
    erasure = Erasure(int(at) + 1, member.id)
    await _erase(manager, erasure)
    try:
        erasures.note(manager.database.path, erasure)
    except StorageFault as fault:
        logger.warning("A restore would bring back a member who was forgotten. %s", fault)


async def forget_again(manager: Manager) -> None:
    """At a start: whoever asked after this database was last in use, which means a restore."""
    since = max(manager.uptime.heartbeat, await _erased_until(manager))
    for erasure in erasures.listed(manager.database.path):
        if erasure.at > since:
            await _erase(manager, erasure)


async def _erased_until(manager: Manager) -> float:
    return await facts.load(manager.reader, "erasure", 0.0)


async def _erase(manager: Manager, erasure: Erasure) -> None:
    user_id = erasure.user_id
    await in_leagues.forget(manager, user_id)  # first, so that no new table seats them
    for match in await matches.naming(manager.reader, user_id):
        async with manager.at(match.id) as table:
            if table.match.open and user_id in table.match.people:
                await vacate(manager, table, user_id)
        async with manager.at(match.id) as table:  # once all that names them has been logged
            _anonymise(table, user_id)
    for match_id in await mentions.matches_with(manager.reader, user_id):
        async with manager.lock(match_id), manager.database.transaction() as db:
            await mentions.erase_in_match(db, match_id, user_id)
    async with manager.database.transaction() as db:
        await mentions.erase_elsewhere(db, user_id)
        await profiles.forget(db, user_id)
        await ratings.forget(db, user_id)
        await results.forget(db, user_id)
        await moderation.forget(db, user_id)
        await subscriptions.forget(db, user_id)
        await unfinished.forget(db, user_id)
        await sessions.forget(db, user_id)
        await outbox.empty(db, outbox.user_lane(user_id))
        await outbox.forget(db, user_id)
        await facts.save(db, "erasure", max(erasure.at, await _erased_until(manager)))
    await manager.database.scrub()


def _anonymise(table: Table, user_id: int) -> None:
    match = table.match
    if (seat := match.seat_of(user_id)) is not None:
        match.players[seat] = Player(holder=Forgotten())
    if match.host_id == user_id:
        match.host = None
    if match.server_id is None:
        match.channel_id = 0  # it was their DM
    match.uninvite(user_id)
    match.moderators = [each for each in match.moderators if each.id != user_id]
    for former in match.formers:
        if isinstance(former.holder, Person) and former.holder.id == user_id:
            former.holder = seats.forgotten(match, user_id) if match.open else Forgotten()
    reword = partial(log.reword, match_id=match.id, old=person(user_id), new=SOMEONE)
    table.writes.append(reword)
    table.writes.append(partial(outbox.forget, user_id=user_id))
    if match.retrying:
        trouble.repost(table)  # in case the post that was being tried was for them
