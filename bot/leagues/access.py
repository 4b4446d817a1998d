"""Which league, table or entrant a member means, and who may run a league."""

from collections.abc import Callable, Iterable
from itertools import count

from bot.actions import access
from bot.leagues.records import League, Phase, Spot
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.storage import leagues
from rules.text import tr

_WHY_NOT = {
    Phase.ENTRY: tr("That league has not started yet."),
    Phase.RUNNING: tr("That league has already started."),
    Phase.FINISHED: tr("That season is over."),
    Phase.CALLED_OFF: tr("That league was cancelled."),
}
NO_LEAGUE = tr("This server has no league yet. A moderator can start one from /home.")


def may_see_league(member: Member, league: League, config: Config) -> bool:
    """A league posts its tables and results in its channel, so that channel's rule holds."""
    if member.server_id != league.server_id:
        return False
    if member.id in league.everyone or member.channel_id == league.channel_id:
        return True
    views = member.can_view(league.channel_id)
    if views is None and not league.private:
        views = member.can_view(league.parent_id)
    return bool(views) or member.moderates(config)


async def visible(manager: Manager, member: Member, found: Iterable[League | None]) -> list[League]:
    config = await access.config_for(manager, member)
    return [league for league in found if league and may_see_league(member, league, config)]


async def open_ones(manager: Manager, member: Member) -> list[League]:
    found = await leagues.open_on_server(manager.reader, member.server_id or 0)
    return await visible(manager, member, found)


async def ended_ones(manager: Manager, member: Member, most: int) -> list[League]:
    """The latest first."""
    found: list[League] = []
    for skip in count(0, most):
        batch = await leagues.ended_on_server(manager.reader, member.server_id or 0, most, skip)
        found += await visible(manager, member, batch)
        if len(found) >= most or not batch:
            break
    return found[:most]


async def find(manager: Manager, member: Member, name: str | None, *likely: Phase) -> League:
    """By its name or id, or else the one that is plainly meant, in a `likely` phase if any is."""
    current = await open_ones(manager, member)
    if name:
        return await _named(manager, member, name, current)
    here = await access.in_channel(manager, member)
    played = await leagues.load(manager.reader, here.league) if here and here.league else None
    if played and played.phase in (likely or Phase) and await visible(manager, member, [played]):
        return played
    found = current
    if not current or (Phase.FINISHED in likely and all(e.phase not in likely for e in current)):
        found = await ended_ones(manager, member, 1) or current
    hints: list[Callable[[League], bool]] = [
        lambda league: league.phase in likely,
        lambda league: league.channel_id == member.channel_id,
    ]
    for hint in hints:
        found = list(filter(hint, found)) or found
    if not found:
        raise Refusal(NO_LEAGUE)
    if len(found) > 1:
        raise Refusal(tr("Several leagues are open. Say which you mean with `name`."))
    return found[0]


async def server_of(manager: Manager, league_id: str) -> int | None:
    """Where to look someone up who asks about a league from a DM."""
    league = await leagues.load(manager.reader, league_id)
    return league.server_id if league else None


async def in_charge(manager: Manager, member: Member, name: str | None, *likely: Phase) -> League:
    await access.moderators_only(manager, member)
    return await find(manager, member, name, *likely)


def require(league: League, *allowed: Phase) -> None:
    if league.phase not in allowed:
        raise Refusal(_WHY_NOT[league.phase])


async def spot(
    manager: Manager, member: Member, league: League, round_: int | None, table: int | None
) -> Spot:
    """By default, the table and round of the member's thread, or else the round being played."""
    match = await access.in_channel(manager, member)
    if here := match and league.spot_of(match.id):
        round_ = here.round if round_ is None else round_
        table = here.table if table is None and round_ == here.round else table
    if round_ is None:
        round_ = min(league.reported + 1, league.begun)
    if not 1 <= round_ <= league.begun:
        raise Refusal(tr("Choose a round from 1 to {last}.", last=league.begun))
    tables = len(league.rounds[round_ - 1].tables)
    if table is None and tables > 1:
        raise Refusal(tr("Say which table with `table`, or use this in that table's thread."))
    if table is not None and not 1 <= table <= tables:
        raise Refusal(tr("Choose a table from 1 to {last}.", last=tables))
    return Spot(round_, table or 1)


def entrant_named(league: League, text: str, among: Iterable[int]) -> int:
    """By their name, account or mention, or by `#` and their place on the entry sheet."""
    wanted = text.strip().casefold()

    def names(entrant: int) -> list[str]:
        who = league.entrants[entrant].person
        known = [who.name, who.account, f"@{who.account}", person(who.id)] if who else ["someone"]
        return [name.casefold() for name in known]

    among = list(among)
    found = [e for e in among if wanted == f"#{e + 1}"] or [e for e in among if wanted in names(e)]
    if len(found) > 1:
        raise Refusal(tr("Several players have that name. Mention the one that you mean."), text)
    if not found:
        raise Refusal(
            tr("Nobody there has that name. Copy it from the standings, or mention them."), text
        )
    return found[0]


async def _named(manager: Manager, member: Member, name: str, current: list[League]) -> League:
    db, server_id = manager.reader, member.server_id or 0
    if by_id := await visible(manager, member, [await leagues.load(db, name)]):
        return by_id[0]
    wanted = " ".join(name.split())
    found = (
        [league for league in current if league.name.casefold() == wanted.casefold()]
        or await visible(manager, member, await leagues.ended_by_name(db, server_id, wanted))
        or [league for league in current if wanted.casefold() in league.name.casefold()]
    )
    if len(found) != 1:
        raise Refusal(tr("I can't tell which league that is. Pick one from the list."), name)
    return found[0]
