"""A table's result: as it was played, as it stands, or as a moderator says."""

import re
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial

from bot.leagues import access, rounds
from bot.leagues.applying import apply_to_match
from bot.leagues.change import Change, changing, lock
from bot.leagues.news import named
from bot.leagues.records import Finish, Fixture, League, Outcome, Phase, Spot
from bot.leagues.standings import in_figures, in_order, placed, points
from bot.matches import standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.results import Placing
from bot.model.rulings import LEFT, SAME_RESULT, Places, assigned
from bot.notices.league_posts import StandingsPost
from bot.storage import leagues, log, matches
from bot.storage.database import Connection
from rules.text import Text, Wording, layout, listed, sentences, tr


async def record(db: Connection, table: Table) -> None:
    """Listens for the end of every match."""
    league = await leagues.load(db, table.match.league) if table.match.league else None
    if league is None or (spot := league.spot_of(table.match.id)) is None:
        return
    change = Change(db, league, table.now, table.uptime)
    if enter(change, spot, table.match):
        each = (
            layout("{who} **{points}**", who=named(league, entrant), points=in_figures(won))
            for entrant, won in points(league.table(spot)).items()
        )
        if league.rounds[spot.round - 1].stake == "points":
            table.say(tr("League points: {points}.", points=listed(each)))
    await change.save()


def enter(change: Change, spot: Spot, match: Match) -> bool:
    """Write down how a match ended. Returns whether that counts."""
    league, table = change.league, change.league.table(spot)
    table.in_play, table.channel_id = False, match.channel_id
    if table.decided or league.phase is not Phase.RUNNING:
        return False
    finishes = _finishes(league, table, match, match.standing)
    _decide(change, spot, finishes, "played" if match.result else "abandoned")
    if not match.result:
        text = tr("The match was ended early. Result: {places}.", places=_order(league, finishes))
        change.announce(_at(league, spot, text))
    return True


async def if_abandoned(manager: Manager, match: Match) -> Wording:
    """The result that a match would give its league, if any, so that a moderator can be told."""
    league = await leagues.load(manager.reader, match.league) if match.league else None
    spot = league.spot_of(match.id) if league and league.phase is Phase.RUNNING else None
    if league is None or spot is None or league.table(spot).decided:
        return ""
    entries = await log.entries(manager.reader, match.id, 0, match.position)
    placings = standing.of(match, None, standing.turns_of(entries))
    return _order(league, _finishes(league, league.table(spot), match, placings))


async def to_settle(
    manager: Manager, member: Member, name: str | None, round_: int | None, table: int | None
) -> tuple[League, Spot, list[Finish]]:
    """What `settle` would do, so that the member can be asked if they are sure."""
    league = await access.in_charge(manager, member, name, Phase.RUNNING)
    access.require(league, Phase.RUNNING)
    spot = await access.spot(manager, member, league, round_, table)
    fixture = _undecided(league, spot)
    match = await matches.load(manager.reader, fixture.match_id or "")
    placings = await _by_scores_so_far(manager, match) if match else []
    return league, spot, _finishes(league, fixture, match, placings)


async def settle(manager: Manager, member: Member, league_id: str, spot: Spot) -> League:
    """Place a table by its scores so far, and close its match before any move can change them."""
    async with lock(manager, league_id), AsyncExitStack() as held:
        league, spot, _ = await to_settle(manager, member, league_id, *spot)
        if match := await matches.load(manager.reader, league.table(spot).match_id or ""):
            await held.enter_async_context(manager.at(match.id))
        _, _, finishes = await to_settle(manager, member, league_id, *spot)
        async with changing(manager, league_id) as change:
            league = change.league
            _undecided(league, spot)
            _decide(change, spot, finishes, "settled")
            text = tr(
                "{moderator} ends the match with its scores so far. Result: {places}.",
                moderator=person(member.id),
                places=_order(league, finishes),
            )
            change.announce(_at(league, spot, text), by=member)
        if match:
            await apply_to_match(manager, league, spot, match.id)
    return league


async def table_of(manager: Manager, match: Match) -> tuple[League, Spot] | None:
    """Where a match's result is to be changed, if a league counts it."""
    league = await leagues.load(manager.reader, match.league or "")
    spot = league and league.counts(match.id) and league.spot_of(match.id)
    return (league, spot) if league and spot else None


async def to_correct(
    manager: Manager, member: Member, name: str | None, round_: int | None, table: int | None
) -> tuple[League, Spot]:
    league = await access.in_charge(manager, member, name, Phase.RUNNING, Phase.FINISHED)
    access.require(league, Phase.RUNNING, Phase.FINISHED)
    return league, await access.spot(manager, member, league, round_, table)


