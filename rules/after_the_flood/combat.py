"""Equipment, odds and dice. The defender never has anything to decide."""

from functools import cache
from itertools import product
from math import comb

from rules.after_the_flood.components import Place
from rules.after_the_flood.names import PLACES, armies
from rules.after_the_flood.pieces import Battle, Garrison
from rules.after_the_flood.state import State
from rules.arithmetic import add_up
from rules.contract import Seat, who
from rules.text import Text, listed, percent, sentences, tr, trn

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


@cache
def hit_chance(target: int) -> float:
    return sum(throw >= target for throw in _THROWS) / len(_THROWS)


def win_chance(target: int, defenders: int, limit: int) -> float:
    """The chance of hitting every defender before missing `limit` times."""
    hit = hit_chance(target)
    orderings = [comb(defenders - 1 + misses, misses) for misses in range(limit)]
    return hit**defenders * add_up(ways * (1 - hit) ** n for n, ways in enumerate(orderings))


def odds(state: State, place: Place, limit: int) -> Text:
    return _odds(needed(state, place), state.garrisons[place].armies, limit)


@cache
def _odds(target: int, defenders: int, limit: int) -> Text:
    if (chance := win_chance(target, defenders, limit)) > 0.99:
        return tr("over {chance} to win", chance=percent(0.99))
    return tr("{chance} to win", chance=percent(chance))


def need(target: int) -> Text:
    # Translators: The attacker must roll this number or more with two dice.
    return tr("need {number}+", number=target)


def fight(state: State, place: Place, limit: int, *, once: bool = False) -> bool:
    """Roll until the region is cleared or `limit` armies are lost. Return whether it is cleared."""
    owner, defenders = state.garrisons[place].owner, state.garrisons[place].armies
    target = needed(state, place)
    rolls: list[tuple[int, int]] = []
    hits = losses = 0
    while hits < defenders and losses < limit and not (once and rolls):
        rolls.append((state.chance.roll(), state.chance.roll()))
        if sum(rolls[-1]) >= target:
            hits += 1
        else:
            losses += 1
    state.player.armies -= losses
    if hits == defenders:
        del state.garrisons[place]
    else:
        state.garrisons[place] = Garrison(owner, defenders - hits)
    state.action.battle = battle = Battle(place, target, tuple(rolls))
    attacker, defender, name = who(state.mover), who(owner), PLACES[place]
    state.tell(
        sentences(
            tr("{player} attacks {rival} in {place}.", player=attacker, rival=defender, place=name),
            dice_told(battle),
            _losing(attacker, losses),
            _losing(defender, hits),
            tr("{player} takes the region.", player=attacker)
            if hits == defenders
            else tr("{player} keeps the region.", player=defender),
        )
    )
    return hits == defenders


def dice_told(battle: Battle) -> Text:
    return trn(
        "A hit needs {number} or more, and the roll is {rolls}.",
        "A hit needs {number} or more, and the rolls are {rolls}.",
        len(battle.rolls),
        number=battle.needed,
        rolls=listed(str(sum(roll)) for roll in battle.rolls),
    )


def _losing(player: str, count: int) -> Text | None:
    return tr("{player} loses {armies}.", player=player, armies=armies(count)) if count else None
