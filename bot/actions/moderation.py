"""The record of what a server's moderators have done, and their reasons."""

from typing import NamedTuple

from bot.actions import access
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.moderation import LONGEST_REASON, Act
from bot.model.refusals import Refusal
from bot.storage import moderation
from rules.text import tr

_A_PAGE = 5  # so that the longest reasons fit one message


class RecordPage(NamedTuple):
    acts: dict[int, Act]  # by id, the latest first
    number: int
    more: bool


async def read(manager: Manager, member: Member, page: int) -> RecordPage:
    access.require_moderator(member, await access.config_for(manager, member))
    page, server_id = max(0, page), member.server_id or 0
    acts = await moderation.latest(manager.reader, server_id, _A_PAGE + 1, page * _A_PAGE)
    return RecordPage(dict(list(acts.items())[:_A_PAGE]), page, len(acts) > _A_PAGE)


async def add_reason(manager: Manager, member: Member, act_id: int, reason: str) -> Act:
    """Once, and only by whoever did it, so that the record can be trusted."""
    access.require_moderator(member, await access.config_for(manager, member))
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
