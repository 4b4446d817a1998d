"""What `expert` notices about this era's empires: those on the map and those yet to rise."""

from functools import lru_cache
from typing import NamedTuple

from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.empires import BABYLON_ARMIES, has_claim
from rules.after_the_flood.scoring import REGION_POINTS
from rules.after_the_flood.state import State
from rules.contract import Edition, Seat
from rules.expertise import Features

HIRES = (Good.GRAIN, Good.METAL, Good.TOOL)


class Land(NamedTuple):
    """What lies open to an empire."""

    room: int  # empty regions that it can reach without a fight
    border: frozenset[Place]


def war(state: State, found: list[Features]) -> None:
    held = [frozenset(state.regions_of(seat)) for seat in state.seats]
    taken = frozenset(state.garrisons)
    lands = [
        _land(state.edition, own or _home(state, seat), taken) for seat, own in enumerate(held)
    ]
    armies = [0 if player.passed else player.armies for player in state.players]
    unborn = [_unborn(state, seat, own) for seat, own in enumerate(found)]
    arms = {
        seat: (state.box.value(*state.players[seat].equipment), -place)
        for place, seat in enumerate(state.founders)
    }
    for seat, own in enumerate(found):
        rivals = [rival for rival in state.seats if rival != seat]
        to_come = sum([unborn[rival] for rival in rivals])
        _cities(state, seat, own, [(armies[r], held[r], lands[r]) for r in rivals], to_come)
        if seat not in arms:
            if "unborn" in own:
                own["unborn: empty regions"] = min(unborn[seat], 16 - len(taken)) / 3
                own["unborn: rivals risen"] = len(arms)
                own["unborn: best rival equipment"] = min(6, max(arms.values(), default=(0,))[0])
            continue
        regions, force = held[seat], armies[seat]
        own["regions"] = REGION_POINTS * len(regions)
        if state.has_city(seat, Place.NIPPUR):
            own["Nippur's regions"] = len(regions.intersection(state.box.sumer))
        stronger = sum([armies[r] for r in rivals if r in arms and arms[r] > arms[seat]])
        weaker = sum([armies[r] for r in rivals]) - stronger
        size = len(regions) + force / 2
        own["regions facing better arms"] = min(size, stronger / 2)
        own["regions facing worse arms"] = min(size, weaker / 2)
        own["regions facing empires to come"] = min(size, to_come / 3)
        if to_come:
            own["equipment against empires to come"] = min(5, arms[seat][0])
        exposed = regions & frozenset().union(*[lands[r].border for r in rivals if armies[r]])
        own["lone armies on a front"] = sum([state.garrisons[p].armies == 1 for p in exposed])
        if stronger or weaker or to_come:
            own["second armies"] = sum([state.garrisons[p].armies - 1 for p in regions])
        if force:
            prey = sum([len(held[r]) for r in rivals if r in arms and arms[r] < arms[seat]])
            _armies(state, seat, own, lands[seat], prey, stronger + weaker)


def _armies(state: State, seat: Seat, own: Features, land: Land, prey: int, rivals: int) -> None:
    player = state.players[seat]
    force = player.armies
    marching = min(force, land.room)
    own["armies"] = force
    own["armies to 4"] = min(4, force)
    own["armies past 10"] = max(0, force - 10)
    own["armies with room"] = marching
    own["armies with room that rivals want"] = min(marching, max(0, force + rivals - land.room))
    own["armies with worse-armed prey"] = min(force, prey)
    own["armies with no room, but prey"] = min(force - marching, prey)
    own["ways out"] = min(3, force, len(land.border.difference(state.garrisons)))
    if any(other.passed for other in state.players):
        own["armies with no worker for a fee"] = max(0, force - player.workers)
    else:
        own["armies beyond workers"] = max(0, force - player.workers)
    if state.has_city(seat, Place.NIPPUR):
        own["armies, with Nippur"] = min(force, 8)


def _unborn(state: State, seat: Seat, own: Features) -> int:
    """Note the empire that a seat could yet start, and return its armies."""
    player = state.players[seat]
    if player.empire or player.passed:
        return 0
    taken = [other.empire for other in state.players]
    best = alone = possible = 0
    for empire in state.box.empires(state.era):
        if empire in taken:
            continue
        if not has_claim(state, seat, empire):
            assert empire.home
            if player.workers + player.placed[empire.home] >= max(
                1, *state.rival_workers(seat, empire.home)
            ):
                possible = max(possible, empire.armies)
            continue
        best = max(best, empire.armies)
        rivals = [
            s for s, p in enumerate(state.players) if s != seat and not (p.empire or p.passed)
        ]
        if not any(has_claim(state, rival, empire) for rival in rivals):
            alone = max(alone, empire.armies)
    most = max(best, possible)
    # A claim that has yet to be made earns nothing, or it would be put off until too late.
    if not best:
        return most
    own["unborn"] = 1
    own["unborn: armies claimed"] = best
    own["unborn: armies claimed alone"] = alone
    if seat == state.active and not state.action.begun:
        own["unborn: armies shared, to act"] = best - alone
    own["unborn: armies for hire"] = min(
        8, sum([player.stock[good] * state.box.market.goods[good].armies for good in HIRES])
    )
    own["unborn: Babylon"] = BABYLON_ARMIES * state.has_city(seat, Place.BABYLON)
    own["unborn: Nippur"] = state.has_city(seat, Place.NIPPUR)
    if any(other.passed for other in state.players):
        own["unborn: armies with no worker for a fee"] = max(0, best - player.workers)
    return most


def _cities(
    state: State,
    seat: Seat,
    own: Features,
    rivals: list[tuple[int, frozenset[Place], Land]],
    to_come: int,
) -> None:
    """The seat's cities that rivals have the armies to destroy."""
    under = beside = fresh = safe = 0
    for place, city in state.cities.items():
        if city.owner == seat:
            worth = 1 if city.improved else 2
            fresh += not city.improved
            if any(force > 1 and place in regions for force, regions, _ in rivals):
                under += worth
            elif any(force > 2 and place in land.border for force, _, land in rivals):
                beside += worth
            else:
                safe += not city.improved
    own["cities under a rival"] = under / 2
    own["cities beside a rival"] = beside / 2
    threat = min(1, (to_come + sum([force for force, _, _ in rivals])) / 12)
    if fresh == 1:
        own["last unimproved city, in wartime"] = threat
    if fresh and not safe:
        own["set with no safe city"] = own.get("set 1 in hand", 0)


def _home(state: State, seat: Seat) -> frozenset[Place]:
    """Where an empire that is not on the map would enter it."""
    if not (empire := state.players[seat].empire):
        return frozenset()
    return frozenset([empire.home] if empire.home else state.box.sumer)


@lru_cache(maxsize=2048)
def _land(edition: Edition, held: frozenset[Place], taken: frozenset[Place]) -> Land:
    places = components(edition).map.places
    border = frozenset([beyond for place in held for beyond in places[place].exits]) - held
    reached = list(border - taken)
    seen = {*held, *taken, *reached}
    for place in reached:
        onward = [beyond for beyond in places[place].exits if beyond not in seen]
        reached += onward
        seen.update(onward)
    return Land(len(reached) + len(held - taken), border)
