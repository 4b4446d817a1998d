"""Posting in a server's hall. A post that it will not take is dropped, and holds up no match.

The hall hears only of matches that all its readers could view.
"""

import logging
from functools import partial

from bot.jobs.delivery.errand import Errand
from bot.jobs.sender import Undeliverable
from bot.matches.table import Table
from bot.model import placeholders, secrecy
from bot.model.match import Trouble
from bot.model.messages import HallPost
from bot.storage import servers

logger = logging.getLogger(__name__)

_HELD_UP = "A match is stuck. **Moderate**, in /home, shows which one, and why."


async def deliver(errand: Errand, post: HallPost) -> None:
    seen = await errand.manager.look(post.match_id)
    if post.stands(seen.match):
        if post.for_moderators and seen.moderators_wake_at > seen.now:
            await errand.hold(seen.moderators_wake_at)
            return
        try:
            await _post(errand, seen, post)
        except Undeliverable as refusal:
            if refusal.cause is Trouble.CHANNEL_GONE and seen.config.news_id:
                await _keep_news_id(errand, post.server_id, None)
                return  # so that it is tried again, in a new forum post
            logger.warning("Server %s has no hall that takes a post: %s", post.server_id, refusal)
    await errand.strike_off()


async def _post(errand: Errand, table: Table, post: HallPost) -> None:
    config, channel_id = table.config, table.config.hall_id
    if not errand.sender.hall_may_view(post.server_id, channel_id, secrecy.audience(table.match)):
        if not post.for_moderators:
            return
        post = _naming_nothing(post)
    if config.hall_id and config.hall_is_forum:
        channel_id = config.news_id or await errand.sender.open_news(post.server_id, config.hall_id)
        if channel_id != config.news_id:
            await _keep_news_id(errand, post.server_id, channel_id)
    wakes = post.role_id or (post.user_id and not table.profile(post.user_id).resting(table.now))
    await errand.once(partial(errand.sender.to_hall, table, post, channel_id), silent=not wakes)


def _naming_nothing(post: HallPost) -> HallPost:
    """Not even the host, who is otherwise pinged where there is no role to ping."""
    text = f"{placeholders.role(post.role_id)} {_HELD_UP}" if post.role_id else _HELD_UP
    return HallPost(post.server_id, post.match_id, text, role_id=post.role_id)


async def _keep_news_id(errand: Errand, server_id: int, news_id: int | None) -> None:
    async with servers.editing(errand.manager.database, server_id) as config:
        config.news_id = news_id