async def correct(
    manager: Manager, member: Member, league_id: str, spot: Spot, places: Places | None
) -> League:
    """`places` are by seat, among the entrants. With None, the table counts for nobody.

    Rounds that are already drawn stay as they are, but a title can change hands.
    """
    found, spot = await to_correct(manager, member, league_id, *spot)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league, moderator = change.league, person(member.id)
        access.require(league, Phase.RUNNING, Phase.FINISHED)
        table = league.table(spot)
        finishes = [] if places is None else _as_given(table, places)
        if table.decided and set(finishes) == set(table.finishes):
            raise Refusal(SAME_RESULT)
        text = tr("{moderator} cancels the result. Nobody gets points.", moderator=moderator)
        if finishes:
            order = _order(league, finishes)
            text = tr(
                "{moderator} corrects the result: {places}.", moderator=moderator, places=order
            )
        if table.finishes:
            text = sentences(text, tr("It was: {places}.", places=_order(league, table.finishes)))
        _decide(change, spot, finishes, "corrected" if finishes else "voided")
        change.announce(_at(league, spot, text), by=member)
        if league.phase is Phase.FINISHED:
            change.revises = True
            await rounds.finish(change)
        elif spot.round <= league.reported:
            change.posts.append(StandingsPost(league.id))
    return league


def read_places(league: League, spot: Spot, text: str) -> Places:
    """`Ann, Ben = Cy` has Ann first, and the others tied."""
    table = league.table(spot)
    ranks = [rank.split("=") for rank in re.split("[,;]", text) if rank.strip()]
    given = [
        (access.entrant_named(league, name, table.entrants), place)
        for place, names in enumerate(ranks, 1)
        for name in names
    ]
    if not given or sorted(entrant for entrant, _ in given) != sorted(table.entrants):
        raise Refusal(
            tr(
                "Name each of the table's players once, best first, with commas between them and "
                "`=` for a tie."
            ),
            text,
        )
    places = dict(given)
    # A leaver who is still named last stays one. Any better place is the moderator's to give.
    last = [entrant for entrant, place in given if place == len(ranks)]
    if table.leavers.issuperset(last):
        places |= dict.fromkeys(last, LEFT)
    return [places[entrant] for entrant in table.entrants]


def _decide(
    change: Change, spot: Spot, finishes: list[Finish], outcome: Outcome = "played"
) -> None:
    round_, table = change.league.rounds[spot.round - 1], change.league.table(spot)
    table.finishes, table.outcome = finishes, outcome
    left = sum(not each.decided for each in round_.tables)
    if round_.nearly_over_at is None and left <= max(1, len(round_.tables) // 4):
        round_.nearly_over_at = change.uptime
    change.step_soon()
    if table.match_id and outcome not in ("played", "abandoned"):
        table.unapplied = True
        change.review_soon()


def _finishes(
    league: League, table: Fixture, match: Match | None, placings: Sequence[Placing]
) -> list[Finish]:
    """Only entrants are placed. Any who did not stay to the end are leavers, whatever the cause."""
    stayed = {
        placing.seat: placing
        for placing in placings
        if match and not placing.left and not standing.holding(match, placing).substitute
    }
    merits, scores, leavers = {}, {}, []
    for seat, entrant in enumerate(table.seats):
        if entrant is None:
            continue
        own = stayed.get(seat) if match else Placing(seat=seat)
        if own is None or league.entrants[entrant].withdrawn:
            leavers.append(entrant)
            continue
        merits[entrant] = (-(own.place or 0),)
        if own.score is not None:
            scores[entrant] = own.score
    return placed(merits, scores, leavers)


async def _by_scores_so_far(manager: Manager, match: Match) -> list[Placing]:
    entries = await log.entries(manager.reader, match.id, 0, match.position)
    return standing.of(match, standing.by_scores(entries), standing.turns_of(entries))


def _as_given(table: Fixture, places: Places) -> list[Finish]:
    given = assigned(table.entrants, places)
    scores = {each.entrant: each.score for each in table.finishes if each.score is not None}
    merits = {entrant: (-place,) for entrant, place in given.items() if place != LEFT}
    return placed(merits, scores, [entrant for entrant in given if entrant not in merits])


def _undecided(league: League, spot: Spot) -> Fixture:
    if (table := league.table(spot)).decided:
        raise Refusal(tr("That table already has its result. A moderator can correct it."))
    return table


def _order(league: League, finishes: Sequence[Finish]) -> Text:
    return in_order(finishes, partial(named, league))


def _at(league: League, spot: Spot, text: Wording) -> Text:
    return layout("{table}: {text}", table=league.table_name(spot), text=text)
