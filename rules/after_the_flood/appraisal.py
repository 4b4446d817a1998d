"""What the computer thinks that goods, workers, cities and armies are worth, in points."""

from functools import lru_cache
from typing import NamedTuple

from rules.after_the_flood import empires
from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.scoring import WOOD_TO_IMPROVE, empire_points, unimproved
from rules.after_the_flood.state import State
from rules.after_the_flood.trade import traders
from rules.arithmetic import add_up
from rules.contract import Edition, Seat

# The first of each good, the second, and so on. The last figure goes for all the rest.
KEPT = {
    Good.GRAIN: (1.3, 1.2, 1.0, 0.9, 0.7),
    Good.TEXTILE: (1.7, 1.6, 1.5, 1.3),
    Good.WOOD: (2.6, 2.6, 2.0, 2.0, 0.8, 0.6),
    Good.METAL: (1.9, 1.6, 1.2, 0.7),
    Good.TOOL: (3.4, 2.6, 2.0, 1.6),
    Good.OIL: (3.0, 2.1, 1.3, 0.8),
    Good.GOLD: (3.1, 2.2, 1.4, 0.8),
    Good.LAPIS: (3.3, 2.4, 1.2, 0.8),
}
KEPT_IN_THE_LAST_ERA = 0.45
PLANNED, PLANNED_IN_THE_LAST_ERA = 0.97, 1.3  # what counts of an improvement that is affordable
ACCESS = {Good.WOOD: 3.0, Good.METAL: 1.8, Good.OIL: 1.6, Good.GOLD: 2.2, Good.LAPIS: 2.2}
SECOND_SOURCE = 0.2
CRAFTS = {Place.TOOLMAKERS: (0, 2.4, 4.0, 5.0, 5.3), Place.SCRIBES: (0, 1.2, 2.2)}
POWERS = {
    Place.SIPPAR: 0.5,
    Place.BABYLON: 1.6,
    Place.NIPPUR: 1.4,
    Place.SHURUPPAK: 0.3,
    Place.UR: 1.2,
}
MAJORITY_BY_LEAD = {-1: 0.05, 0: 0.35, 1: 0.9, 2: 1.1, 3: 1.2}
MAJORITY_BY_ERAS_LEFT = (1.3, 0.85, 0.4, 0.3, 0.1)
CITY = 6
ROOM_TO_IMPROVE = (0, 3, 5.5, 7, 8)
WORKER, ARMY, SURPLUS_ARMY, USEFUL_ARMIES = 0.1, 0.95, 0.6, 12
CLAIM, NEXT_CLAIM = 0.5, 0.1
EQUIPMENT_EDGE = 1.2
RIVALRY = 0.4


class Outlook(NamedTuple):
    """The slowly changing facts on which the cached appraisals depend."""

    edition: Edition
    improvement_table: str
    eras_left: int

    @property
    def horizon(self) -> float:
        """For how many eras a worker will be of use, given declines and rival armies."""
        return 1 + 0.4 * min(2, self.eras_left)


def outlook(state: State) -> Outlook:
    return Outlook(state.edition, state.improvement_table, state.box.eras - state.era)


