"""Starting an empire, and bringing it on to the map."""

from functools import cache

from rules.after_the_flood.combat import fight, odds
from rules.after_the_flood.components import Empire, Good, Place
from rules.after_the_flood.names import (
    ARMY_ICON,
    EMPIRE_ICON,
    GOODS,
    PLACES,
    amount,
    armies,
    empire_name,
    empire_region,
    heap,
    started,
    worth,
)
from rules.after_the_flood.pieces import Garrison, Stage
from rules.after_the_flood.prompt import Prompt, give, lacking, only_has, pick
from rules.after_the_flood.state import State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, either, listed, sentences, tr

BABYLON_ARMIES = 2
MOST_IN_A_REGION = 2


def has_claim(state: State, seat: Seat, empire: Empire) -> bool:
    """A Sumerian empire needs no workers. Any other needs one at home, and no rival with more."""
    if empire.home is None:
        return True
    return state.players[seat].placed[empire.home] >= max(
        1, *state.rival_workers(seat, empire.home)
    )


def why_not_start(state: State, name: str) -> Text | None:
    rising = {empire.name: empire for empire in state.box.empires(state.era)}
    if name not in rising:
        return tr(
            "The empires of this era are {empires}.",
            empires=listed(map(empire_name, rising.values())),
        )
    return _why_not_found(state, state.mover, rising[name])


def _why_not_found(state: State, seat: Seat, empire: Empire) -> Text | None:
    if state.players[seat].empire:
        return tr("You can start only one empire in each era.")
    for other, player in enumerate(state.players):
        if player.empire == empire:
            return started(who(other), empire)
    if not has_claim(state, seat, empire):
        return tr(
            "To start {empire}, you need a worker there, and no rival may have more.",
            empire=empire_name(empire),
        )
    return None


def open_to(state: State, seat: Seat) -> list[Empire]:
    return [e for e in state.box.empires(state.era) if not _why_not_found(state, seat, e)]


def free_armies(state: State, empire: Empire) -> int:
    return empire.armies + (BABYLON_ARMIES if state.has_city(state.mover, Place.BABYLON) else 0)


@cache
def founding(era: int, empire: Empire, free: int) -> Choice:
    return offer(
        f"start {empire.name}",
        tr("Start {empire}", empire=empire_name(empire)),
        tr("get {things}", things=armies(free)),
        icon=EMPIRE_ICON,
        targets=(str(empire.name), empire_region(era, empire)),
    )


def start(state: State, name: str) -> None:
    player = state.player
    empire = next(empire for empire in state.box.empires(state.era) if empire.name == name)
    player.empire, player.armies = empire, free_armies(state, empire)
    if empire.home:
        player.retire(empire.home, player.placed[empire.home])
    state.founders.append(state.mover)
    state.action.stage = Stage.MUSTER


def recruits(state: State, good: Good) -> int:
    """The armies that a good would buy now."""
    return min(state.box.market.goods[good].armies, state.box.pieces.armies - state.player.armies)


def own_empire(state: State) -> Empire:
    assert state.player.empire is not None
    return state.player.empire


def _muster_question(state: State) -> Text:
    def equipment(seat: Seat) -> int:
        return state.box.value(*state.players[seat].equipment)

    return sentences(
        tr(
            "You have {armies}, and the value of your equipment is {value}.",
            armies=armies(state.player.armies),
            value=equipment(state.mover),
        ),
        *(
            tr("The equipment of {player} has value {value}.", player=who(s), value=equipment(s))
            for s in state.founders[:-1]
        ),
        tr("With better equipment, you hit more often."),
        tr("Will you hire or equip armies before you enter the map?"),
    )


def _why_not_hire(state: State, good: Good) -> Text | None:
    wares = state.box.market.goods
    if not wares[good].armies:
        goods = either([GOODS[each] for each, ware in wares.items() if ware.armies])
        return tr("You can hire armies only with {goods}.", goods=goods)
    if not recruits(state, good):
        return tr("An empire has at most {armies}.", armies=armies(state.box.pieces.armies))
    return lacking(state, good)


def _why_not_muster(state: State, words: list[str]) -> Text | None:
    match words:
        case ["hire", good]:
            return _why_not_hire(state, Good(good))
        case ["equip", good]:
            return lacking(state, Good(good))
    return None


def _muster_choices(state: State) -> list[Choice]:
    goods = state.player.goods
    hires = [_hire(good, recruits(state, good)) for good in goods if not _why_not_hire(state, good)]
    arms = [_equip(good, state.box.value(good)) for good in goods]
    march = tr("March with {armies}", armies=armies(state.player.armies))
    return [offer("done", march, icon=ARMY_ICON), *hires, *arms]


