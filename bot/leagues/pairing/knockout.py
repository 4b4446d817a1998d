"""A knockout: the best of each table go on, and neighbouring tables feed the same one."""

from collections.abc import Sequence

from bot.leagues.pairing.seating import freshest
from bot.leagues.pairing.sizes import Sizes, Split, deal, divide, divides_evenly
from bot.leagues.pairing.swiss import meetings, next_bye
from bot.leagues.records import Round
from bot.leagues.standings import points
from rules.chance import Chance


def is_final(split: Split) -> bool:
    return len(split.tables) == 1 and not split.bye


def going_on(entrants: int, sizes: Sizes) -> tuple[int, int]:
    """How many go on from each table, and how many in all.

    It is the winner alone, unless the final has room for more from every table. The best of the
    rest make up the number where the next round would otherwise need a bye or a computer.
    """
    tables, bye = divide(entrants, sizes)
    byes = 1 if bye else 0
    each = max(1, min((sizes.wanted - byes) // len(tables), min(tables) - 1))
    sure = each * len(tables) + byes
    return each, next((n for n in range(sure, entrants) if divides_evenly(n, sizes)), sure)


def outline(entrants: int, sizes: Sizes) -> list[Split]:
    """Every round from here to the final, if nobody withdraws."""
    rounds = [divide(entrants, sizes)]
    while not is_final(rounds[-1]):
        _, entrants = going_on(entrants, sizes)
        rounds.append(divide(entrants, sizes))
    return rounds


def survivors(last: Round, ranked: Sequence[int]) -> tuple[list[int], list[int]]:
    """Who goes on: each table's best, in the bracket's order, and then the others, best first.

    `ranked` are those who have not withdrawn, best first, and it settles ties. Whoever withdraws
    gives their place to the next at their table. A leaver never goes on, and an undecided table
    sends nobody yet.
    """
    each, total = last.going_on
    rank = {entrant: index for index, entrant in enumerate(ranked)}
    winners, seconds, rest = [], [], []
    for table in last.tables:
        earned = points(table)
        able = (earned.keys() & rank.keys()) - table.leavers
        order = sorted(able, key=lambda e: (-earned[e], rank[e]))
        winners += order[:1]
        seconds += order[1:each]
        rest += [(behind, -earned[e], rank[e], e) for behind, e in enumerate(order[each:])]
    winners += [entrant for entrant in last.byes if entrant in rank]
    if last.decided:
        seconds += [entrant for *_, entrant in sorted(rest)[: total - len(winners) - len(seconds)]]
    return winners, seconds


def next_round(ranked: Sequence[int], earlier: Sequence[Round], sizes: Sizes, seed: str) -> Round:
    """`ranked` are those who have not withdrawn, best first. A bye goes to the best who go on."""
    chance = Chance(f"{seed}:round {len(earlier) + 1}")
    winners, others = survivors(earlier[-1], ranked) if earlier else (list(ranked), [])
    field = {*winners, *others}
    split = divide(len(field), sizes)
    byes = [next_bye((e for e in ranked if e in field), earlier)] if split.bye else []
    winners, others = ([e for e in group if e not in byes] for group in (winners, others))

    tables = feed(winners, split.tables)
    met = meetings(ranked, earlier)
    for entrant in others:
        free = [t for t, size in zip(tables, split.tables, strict=True) if len(t) < size]
        min(free, key=lambda table: met.of(entrant, table)).append(entrant)
    seated = freshest([chance.shuffled(table) for table in tables], earlier, sizes)
    if is_final(split):
        return Round(seated, stake="title")
    return Round(seated, byes, "survival", going_on(len(field), sizes))


def final(ranked: Sequence[int], earlier: Sequence[Round], sizes: Sizes, seed: str) -> Round:
    """One table for the best of a league or a Swiss."""
    finalists = Chance(f"{seed}:final").shuffled(ranked[: sizes.wanted])
    return Round(freshest([finalists], earlier, sizes), stake="title")


def feed(winners: Sequence[int], tables: Sequence[int]) -> list[list[int]]:
    """Send winners in order to tables of these sizes, as evenly as the sizes allow."""
    shares = [0] * len(tables)
    for _ in winners[: sum(tables)]:
        free = (index for index, size in enumerate(tables) if shares[index] < size)
        shares[min(free, key=shares.__getitem__)] += 1
    return deal(winners, shares)
