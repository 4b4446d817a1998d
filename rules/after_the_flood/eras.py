"""From the last pass of one era to the first action of the next."""

from functools import cache

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import (
    CITY_ICON,
    GOODS,
    PLACES,
    amount,
    city,
    heap,
    plus_points,
    points,
    workers,
    worth,
)
from rules.after_the_flood.pieces import Action, City, Stage
from rules.after_the_flood.prompt import Prompt, give, lacking, pick
from rules.after_the_flood.scoring import (
    WOOD_TO_IMPROVE,
    improvement_points,
    score_empires,
    score_majorities,
    unimproved,
)
from rules.after_the_flood.state import Source, State
from rules.contract import Choice, Seat, who
from rules.text import Text, listed, sentences, tr

LEFT_AFTER_DECLINE = 2

_NO_BID = Choice("bid nothing", tr("Pass with no bid"), closing=True)
_NO_CITY = Choice("improve nothing", tr("Improve no city"), closing=True)
_NO_MORE = Choice("improve nothing", tr("Improve no more cities"), closing=True)


def _bid_question(state: State) -> Text:
    if state.era < state.box.eras:
        prize = tr("The highest bid goes first from now on. You lose the goods that you bid.")
    else:
        prize = tr("The highest bid improves cities first, and wins a tie for the most points.")
    bids = [
        tr("{player} bid {value}.", player=who(seat), value=bid_value(state, seat))
        for seat in state.order
        if state.players[seat].passed and seat != state.mover
    ]
    ask = tr("Will you bid more?") if state.player.bid else tr("Will you bid any goods?")
    return sentences(prize, *bids, ask)


def bid_value(state: State, seat: Seat) -> int:
    return state.box.value(*state.players[seat].bid)


def _bids(state: State) -> list[Choice]:
    close = _NO_BID
    if state.player.bid:
        name = tr("Pass with a bid of {value}", value=bid_value(state, state.mover))
        close = Choice("done", name, closing=True)
    return [close, *(_raise(good, state.box.value(good)) for good in state.player.goods)]


@cache
def _raise(good: Good, value: int) -> Choice:
    return give("bid", good, tr("Bid {goods}", goods=amount(good)), worth(value))


def _why_not_bid(state: State, words: list[str]) -> Text | None:
    if words == ["done"]:
        return None if state.player.bid else tr("You have not bid anything yet.")
    if words[1] == "nothing":
        return tr("You have already bid something.") if state.player.bid else None
    return lacking(state, Good(words[1]))


def _bid(state: State, words: list[str]) -> None:
    player = state.player
    if words not in (["done"], ["bid", "nothing"]):
        player.stock[Good(words[1])] -= 1
        player.bid.append(Good(words[1]))
        return
    name, value = who(state.mover), bid_value(state, state.mover)
    state.tell(
        tr(
            "{player} passes with a bid of {value}: {goods}.",
            player=name,
            value=value,
            goods=heap(player.bid),
        )
        if player.bid
        else tr("{player} passes.", player=name)
    )
    if all(player.passed for player in state.players):
        _close_actions(state)
    else:
        state.end_action()


def _close_actions(state: State) -> None:
    state.order.sort(key=lambda seat: -bid_value(state, seat))
    order = listed(map(who, state.order))
    state.tell(tr("Everyone has passed. The turn order is now {players}.", players=order))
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


def _improve_question(state: State) -> Text:
    return sentences(
        tr(
            "It costs {price} to improve a city. Each different luxury adds points.",
            price=amount(Good.WOOD, WOOD_TO_IMPROVE),
        ),
        tr("Which city will you improve?"),
    )


def _improvements(state: State) -> list[Choice]:
    luxuries = sum(good in state.box.luxuries for good in state.player.goods)
    most = tr("up to {points}", points=plus_points(improvement_points(state, luxuries)))
    choices = [
        pick("improve", place, tr("Improve {place}", place=PLACES[place]), most, icon=CITY_ICON)
        for place in unimproved(state, state.mover)
    ]
    return [*choices, _NO_MORE if state.action.begun else _NO_CITY]


