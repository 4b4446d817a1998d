"""The course of a league: what it draws at the start, and what follows each round."""

from bot.leagues.pairing import knockout, schedule, swiss
from bot.leagues.pairing.sizes import Sizes
from bot.leagues.records import Format, League, Round
from bot.leagues.standings import Standing, standings


def sizes_of(league: League) -> Sizes:
    return Sizes(league.terms.table, league.terms.table_sizes)


def ranked(league: League, rounds: int | None = None) -> list[Standing]:
    """After so many rounds, or else as things are."""
    return standings(len(league.entrants), league.so_far[:rounds], league.seed, league.withdrawn)


def contenders(league: League) -> list[int]:
    """Those who have not withdrawn, best first."""
    return [row.entrant for row in ranked(league) if not row.withdrawn]


def leader(league: League) -> int | None:
    """Who is the champion if the league ends now. Nobody wins a title by leaving."""
    rounds = list(league.so_far)
    while rounds and not any(table.finishes for table in rounds[-1].tables):
        if rounds[-1].stake != "points" and rounds[-1].decided:
            return None  # all who reached it have withdrawn
        rounds.pop()  # or its bye would count, and nothing else
    if not rounds:
        return None
    first = ranked(league, len(rounds))[0]
    deciding = rounds if rounds[-1].stake == "points" else rounds[-1:]
    stayed = any(
        first.entrant in round_.entrants
        and not any(first.entrant in table.leavers for table in round_.tables)
        for round_ in deciding
    )
    return first.entrant if stayed and not first.withdrawn else None


def rounds_for_points(league: League) -> int:
    terms = league.terms
    if terms.format is Format.KNOCKOUT:
        return 0
    usual = schedule.usual_rounds if terms.format is Format.LEAGUE else swiss.usual_rounds
    return terms.rounds or usual(len(league.entrants), sizes_of(league))


def next_rounds(league: League) -> list[Round]:
    """What to draw once every round drawn so far is decided. Nothing, if the league is over."""
    terms, earlier, sizes, seed = league.terms, league.rounds, sizes_of(league), league.seed
    playing = contenders(league)
    if len(playing) < 2 or (earlier and earlier[-1].stake == "title"):
        return []
    if terms.format is Format.KNOCKOUT:
        if earlier and sum(map(len, knockout.survivors(earlier[-1], playing))) < 2:
            return []
        return [knockout.next_round(playing, earlier, sizes, seed)]
    if len(earlier) >= league.planned:
        return [knockout.final(playing, earlier, sizes, seed)] if terms.final else []
    if terms.format is Format.SWISS:
        return [swiss.next_round(playing, earlier, sizes, seed)]
    return schedule.schedule(len(league.entrants), league.planned, sizes, seed)


def is_out(league: League, entrant: int) -> bool:
    """Whether a knockout round or a final has begun without them."""
    last = league.so_far[-1:]
    return any(round_.stake != "points" and entrant not in round_.entrants for round_ in last)
