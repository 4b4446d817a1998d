"""Placing workers: one crew paid for with a good, and an errand for each scribe."""

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.pieces import Player, Stage
from rules.after_the_flood.prompt import Prompt, holdings, pick
from rules.after_the_flood.state import State
from rules.contract import Choice, who
from rules.wording import counted

MOST_SCRIBES = 2
STOCK = "stock"  # in a scribe's errand, the available workers


def has_room(player: Player, place: Place, workers: int) -> bool:
    return place != Place.SCRIBES or player.placed[place] + workers <= MOST_SCRIBES


def can_place(state: State) -> bool:
    player = state.player
    return bool(player.fresh_scribes or (player.workers and player.goods))


def wages(state: State, crew: int) -> list[Good]:
    return [good for good in state.player.goods if state.box.value(good) >= crew]


def _question(state: State) -> str:
    workers = counted(state.player.workers, "worker")
    scribes = f" and {counted(state.action.scribes, 'scribe')} ready" * bool(state.action.scribes)
    ask = "Anything more?" if state.action.begun else "How many will you send to one place?"
    return f"You have {workers} available{scribes}. {ask} {holdings(state)}"


def _choices(state: State) -> list[Choice]:
    player, action = state.player, state.action
    choices = []
    if not action.crew:
        for crew in range(1, player.workers + 1):
            if not (goods := wages(state, crew)):
                break
            dearer = " or dearer" * (len(goods) > 1)
            label = f"Send {counted(crew, 'worker')}: pay {goods[0]}{dearer}"
            choices.append(Choice(f"send {crew}", label))
    if action.scribes:
        if player.workers:
            choices.append(Choice(f"move {STOCK}", "Scribe: place an available worker"))
        choices += [
            pick("move", place, "Scribe: move one from {}")
            for place, workers in player.placed.items()
            if workers
        ]
    return [Choice("done", "Done placing"), *choices] if action.begun else choices


def _perform(state: State, words: list[str]) -> None:
    action = state.action
    match words:
        case ["send", crew]:
            action.crew, action.stage = int(crew), Stage.WORKPLACE
        case ["move", source]:
            action.place = None if source == STOCK else Place(source)
            action.stage = Stage.ERRAND
        case ["done"]:
            state.end_action()


def _destination(state: State, place: Place) -> Choice:
    own, rival = state.player.placed[place], max(state.rival_workers(state.mover, place))
    return pick("to", place, f"{{}}: you {own}, top rival {rival}")


def _workplaces(state: State) -> list[Choice]:
    return [
        _destination(state, place)
        for place in state.box.workplaces
        if has_room(state.player, place, state.action.crew)
    ]


def _choose_workplace(state: State, words: list[str]) -> None:
    state.action.place, state.action.stage = Place(words[1]), Stage.WAGE


def _wage_question(state: State) -> str:
    crew = counted(state.action.crew, "worker")
    return f"Which good pays for {crew} in {state.picked.title()}? {holdings(state)}"


def _wage_choices(state: State) -> list[Choice]:
    return [
        Choice(f"with {good}", f"Pay 1 {good} (value {state.box.value(good)})")
        for good in wages(state, state.action.crew)
    ]


def _pay_wage(state: State, words: list[str]) -> None:
    player, action, good = state.player, state.action, Good(words[1])
    state.spend(good)
    player.workers -= action.crew
    player.placed[state.picked] += action.crew
    crew = counted(action.crew, "worker")
    state.tell(f"{who(state.mover)} pays 1 {good} to place {crew} in {state.picked.title()}.")
    action.begun, action.stage = True, Stage.WORKERS


def _errands(state: State) -> list[Choice]:
    player, source = state.player, state.action.place
    choices = [
        _destination(state, place)
        for place in state.box.workplaces
        if place != source and has_room(player, place, 1)
    ]
    if source == Place.TOOLMAKERS and player.used_toolmakers:
        choices.insert(0, pick("to", source, "{}: ready to work again"))
    if source:
        choices.append(Choice(f"to {STOCK}", "Back to your available workers"))
    return choices


def _run_errand(state: State, words: list[str]) -> None:
    player, action, source = state.player, state.action, state.action.place
    target = None if words[1] == STOCK else Place(words[1])
    action.scribes -= 1
    player.used_scribes += 1
    _lift(player, source)
    if target:
        player.placed[target] += 1
    else:
        player.workers += 1
    state.tell(f"{who(state.mover)} uses a scribe to {_errand_in_words(source, target)}.")
    action.begun, action.stage = True, Stage.WORKERS


def _lift(player: Player, source: Place | None) -> None:
    """Pick a worker up: a used one if there is one, which is never the worse choice."""
    if source is None:
        player.workers -= 1
        return
    player.placed[source] -= 1
    if source == Place.SCRIBES:
        player.used_scribes -= 1
    elif source == Place.TOOLMAKERS and player.used_toolmakers:
        player.used_toolmakers -= 1


def _errand_in_words(source: Place | None, target: Place | None) -> str:
    if source == target:
        return "refresh a toolmaker"
    if source and target:
        return f"move a worker from {source.title()} to {target.title()}"
    if source:
        return f"recall a worker from {source.title()}"
    return f"place a worker in {str(target).title()}"


PROMPTS = {
    Stage.WORKERS: Prompt(("send", "move", "done"), _question, _choices, _perform),
    Stage.WORKPLACE: Prompt(
        ("to",),
        lambda state: f"Where will you send {counted(state.action.crew, 'worker')}?",
        _workplaces,
        _choose_workplace,
    ),
    Stage.WAGE: Prompt(("with",), _wage_question, _wage_choices, _pay_wage),
    Stage.ERRAND: Prompt(
        ("to",), lambda state: "Where does the scribe send the worker?", _errands, _run_errand
    ),
}
