"""Starting a league, going from each round to the next, and ending it."""

import asyncio
from collections import defaultdict

from bot.leagues import access, season
from bot.leagues.change import Change, changing, load, lock
from bot.leagues.create import Home, open_next_season
from bot.leagues.pairing import schedule
from bot.leagues.records import Finish, League, Phase, Problem, Round
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.servers import Record
from bot.notices.league_posts import LeagueNews, RoundPost, StandingsPost
from bot.storage import leagues, outbox, ratings, servers
from rules.text import tr, trn


async def start(manager: Manager, member: Member, name: str | None) -> League:
    found = await access.in_charge(manager, member, name, Phase.ENTRY)
    async with lock(manager, found.id):
        league = await load(manager.reader, found.id)
        access.require(league, Phase.ENTRY)
        if len(league.entrants) < 2:
            raise Refusal(tr("A league needs two players. Members press **Join** to play."))
        return await _start(manager, league, by=member)


async def start_if_due(manager: Manager, league: League) -> None:
    """When it is full, or at its date. The caller holds the league's lock."""
    on_date = league.starts_at is not None and league.starts_at <= manager.clock.now()
    full = league.starts_when_full and len(league.entrants) == league.terms.full_at
    if full or (on_date and len(league.entrants) > 1):
        await _start(manager, league)
        return
    async with changing(manager, league.id) as change:
        change.league.step_at = change.league.review_at = None
        change.resolve(Problem.FAILED)
        if on_date:
            change.league.starts_at = None
            change.show_sheet()
            text = tr("It is time to start, but a league needs two players. Others can still join.")
            change.posts.append(LeagueNews(league.id, text, for_organiser=True))


async def _start(manager: Manager, league: League, by: Member | None = None) -> League:
    await _fill_divisions(manager, league)
    league.planned = season.rounds_for_points(league)
    drawn = await asyncio.to_thread(season.next_rounds, league)
    async with changing(manager, league.id) as change:
        change.league.phase, change.league.planned = Phase.RUNNING, league.planned
        change.league.invited = []
        if by:
            change.record(
                by, tr("{moderator} starts the league.", moderator=person(by.id)), routine=True
            )
        for stored, placed in zip(change.league.entrants, league.entrants, strict=True):
            stored.division = placed.division
        change.log(
            trn(
                "The league starts, with {count} player.",
                "The league starts, with {count} players.",
                len(league.entrants),
            )
        )
        change.show_sheet()
        change.review_soon()
        _begin_next(change, drawn)
    return change.league


async def _fill_divisions(manager: Manager, league: League) -> None:
    db, server_id, game = manager.reader, league.server_id, league.terms.game
    rated = defaultdict[int, int](lambda: Record(server_id, game, 0).rating)
    rated |= {
        record.user_id: record.rating for record in await ratings.of_game(db, server_id, game)
    }
    last = await leagues.load(db, league.last_season or "")
    tiers = await asyncio.to_thread(season.first_divisions, league, last, rated)
    for division, tier in enumerate(tiers):
        for entrant in tier:
            league.entrants[entrant].division = division


async def advance(manager: Manager, league_id: str) -> League:
    """Post what is ready, and go on if every round begun is over. The caller holds the lock."""
    async with changing(manager, league_id) as change:
        league = change.league
        league.step_at = None
        _remove_the_withdrawn(league)
        over = all(round_.decided for round_ in league.so_far)
        _post_rounds(change, hold_back=over)
        if over or any(table.unopened for _, table in league.tables()):
            change.step_soon()
    if not over:
        return league
    all_begun = league.begun == len(league.rounds)
    drawn = await asyncio.to_thread(season.next_rounds, league) if all_begun else []
    async with changing(manager, league_id) as change:
        league = change.league
        if drawn or (not all_begun and len(league.entrants) - len(league.withdrawn) > 1):
            _post_rounds(change)
            _begin_next(change, drawn)
        else:
            await finish(change)
    return league


