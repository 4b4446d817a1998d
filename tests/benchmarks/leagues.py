"""How long the largest league takes to pair."""

from bot.leagues import knockout, swiss
from bot.leagues.schedule import schedule
from bot.leagues.sizes import Sizes
from bot.leagues.standings import standings
from tests.benchmarks.report import cpu_seconds, report
from tests.bot.leagues.seasons import season

ENTRANTS = 200
SIZES = Sizes(5, (3, 4, 5))


def main():
    played = season(swiss.next_round, ENTRANTS, SIZES, rounds=19)
    ranked = [row.entrant for row in standings(ENTRANTS, played, "seed")]
    for name, work in {
        "a schedule of 5 rounds": lambda: schedule(ENTRANTS, 5, SIZES, "seed"),
        "a schedule of 20 rounds": lambda: schedule(ENTRANTS, 20, SIZES, "seed"),
        "Swiss round 20": lambda: swiss.next_round(ranked, played, SIZES, "seed"),
        "a knockout's first round": lambda: knockout.next_round(ranked, [], SIZES, "seed"),
        "standings after 19 rounds": lambda: standings(ENTRANTS, played, "seed"),
    }.items():
        report(f"{ENTRANTS} entrants: {name}", 1000 * cpu_seconds(work, 3), " ms", at_most=5000)


if __name__ == "__main__":
    main()
