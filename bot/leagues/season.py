"""The course of a season: what is drawn at the start, what follows each round, and who wins."""

from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from bot.leagues import divisions
from bot.leagues.pairing import knockout, schedule, swiss
from bot.leagues.pairing.sizes import Sizes
from bot.leagues.records import Format, League, Phase, Round
from bot.leagues.standings import Standing, standings
from rules.chance import Chance


def sizes_of(league: League) -> Sizes:
    return Sizes(league.terms.table, league.terms.table_sizes)


def ranked(league: League, rounds: int | None = None) -> list[list[Standing]]:
    """Each division's standings after so many rounds, or else as things are."""
    late = sum(entrant.late for entrant in league.entrants)
    played = league.so_far[:rounds]
    recount = league.recounts_head_to_head
    rows = standings(len(league.entrants), played, league.seed, league.withdrawn, late, recount)
    return [
        [row for row in rows if league.entrants[row.entrant].division == division]
        for division in range(league.divisions)
    ]


def rounds_with_results(league: League) -> int:
    """What counts if the league ends now. Of a round with no result, only its byes would."""
    rounds = league.so_far
    while rounds and not any(table.decided for table in rounds[-1].tables):
        rounds.pop()
    return len(rounds)


def leader(league: League) -> int | None:
    """Who is the champion if the league ends now. Nobody wins a title by leaving."""
    if not (rounds := league.rounds[: rounds_with_results(league)]):
        return None
    first = ranked(league, len(rounds))[0][0]
    deciding = rounds if rounds[-1].stake == "points" else rounds[-1:]
    finishes = [finish for round_ in deciding for t in round_.tables for finish in t.finishes]
    stayed = any(first.entrant in round_.byes for round_ in deciding) or any(
        finish.entrant == first.entrant and not finish.left for finish in finishes
    )
    return first.entrant if stayed and not first.withdrawn else None


def next_divisions(league: League, tiers: Sequence[Sequence[Standing]]) -> dict[int, int]:
    """Where each entrant plays next season, if it ends with these standings."""
    return divisions.earned([[row.entrant for row in tier] for tier in tiers], league.terms.promote)


def first_divisions(
    league: League, last: League | None, ratings: Mapping[int, int]
) -> list[list[int]]:
    """Who plays where, by the last season and by `ratings`, which are by user."""
    past = {}
    for division, tier in enumerate(ranked(last) if last else []):
        for rank, row in enumerate(tier):
            assert last is not None
            entrant = league.entrant_of(last.user_of(row.entrant) or 0)
            if entrant is not None and not row.withdrawn:
                earned = division + last.entrants[row.entrant].moves
                past[entrant] = divisions.Past(division, rank, earned, last.divisions)
    field = Chance(f"{league.seed}:divisions").shuffled(range(len(league.entrants)))
    field.sort(key=lambda entrant: -ratings[league.user_of(entrant) or 0])
    return divisions.split(field, past, league.terms.divisions, league.terms.table)


def rounds_for_points(league: League) -> int:
    terms = league.terms
    if terms.format is Format.KNOCKOUT:
        return 0
    usual = schedule.usual_rounds if terms.format is Format.LEAGUE else swiss.usual_rounds
    return terms.rounds or usual(max(map(len, ranked(league))), sizes_of(league))


def next_rounds(league: League) -> list[Round]:
    """What to draw once every round drawn so far is decided. Nothing, if the league is over."""
    terms, earlier, sizes, seed = league.terms, league.rounds, sizes_of(league), league.seed
    tiers = [[row.entrant for row in tier if not row.withdrawn] for tier in ranked(league)]
    top = tiers[0]
    if max(map(len, tiers)) < 2 or (earlier and earlier[-1].stake == "title"):
        return []
    if terms.format is Format.KNOCKOUT:
        if earlier and sum(map(len, knockout.survivors(earlier[-1], top))) < 2:
            return []
        return [knockout.next_round(top, earlier, sizes, seed)]
    if len(earlier) >= league.planned:
        return [knockout.final(top, earlier, sizes, seed)] if terms.final and top[1:] else []
    if terms.format is Format.SWISS:
        return [_joined([swiss.next_round(t, earlier, sizes, seed) for t in tiers if t[1:]])]
    schedules = [schedule.schedule(sorted(tier), league.planned, sizes, seed) for tier in tiers]
    return [_joined(rounds) for rounds in zip(*schedules, strict=True)]


def is_out(league: League, entrant: int) -> bool:
    """Whether a knockout round or a final has begun without them."""
    last = league.so_far[-1:]
    return any(round_.stake != "points" and entrant not in round_.entrants for round_ in last)


def plays_in(league: League, user_id: int) -> bool:
    """Whether they have tables still to play."""
    entrant = league.entrant_of(user_id)
    if entrant is None or not league.open:
        return False
    return not (league.entrants[entrant].withdrawn or is_out(league, entrant))


def vacancy(league: League) -> int | None:
    """Someone who withdrew from the last division, whose seats are still in the schedule."""
    to_come = {entrant for round_ in league.rounds[league.begun :] for entrant in round_.entrants}
    gone = sorted(league.withdrawn & to_come)
    return next((e for e in gone if league.entrants[e].division == league.divisions - 1), None)


def takes_entries(league: League) -> bool:
    """Once started, a Swiss does until its last round, and a fixed schedule for a vacancy."""
    if league.phase is not Phase.RUNNING:
        return league.phase is Phase.ENTRY
    if league.terms.format is Format.SWISS:
        return league.begun < league.planned
    return vacancy(league) is not None


def hand_over_seats(league: League, old: int, new: int) -> None:
    """In the rounds that have not begun."""
    for round_ in league.rounds[league.begun :]:
        round_.byes = [new if each == old else each for each in round_.byes]
        for table in round_.tables:
            table.seats = [new if each == old else each for each in table.seats]


def _joined(rounds: Sequence[Round]) -> Round:
    """Divisions play their rounds together, and their tables are numbered from the top."""
    tables = list(chain.from_iterable(round_.tables for round_ in rounds))
    return replace(rounds[0], tables=tables, byes=[e for each in rounds for e in each.byes])
