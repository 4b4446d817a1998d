"""Looking over a league's matches, to apply its decisions to them and to report slow ones."""

from bot.leagues import results
from bot.leagues.applying import apply_to_match
from bot.leagues.change import Change, changing
from bot.leagues.records import League, Phase, Problem, Spot
from bot.matches.manager import Manager
from bot.model.match import Match
from bot.model.placeholders import channel
from bot.notices import policy
from bot.notices.league_posts import LeagueNews
from bot.notices.messages import Urgency
from bot.storage import log, matches, profiles
from bot.times.clock import HOUR
from bot.times.lengths import spoken
from rules.text import Text, layout, lines, tr

PERIOD = 6 * HOUR
_MOST_SLOW = 10  # in one post


async def review(manager: Manager, league: League) -> None:
    """The caller holds the league's lock."""
    seen: dict[Spot, Match | None] = {}
    for spot, table in league.tables():
        if (table.in_play or table.unapplied) and table.match_id:
            if await matches.load(manager.reader, table.match_id):
                async with manager.isolated(table.match_id):
                    await apply_to_match(manager, league, spot, table.match_id)
            seen[spot] = await matches.load(manager.reader, table.match_id)

    async with changing(manager, league.id) as change:
        league = change.league
        for spot, match in seen.items():
            table = league.table(spot)
            if match is None:
                table.in_play, table.unapplied = not table.decided, False
            elif not match.open:
                results.enter(change, spot, match)
            else:
                table.channel_id = match.channel_id
                if (position := await log.last_move(change.db, match.id)) != table.position:
                    table.position, table.moved_at = position, change.uptime
        league.lost = [s for s, match in seen.items() if not match and league.table(s).in_play]
        if league.lost:
            change.report(Problem.MATCH_LOST)
        else:
            change.resolve(Problem.MATCH_LOST)
        league.review_at = None
        if league.phase is Phase.RUNNING:
            organiser = await profiles.load(change.db, league.organiser_id or 0)
            asleep_for = policy.heard_at(organiser, change.now, Urgency.DUTY) - change.now
            league.review_at = change.uptime + min(asleep_for or PERIOD, PERIOD)
            if not asleep_for:  # a report kept for the morning might not be true by then
                _report_slow_tables(change)


def _report_slow_tables(change: Change) -> None:
    league = change.league
    slow: dict[Spot, Text] = {}
    long_ago, period = change.uptime - league.terms.slow_after, spoken(league.terms.slow_after)
    for spot, table in league.tables():
        lately = table.reported_at is not None and table.reported_at > long_ago
        if table.decided or not table.in_play or lately or len(slow) == _MOST_SLOW:
            continue
        since = league.rounds[spot.round - 1].nearly_over_at
        if table.moved_at <= long_ago:
            slow[spot] = tr("Nobody has moved for {length}.", length=period)
        elif since is not None and since <= long_ago and spot.round == league.begun:
            slow[spot] = tr("Its round has waited for it for {length}.", length=period)
    report = [tr("These tables are slow. You can wait, or end them with their scores so far.")]
    for spot, why in slow.items():
        table = league.table(spot)
        table.reported_at = change.uptime
        where, name = channel(table.channel_id or 0), league.table_name(spot)
        report.append(layout("- {table} ({where}): {why}", table=name, where=where, why=why))
    if slow:
        post = LeagueNews(league.id, lines(*report), for_organiser=True, slow=list(slow))
        change.posts.append(post)