async def resume(manager: Manager, member: Member, name: str | None, home: Home | None) -> League:
    """Try again whatever has stopped a league, and run it from `home` if that is given."""
    found = await access.in_charge(manager, member, name, Phase.ENTRY, Phase.RUNNING)
    config = await servers.config(manager.reader, member.server_id)
    channels = await home.channels(config.hall_id) if home else None
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY, Phase.RUNNING)
        if home and channels:
            league.private = home.private
            (league.channel_id, league.parent_id), league.sheet_id = channels, None
            change.announce(
                tr("{moderator} moves the league to this channel.", moderator=person(member.id)),
                by=member,
            )
            if league.phase is Phase.ENTRY:
                change.show_sheet()
        elif not league.problems:
            raise Refusal(tr("Nothing is stopping that league, so there is nothing to try again."))
        league.problems = []  # any that remains is found, and told, again
        await try_again(change)
    return league


async def try_again(change: Change) -> None:
    change.step_soon()
    if change.league.phase is Phase.RUNNING:
        change.review_soon()
    await outbox.schedule(change.db, outbox.league_lane(change.league.id), change.now)


async def to_end(manager: Manager, member: Member, name: str | None) -> League:
    """The league that `end` would close, so that the member can be asked if they are sure."""
    league = await access.in_charge(manager, member, name, Phase.ENTRY, Phase.RUNNING)
    access.require(league, Phase.ENTRY, Phase.RUNNING)
    return league


async def cancel(manager: Manager, member: Member, league_id: str) -> League:
    """Its matches play on, but count for nothing in it."""
    found = await to_end(manager, member, league_id)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY, Phase.RUNNING)
        text = tr("{moderator} cancels the league.", moderator=person(member.id))
        change.announce(text, by=member)
        change.show_sheet()
        league.phase, league.step_at, league.invited = Phase.CALLED_OFF, None, []
    return league


async def crown(manager: Manager, member: Member, league_id: str, leader: int) -> League:
    """End it as it stands. `leader` is whom the moderator was shown."""
    found = await to_end(manager, member, league_id)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.RUNNING)
        if season.leader(league) != leader:
            raise Refusal(tr("The lead has changed, so the league goes on. Look at it again."))
        text = tr("{moderator} ends the season now.", moderator=person(member.id))
        change.announce(text, by=member)
        league.begun = season.rounds_with_results(league)
        await finish(change)
    return league


async def finish(change: Change) -> None:
    """Name the champion, and who goes up and down. After a correction, this is done again."""
    league, before = change.league, change.league.champion
    league.phase, league.step_at, league.reported = Phase.FINISHED, None, league.begun
    league.champion, league.invited = season.leader(league), []
    following = await leagues.load(change.db, league.next_season or "")
    if not (following and following.begun):
        for entrant, division in season.next_divisions(league, season.ranked(league)).items():
            league.entrants[entrant].moves = division - league.entrants[entrant].division
    if league.champion != before and (user_id := league.user_of(league.champion)):
        change.log(tr("{player} is the champion.", player=person(user_id)))
    change.posts.append(StandingsPost(league.id, new_champion=league.champion != before))
    change.review_soon()
    if league.terms.season_break and league.next_season is None:
        await open_next_season(change, league.organiser)


def _begin_next(change: Change, drawn: list[Round]) -> None:
    league = change.league
    league.rounds += drawn
    league.begun = len(league.rounds) if league.terms.all_at_once else league.begun + 1
    _remove_the_withdrawn(league)
    change.step_soon()


def _remove_the_withdrawn(league: League) -> None:
    """From the tables that are still to open. Someone left alone at one wins it."""
    gone, sizes = league.withdrawn, season.sizes_of(league)
    for _, table in league.tables():
        if table.unopened and gone.intersection(table.entrants):
            table.seats = schedule.without(table, gone, sizes)
            if len(table.entrants) < 2:
                table.seats, table.outcome = [*table.entrants], "walkover"
                table.finishes = [Finish(entrant, 1) for entrant in table.entrants]


def _post_rounds(change: Change, hold_back: bool = False) -> None:
    """With `hold_back`, the standings wait: they may turn out to be the last."""
    league = change.league
    for round_ in league.so_far[league.announced :]:
        if any(table.unopened for table in round_.tables):
            break
        league.announced += 1
        change.posts.append(RoundPost(league.id, league.announced))
    undecided = (index for index, round_ in enumerate(league.so_far) if not round_.decided)
    decided = next(undecided, league.begun)
    if decided > league.reported and not hold_back:
        league.reported = decided
        change.posts.append(StandingsPost(league.id, decided))
