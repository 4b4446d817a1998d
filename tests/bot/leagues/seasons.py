"""Leagues played out with made-up results."""

from random import Random

from bot.leagues.pairing.sizes import Sizes
from bot.leagues.standings import placed, standings
from rules import GAMES

# Every table that a league of any game can ask for, and two that no game has yet.
COUNTS = {tuple(n for n in game.player_counts if n > 1) for game in GAMES.values()} | {(2,), (4,)}
EVERY_SIZES = [Sizes(wanted, allowed) for allowed in sorted(COUNTS) for wanted in allowed]


def fields(sizes):
    """Every small field, the largest, and two between that differ with the sizes."""
    random = Random(str(sizes))
    return [*range(2, 14), random.randrange(14, 40), random.randrange(40, 200), 200]


def decide(round_, random):
    """Scores from a narrow range, so that many tie."""
    for table in round_.tables:
        scores = {entrant: random.randrange(6) for entrant in table.entrants}
        table.finishes = placed({entrant: (score,) for entrant, score in scores.items()}, scores)


def season(pair, entrants, sizes, rounds, seed="seed"):
    """At most `rounds`, each paired by `pair` from the standings."""
    played, random = [], Random(entrants)
    while len(played) < rounds and not (played and played[-1].stake == "title"):
        ranked = [row.entrant for row in standings(entrants, played, seed)]
        played.append(pair(ranked, played, sizes, seed))
        decide(played[-1], random)
    return played
