"""Swiss pairing: neighbours in the standings share a table, unless they have met."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.leagues.pairing.mixing import Meetings, mixed
from bot.leagues.pairing.seating import freshest
from bot.leagues.pairing.sizes import Sizes, deal, divide
from bot.leagues.records import Round
from rules.chance import Chance


def usual_rounds(entrants: int, sizes: Sizes) -> int:
    """One more than it takes to leave a single unbeaten player, and at least three."""
    rounds = 2
    while sizes.wanted**rounds < entrants:
        rounds += 1
    return rounds + 1


def next_round(ranked: Sequence[int], earlier: Sequence[Round], sizes: Sizes, seed: str) -> Round:
    """`ranked` are those who still play, best first. A bye goes to the lowest who may have it."""
    chance = Chance(f"{seed}:round {len(earlier) + 1}")
    division = divide(len(ranked), sizes)
    bye = next_bye(reversed(ranked), earlier) if division.bye else None
    by_standing = deal([entrant for entrant in ranked if entrant != bye], division.tables)
    homes = {entrant: index for index, table in enumerate(by_standing) for entrant in table}
    [tables] = mixed([by_standing], meetings(ranked, earlier), chance, homes)
    return Round(freshest([chance.shuffled(table) for table in tables], earlier, sizes), bye)


def next_bye(candidates: Iterable[int], earlier: Sequence[Round]) -> int:
    """The first of those who have sat out least."""
    byes = Counter(round_.bye for round_ in earlier)
    return min(candidates, key=lambda entrant: byes[entrant])


def meetings(playing: Sequence[int], earlier: Sequence[Round]) -> Meetings:
    tables = [table.entrants for round_ in earlier for table in round_.tables]
    return Meetings(1 + max(e for table in (playing, *tables) for e in table), tables)
