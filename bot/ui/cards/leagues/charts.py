"""A league as its standings or its bracket, ready to draw or to put in words."""

from collections import defaultdict
from collections.abc import Sequence

from bot.leagues import season
from bot.leagues.pairing import knockout
from bot.leagues.records import Fixture, Format, League, Phase, Round
from bot.leagues.standings import in_figures
from bot.leagues.watch import Ranking
from bot.ui.cards.leagues import wording
from render.league.bracket import Box, Bracket, Seat, Stage
from render.league.standings import Cell, Line, Standings


def chart(ranking: Ranking, names: Sequence[str]) -> Standings | Bracket:
    knocks_out = ranking.league.terms.format is Format.KNOCKOUT
    return _bracket(ranking, names) if knocks_out else _standings(ranking, names)


def moment(ranking: Ranking) -> str:
    league = ranking.league
    if ranking.rounds < league.begun:
        return f"After round {ranking.rounds} of {wording.rounds_in_all(league)}"
    if league.phase is Phase.RUNNING:
        return wording.stage(league)
    return "Final standings" if league.phase is Phase.FINISHED else "Called off"


def _caption(ranking: Ranking) -> str:
    return f"{wording.game(ranking.league)} · {moment(ranking)}"


def _standings(ranking: Ranking, names: Sequence[str]) -> Standings:
    league, rounds = ranking.league, ranking.league.rounds[: ranking.rounds]
    cells = [_cells(round_, league.open) for round_ in rounds]
    before = {row.entrant: rank for rank, row in enumerate(ranking.before, 1)}
    lines = [
        Line(
            None if row.withdrawn else rank,
            names[row.entrant],
            in_figures(row.points),
            in_figures(row.wins),
            [each[row.entrant] for each in cells],
            climbed=0 if row.withdrawn else before.get(row.entrant, rank) - rank,
        )
        for rank, row in enumerate(ranking.rows, 1)
    ]
    headings = ["F" if r.stake == "title" else str(n) for n, r in enumerate(rounds, 1)]
    return Standings(league.name, _caption(ranking), headings, lines, ranking.is_last)


def _cells(round_: Round, running: bool) -> dict[int, Cell]:
    cells: dict[int, Cell] = defaultdict(Cell)
    if round_.bye is not None:
        cells[round_.bye] = Cell(word="bye")
    for table in round_.tables:
        if running:
            cells.update(dict.fromkeys(table.entrants, Cell(word="playing")))
        places = [finish.place for finish in table.finishes]
        for finish in table.finishes:
            cells[finish.entrant] = Cell(finish.place, shared=places.count(finish.place) > 1)
    return cells


def _bracket(ranking: Ranking, names: Sequence[str]) -> Bracket:
    league, stages = ranking.league, []
    for number, round_ in enumerate(league.so_far, 1):
        through, before = _through(ranking, number), league.rounds[number - 2]
        boxes = [
            Box(
                place,
                _seats(table, names, through),
                _sources(before, table.entrants) if number > 1 else (),
            )
            for place, table in enumerate(round_.tables, 1)
        ]
        if round_.bye is not None:
            sources = _sources(before, [round_.bye]) if number > 1 else ()
            boxes.append(Box(None, [Seat(names[round_.bye], through=True)], sources))
        stages.append(Stage(league.round_name(number), boxes, final=round_.stake == "title"))
    if league.open and league.so_far[-1].stake != "title":
        _add_rounds_to_come(league, stages)
    return Bracket(league.name, _caption(ranking), stages, league.begun - 1)


def _through(ranking: Ranking, number: int) -> set[int]:
    league = ranking.league
    if number < league.begun:
        return set(league.rounds[number].entrants)
    if not league.open and league.so_far[-1].stake == "title":
        return set() if league.champion is None else {league.champion}
    playing = [row.entrant for row in ranking.rows if not row.withdrawn]
    winners, others = knockout.survivors(league.rounds[number - 1], playing)
    return {*winners, *others}


def _seats(table: Fixture, names: Sequence[str], through: set[int]) -> list[Seat]:
    if not table.finishes:
        waiting = [Seat("Computer" if e is None else names[e]) for e in table.seats]
        return waiting or [Seat("Nobody", out=True)]
    return [
        Seat(
            names[finish.entrant],
            "" if finish.score is None else str(finish.score),
            through=finish.entrant in through,
            out=finish.entrant not in through,
        )
        for finish in table.finishes
    ]


def _sources(before: Round, entrants: Sequence[int]) -> list[int]:
    """The boxes whose best came here. A line for every runner-up would make a tangle."""
    best = [
        [finish.entrant for finish in table.finishes if finish.place == 1]
        for table in before.tables
    ]
    best.append([] if before.bye is None else [before.bye])
    return [index for index, winners in enumerate(best) if set(winners) & set(entrants)]


def _add_rounds_to_come(league: League, stages: list[Stage]) -> None:
    for division in knockout.outline(league.so_far[-1].going_on[1], season.sizes_of(league)):
        fed = knockout.feed(range(len(stages[-1].boxes)), division.tables)
        boxes = [
            Box(place, [Seat()] * size, sources)
            for place, (size, sources) in enumerate(zip(division.tables, fed, strict=True), 1)
        ]
        final = knockout.is_final(division)
        stages.append(Stage("Final" if final else f"Round {len(stages) + 1}", boxes, final))
