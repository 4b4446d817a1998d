"""The steps that `expert` tries: more than `computer` does, and none that could go on for ever."""

from collections.abc import Callable

from rules.after_the_flood import appraisal, cities, empires, expansion, strategy, trade, workers
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.eras import bid_value
from rules.after_the_flood.expert.features import MOST_BID
from rules.after_the_flood.expert.shopping import NOTHING, on_sale, within_reach
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.scoring import unimproved
from rules.after_the_flood.state import State
from rules.contract import Choice

PLACES_TRIED = {1: 4, 2: 3, 3: 2}  # by the size of the crew; one for a larger
ERRANDS_TRIED = 3
TRADES_TRIED = 2
POOR_TRADE = -0.3
IDLE_WORKERS = 4  # too many to send home by passing
SMALL_EMPIRE = 5  # armies: any larger is too good to pass up
STAPLES = (Good.GRAIN, Good.TEXTILE, Good.METAL)  # no improvement takes these


def shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    stage = state.action.stage
    if stage in (Stage.ACTION, Stage.FEE):
        choices = list(strategy.shortlist(state, choices))
        return [choice for choice in choices if not _wasteful(state, choice.move)] or choices
    if stage not in _SHORTLISTS:
        return list(strategy.shortlist(state, choices))
    moves = _SHORTLISTS[stage](state)
    return [choice for choice in choices if choice.move in moves] or choices


def settled(state: State) -> bool:
    action = state.action
    if action.stage in (Stage.WORKERS, Stage.TRADE):
        return action.begun
    return action.stage in (Stage.MUSTER, Stage.IMPROVE)


def _wasteful(state: State, action: str) -> bool:
    match action:
        case "build":
            return cities.all_built(state) and not _moves(state)
        case "trade":
            if not _use_for_goods(state):
                return True
            return all(gain <= POOR_TRADE for gain, _ in _trades_by_gain(state))
        case "pass":
            return _work_left(state) or _majority_to_win(state)
    return False


def _use_for_goods(state: State) -> bool:
    """In the last era, goods serve only to improve a city, raise an empire or pay workers."""
    player, seat = state.player, state.mover
    if state.era < state.box.eras or empires.open_to(state, seat) or player.workers > 1:
        return True
    room = len(unimproved(state, seat)) + len(cities.sites(state))
    if player.armies or player.fresh_scribes:  # they could open another market
        return bool(room)
    amounts = tuple(player.stock.values())
    held, _ = within_reach(state.edition, amounts, NOTHING, 0)
    sets, _ = within_reach(state.edition, amounts, on_sale(state, seat), player.fresh_toolmakers)
    return sets[:room] > held[:room]


def _majority_to_win(state: State) -> bool:
    """Whether, in the last era, workers paid with spare goods could still take a majority."""
    player = state.player
    if state.era < state.box.eras:
        return False
    wage = max((state.box.value(good) for good in player.goods if good in STAPLES), default=0)
    crew = min(player.workers - (state.action.stage is Stage.FEE), wage + player.fresh_scribes)
    return any(
        0 <= max(state.rival_workers(state.mover, place)) - own < crew
        for place, own in player.placed.items()
        if state.box.map.places[place].points
    )


def _work_left(state: State) -> bool:
    """Whether passing would throw away a crowd of workers, an empire or an empty region."""
    player = state.player
    if player.workers >= IDLE_WORKERS and (player.stock[Good.GRAIN] or player.stock[Good.TEXTILE]):
        return True
    if not (player.workers or player.armies > 1 or state.action.stage is Stage.ACTION):
        return False  # the fee would be dear
    if any(empire.armies > SMALL_EMPIRE for empire in empires.open_to(state, state.mover)):
        return True
    return bool(player.armies and set(expansion.frontier(state)).difference(state.garrisons))


def _moves(state: State) -> list[tuple[Place, Place]]:
    """Moving a city is free, so only a move that renews it or gains a better power is tried."""
    power = appraisal.POWERS
    return [
        (old, new)
        for new in cities.sites(state)
        for old in state.cities_of(state.mover)
        if state.cities[old].improved or power.get(new, 0) > power.get(old, 0)
    ]


def _sites(state: State) -> list[str]:
    sites = [new for _, new in _moves(state)] if cities.all_built(state) else cities.sites(state)
    return [f"at {place}" for place in sites]


def _placements(state: State) -> list[str]:
    player, action = state.player, state.action
    moves = ["done"]
    if action.scribes:
        moves += [f"move {workers.STOCK}", f"move {strategy.idlest(state)}"]
        if player.used_toolmakers and player.stock[Good.METAL]:
            moves.append(f"move {Place.TOOLMAKERS}")
    if not action.begun and player.workers and player.goods:
        crews = range(1, min(player.workers, state.box.value(player.goods[-1])) + 1)
        _, best, _ = strategy.postings(state, crews)[0]
        moves += ["send 1", "send 2", f"send {best}"]
    return moves


