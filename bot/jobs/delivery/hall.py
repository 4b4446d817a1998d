"""Posting in a server's hall. A post that it will not take is dropped, and holds up no match.

The hall hears only of matches that all its readers could view.
"""

import logging
from functools import partial

from bot.jobs.delivery.channels import may_notify
from bot.jobs.delivery.outgoing import Outgoing
from bot.matches.table import Table
from bot.model import secrecy
from bot.model.match import Trouble
from bot.notices.failures import Undeliverable
from bot.notices.messages import Notice
from bot.storage import servers

logger = logging.getLogger(__name__)


async def deliver(outgoing: Outgoing, notice: Notice) -> None:
    seen = await outgoing.manager.look(notice.match_id)
    if notice.still_true(seen.match):
        if notice.for_moderators and await outgoing.is_held_for(seen.profile(seen.match.host_id)):
            return
        try:
            await _post(outgoing, seen, notice)
        except Undeliverable as refusal:
            if refusal.cause is Trouble.CHANNEL_GONE and seen.config.news_id:
                await _keep_news_id(outgoing, notice.server_id, None)
                return  # so that it is tried again, in a new forum post
            logger.warning("Server %s has no hall that takes a post: %s", notice.server_id, refusal)
    await outgoing.remove()


async def _post(outgoing: Outgoing, table: Table, notice: Notice) -> None:
    sender, config, channel_id = outgoing.sender, table.config, table.config.hall_id
    hidden = not sender.hall_may_view(notice.server_id, channel_id, secrecy.audience(table.match))
    if hidden and not notice.for_moderators:
        return
    if config.hall_id and config.hall_is_forum:
        channel_id = config.news_id or await sender.open_news(notice.server_id, config.hall_id)
        if channel_id != config.news_id:
            await _keep_news_id(outgoing, notice.server_id, channel_id)
    send = partial(sender.to_hall, table, None if hidden else notice, channel_id)
    await outgoing.once(send, silent=not may_notify(table, notice))


async def _keep_news_id(outgoing: Outgoing, server_id: int, news_id: int | None) -> None:
    async with servers.editing(outgoing.manager.database, server_id) as config:
        config.news_id = news_id
