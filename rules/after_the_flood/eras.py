"""From the last pass of one era to the first action of the next."""

from rules.after_the_flood.components import Good, Place, heap
from rules.after_the_flood.pieces import Action, City, Stage
from rules.after_the_flood.prompt import Prompt, lacking, pick
from rules.after_the_flood.scoring import (
    WOOD_TO_IMPROVE,
    improvement_points,
    score_empires,
    score_majorities,
    unimproved,
)
from rules.after_the_flood.state import Source, State
from rules.contract import Choice, Seat, who
from rules.wording import counted, listed

LEFT_AFTER_DECLINE = 2


def _bid_question(state: State) -> str:
    bids = [
        f"{who(seat)} bid {bid_value(state, seat)}"
        for seat in state.order
        if state.players[seat].passed and seat != state.mover
    ]
    prize = "turn order" if state.era < state.box.eras else "the tie-breaking turn order"
    rivals = f" ({listed(bids)})" if bids else ""
    own = bid_value(state, state.mover)
    return (
        f"Your bid for {prize} is {own}{rivals}. The highest goes first, and every bid is spent. "
        f"Add to it?"
    )


def bid_value(state: State, seat: Seat) -> int:
    return state.box.value(*state.players[seat].bid)


def _bids(state: State) -> list[Choice]:
    if state.player.bid:
        close = Choice("done", f"Pass with a bid of {bid_value(state, state.mover)}", closing=True)
    else:
        close = Choice("bid nothing", "Pass with no bid", closing=True)
    raises = [Choice(f"bid {g}", f"Bid 1 {g}: +{state.box.value(g)}") for g in state.player.goods]
    return [close, *raises]


def _why_not_bid(state: State, words: list[str]) -> str | None:
    if words == ["done"]:
        return None if state.player.bid else "You have made no bid to close."
    if words[1] == "nothing":
        return "You have already bid something." if state.player.bid else None
    return lacking(state, Good(words[1]))


def _bid(state: State, words: list[str]) -> None:
    player = state.player
    if words not in (["done"], ["bid", "nothing"]):
        player.stock[Good(words[1])] -= 1
        player.bid.append(Good(words[1]))
        return
    bid = f", bidding {bid_value(state, state.mover)} with {heap(player.bid)}" if player.bid else ""
    state.tell(f"{who(state.mover)} passes{bid}.")
    if all(player.passed for player in state.players):
        _close_actions(state)
    else:
        state.end_action()


def _close_actions(state: State) -> None:
    state.order.sort(key=lambda seat: -bid_value(state, seat))
    state.tell(f"Everyone has passed. The turn order is now {listed(map(who, state.order))}.")
    score_empires(state)
    _call_improver(state, state.order)


def can_improve(state: State, seat: Seat) -> bool:
    return state.players[seat].stock[Good.WOOD] >= WOOD_TO_IMPROVE and bool(unimproved(state, seat))


def _call_improver(state: State, waiting: list[Seat]) -> None:
    if able := [seat for seat in waiting if can_improve(state, seat)]:
        state.call_on(able[0], Stage.IMPROVE)
    elif state.era < state.box.eras:
        _reset(state)
        _begin_era(state)
    else:
        score_majorities(state)
        state.hand_over(None)


def _stop_improving(state: State) -> None:
    _call_improver(state, state.order[state.order.index(state.mover) + 1 :])


def _improvements(state: State) -> list[Choice]:
    luxuries = sum(good in state.box.luxuries for good in state.player.goods)
    label = f"Improve {{}}: up to +{improvement_points(state, luxuries)}"
    stop = Choice(
        "improve nothing",
        "Improve no more" if state.action.begun else "Improve nothing",
        closing=True,
    )
    return [*(pick("improve", city, label) for city in unimproved(state, state.mover)), stop]


def _why_not_improve(state: State, words: list[str]) -> str | None:
    if words[1] in ("nothing", *unimproved(state, state.mover)):
        return None
    if state.has_city(state.mover, Place(words[1])):
        return "You can improve your cities, but each just once."
    return f"You have no city at {words[1].title()}."


