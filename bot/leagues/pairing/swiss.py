"""Swiss pairing: the fewest repeat meetings, and then the closest tables in the standings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from bot.leagues.pairing import closeness
from bot.leagues.pairing.mixing import Meetings, mixed
from bot.leagues.pairing.seating import freshest
from bot.leagues.pairing.sizes import Sizes, deal, divide
from bot.leagues.records import Round
from bot.leagues.standings import totals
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
    split = divide(len(ranked), sizes)
    byes = [next_bye(reversed(ranked), earlier)] if split.bye else []
    seated = [entrant for entrant in ranked if entrant not in byes]
    tables = _paired(seated, split.tables, totals(earlier), earlier, chance)
    return Round(freshest([chance.shuffled(table) for table in tables], earlier, sizes), byes)


def next_bye(candidates: Iterable[int], earlier: Sequence[Round]) -> int:
    """The first of those who have sat out least."""
    byes = Counter(entrant for round_ in earlier for entrant in round_.byes)
    return min(candidates, key=lambda entrant: byes[entrant])


def meetings(playing: Sequence[int], earlier: Sequence[Round]) -> Meetings:
    tables = [table.entrants for round_ in earlier for table in round_.tables]
    return Meetings(1 + max(e for table in (playing, *tables) for e in table), tables)


def _paired(
    ranked: Sequence[int],
    sizes: Sequence[int],
    points: Mapping[int, Fraction],
    earlier: Sequence[Round],
    chance: Chance,
) -> list[list[int]]:
    costs = closeness.Costs(ranked, points, meetings(ranked, earlier), sizes)
    tables = deal(ranked, sizes)
    if max(sizes) > 2:
        homes = {entrant: index for index, table in enumerate(tables) for entrant in table}
        [tables] = mixed([tables], meetings(ranked, earlier), chance, homes)
        tables = closeness.improved(tables, costs)
    pairs = closeness.matched([e for table in tables if len(table) == 2 for e in table], costs)
    return costs.in_order([*(table for table in tables if len(table) > 2), *pairs])
