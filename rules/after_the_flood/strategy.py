"""The computer's judgement, and the few steps that it thinks worth trying."""

from collections.abc import Callable, Sequence

from rules.after_the_flood import appraisal, trade, workers
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.eras import bid_value
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.scoring import empire_points, improvement_points, majorities, unimproved
from rules.after_the_flood.state import Source, State
from rules.after_the_flood.view import View
from rules.arithmetic import add_up
from rules.chance import Chance
from rules.contract import Choice, Seat
from rules.game import Strategy, clone

WORTH_A_TURN = 0.1  # the least gain for which the computer acts rather than passes
PROMISE_OF_AN_ATTACK = 1.5
LOSS_LIMIT = 3
GOING_FIRST = 2.7  # points
LEEWAY = 1.5  # points
WORTHY_LUXURIES = (4, 3)  # with few cities left to improve, and with many


class Forecast(State, kw_only=True):
    """An imagined state that remembers where the search began.

    The last pass of an era brings scoring and income, which would come sooner or later anyway. So
    that they do not tempt the computer to pass, passing is worth just what it already has.
    """

    first_era: int
    worth_of_passing: float = 0


def imagine(view: View, chance: Chance) -> State:
    state = Forecast(
        chance=chance,
        edition=view.edition,
        ledger=[{Source.EMPIRES.value: score} for score in view.scores],
        active=view.active,
        improvement_table=view.improvement_table,
        era=view.era,
        order=list(view.order),
        players=list(map(clone, view.players)),
        bank=dict(view.bank),
        cities=dict(view.cities),
        garrisons=dict(view.garrisons),
        founders=list(view.founders),
        action=clone(view.action),
        first_era=view.era,
    )
    state.worth_of_passing = appraisal.appraise(state, state.mover) + WORTH_A_TURN
    return state


def judge(state: State, seat: Seat) -> float:
    if isinstance(state, Forecast) and (state.players[seat].passed or state.era > state.first_era):
        return state.worth_of_passing
    promise = PROMISE_OF_AN_ATTACK * (state.action.stage == Stage.RISK)
    return appraisal.appraise(state, seat) + promise


def standing(state: State, seat: Seat) -> float:
    """The score if the game ended now, with empires, affordable improvements and majorities."""
    score = sum(state.ledger[seat].values())
    if state.active is None:
        return score
    stock, cities = state.players[seat].stock, len(unimproved(state, seat))
    if state.active == seat and state.action.stage == Stage.LUXURIES:
        score += improvement_points(state, len(state.action.spent))
        cities -= 1
    affordable = sum(appraisal.improvements(appraisal.outlook(state), stock, cities))
    scored = state.action.stage in (Stage.IMPROVE, Stage.LUXURIES)
    empire = 0 if scored else empire_points(state, seat)
    # Points in hand count a shade less, or there would be no reason ever to take them.
    return score + 0.99 * affordable + empire + sum(majorities(state, seat).values())


def shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    narrow = _SHORTLISTS.get(state.action.stage)
    moves = narrow(state) if narrow else []
    return [choice for choice in choices if choice.move in moves] or choices


def leeway(state: State, moves: Sequence[str]) -> float:
    """Every match begins alike, so a computer that never varied could be beaten by rote."""
    return LEEWAY if state.era == 1 and moves[0] != "pass" else 0


def stock_after(state: State, given: Good | None = None, got: Good | None = None) -> float:
    amounts = tuple(n - (good == given) + (good == got) for good, n in state.player.stock.items())
    room = len(unimproved(state, state.mover))
    return appraisal.stock_worth(appraisal.outlook(state), amounts, room)


def least_missed(state: State, goods: list[Good]) -> Good:
    return max(goods, key=lambda good: stock_after(state, good))


def _fees(state: State) -> list[str]:
    player = state.player
    if player.workers:
        return ["pass", "pay worker"]
    goods = [f"pay {least_missed(state, player.goods)}"] if player.goods else []
    return ["pass", "pay army", *goods]


def postings(state: State, crews: range) -> list[tuple[float, int, Place]]:
    """What each size of crew would gain in each place, best first."""
    seat, player, ahead = state.mover, state.player, appraisal.outlook(state)
    sources = appraisal.sources(state, seat)
    claims = 0 if player.empire else appraisal.claim_worth(state, seat)
    taken = [rival.empire for rival in state.players]
    rising = {e.home: e.armies for e in state.box.empires(state.era) if e not in taken}
    found = []
    for place, own in player.placed.items():
        rivals = tuple(state.rival_workers(seat, place))
        base = -appraisal.crew_worth(ahead, place, own, rivals)
        if not own and place not in state.garrisons:
            base += add_up(
                appraisal.access_worth(ahead, good, sources[good] + 1)
                - appraisal.access_worth(ahead, good, sources[good])
                for good in state.box.map.places[place].sells
            )
        claim = 0 if player.empire else max(0, appraisal.CLAIM * rising.get(place, 0) - claims)
        for crew in crews:
            if workers.has_room(player, place, crew):
                gain = base + appraisal.crew_worth(ahead, place, own + crew, rivals)
                gain += claim * (own + crew >= max(rivals)) - appraisal.WORKER * crew
                found.append((gain, crew, place))
    return sorted(found, reverse=True)


