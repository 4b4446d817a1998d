"""Hiring workers, and the Peasants' fields."""

from functools import lru_cache

from rules.amyitis import names, regions
from rules.amyitis.components import Card, Craft, Good, Row
from rules.amyitis.court import gardeners_left
from rules.amyitis.pieces import Step, sole_leader
from rules.amyitis.rounds import end_action
from rules.amyitis.state import State
from rules.amyitis.terraces import AREAS
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, tr

_WORK = {Craft.PEASANT: Step.PEASANT, Craft.PRIEST: Step.PRIEST, Craft.ENGINEER: Step.ENGINEER}


def why_not_hire(state: State, craft: Craft, number: int) -> Text | None:
    groups, worker = state.round.groups, names.WORKERS[craft]
    if not 1 <= number <= len(groups):
        return tr("The groups have the numbers 1 to {last}.", last=len(groups))
    if craft not in groups[number - 1].face_up:
        if not any(craft in group.face_up for group in groups):
            return tr("No group has the card “{card}” left in this round.", card=worker)
        return tr("Group {group} does not have the card “{card}”.", group=number, card=worker)
    return _why_not_afford(state, number, state.player.talents) or _why_no_work(state, craft)


def _why_not_afford(state: State, number: int, talents: int) -> Text | None:
    if (price := state.round.groups[number - 1].price) <= talents:
        return None
    return _too_dear(number, price, talents)


@lru_cache(maxsize=64)
def _too_dear(number: int, price: int, talents: int) -> Text:
    return tr(
        "A worker from group {group} costs {price}, and you have {number}.",
        group=number,
        price=names.talents(price),
        number=talents,
    )


def _why_no_work(state: State, craft: Craft) -> Text | None:
    # The areas are all joined up, so while any is free the river reaches a free one.
    if craft is Craft.ENGINEER and len(state.garden.cubes) == len(AREAS):
        return tr("Every area is irrigated, so you cannot hire an Engineer.")
    return None


def hire_choices(state: State) -> list[Choice]:
    """Cheapest first."""
    talents = state.player.talents
    offers = [
        (group.price, craft, number)
        for number, group in enumerate(state.round.groups, start=1)
        if not _why_not_afford(state, number, talents)
        for craft in group.face_up
        if not _why_no_work(state, craft)
    ]
    points = state.box.garden.engineer_points
    return [_hire_choice(*each, points) for each in sorted(offers)]


@lru_cache(maxsize=256)
def _hire_choice(price: int, craft: Craft, group: int, engineer_points: int) -> Choice:
    return offer(
        f"hire {craft} {group}",
        tr("Hire {worker} (group {group})", worker=names.WORKERS[craft], group=group),
        cost(price),
        work(craft, engineer_points),
        icon=names.icon(craft),
        targets=(regions.worker(group, craft),),
    )


def cost(price: int) -> Text:
    return names.pay(names.talents(price)) if price else names.FREE


def work(craft: Craft, engineer_points: int) -> Text:
    match craft:
        case Craft.PEASANT:
            return names.get(names.any_goods(1))
        case Craft.PRIEST:
            return tr("enter a temple")
        case Craft.ENGINEER:
            return tr("irrigate for {points}", points=names.points(engineer_points))
        case Craft.MERCHANT:
            return names.get(names.camels(1))


def hire(state: State, craft: Craft, number: int) -> None:
    group = state.round.groups[number - 1]
    state.tell(_hires(who(state.mover), craft, number).with_icon(names.icon(craft)))
    if group.price:
        state.player.talents -= group.price
        state.tell(names.pays(state.mover, names.talents(group.price)))
    group.hired.append(group.face_up[craft])
    if craft is Craft.MERCHANT:
        state.player.camels += 1
        end_action(state)
    else:
        state.step = _WORK[craft]


def _hires(player: str, craft: Craft, group: int) -> Text:
    match craft:
        case Craft.PEASANT:
            return tr("{player} hires a Peasant from group {group}.", player=player, group=group)
        case Craft.PRIEST:
            return tr("{player} hires a Priest from group {group}.", player=player, group=group)
        case Craft.ENGINEER:
            return tr("{player} hires an Engineer from group {group}.", player=player, group=group)
        case Craft.MERCHANT:
            return tr(
                "{player} hires a Merchant from group {group} and takes a camel.",
                player=player,
                group=group,
            )


def next_good(state: State, row: Row) -> Good:
    """The good of a row's leftmost free field."""
    return state.box.fields.rows[row][len(state.fields[row])]


def why_not_work(state: State, row: Row, good: Good) -> Text | None:
    if good is next_good(state, row):
        return None
    return tr(
        "The fields are used from the left. The top row gives {top}, and the bottom row {bottom}.",
        top=names.good(next_good(state, Row.TOP)),
        bottom=names.good(next_good(state, Row.BOTTOM)),
    )


def field_choices(state: State, verb: str) -> list[Choice]:
    goods = {row: next_good(state, row) for row in Row}
    alike = len(set(goods.values())) == 1
    return [
        _field_choice(verb, row, goods[row], alike, *_gardener_facts(state, row))
        for row in sorted(goods, key=lambda row: goods[row] is not Good.WINE)
    ]


@lru_cache(maxsize=256)
def _field_choice(verb: str, row: Row, good: Good, alike: bool, *facts: Text) -> Choice:
    """It is named for its good, unless the other row gives the same."""
    if alike:
        name = tr("Use top row") if row is Row.TOP else tr("Use bottom row")
        facts += (names.get(names.good(good)),)
    else:
        name, facts = names.take(names.good(good)), (*facts, names.ROWS[row])
    icon, targets = names.icon(good), (regions.row(row),)
    return offer(f"{verb} {row} {good}", name, *facts, icon=icon, targets=targets)


def _gardener_facts(state: State, row: Row) -> list[Text]:
    """Who would win the Gardener, if the next cube fills the row."""
    cubes = [*state.fields[row], state.mover]
    if len(cubes) < len(state.box.fields.rows[row]):
        return []
    if (leader := sole_leader(cubes)) is None or not gardeners_left(state):
        return [tr("no Gardener")]
    if leader == state.mover:
        return [names.get(names.card(Card.GARDENER, 1))]
    return [tr("{player} gets a Gardener", player=who(leader))]


def work_field(state: State, row: Row) -> None:
    good, cubes = next_good(state, row), state.fields[row]
    cubes.append(state.mover)
    state.player.gain(good)
    state.tell(_harvest(state.mover, names.good(good), row, state.step is Step.TAMMOUZ))
    if len(cubes) < len(state.box.fields.rows[row]):
        return
    if (leader := sole_leader(cubes)) is None:
        state.tell(tr("The row is full. It is a tie, so nobody gets a Gardener."))
    elif not gardeners_left(state):
        state.tell(tr("The row is full, but no Gardener is left for {player}.", player=who(leader)))
    else:
        state.players[leader].cards[Card.GARDENER] += 1
        won = tr(
            "{player} has the most cubes in the full row and gets a Gardener.", player=who(leader)
        )
        state.tell(won.with_icon(names.icon(Card.GARDENER)))
    cubes.clear()


def _harvest(seat: Seat, good: Text, row: Row, from_tammouz: bool) -> Text:
    player = who(seat)
    if from_tammouz and row is Row.TOP:
        return tr("Tammouz gives {player} {good} from the top row.", player=player, good=good)
    if from_tammouz:
        return tr("Tammouz gives {player} {good} from the bottom row.", player=player, good=good)
    if row is Row.TOP:
        return tr("{player} takes {good} from the top row.", player=player, good=good)
    return tr("{player} takes {good} from the bottom row.", player=player, good=good)