def _choose_city(state: State, words: list[str]) -> None:
    if words[1] == "nothing":
        if not state.action.begun:
            state.tell(f"{who(state.mover)} improves no city.")
        _stop_improving(state)
        return
    for _ in range(WOOD_TO_IMPROVE):
        state.spend(Good.WOOD)
    state.action.place, state.action.stage = Place(words[1]), Stage.LUXURIES


def _luxury_question(state: State) -> str:
    points = improvement_points(state, len(state.action.spent))
    return f"{state.picked.title()} would score {points}. Add a luxury?"


def _why_not_add(state: State, good: Good) -> str | None:
    if good not in state.box.luxuries:
        return f"The luxuries that a city can take are {listed(state.box.luxuries)}."
    if good in state.action.spent:
        return "A city takes at most one of each luxury."
    return lacking(state, good)


def _luxuries(state: State) -> list[Choice]:
    added = state.action.spent
    choices = [
        Choice(f"add {good}", f"Add 1 {good}: +{improvement_points(state, len(added) + 1)} in all")
        for good in state.box.luxuries
        if not _why_not_add(state, good)
    ]
    return [
        *choices,
        Choice("score", f"Score +{improvement_points(state, len(added))}", closing=True),
    ]


def _adorn(state: State, words: list[str]) -> None:
    seat, added = state.mover, state.action.spent
    if words[0] == "add":
        state.spend(Good(words[1]))
        added.append(Good(words[1]))
        return
    points = improvement_points(state, len(added))
    state.award(seat, points, Source.CITIES.value)
    state.cities[state.picked] = City(seat, improved=True)
    cost = heap([Good.WOOD] * WOOD_TO_IMPROVE + added)
    state.tell(f"{who(seat)} improves {state.picked.title()} with {cost}: +{points}.")
    state.action = Action(Stage.IMPROVE, begun=True)
    if not can_improve(state, seat):
        _stop_improving(state)


def _reset(state: State) -> None:
    state.garrisons.clear()
    state.founders.clear()
    for player in state.players:
        state.restock(*player.bid, *player.equipment)
        player.bid, player.equipment = [], []
        player.reserve += player.workers
        player.workers = player.armies = 0
        player.empire, player.passed = None, False


def _begin_era(state: State) -> None:
    state.era += 1
    state.tell(f"The empires fall, and era {state.era} begins.")
    incomes = state.collect_income()
    for seat in state.order:
        goods = [good.amount(number) for good, number in incomes[seat].items() if number]
        workers = state.players[seat].workers
        gains = [*goods, counted(workers, "worker")] if workers else goods
        state.tell(f"{who(seat)} collects {listed(gains)}.")
    if state.era in state.box.history.declines:
        _decline(state)
    state.call_on(state.order[0], Stage.ACTION)


def _decline(state: State) -> None:
    losses = dict.fromkeys(state.box.workplaces, 1)
    losses[Place.DILMUN] = state.box.pieces.workers
    for place in state.box.income.boxes:
        most = max(player.placed[place] for player in state.players)
        losses[place] = max(0, most - LEFT_AFTER_DECLINE)
    for player in state.players:
        for place, number in losses.items():
            player.retire(place, number)
    state.tell(
        f"Decline: everyone loses all workers in Dilmun, {losses[Place.IRRIGATION]} in Irrigation, "
        f"{losses[Place.WEAVING]} in Weaving and 1 everywhere else."
    )


PROMPTS = {
    Stage.BID: Prompt(("bid", "done"), _bid_question, _bids, _why_not_bid, _bid),
    Stage.IMPROVE: Prompt(
        ("improve",),
        lambda state: "Improve a city, for 2 wood and any luxuries?",
        _improvements,
        _why_not_improve,
        _choose_city,
    ),
    Stage.LUXURIES: Prompt(
        ("add", "score"),
        _luxury_question,
        _luxuries,
        lambda state, words: _why_not_add(state, Good(words[1])) if words[0] == "add" else None,
        _adorn,
    ),
}
