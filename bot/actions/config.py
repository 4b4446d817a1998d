"""A server's moderators and defaults."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.actions import access
from bot.actions.moderation import record_act
from bot.matches import option_text
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Overdue
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.saving import Report
from bot.model.servers import Config
from bot.storage import servers
from bot.times import lengths
from rules.game import clone
from rules.text import tr

logger = logging.getLogger(__name__)


class Hall(NamedTuple):
    id: int | None  # None for no hall
    is_forum: bool = False


@dataclass(frozen=True, kw_only=True)
class Changes:
    """As typed. None leaves a setting alone."""

    role_id: int | None = None  # 0 for no role
    hall: Hall | None = None
    anyone_starts: bool | None = None
    practice: bool | None = None
    first_reminder: str | None = None
    turn_limit: str | None = None
    overdue: str | None = None
    tidy: bool | None = None
    language: str | None = None  # empty to follow Discord


# For each setting that is simply one field of a `Config`: how it is read.
_READERS: dict[str, Callable[[Any], object]] = {
    "anyone_starts": bool,
    "practice": bool,
    "first_reminder": lengths.duration,
    "turn_limit": option_text.turn_limit,
    "overdue": Overdue,
    "tidy": bool,
    "language": str,
}


async def of_server(manager: Manager, server_id: int) -> Config:
    return await servers.config(manager.reader, server_id)


async def note_standing_post(
    manager: Manager, server_id: int, channel_id: int, post_id: int | None
) -> None:
    async with servers.editing(manager.database, server_id) as config:
        config.standing_post_id = post_id
        config.news_id = channel_id if config.hall_is_forum else None


async def change(
    manager: Manager, member: Member, changes: Changes
) -> tuple[Config, Report, Config]:
    """Also returns the settings as they were before."""
    report = Report()
    async with servers.editing(manager.database, member.server_id or 0) as config:
        access.require_moderator(member, config)
        before = clone(config)
        if changes.role_id is not None:
            with report.saving("role"):
                _require_manager(member)
                config.role_id = changes.role_id or None
        if (hall := changes.hall) is not None:
            with report.saving("hall"):
                if hall.id != config.hall_id:
                    config.news_id = config.standing_post_id = None
                config.hall_id, config.hall_is_forum = hall
        for field, read in _READERS.items():
            if (given := getattr(changes, field)) is not None:
                with report.saving(field):
                    setattr(config, field, read(given))
    if config != before:
        text = tr("{moderator} changes the server's settings.", moderator=person(member.id))
        async with manager.database.transaction() as db:
            await record_act(db, member, manager.clock.now(), text, routine=True)
        logger.info("User %s set server %s to %s", member.id, member.server_id, config)
    return config, report, before


def _require_manager(member: Member) -> None:
    if not member.manages_server:
        raise Refusal(tr("Only a member with Manage Server can change who the moderators are."))
