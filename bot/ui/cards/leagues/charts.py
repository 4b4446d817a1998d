"""A league as its standings or its bracket, ready to draw or to put in words."""

from collections import defaultdict
from collections.abc import Sequence

from bot.leagues import season
from bot.leagues.pairing import knockout
from bot.leagues.records import Fixture, Format, League, Phase, Round, division_name
from bot.leagues.standings import in_figures
from bot.leagues.watch import Ranking
from bot.ui.cards.leagues import wording
from render.league.bracket import Box, Bracket, Seat, Stage
from render.league.standings import Cell, Divider, Line, Mark, Standings
from rules.text import Wording, tr


def chart(ranking: Ranking, division: int, names: Sequence[str]) -> Standings | Bracket:
    knocks_out = ranking.league.terms.format is Format.KNOCKOUT
    return _bracket(ranking, names) if knocks_out else _standings(ranking, division, names)


def moment(ranking: Ranking, division: int) -> Wording:
    league = ranking.league
    if ranking.rounds < league.begun:
        total = wording.rounds_in_all(league)
        when = tr("After round {round} of {total}", round=ranking.rounds, total=total)
    else:
        when = tr("Final standings") if league.phase is Phase.FINISHED else wording.progress(league)
    return f"{division_name(division)} · {when}" if league.divisions > 1 else when


def _caption(ranking: Ranking, division: int = 0) -> str:
    return f"{wording.game(ranking.league)} · {moment(ranking, division)}"


def _standings(ranking: Ranking, division: int, names: Sequence[str]) -> Standings:
    league, tier = ranking.league, ranking.tiers[division]
    rounds = [r for r in league.rounds[: ranking.rounds] if r.stake != "title" or division == 0]
    cells = [_cells(league, round_) for round_ in rounds]
    before = {row.entrant: rank for rows in ranking.before for rank, row in enumerate(rows, 1)}
    lines: list[Line | Divider] = [
        Line(
            None if row.withdrawn else rank,
            names[row.entrant],
            in_figures(row.points),
            in_figures(row.wins),
            [each[row.entrant] for each in cells],
            climbed=0 if row.withdrawn else before.get(row.entrant, rank) - rank,
        )
        for rank, row in enumerate(tier, 1)
    ]
    goes_to = season.next_divisions(league, ranking.tiers)
    if down := sum(goes_to[row.entrant] > division for row in tier):
        lines.insert(-down, Divider(up=False, division=division + 2))
    if up := sum(goes_to[row.entrant] < division for row in tier):
        lines.insert(up, Divider(up=True, division=division))
    headings = [None if r.stake == "title" else n for n, r in enumerate(rounds, 1)]
    crowned = ranking.is_last and division == 0
    return Standings(str(league.title), _caption(ranking, division), headings, lines, crowned)


def _cells(league: League, round_: Round) -> dict[int, Cell]:
    cells: dict[int, Cell] = defaultdict(Cell)
    cells.update(dict.fromkeys(round_.byes, Cell(mark=Mark.FREE)))
    for table in round_.tables:
        if league.open and not table.decided:
            playing = set(table.entrants) - league.withdrawn
            cells.update(dict.fromkeys(table.entrants, Cell(mark=Mark.LEFT)))
            cells.update(dict.fromkeys(playing, Cell(mark=Mark.PLAYING)))
        places = [finish.place for finish in table.finishes]
        for finish in table.finishes:
            placed = Cell(finish.place, shared=places.count(finish.place) > 1)
            cells[finish.entrant] = Cell(mark=Mark.LEFT) if finish.left else placed
    return cells


def _bracket(ranking: Ranking, names: Sequence[str]) -> Bracket:
    league, stages = ranking.league, []
    for number, round_ in enumerate(league.so_far, 1):
        through, before = _through(ranking, number), league.rounds[number - 2]
        boxes = [
            Box(
                place,
                _seats(table, names, through, league.withdrawn),
                _sources(before, table.entrants) if number > 1 else (),
            )
            for place, table in enumerate(round_.tables, 1)
        ]
        for entrant in round_.byes:
            sources = _sources(before, [entrant]) if number > 1 else ()
            boxes.append(Box(None, [Seat(names[entrant], through=True)], sources))
        stages.append(Stage(league.round_name(number), boxes, final=round_.stake == "title"))
    if league.open and league.so_far[-1].stake != "title":
        _add_rounds_to_come(league, stages)
    return Bracket(str(league.title), _caption(ranking), stages, league.begun - 1)


def _through(ranking: Ranking, number: int) -> set[int]:
    league = ranking.league
    if number < league.begun:
        return set(league.rounds[number].entrants)
    if not league.open and league.so_far[-1].stake == "title":
        return set() if league.champion is None else {league.champion}
    playing = [row.entrant for row in ranking.tiers[0] if not row.withdrawn]
    winners, others = knockout.survivors(league.rounds[number - 1], playing)
    return {*winners, *others}


def _seats(table: Fixture, names: Sequence[str], through: set[int], gone: set[int]) -> list[Seat]:
    if not table.finishes:
        waiting = [
            Seat(str(tr("Computer")) if e is None else names[e], out=table.voided or e in gone)
            for e in table.seats
        ]
        return waiting or [Seat(str(tr("Nobody")), out=True)]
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
    best.append(before.byes)
    return [index for index, winners in enumerate(best) if set(winners) & set(entrants)]


def _add_rounds_to_come(league: League, stages: list[Stage]) -> None:
    for split in knockout.outline(league.so_far[-1].going_on[1], season.sizes_of(league)):
        fed = knockout.feed(range(len(stages[-1].boxes)), split.tables)
        boxes = [
            Box(place, [Seat()] * size, sources)
            for place, (size, sources) in enumerate(zip(split.tables, fed, strict=True), 1)
        ]
        final = knockout.is_final(split)
        name = tr("Final") if final else tr("Round {round}", round=len(stages) + 1)
        stages.append(Stage(name, boxes, final))
