"""A table's result: as it was played, as it stands, or as a moderator says."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.actions.leagues import access, rounds
from bot.actions.leagues.change import Change, changing, lock
from bot.leagues.standings import in_figures, placed, points
from bot.matches import history
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.events import MatchEnded
from bot.model.leagues.league import League, Phase, Spot
from bot.model.leagues.posts import StandingsPost
from bot.model.leagues.rounds import Finish, Fixture, Outcome
from bot.model.match import Match
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Forgotten
from bot.storage import leagues, matches
from bot.storage.database import Connection
from rules.contract import Result
from rules.wording import listed


async def record(db: Connection, table: Table, ended: MatchEnded) -> None:
    """Listens for the end of every match."""
    league = await leagues.load(db, table.match.league) if table.match.league else None
    if league is None or (spot := league.spot_of(table.match.id)) is None:
        return
    change = Change(db, league, table.now, table.uptime)
    if enter(change, spot, table.match, ended.result):
        earned = points(league.table(spot)).items()
        each = (f"{_named(league, entrant)} **{in_figures(won)}**" for entrant, won in earned)
        if league.rounds[spot.round - 1].stake == "points":
            table.say(f"League points: {listed(each)}. See /league standings.")
    await change.save()


def enter(change: Change, spot: Spot, match: Match, result: Result | None) -> bool:
    """Write down how a match ended. Returns whether that counts."""
    league, table = change.league, change.league.table(spot)
    table.in_play, table.channel_id = False, match.channel_id
    if table.decided or league.phase is not Phase.RUNNING:
        return False
    if result:
        _decide(change, spot, _finishes(league, table, match, result.scores, result.winners))
    else:
        _decide(change, spot, _finishes(league, table, match), "abandoned")
        change.announce(f"{league.table_name(spot)} was abandoned: {_order(league, table)}.")
    return True


async def to_settle(
    manager: Manager, member: Member, name: str | None, round_: int | None, table: int | None
) -> tuple[League, Spot, list[Finish]]:
    """What `settle` would do, so that the member can be asked if they are sure."""
    league = await access.in_charge(manager, member, name, Phase.RUNNING)
    access.require(league, Phase.RUNNING)
    spot = await access.spot(manager, member, league, round_, table)
    fixture = _undecided(league, spot)
    match = await matches.load(manager.reader, fixture.match_id or "")
    scores = await _scores(manager, match) if match else ()
    return league, spot, _finishes(league, fixture, match, scores)


async def settle(manager: Manager, member: Member, league_id: str, spot: Spot) -> League:
    """Place a table by its scores so far. The next review closes its match."""
    async with lock(manager, league_id):
        _, spot, finishes = await to_settle(manager, member, league_id, *spot)
        async with changing(manager, league_id) as change:
            league = change.league
            table = _undecided(league, spot)
            _decide(change, spot, finishes, "settled")
            name = _in_a_sentence(league, spot)
            change.announce(f"settles {name} as it stands: {_order(league, table)}.", by=member)
    return league


async def correct(
    manager: Manager,
    member: Member,
    name: str | None,
    round_: int | None,
    table: int | None,
    places: str,
) -> League:
    """Rounds that are already drawn stay as they are, but a title can change hands."""
    found = await access.in_charge(manager, member, name, Phase.RUNNING, Phase.FINISHED)
    access.require(found, Phase.RUNNING, Phase.FINISHED)
    spot = await access.spot(manager, member, found, round_, table)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.RUNNING, Phase.FINISHED)
        fixture = league.table(spot)
        finishes = _as_typed(league, fixture, places)
        if set(finishes) == set(fixture.finishes):
            raise Refusal("That is the result already, so nothing was changed.", places)
        was = f" It was {_order(league, fixture)}." if fixture.finishes else ""
        _decide(change, spot, finishes, "corrected")
        deed = f"corrects {_in_a_sentence(league, spot)}: {_order(league, fixture)}.{was}"
        change.announce(deed, by=member)
        if league.phase is Phase.FINISHED:
            rounds.finish(change)
        elif spot.round <= league.reported:
            change.posts.append(StandingsPost(league.id))
    return league


def _decide(
    change: Change, spot: Spot, finishes: list[Finish], outcome: Outcome = "played"
) -> None:
    round_, table = change.league.rounds[spot.round - 1], change.league.table(spot)
    table.finishes, table.outcome = finishes, outcome
    left = sum(not each.decided for each in round_.tables)
    if round_.nearly_over_at is None and left <= max(1, len(round_.tables) // 4):
        round_.nearly_over_at = change.uptime
    change.step_soon()
    if table.in_play:
        change.review_soon()


def _finishes(
    league: League,
    table: Fixture,
    match: Match | None,
    scores: Sequence[int] = (),
    winners: Sequence[int] = (),
) -> list[Finish]:
    """Only entrants are placed. Any who gave up their seat come last, whoever played it on."""
    merits, scored = {}, {}
    for seat, entrant in enumerate(table.seats):
        if entrant is None:
            continue
        seated = match is None or _kept_seat(match, seat, league.user_of(entrant))
        if not seated or league.entrants[entrant].withdrawn:
            merits[entrant] = (0, 0, 0)
            continue
        merits[entrant] = (1, 1 if seat in winners else 0, scores[seat] if scores else 0)
        if scores:
            scored[entrant] = scores[seat]
    return placed(merits, scored)


def _kept_seat(match: Match, seat: int, user_id: int | None) -> bool:
    """To resign is final here, or an entrant could have a computer play for them and come back."""
    own = (former for former in match.formers if former.seat == seat and not former.substitute)
    resigned = any(former.resigned and not former.fell_silent for former in own)
    return match.players[seat].user_id == user_id and not resigned


async def _scores(manager: Manager, match: Match) -> Sequence[int]:
    """From the log, so that a damaged match can be settled too."""
    line = await history.played(manager.reader, match)
    return next((entry.scores for entry in reversed(line) if entry.scores), ())


def _as_typed(league: League, table: Fixture, text: str) -> list[Finish]:
    """`Ann, Ben = Cy` has Ann first, and the others tied."""
    ranks = [rank.split("=") for rank in re.split("[,;]", text) if rank.strip()]
    named = [
        (access.entrant_named(league, name, table.entrants), (-place,))
        for place, names in enumerate(ranks)
        for name in names
    ]
    if not named or sorted(entrant for entrant, _ in named) != sorted(table.entrants):
        raise Refusal(
            f"Name each of the table's {len(table.entrants)} entrants once, best first, with "
            "commas between them and `=` for a tie.",
            text,
        )
    scores = {each.entrant: each.score for each in table.finishes if each.score is not None}
    return placed(dict(named), scores)


def _undecided(league: League, spot: Spot) -> Fixture:
    if (table := league.table(spot)).decided:
        raise Refusal("That table already has its result. To change it, use /league correct.")
    return table


def _order(league: League, table: Fixture) -> str:
    places = groupby(table.finishes, lambda finish: finish.place)
    return ", ".join(" = ".join(_named(league, f.entrant) for f in tied) for _, tied in places)


def _named(league: League, entrant: int) -> str:
    user_id = league.user_of(entrant)
    return person(user_id) if user_id else Forgotten.name


def _in_a_sentence(league: League, spot: Spot) -> str:
    name = league.table_name(spot).lower()
    return "the final" if league.rounds[spot.round - 1].stake == "title" else name
