"""`make calibrate` fits a review's chart to games of mixed levels. `make chances` checks it."""

import argparse
from typing import NamedTuple

import numpy as np

from rules import GAMES
from rules.coaching.chart import Measure, outlook_of, scale_of, table_name
from rules.search.forecast import Forecaster
from tests.training.fit import weights_file
from tests.training.records import FIRST_SEED, add_arguments, mixed_deal, records_of

BANDS = 5
STAGES = 5
TEAMS, TOGETHER = (("mode", "teams"),), (("mode", "cooperative"),)
TABLES = [
    *((key, n, ()) for key, game in GAMES.items() for n in game.player_counts if n > 1),
    ("botanical", 4, TEAMS),
    *(("botanical", n, TOGETHER) for n in GAMES["botanical"].player_counts),
]
# Its levels are so far apart that no chance is true both between them and between equals.
UNCHARTED = {"after-the-flood"}


class Course(NamedTuple):
    """The judgement's forecasts through one game. Arrays go by position, then side."""

    table: str
    progress: np.ndarray
    totals: np.ndarray
    doubt: np.ndarray
    final: np.ndarray
    wins: np.ndarray


def positions(record):
    """Those that a chart shows: at the start of each turn, and after each draw or roll."""
    before = None
    for state in record.states():
        if state.active is not None and (state.turn, state.chance.counter) != before:
            yield state
        before = state.turn, state.chance.counter


def course_of(record):
    judge, result = Forecaster(GAMES[record.deal.key], record.deal.start()), record.result()
    seen = [(judge.judgement.progress(s), *judge.totals(s)) for s in positions(record)]
    final = [sum(result.scores[seat] for seat in side) for side in judge.sides]
    wins = np.array([side[0] in result.winners for side in judge.sides])
    columns = map(np.array, zip(*seen, strict=True))
    return Course(table_name(judge.sides), *columns, np.array(final), wins / max(1, wins.sum()))


def fit_doubt(courses, own_doubt):
    """For each table, the judgement's doubt times one factor for the game and one for the table.

    Games are few, so a table's own factor is held near 1. The game's changes from start to end.
    """
    tables = sorted({course.table for course in courses})

    def factors(values, table, progress):
        start, end, *own = values
        return np.exp(start + (end - start) * progress + own[tables.index(table)])

    def surprise(values):
        total = 8 * np.sum(values[2:] ** 2) + (values[0] - values[1]) ** 2
        for course in courses:
            doubt = course.doubt * factors(values, course.table, course.progress)
            logits = (course.totals - course.totals.max(axis=1, keepdims=True)) / doubt[:, None]
            logs = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
            total -= 2 * (logs @ course.wins).mean()  # a game tells about as much as two positions
        return total

    values = _least(surprise, np.zeros(2 + len(tables)))
    stages = np.linspace(0, 1, len(own_doubt))
    return {table: (own_doubt * factors(values, table, stages)).round(2) for table in tables}


def fit_shortfall(courses):
    """For each table with no rivals, how far the final total lay above the forecast."""
    found = {}
    for table in sorted({course.table for course in courses}):
        own = [course for course in courses if course.table == table]
        progress = np.concatenate([course.progress for course in own])
        gaps = np.concatenate([course.final[0] - course.totals[:, 0] for course in own])
        shares = np.maximum(0, 1 - abs(progress[:, None] * (STAGES - 1) - np.arange(STAGES)))
        found[table] = np.linalg.lstsq(shares, gaps)[0].round(1) + 0.0
    return found


def _least(cost, values):
    """Coordinate descent, with ever smaller steps."""
    best = cost(values)
    for step in (0.2, 0.1, 0.05, 0.02):
        improved = True
        while improved:
            improved = False
            for move in (*np.eye(len(values)) * step, *np.eye(len(values)) * -step):
                if (tried := cost(values + move)) < best:
                    best, values, improved = tried, values + move, True
    return values


def calibrate(key, records):
    courses = [course_of(record) for record in records]
    rivals = [course for course in courses if len(course.final) > 1 and key not in UNCHARTED]
    own_doubt = np.array(GAMES[key].expertise.judgement.weights().doubt)
    lines = ["# Written by `make calibrate`. Each list runs from the start of a game to its end."]
    for name, fitted in (
        ("doubt", fit_doubt(rivals, own_doubt)),
        ("shortfall", fit_shortfall([course for course in courses if len(course.final) == 1])),
    ):
        if fitted:
            lines += ["", f"[{name}]", *(f"{table} = {n.tolist()}" for table, n in fitted.items())]
    target = weights_file(key).with_name("calibration.toml")
    target.write_text("\n".join(lines) + "\n", encoding="utf-8")


def check(records):
    """What the chart said in some games of one table, beside what came of them."""
    game = GAMES[records[0].deal.key]
    scale = scale_of(game, records[0].deal.start())
    if scale.measure is Measure.SCORES:
        return "shows the scores"
    said = [np.array([scale.read(outlook_of(game, s)) for s in positions(r)]) for r in records]
    results = [record.result() for record in records]
    if scale.measure is Measure.TOTAL:
        return _check_totals(said, np.mean([sum(result.scores) for result in results]))
    return _check_chances(said, [_wins(result) for result in results])


def _wins(result):
    sides = sum(side[0] in result.winners for side in result.sides)
    return np.array([100 * (seat in result.winners) / sides for seat in range(len(result.scores))])


def _check_totals(said, final):
    quarters = [np.mean([own[n * (len(own) - 1) // 4] for own in said]) for n in range(5)]
    return f"forecasts by quarter {', '.join(f'{n:.0f}' for n in quarters)}; ended at {final:.0f}"


def _check_chances(said, wins):
    """The turns of a game go together, so the standard error is taken over whole games."""
    cells = []
    for band in range(BANDS):
        inside = [np.minimum(own * BANDS // 100, BANDS - 1) == band for own in said]
        counts = np.array([each.sum() for each in inside])
        if counts.any():
            chance = np.array([(own * i).sum() for own, i in zip(said, inside, strict=True)])
            won = np.array([(own * i).sum() for own, i in zip(wins, inside, strict=True)])
            gap = (won - chance).sum() / counts.sum()
            error = np.linalg.norm(won - chance - gap * counts) / counts.sum()
            cells.append(
                f"{chance.sum() / counts.sum():.0f} → {won.sum() / counts.sum():.0f} ± {error:.0f}"
            )
    return " | ".join(cells)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("calibrate", "chances"))
    add_arguments(parser)
    parser.add_argument("--games", type=int, default=120, help="at each table")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first to check")
    asked = parser.parse_args(arguments)
    for key in [asked.game] if asked.game else GAMES:
        tables = [table for table in TABLES if table[0] == key]
        if asked.task == "calibrate":
            deals = [mixed_deal(*t, f"fitting {n}") for t in tables for n in range(asked.games)]
            calibrate(key, records_of(deals, asked))
            continue
        for table in tables:
            deals = [mixed_deal(*table, asked.seed + n) for n in range(asked.games)]
            print(*table, check(records_of(deals, asked)), flush=True)


if __name__ == "__main__":
    main()