def improvements(ahead: Outlook, stock: dict[Good, int], cities: int) -> list[int]:
    """The points for each improvement that a stock could pay for."""
    box = components(ahead.edition)
    points = box.improvements[ahead.improvement_table]
    sets = range(min(cities, stock[Good.WOOD] // WOOD_TO_IMPROVE))
    return [points[sum(stock[good] > earlier for good in box.luxuries)] for earlier in sets]


@lru_cache(maxsize=8192)
def stock_worth(ahead: Outlook, amounts: tuple[int, ...], cities: int) -> float:
    """The best of keeping everything, improving one city and keeping the rest, and so on."""
    stock = dict(zip(Good, amounts, strict=True))
    weight = PLANNED if ahead.eras_left else PLANNED_IN_THE_LAST_ERA
    best, scored = _kept(ahead, stock), 0
    for points in improvements(ahead, stock, cities):
        scored += points
        stock[Good.WOOD] -= WOOD_TO_IMPROVE
        for good in components(ahead.edition).luxuries:
            stock[good] = max(0, stock[good] - 1)
        best = max(best, weight * scored + _kept(ahead, stock))
    return best


def _kept(ahead: Outlook, stock: dict[Good, int]) -> float:
    worth = add_up(
        add_up(KEPT[good][:number]) + KEPT[good][-1] * max(0, number - len(KEPT[good]))
        for good, number in stock.items()
    )
    return worth if ahead.eras_left else worth * KEPT_IN_THE_LAST_ERA


@lru_cache(maxsize=8192)
def crew_worth(ahead: Outlook, place: Place, own: int, rivals: tuple[int, ...]) -> float:
    """What workers in one place will earn by income, craft and majority."""
    box = components(ahead.edition)
    if place in CRAFTS:
        return CRAFTS[place][min(own, len(CRAFTS[place]) - 1)] * ahead.horizon
    share = MAJORITY_BY_LEAD.get(min(own - max(rivals), 3), 0) if own else 0
    worth = box.map.places[place].points * share * MAJORITY_BY_ERAS_LEFT[ahead.eras_left]
    if table := box.income.boxes.get(place):
        worth += table.earned(own, rivals) * KEPT[table.good][1] * min(1.3, ahead.eras_left)
    return worth


def sources(state: State, seat: Seat) -> dict[Good, int]:
    """In how many regions a seat can buy each good."""
    found = dict.fromkeys(ACCESS, 0)
    for place, site in state.box.map.places.items():
        if site.sells and traders(state, seat, place):
            for good in site.sells:
                found[good] += 1
    return found


def access_worth(ahead: Outlook, good: Good, regions: int) -> float:
    return ACCESS[good] * ahead.horizon * (0, 1, 1 + SECOND_SOURCE)[min(2, regions)]


def claim_worth(state: State, seat: Seat) -> float:
    """The empires that a seat could start, now and in the next era."""
    now = [empire.armies for empire in empires.open_to(state, seat)]
    later = [
        e.armies for e in state.box.empires(state.era + 1) if empires.has_claim(state, seat, e)
    ]
    return CLAIM * max(now, default=0) + NEXT_CLAIM * max(later, default=0)


def army_worth(state: State, seat: Seat) -> float:
    player = state.players[seat]
    if not player.empire:
        return 0
    useful = min(player.armies, USEFUL_ARMIES)
    own = state.box.value(*player.equipment)
    # A rival who has yet to start an empire will probably spend a little.
    edge = add_up(
        own > state.box.value(*rival.equipment) if rival.empire else min(own, 3) / 4
        for rival in state.players
        if rival is not player
    )
    return ARMY * useful + SURPLUS_ARMY * (player.armies - useful) + EQUIPMENT_EDGE * edge


def map_worth(state: State, seat: Seat) -> float:
    """What a seat has that rivals can spoil: regions, cities and the plans to improve them."""
    eras = state.box.eras - state.era + 0.5
    cities = add_up(CITY + POWERS.get(place, 0) * min(eras, 2.5) for place in state.cities_of(seat))
    scored = all(player.passed for player in state.players)
    room = len(unimproved(state, seat))
    goods = stock_worth(outlook(state), tuple(state.players[seat].stock.values()), room)
    space = ROOM_TO_IMPROVE[min(room, len(ROOM_TO_IMPROVE) - 1)]
    return cities + space + goods + (0 if scored else empire_points(state, seat))


def appraise(state: State, seat: Seat) -> float:
    player, ahead = state.players[seat], outlook(state)
    one, other = (rival.placed for rival in state.players if rival is not player)
    return (
        sum(state.ledger[seat].values())
        + add_up(
            crew_worth(ahead, place, own, (one[place], other[place]))
            for place, own in player.placed.items()
            if own
        )
        + add_up(access_worth(ahead, good, count) for good, count in sources(state, seat).items())
        + WORKER * player.workers
        + claim_worth(state, seat)
        + army_worth(state, seat)
        + add_up(map_worth(state, s) * (1 if s == seat else -RIVALRY) for s in state.seats)
    )