def _destinations(state: State, crew: int, most: int) -> list[str]:
    source = state.action.place if state.action.stage is Stage.ERRAND else None
    places = [place for *_, place in strategy.postings(state, range(crew, crew + 1))]
    if state.era == state.box.eras and not unimproved(state, state.mover):
        places = [place for place in places if place is not Place.TOOLMAKERS]
    if source is Place.TOOLMAKERS and state.player.used_toolmakers:
        return [f"to {source}", f"to {places[0]}"]
    return [f"to {place}" for place in places if place != source][: 2 if source else most]


def _trades_by_gain(state: State) -> list[tuple[float, str]]:
    """Each good to be had, in the place that sells least else."""
    now, places = strategy.stock_after(state), state.box.map.places
    gains: dict[Good, tuple[float, str]] = {}
    for place, good in sorted(trade.offers(state), key=lambda offer: len(places[offer[0]].sells)):
        if good not in gains and (prices := _fair_prices(state, good)):
            best = max(strategy.stock_after(state, price, good) for price in prices)
            gains[good] = best - now, f"buy {place} {good}"
    if trade.can_make_tool(state):
        gains[Good.TOOL] = strategy.stock_after(state, Good.METAL, Good.TOOL) - now, "make tool"
    return sorted(gains.values(), reverse=True)


def _fair_prices(state: State, good: Good) -> list[Good]:
    """A tool that buys metal could only be made into a tool again."""
    return [each for each in trade.prices(state, good) if (each, good) != (Good.TOOL, Good.METAL)]


def _price(state: State) -> list[str]:
    good = trade.wanted(state)
    prices = sorted(_fair_prices(state, good), key=lambda p: -strategy.stock_after(state, p, good))
    return [f"with {price}" for price in prices[:1]]


def _trades(state: State) -> list[str]:
    fair = [move for gain, move in _trades_by_gain(state) if gain > POOR_TRADE]
    return ["done", *fair[: TRADES_TRIED if state.action.begun else TRADES_TRIED + 1]]


def _muster(state: State) -> list[str]:
    """Hire first, then equip: with a little, or with just enough to pass a rival."""
    player, value = state.player, state.box.value
    own = value(*player.equipment)
    moves = ["done"] if own else ["done", "hire grain", "hire metal", "hire tool"]
    gaps = [value(*state.players[seat].equipment) + 1 - own for seat in state.founders[:-1]]
    if len(state.founders) < len(state.players) and own < 4:
        gaps.append(1)
    for gap in gaps:
        if gap > 0 and player.goods:
            enough = [good for good in player.goods if value(good) >= gap] or player.goods
            moves.append(f"equip {strategy.least_missed(state, enough)}")
    return moves


def _expansions(state: State) -> list[str]:
    """One at a time: a further action never costs more than the fee for going on."""
    return ["done", f"attack {state.action.front}"] if state.action.begun else []


def _bids(state: State) -> list[str]:
    player = state.player
    spare = [f"bid {good}" for good in player.goods if good in (Good.GRAIN, Good.TEXTILE)]
    if state.era == state.box.eras:
        # These are worth nothing now, and a bid may break a tie.
        return spare[:1] or ["done", "bid nothing"]
    rivals = max(bid_value(state, seat) for seat in state.seats if seat != state.mover)
    if bid_value(state, state.mover) > min(rivals, MOST_BID - 1):
        return ["done", "bid nothing"]
    return ["done", "bid nothing", *spare[:1]]


def _improvements(state: State) -> list[str]:
    # An improved city is worth moving, so the weakest power goes first.
    city = min(unimproved(state, state.mover), key=lambda place: appraisal.POWERS.get(place, 0))
    return [f"improve {city}", "improve nothing"]


_SHORTLISTS: dict[Stage, Callable[[State], list[str]]] = {
    Stage.SITE: _sites,
    Stage.OLD_CITY: lambda state: [
        f"from {old}" for old, to in _moves(state) if to is state.picked
    ],
    Stage.WORKERS: _placements,
    Stage.WORKPLACE: lambda state: _destinations(
        state, state.action.crew, PLACES_TRIED.get(state.action.crew, 1)
    ),
    Stage.ERRAND: lambda state: _destinations(state, 1, ERRANDS_TRIED),
    Stage.TRADE: _trades,
    Stage.PRICE: _price,
    Stage.MUSTER: _muster,
    Stage.EXPAND: _expansions,
    Stage.BID: _bids,
    Stage.IMPROVE: _improvements,
}
