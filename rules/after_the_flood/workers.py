"""Placing workers: one crew paid for with a good, and an errand for each scribe."""

from itertools import count, takewhile

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.pieces import Player, Stage
from rules.after_the_flood.prompt import Prompt, lacking, pick, why_not_done
from rules.after_the_flood.state import State
from rules.after_the_flood.workplaces import destination
from rules.contract import Choice, who
from rules.labels import offer
from rules.wording import counted

MOST_SCRIBES = 2
STOCK = "stock"  # in a scribe's errand, the available workers


def has_room(player: Player, place: Place, workers: int) -> bool:
    return place != Place.SCRIBES or player.placed[place] + workers <= MOST_SCRIBES


def why_not_place(state: State) -> str | None:
    player = state.player
    if player.fresh_scribes or (player.workers and player.goods):
        return None
    return "Placing needs an available worker and a good to pay with, or an unused scribe."


def wages(state: State, crew: int) -> list[Good]:
    return [good for good in state.player.goods if state.box.value(good) >= crew]


def _question(state: State) -> str:
    ready = state.action.scribes
    scribes = f" You have {counted(ready, 'scribe')} ready." if ready else ""
    ask = "Anything more?" if state.action.begun else "How many will you send to one place?"
    return f"{ask}{scribes}"


def _why_not_send(state: State, crew: int) -> str | None:
    if state.action.crew:
        return "An action pays for workers in one place only."
    if crew < 1:
        return "You must send at least 1 worker."
    if crew > state.player.workers:
        return f"You have {counted(state.player.workers, 'worker')} available."
    if not wages(state, crew):
        return f"One good pays for as many workers as its value, and none of yours is worth {crew}."
    return None


def _why_not_move(state: State, source: str) -> str | None:
    if not state.action.scribes:
        return "You have no scribe ready: each works once an era, and not as it is placed."
    if source == STOCK:
        return None if state.player.workers else "You have no available worker."
    if not state.player.placed.get(Place(source)):
        return f"You have no worker in {source.title()}."
    return None


def _why_not(state: State, words: list[str]) -> str | None:
    if words[0] == "send":
        return _why_not_send(state, int(words[1]))
    return _why_not_move(state, words[1]) if words[0] == "move" else why_not_done(state)


def _choices(state: State) -> list[Choice]:
    choices = [] if why_not_done(state) else [Choice("done", "Done placing", closing=True)]
    for crew in takewhile(lambda crew: not _why_not_send(state, crew), count(1)):
        cheapest, *dearer = wages(state, crew)
        wage = f"pay {cheapest} or dearer" if dearer else f"pay {cheapest}"
        choices.append(offer(f"send {crew}", f"Send {counted(crew, 'worker')}", wage))
    if not _why_not_move(state, STOCK):
        choices.append(Choice(f"move {STOCK}", "Place an available worker: by scribe"))
    return choices + [
        pick("move", place, "Move one from {}: by scribe")
        for place in state.box.workplaces
        if not _why_not_move(state, place)
    ]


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


def _why_not_work(state: State, target: str, crew: int) -> str | None:
    if target not in state.player.placed:
        return "Workers go to one of the four boxes or to a region outside Sumer."
    if not has_room(state.player, Place(target), crew):
        return f"You may have at most {MOST_SCRIBES} scribes, counting used ones."
    return None


def _workplaces(state: State) -> list[Choice]:
    crew = state.action.crew
    return [
        destination(state, p) for p in state.box.workplaces if not _why_not_work(state, p, crew)
    ]


def _choose_workplace(state: State, words: list[str]) -> None:
    state.action.place, state.action.stage = Place(words[1]), Stage.WAGE


def _wage_question(state: State) -> str:
    crew = counted(state.action.crew, "worker")
    return f"Which good pays for {crew} in {state.picked.title()}?"


def _wage_choices(state: State) -> list[Choice]:
    return [
        Choice(f"with {good}", f"Pay 1 {good}: value {state.box.value(good)}")
        for good in wages(state, state.action.crew)
    ]


def _why_not_wage(state: State, words: list[str]) -> str | None:
    if (good := Good(words[1])) in wages(state, state.action.crew):
        return None
    most = counted(state.box.value(good), "worker")
    return lacking(state, good) or f"1 {good} pays for at most {most}."


def _pay_wage(state: State, words: list[str]) -> None:
    player, action, good = state.player, state.action, Good(words[1])
    state.spend(good)
    player.workers -= action.crew
    player.placed[state.picked] += action.crew
    crew = counted(action.crew, "worker")
    state.tell(f"{who(state.mover)} pays 1 {good} to place {crew} in {state.picked.title()}.")
    action.begun, action.stage = True, Stage.WORKERS


def _why_not_errand(state: State, target: str) -> str | None:
    source = state.action.place
    if target != (source or STOCK):
        return None if target == STOCK else _why_not_work(state, target, 1)
    if source == Place.TOOLMAKERS and state.player.used_toolmakers:
        return None
    return "A scribe must move the worker somewhere else, unless it is a used toolmaker."


def _errands(state: State) -> list[Choice]:
    source = state.action.place
    places = [place for place in state.box.workplaces if not _why_not_errand(state, place)]
    choices = [pick("to", place, "{}: ready to work again") for place in places if place == source]
    choices += [destination(state, place) for place in places if place != source]
    if not _why_not_errand(state, STOCK):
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
    Stage.WORKERS: Prompt(("send", "move", "done"), _question, _choices, _why_not, _perform),
    Stage.WORKPLACE: Prompt(
        ("to",),
        lambda state: f"Where will you send {counted(state.action.crew, 'worker')}?",
        _workplaces,
        lambda state, words: _why_not_work(state, words[1], state.action.crew),
        _choose_workplace,
    ),
    Stage.WAGE: Prompt(("with",), _wage_question, _wage_choices, _why_not_wage, _pay_wage),
    Stage.ERRAND: Prompt(
        ("to",),
        lambda state: "Where does the scribe send the worker?",
        _errands,
        lambda state, words: _why_not_errand(state, words[1]),
        _run_errand,
    ),
}
