"""What the home screen shows a member, and what Moderate shows a moderator."""

from typing import NamedTuple

from bot.actions import access, profiles, watch
from bot.matches import seats
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.profiles import absence_left
from bot.model.secrecy import is_public_to, may_see, redacted
from bot.storage import matches


class Home(NamedTuple):
    turns: list[Match]
    votes: list[Match]
    invitations: list[Match]
    here: Match | None  # the open match in this channel
    free_tables: int
    away_until: float | None
    stuck: int | None  # how many matches need a moderator. None for anyone else


async def look(manager: Manager, member: Member) -> Home:
    config = await access.config_for(manager, member)
    theirs = await watch.own_matches(manager, member)
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    visible = [redacted(each, member) for each in found if may_see(member, each, config)]
    invitations = [each for each in visible if each.is_invited(member.id)]
    public = (each for each in visible if is_public_to(member, each) and each not in invitations)
    away_until = (await profiles.load(manager, member)).away_until
    return Home(
        turns=[each for each in theirs if each.awaited_id == member.id],
        votes=[each for each in theirs if each.proposal and member.id in each.proposal.undecided],
        invitations=invitations,
        here=next((each for each in visible if each.channel_id == member.channel_id), None),
        free_tables=sum(seats.has_room_for(each, member.id) for each in public),
        away_until=away_until if absence_left(away_until, manager.clock.now()) else None,
        stuck=sum(each.stuck for each in found) if member.moderates(config) else None,
    )


async def to_moderate(manager: Manager, member: Member, match_id: str) -> Match:
    async with access.in_charge(manager, member, match_id) as table:
        return redacted(table.match, member)
