"""Taking down the hall's call for a substitute, once the seat is taken or the match is over."""

from contextlib import suppress

from bot.jobs.sender import Sender
from bot.matches.manager import Manager
from bot.model.refusals import StorageFault
from bot.notices.messages import Invitation, Notice, Offer
from bot.storage import matches, seat_posts
from bot.times.clock import MINUTE

PERIOD = MINUTE


async def note(manager: Manager, notice: Notice, channel_id: int, message_id: int) -> None:
    """For any notice that has gone to the hall."""
    if notice.offer and notice.offer.kind is Invitation.SEAT:
        post = seat_posts.SeatPost(notice.match_id, notice.offer.number, channel_id, message_id)
        with suppress(StorageFault):  # it is better left up than sent twice
            async with manager.database.transaction() as db:
                await seat_posts.add(db, post)


async def take_down_outdated(manager: Manager, sender: Sender) -> None:
    for post in await seat_posts.load_all(manager.reader):
        match = await matches.load(manager.reader, post.match_id)
        if match is None or not Offer(Invitation.SEAT, post.seat).stands(match):
            await sender.take_down(post.channel_id, post.message_id)
            async with manager.database.transaction() as db:
                await seat_posts.remove(db, post)
