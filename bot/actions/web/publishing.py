"""A match's link for spectators, which any of its players can publish or withdraw."""

import secrets
from functools import partial

from bot.actions import access
from bot.matches.manager import Manager
from bot.model.actors import Member, Visitor
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.storage import publications
from rules.text import tr


def new_key() -> str:
    return secrets.token_urlsafe(16)


PRIVATE_MATCH = tr("This match is private, so it can have no link for spectators.")


async def visitor_with(manager: Manager, key: str) -> Visitor | None:
    return await publications.find(manager.reader, key)


async def link(manager: Manager, member: Member, match_id: str) -> str | None:
    (await access.look(manager, member, match_id)).seat_of(member.id)
    key = await publications.key_of(manager.reader, match_id)
    return key and f"{manager.web_url}/watch/{key}/{match_id}"


async def publish(manager: Manager, member: Member, match_id: str) -> None:
    """The table is told, since the link shows their names."""
    async with access.at(manager, member, match_id) as table:
        table.seat_of(member.id)
        if table.match.private:
            raise Refusal(PRIVATE_MATCH)
        if await publications.key_of(manager.reader, match_id) is None:
            visitor = Visitor(new_key(), match_id=match_id)
            table.writes.append(partial(publications.add, visitor=visitor))
            table.log_and_say(
                tr(
                    "{player} publishes a link for spectators. It shows the names and the board, "
                    "but no hand. Any player can withdraw it under Share on the web table.",
                    player=person(member.id),
                )
            )


async def withdraw(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        table.seat_of(member.id)
        if key := await publications.key_of(manager.reader, match_id):
            table.writes.append(partial(publications.remove, key=key))
            table.log_and_say(
                tr("{player} withdraws the link for spectators.", player=person(member.id))
            )