def _placements(state: State) -> list[str]:
    player = state.player
    if state.action.scribes and player.workers:
        return [f"move {workers.STOCK}"]
    if state.action.crew or not (player.workers and player.goods):
        return ["done", f"move {idlest(state)}"]
    crews = range(1, min(player.workers, state.box.value(player.goods[-1])) + 1)
    left = {n: stock_after(state, least_missed(state, workers.wages(state, n))) for n in crews}
    _, crew, _ = max(postings(state, crews), key=lambda posting: posting[0] + left[posting[1]])
    return ["done", f"send {crew}"]


def idlest(state: State) -> Place | None:
    """Where a worker would be missed least."""
    ahead, placed = appraisal.outlook(state), state.player.placed

    def loss(place: Place) -> float:
        own, rivals = placed[place], tuple(state.rival_workers(state.mover, place))
        last_trader = own == 1 and bool(state.box.map.places[place].sells)
        worth = [appraisal.crew_worth(ahead, place, number, rivals) for number in (own, own - 1)]
        return worth[0] - worth[1] + last_trader

    return min((place for place in placed if placed[place]), key=loss, default=None)


def _destination(state: State, crew: int) -> list[str]:
    source = state.action.place if state.action.stage == Stage.ERRAND else None
    places = [place for *_, place in postings(state, range(crew, crew + 1)) if place != source]
    return [f"to {places[0]}"]


def _trades(state: State) -> list[str]:
    now, gains = stock_after(state), {}
    for place, good in trade.offers(state):
        best = max(stock_after(state, price, good) for price in trade.prices(state, good))
        gains[f"buy {place} {good}"] = best - now
    if trade.can_make_tool(state):
        gains["make tool"] = stock_after(state, Good.METAL, Good.TOOL) - now
    move = max(gains, key=gains.__getitem__, default="done")
    return [move if gains.get(move, 0) > 0 or not state.action.begun else "done"]


def _price(state: State) -> list[str]:
    good = trade.wanted(state)
    return [f"with {max(trade.prices(state, good), key=lambda p: stock_after(state, p, good))}"]


def _bid(state: State) -> list[str]:
    """Bid one good that is little missed, if that is enough to go first in the next era."""
    seat, rank = state.mover, state.order.index
    price = max(bid_value(state, s) + (rank(s) < rank(seat)) for s in state.seats if s != seat)
    enough = [good for good in state.player.goods if state.box.value(good) >= price]
    if price and enough and not bid_value(state, seat):
        good = least_missed(state, enough)
        if stock_after(state) - stock_after(state, good) < GOING_FIRST * (
            state.era < state.box.eras
        ):
            return [f"bid {good}"]
    return ["done", "bid nothing"]


def _improvement(state: State) -> list[str]:
    """Wait for a good set of luxuries while there is time."""
    luxuries = sum(good in state.box.luxuries for good in state.player.goods)
    cities = unimproved(state, state.mover)
    if state.era < state.box.eras and luxuries < WORTHY_LUXURIES[len(cities) > 2]:
        return ["improve nothing"]
    # An improved city is worth moving, so the weakest power goes first.
    return [f"improve {min(cities, key=lambda place: appraisal.POWERS.get(place, 0))}"]


def _luxury(state: State) -> list[str]:
    held = [g for g in state.box.luxuries if state.player.stock[g] and g not in state.action.spent]
    return [f"add {held[0]}" if held else "score"]


_SHORTLISTS: dict[Stage, Callable[[State], list[str]]] = {
    Stage.FEE: _fees,
    Stage.WORKERS: _placements,
    Stage.WORKPLACE: lambda state: _destination(state, state.action.crew),
    Stage.ERRAND: lambda state: _destination(state, 1),
    Stage.WAGE: lambda state: [
        f"with {least_missed(state, workers.wages(state, state.action.crew))}"
    ],
    Stage.TRADE: _trades,
    Stage.PRICE: _price,
    Stage.MUSTER: lambda state: ["done", "hire grain", "hire metal", "equip grain", "equip metal"],
    Stage.RISK: lambda state: [f"risk {min(LOSS_LIMIT, state.player.armies)}"],
    Stage.BID: _bid,
    Stage.IMPROVE: _improvement,
    Stage.LUXURIES: _luxury,
}

STRATEGY = Strategy(
    imagine=imagine,
    judge=judge,
    standing=standing,
    shortlist=shortlist,
    leeway=leeway,
    width=7,
    effort=90,
)
