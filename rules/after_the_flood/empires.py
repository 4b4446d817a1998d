"""Starting an empire, and bringing it on to the map."""

from rules.after_the_flood.combat import fight, odds
from rules.after_the_flood.components import Empire, Good, Place, heap
from rules.after_the_flood.pieces import Garrison, Stage
from rules.after_the_flood.prompt import Prompt, armies, lacking, pick
from rules.after_the_flood.state import State
from rules.contract import Choice, Seat, who
from rules.wording import listed

BABYLON_ARMIES = 2
MOST_IN_A_REGION = 2


def has_claim(state: State, seat: Seat, empire: Empire) -> bool:
    """A Sumerian empire needs no workers. Any other needs one at home, and no rival with more."""
    if empire.home is None:
        return True
    return state.players[seat].placed[empire.home] >= max(
        1, *state.rival_workers(seat, empire.home)
    )


def why_not_start(state: State, name: str) -> str | None:
    rising = {empire.name: empire for empire in state.box.empires(state.era)}
    if name not in rising:
        return f"This era's empires are {listed(name.title() for name in rising)}."
    return _why_not_found(state, state.mover, rising[name])


def _why_not_found(state: State, seat: Seat, empire: Empire) -> str | None:
    if state.players[seat].empire:
        return "Each player starts only one empire in an era."
    for other, player in enumerate(state.players):
        if player.empire == empire:
            return f"{who(other)} has already started {empire.name.title()}."
    if not has_claim(state, seat, empire):
        return (
            f"To start {empire.name.title()} you need a worker there, and no rival may have more."
        )
    return None


def open_to(state: State, seat: Seat) -> list[Empire]:
    return [e for e in state.box.empires(state.era) if not _why_not_found(state, seat, e)]


def free_armies(state: State, empire: Empire) -> int:
    return empire.armies + (BABYLON_ARMIES if state.has_city(state.mover, Place.BABYLON) else 0)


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


def _muster_question(state: State) -> str:
    def equipment(seat: Seat) -> int:
        return state.box.value(*state.players[seat].equipment)

    rivals = [f"{who(seat)} has {equipment(seat)}" for seat in state.founders[:-1]]
    to_beat = f" ({listed(rivals)})" if rivals else ""
    return (
        f"You have {armies(state.player.armies)} and equipment worth {equipment(state.mover)}"
        f"{to_beat}. The better equipped attacker hits more often. Hire or equip more?"
    )


def _why_not_hire(state: State, good: Good) -> str | None:
    if not state.box.market.goods[good].armies:
        return "Only grain, metal and tools hire armies."
    if not recruits(state, good):
        return f"An empire has at most {armies(state.box.pieces.armies)}."
    return lacking(state, good)


def _why_not_muster(state: State, words: list[str]) -> str | None:
    match words:
        case ["hire", good]:
            return _why_not_hire(state, Good(good))
        case ["equip", good]:
            return lacking(state, Good(good))
    return None


def _muster_choices(state: State) -> list[Choice]:
    goods = state.player.goods
    hires = [
        Choice(f"hire {good}", f"Hire {armies(recruits(state, good))} for 1 {good}")
        for good in goods
        if not _why_not_hire(state, good)
    ]
    arms = [Choice(f"equip {g}", f"Equip with 1 {g}: +{state.box.value(g)}") for g in goods]
    return [Choice("done", f"March with {armies(state.player.armies)}"), *hires, *arms]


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
            hired = f" (paying {heap(action.spent)})" if action.spent else ""
            worth = state.box.value(*player.equipment)
            arms = f"equipment worth {worth}" if worth else "no equipment"
            state.tell(
                f"{who(state.mover)} starts the {own_empire(state).name.title()} empire with "
                f"{armies(player.armies)}{hired} and {arms}."
            )
            action.stage = Stage.HOME


def _homes(state: State) -> list[Place]:
    home = own_empire(state).home
    return [home] if home else sorted(state.box.sumer, key=lambda place: place in state.garrisons)


def _why_not_enter(state: State, words: list[str]) -> str | None:
    if words[1] in _homes(state):
        return None
    home = own_empire(state).home
    return f"Your empire enters the map {f'at {home.title()}' if home else 'in Sumer'}."


def _welcome(state: State, place: Place) -> str:
    if place not in state.garrisons:
        return "Enter at {}"
    return f"Fight for {{}}: {odds(state, place, state.player.armies)} to win"


def _enter(state: State, words: list[str]) -> None:
    home = Place(words[1])
    if home not in state.garrisons or fight(state, home, state.player.armies):
        state.action.place, state.action.stage = home, Stage.STATION
    else:
        state.end_action()


def _why_not_station(state: State, number: int) -> str | None:
    if not 1 <= number <= MOST_IN_A_REGION:
        return f"An empire enters with 1 or {MOST_IN_A_REGION} of its armies."
    if number > state.player.armies:
        return f"You have only {armies(state.player.armies)} available."
    return None


def _stations(state: State) -> list[Choice]:
    return [
        Choice(f"station {number}", f"Station {armies(number)}")
        for number in range(1, MOST_IN_A_REGION + 1)
        if not _why_not_station(state, number)
    ]


def _station(state: State, words: list[str]) -> None:
    number, action = int(words[1]), state.action
    state.player.armies -= number
    state.garrisons[state.picked] = Garrison(state.mover, number)
    state.tell(f"{who(state.mover)} stations {armies(number)} in {state.picked.title()}.")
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
        lambda state: "Where does your empire enter the map? A fight there is to the finish.",
        lambda state: [pick("at", place, _welcome(state, place)) for place in _homes(state)],
        _why_not_enter,
        _enter,
    ),
    Stage.STATION: Prompt(
        ("station",),
        lambda state: (
            f"You have {armies(state.player.armies)}. How many stay in {state.picked.title()}?"
        ),
        _stations,
        lambda state, words: _why_not_station(state, int(words[1])),
        _station,
    ),
}
