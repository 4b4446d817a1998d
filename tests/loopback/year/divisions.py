"""Who goes up and who goes down, worked out from docs/leagues.md and the tables' results."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise, permutations
from statistics import mean

from rules.chance import Chance


def places_at(table):
    """By entrant. None for a leaver."""
    return {e: None if left else place for e, place, _, left in table.get("finishes", ())}


def points_for(places):
    """Twelve for a win and none for last, in even steps. Ties share, and leavers get nothing."""
    last, tied = len(places), Counter(places.values())
    return {
        entrant: 12 * (last - place - Fraction(tied[place] - 1, 2)) / (last - 1) if last > 1 else 12
        for entrant, place in places.items()
        if place
    }


def users(league):
    return [(entrant["person"] or {}).get("id") for entrant in league["entrants"]]


def tiers(league):
    """Each division's entrants, best first, by the points and tiebreaks in the manual."""
    points, wins, shares, rivals = Counter(), Counter(), defaultdict(list), defaultdict(list)
    tables = [table for round_ in league["rounds"] for table in round_["tables"]]
    for round_ in league["rounds"]:
        points.update(dict.fromkeys(round_.get("byes", ()), 6))
    for table in tables:
        places = places_at(table)
        points.update(points_for(places))
        winners = [entrant for entrant, place in places.items() if place == 1]
        wins.update(dict.fromkeys(winners, Fraction(1, len(winners) or 1)))
        scores = {entrant: max(score or 0, 0) for entrant, _, score, _ in table.get("finishes", ())}
        for entrant, score in scores.items():
            rivals[entrant] += scores.keys() - {entrant}
            shares[entrant] += (
                [Fraction(score, max(scores.values()))] if any(scores.values()) else []
            )
    entrants = league["entrants"]
    tied = [(points[e], wins[e]) for e in range(len(entrants))]
    while any((duels := _duels(tables, tied)).values()):  # again among those who are still tied
        tied = [(*so_far, duels[e]) for e, so_far in enumerate(tied)]
    lots = Chance(f"{league['seed']}:lots").shuffled(range(len(entrants)))

    def merit(e):
        opposition = mean([Fraction(points[rival]) for rival in rivals[e]] or [0])
        ties = opposition, mean(shares[e] or [0]), -lots[e]
        return "withdrawn" not in entrants[e], tied[e], *ties

    ranked = sorted(range(len(entrants)), key=merit, reverse=True)
    divisions = range(1 + max(each.get("division", 0) for each in entrants))
    return [[e for e in ranked if entrants[e].get("division", 0) == d] for d in divisions]


def _duels(tables, tied):
    """Places won less places lost, against those whose `tied` is the same."""
    duels = Counter()
    for table in tables:
        for (one, place, *_), (other, theirs, *_) in permutations(table.get("finishes", ()), 2):
            if tied[one] == tied[other]:
                duels[one] += (place < theirs) - (place > theirs)
    return duels


def moves(league):
    """By entrant: -1 for those who go up, and 1 for those who go down."""
    due = {}
    for upper, lower in pairwise(tiers(league)):
        assert min(len(upper), len(lower)) >= league["terms"]["table"], "a division is too small"
        places = min(league["terms"]["promote"], len(upper) // 2, len(lower) // 2)
        due |= dict.fromkeys(upper[-places:], 1) | dict.fromkeys(lower[:places], -1)
    return due


def check_promotions(league, counts):
    due = moves(league)
    made = {e: each["moves"] for e, each in enumerate(league["entrants"]) if "moves" in each}
    assert made == due, f"{league['name']} moves {made}, not {due}"
    counts["promotions"] += len(due) // 2


def check_next_season(last, following, counts):
    due = moves(last)
    now = {
        u: e.get("division", 0)
        for u, e in zip(users(following), following["entrants"], strict=True)
    }
    now.pop(None, None)
    for division, tier in enumerate(tiers(last)):
        back = [e for e in tier if users(last)[e] in now and "withdrawn" not in last["entrants"][e]]
        plays_in = {e: now.pop(users(last)[e]) for e in back}
        assert all(plays_in[e] <= division + due.get(e, 0) for e in back), "someone is too low"
        stayers = [plays_in[e] for e in back if e not in due]
        assert stayers == sorted(stayers), "a gap was not filled by the best"
        counts["gaps filled"] += sum(plays_in[e] < division + due.get(e, 0) for e in back)
    assert set(now.values()) <= {len(tiers(following)) - 1}, "a newcomer is too high"
    counts["newcomers"] += len(now)
