"""A league's link for spectators, which a moderator can publish or withdraw."""

from bot.actions.web.publishing import new_key
from bot.leagues import access, watch
from bot.leagues.change import changing, load
from bot.leagues.records import League, Phase
from bot.leagues.watch import Ranking
from bot.matches.manager import Manager
from bot.model.actors import Member, Visitor
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.storage import publications
from rules.text import tr


async def link(manager: Manager, league: League) -> str | None:
    """For someone who may see the league."""
    key = await publications.key_of(manager.reader, league.id)
    return f"{manager.web_url}/watch/{key}" if key and manager.web_url else None


async def publish(manager: Manager, member: Member, league_id: str) -> None:
    """Its players are told, since the link shows their names."""
    league = await access.in_charge(manager, member, league_id)
    if not league.begun:
        access.require(league, Phase.RUNNING)
    if not manager.web_url:
        raise Refusal(tr("The web table is off. Whoever runs this bot can turn it on."))
    async with changing(manager, league.id) as change:
        if await publications.key_of(change.db, league.id) is None:
            await publications.add(change.db, Visitor(new_key(), league_id=league.id))
            news = tr(
                "{moderator} publishes a link for spectators. It shows the names, the standings "
                "and each table's board, but no hand.",
                moderator=person(member.id),
            )
            change.announce(news, member)


async def withdraw(manager: Manager, member: Member, league_id: str) -> None:
    league = await access.in_charge(manager, member, league_id)
    async with changing(manager, league.id) as change:
        if key := await publications.key_of(change.db, league.id):
            await publications.remove(change.db, key)
            news = tr("{player} withdraws the link for spectators.", player=person(member.id))
            change.announce(news, member)
    manager.changes.tell(key or "")


async def ranking_for(manager: Manager, visitor: Visitor) -> Ranking:
    return await watch.ranking(await load(manager.reader, visitor.league_id or ""))
