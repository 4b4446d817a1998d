"""Equipment, odds and dice. The defender never has anything to decide."""

from itertools import product
from math import comb

from rules.after_the_flood.components import Place
from rules.after_the_flood.pieces import Garrison
from rules.after_the_flood.prompt import armies
from rules.after_the_flood.state import State
from rules.arithmetic import add_up
from rules.contract import Seat, who
from rules.wording import listed

BETTER_EQUIPPED_HITS = 5
WORSE_EQUIPPED_HITS = 7

_THROWS = [one + other for one, other in product(range(1, 7), repeat=2)]


def equipment_ranking(state: State) -> list[Seat]:
    """This era's founders, best equipped first. The earlier empire wins a tie."""
    return sorted(state.founders, key=lambda seat: -state.box.value(*state.players[seat].equipment))


def needed(state: State, place: Place) -> int:
    """The least roll with which the active player hits the defenders of a region."""
    ranking = equipment_ranking(state)
    better = ranking.index(state.mover) < ranking.index(state.garrisons[place].owner)
    return BETTER_EQUIPPED_HITS if better else WORSE_EQUIPPED_HITS


def hit_chance(target: int) -> float:
    return sum(throw >= target for throw in _THROWS) / len(_THROWS)


def win_chance(target: int, defenders: int, limit: int) -> float:
    """The chance of hitting every defender before missing `limit` times."""
    hit = hit_chance(target)
    orderings = [comb(defenders - 1 + misses, misses) for misses in range(limit)]
    return hit**defenders * add_up(ways * (1 - hit) ** n for n, ways in enumerate(orderings))


def odds(state: State, place: Place, limit: int) -> str:
    chance = win_chance(needed(state, place), state.garrisons[place].armies, limit)
    return "over 99%" if chance > 0.99 else f"{chance:.0%}"


def fight(state: State, place: Place, limit: int, *, once: bool = False) -> bool:
    """Roll until the region is cleared or `limit` armies are lost. Return whether it is cleared."""
    owner, defenders = state.garrisons[place].owner, state.garrisons[place].armies
    target = needed(state, place)
    rolls: list[int] = []
    hits = losses = 0
    while hits < defenders and losses < limit and not (once and rolls):
        rolls.append(state.chance.roll() + state.chance.roll())
        if rolls[-1] >= target:
            hits += 1
        else:
            losses += 1
    state.player.armies -= losses
    if hits == defenders:
        del state.garrisons[place]
    else:
        state.garrisons[place] = Garrison(owner, defenders - hits)
    toll = [f"{verb} {armies(n)}" for verb, n in (("loses", losses), ("kills", hits)) if n]
    outcome = "takes the region" if hits == defenders else "fails to take it"
    state.tell(
        f"{who(state.mover)} attacks {who(owner)} in {place.title()}, needing {target}+, and rolls "
        f"{listed(map(str, rolls))}: {listed([*toll, outcome])}."
    )
    return hits == defenders