def _why_not_improve(state: State, words: list[str]) -> Text | None:
    if words[1] in ("nothing", *unimproved(state, state.mover)):
        return None
    if state.has_city(state.mover, Place(words[1])):
        return tr("You can improve each city only once.")
    return tr("You have no city in {place}.", place=PLACES[Place(words[1])])


def _choose_city(state: State, words: list[str]) -> None:
    if words[1] == "nothing":
        if not state.action.begun:
            state.tell(tr("{player} improves no city.", player=who(state.mover)))
        _stop_improving(state)
        return
    for _ in range(WOOD_TO_IMPROVE):
        state.spend(Good.WOOD)
    state.action.place, state.action.stage = Place(words[1]), Stage.LUXURIES


def _luxury_question(state: State) -> Text:
    so_far = points(improvement_points(state, len(state.action.spent)))
    return sentences(
        tr(
            "So far, the city in {place} scores {points}.",
            place=PLACES[state.picked],
            points=so_far,
        ),
        tr("Will you add a luxury?"),
    )


def _why_not_add(state: State, good: Good) -> Text | None:
    if good not in state.box.luxuries:
        return tr(
            "The only luxuries are {goods}.",
            goods=listed([GOODS[each] for each in state.box.luxuries]),
        )
    if good in state.action.spent:
        return tr("A city takes at most one of each luxury.")
    return lacking(state, good)


def gain_from(state: State, luxuries: int) -> Text:
    """What that many more luxuries would add to the city's score."""
    added = len(state.action.spent)
    return plus_points(
        improvement_points(state, added + luxuries) - improvement_points(state, added)
    )


def _luxuries(state: State) -> list[Choice]:
    choices = [
        give("add", good, tr("Add {goods}", goods=amount(good)), gain_from(state, 1))
        for good in state.box.luxuries
        if not _why_not_add(state, good)
    ]
    score = tr("Score {points}", points=points(improvement_points(state, len(state.action.spent))))
    return [*choices, Choice("score", score, closing=True, icon=CITY_ICON)]


def _adorn(state: State, words: list[str]) -> None:
    seat, added = state.mover, state.action.spent
    if words[0] == "add":
        state.spend(Good(words[1]))
        added.append(Good(words[1]))
        return
    scored = improvement_points(state, len(added))
    state.award(seat, scored, Source.CITIES.value)
    state.cities[state.picked] = City(seat, improved=True)
    state.tell(
        tr(
            "{player} improves {place} with {goods}: {points}.",
            player=who(seat),
            place=city(state.picked),
            goods=heap([Good.WOOD] * WOOD_TO_IMPROVE + added),
            points=plus_points(scored),
        )
    )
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
    state.tell(tr("All armies leave the map, and era {era} begins.", era=state.era))
    incomes = state.collect_income()
    for seat in state.order:
        gains = [amount(good, number) for good, number in incomes[seat].items() if number]
        things = listed([*gains, workers(state.players[seat].workers)])
        state.tell(tr("{player} gets {things}.", player=who(seat), things=things))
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
        tr(
            "Decline: everyone loses all their workers in Dilmun, {irrigation} in Irrigation, "
            "{weaving} in Weaving and 1 in every other place.",
            irrigation=losses[Place.IRRIGATION],
            weaving=losses[Place.WEAVING],
        )
    )


PROMPTS = {
    Stage.BID: Prompt(("bid", "done"), _bid_question, _bids, _why_not_bid, _bid),
    Stage.IMPROVE: Prompt(
        ("improve",), _improve_question, _improvements, _why_not_improve, _choose_city
    ),
    Stage.LUXURIES: Prompt(
        ("add", "score"),
        _luxury_question,
        _luxuries,
        lambda state, words: _why_not_add(state, Good(words[1])) if words[0] == "add" else None,
        _adorn,
    ),
}