@cache
def _hire(good: Good, count: int) -> Choice:
    name = tr("Hire {armies} for {price}", armies=armies(count), price=amount(good))
    return give("hire", good, name)


@cache
def _equip(good: Good, value: int) -> Choice:
    return give("equip", good, tr("Equip with {goods}", goods=amount(good)), worth(value))


def _muster(state: State, words: list[str]) -> None:
    player, action = state.player, state.action
    match words:
        case ["hire", good]:
            player.armies += recruits(state, Good(good))
            state.spend(Good(good))
            action.spent.append(Good(good))
        case ["equip", good]:
            player.stock[Good(good)] -= 1
            player.equipment.append(Good(good))
        case ["done"]:
            _report_start(state)
            action.stage = Stage.HOME


def _report_start(state: State) -> None:
    player, founder, hired = state.player, who(state.mover), state.action.spent
    told = [
        tr(
            "{player} starts the empire of {empire} with {armies}.",
            player=founder,
            empire=empire_name(own_empire(state)).with_icon(EMPIRE_ICON),
            armies=armies(player.armies),
        )
    ]
    if hired:
        told.append(tr("{player} paid {price} to hire armies.", player=founder, price=heap(hired)))
    if value := state.box.value(*player.equipment):
        told.append(tr("The equipment of {player} has value {value}.", player=founder, value=value))
    state.tell(sentences(*told))


def _homes(state: State) -> list[Place]:
    home = own_empire(state).home
    return [home] if home else sorted(state.box.sumer, key=lambda place: place in state.garrisons)


def _why_not_enter(state: State, words: list[str]) -> Text | None:
    if words[1] in _homes(state):
        return None
    return tr("Your empire must enter the map in {place}.", place=empire_name(own_empire(state)))


def _home_question(state: State) -> Text:
    guarded = any(place in state.garrisons for place in _homes(state))
    warning = tr("If a rival is there, you fight until one of you has no armies left.")
    return sentences(warning if guarded else None, tr("Where will your empire enter the map?"))


def _entrance(state: State, place: Place) -> Choice:
    if place not in state.garrisons:
        return pick("at", place, tr("Enter {place}", place=PLACES[place]), icon=ARMY_ICON)
    name = tr("Fight for {place}", place=PLACES[place])
    return pick("at", place, name, odds(state, place, state.player.armies), icon=ARMY_ICON)


def _enter(state: State, words: list[str]) -> None:
    home = Place(words[1])
    if home not in state.garrisons or fight(state, home, state.player.armies):
        state.action.place, state.action.stage = home, Stage.STATION
    else:
        state.end_action()


def _why_not_station(state: State, number: int) -> Text | None:
    if not 1 <= number <= MOST_IN_A_REGION:
        return tr("An empire enters the map with 1 or 2 armies.")
    if number > state.player.armies:
        return only_has(armies(state.player.armies))
    return None


def _station_question(state: State) -> Text:
    return sentences(
        only_has(armies(state.player.armies)),
        tr("How many armies will you put in {place}?", place=PLACES[state.picked]),
    )


def _stations(state: State) -> list[Choice]:
    return [
        offer(f"station {number}", tr("Put {armies} there", armies=armies(number)), icon=ARMY_ICON)
        for number in range(1, MOST_IN_A_REGION + 1)
        if not _why_not_station(state, number)
    ]


def _station(state: State, words: list[str]) -> None:
    number, action = int(words[1]), state.action
    state.player.armies -= number
    state.garrisons[state.picked] = Garrison(state.mover, number)
    state.tell(
        tr(
            "{player} puts {armies} in {place}.",
            player=who(state.mover),
            armies=armies(number),
            place=PLACES[state.picked],
        )
    )
    if action.expanding:
        action.begun, action.stage = True, Stage.EXPAND
    else:
        state.end_action()


PROMPTS = {
    Stage.MUSTER: Prompt(
        ("hire", "equip", "done"), _muster_question, _muster_choices, _why_not_muster, _muster
    ),
    Stage.HOME: Prompt(
        ("at",),
        _home_question,
        lambda state: [_entrance(state, place) for place in _homes(state)],
        _why_not_enter,
        _enter,
    ),
    Stage.STATION: Prompt(
        ("station",),
        _station_question,
        _stations,
        lambda state, words: _why_not_station(state, int(words[1])),
        _station,
    ),
}
