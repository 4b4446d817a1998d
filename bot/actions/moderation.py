"""The record of what a server's moderators have done, and their reasons."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, Unpack

import msgspec

from bot.actions import access
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Actor, Member
from bot.model.moderation import LONGEST_REASON, About, Act
from bot.model.placeholders import mention, person
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.storage import moderation
from bot.storage.database import Connection, as_json
from rules.contract import who
from rules.text import Wording, tr

_A_PAGE = 5  # so that the longest reasons fit one message


class RecordPage(NamedTuple):
    acts: dict[int, Act]  # by id, the latest first
    number: int
    more: bool


async def read(manager: Manager, member: Member, page: int) -> RecordPage:
    await access.moderators_only(manager, member)
    page, server_id = max(0, page), member.server_id or 0
    acts = await moderation.latest(manager.reader, server_id, _A_PAGE + 1, page * _A_PAGE)
    return RecordPage(dict(list(acts.items())[:_A_PAGE]), page, len(acts) > _A_PAGE)


async def add_reason(manager: Manager, member: Member, act_id: int, reason: str) -> Act:
    """Once, and only by whoever did it, so that the record can be trusted."""
    await access.moderators_only(manager, member)
    if not 0 < len(reason) <= LONGEST_REASON:
        raise Refusal(tr("A reason has 1 to {most} characters.", most=LONGEST_REASON))
    async with manager.database.transaction() as db:
        act = await moderation.load(db, member.server_id or 0, act_id)
        if act is None or act.moderator_id != member.id:
            raise Refusal(tr("You can only give a reason for what you did yourself."))
        if act.reason:
            raise Refusal(tr("That already has a reason, and a reason cannot be changed."))
        act.reason = reason
        await moderation.save(db, act_id, act)
    return act


def note_moderator(table: Table, actor: Actor) -> str:
    """Return a moderator's placeholder, which is empty for a vote or the clock.

    The log can then name them, and its next entry goes into the moderators' record too.
    """
    if not isinstance(actor, Member):
        return ""
    match = table.match
    match.moderators = [*(each for each in match.moderators if each.id != actor.id), actor.person]
    table.writes.append(partial(_record_entry, table, actor, len(table.entries)))
    return person(actor.id)


async def record_act(
    db: Connection,
    member: Member,
    now: float,
    text: Wording,
    people: Iterable[Person] = (),
    *,
    routine: bool = False,
    **about: Unpack[About],
) -> None:
    """Add to the moderators' record. Unless it is `routine`, they are then asked for a reason."""
    told = as_json(text)
    named = {each.id: each for each in people if person(each.id) in told}
    named[member.id] = member.person
    act = Act(at=now, moderator_id=member.id, text=text, people=list(named.values()), **about)
    act_id = await moderation.add(db, member.server_id or 0, act)
    if not routine:
        member.acts.append(act_id)


async def _record_entry(table: Table, member: Member, index: int, db: Connection) -> None:
    match, (entry, _) = table.match, table.entries[index]
    told = as_json(entry.events[0].text)
    for seat, holder in enumerate(match.holders(entry.number)):  # seats change hands
        told = told.replace(as_json(who(seat)), as_json(mention(holder)))
    text: Wording = msgspec.json.decode(told, type=Wording)
    await record_act(
        db,
        member,
        table.now,
        text,
        match.everyone.values(),
        subject=table.game.title,
        channel_id=match.channel_id,
        match_id=match.id if match.ruling else None,
    )
