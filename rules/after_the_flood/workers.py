"""Placing workers: one crew paid for with a good, and an errand for each scribe."""

from functools import cache
from itertools import count, takewhile

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import (
    PLACES,
    SCRIBE_ICON,
    WORKER,
    WORKER_ICON,
    amount,
    scribes,
    workers,
)
from rules.after_the_flood.pieces import Player, Stage
from rules.after_the_flood.prompt import (
    END_TURN,
    Prompt,
    cost,
    lacking,
    only_has,
    payment,
    payment_question,
    pick,
    why_not_done,
)
from rules.after_the_flood.state import State
from rules.after_the_flood.workplaces import destination, send_to
from rules.contract import Choice, who
from rules.labels import offer
from rules.text import Text, sentences, tr, trc

MOST_SCRIBES = 2
STOCK = "stock"  # in a scribe's errand, the available workers

_FROM_STOCK = offer(
    f"move {STOCK}",
    tr("Send 1 worker by scribe"),
    trc("no cost", "free"),
    icon=SCRIBE_ICON,
    targets=(WORKER,),
)
_TO_STOCK = offer(f"to {STOCK}", tr("Take the worker back"), icon=WORKER_ICON, targets=(WORKER,))
_REFRESH = pick("to", Place.TOOLMAKERS, send_to(Place.TOOLMAKERS), tr("can work again"))


def has_room(player: Player, place: Place, workers: int) -> bool:
    return place != Place.SCRIBES or player.placed[place] + workers <= MOST_SCRIBES


def why_not_place(state: State) -> Text | None:
    player = state.player
    if player.fresh_scribes or (player.workers and player.goods):
        return None
    return tr("You need an available worker and a good to pay with, or a scribe who is ready.")


def wages(state: State, crew: int) -> list[Good]:
    return [good for good in state.player.goods if state.box.value(good) >= crew]


def cheapest_wage(state: State, crew: int) -> Good:
    return min(wages(state, crew), key=state.box.value)


def _question(state: State) -> Text:
    ready = state.action.scribes
    return sentences(
        tr("You can still use {scribes}.", scribes=scribes(ready)) if ready else None,
        tr("Will you send or move another worker?")
        if state.action.begun
        else tr("How many workers will you send?"),
    )


def _why_not_send(state: State, crew: int) -> Text | None:
    if state.action.crew:
        return tr("In one action, you can pay to send workers only once.")
    if crew < 1:
        return tr("You must send at least 1 worker.")
    if crew > state.player.workers:
        return only_has(workers(state.player.workers))
    if not wages(state, crew):
        return tr(
            "To send {workers}, you need a good with value {value} or more.",
            workers=workers(crew),
            value=crew,
        )
    return None


def _why_not_move(state: State, source: str) -> Text | None:
    if not state.action.scribes:
        return tr(
            "No scribe of yours is ready. "
            "Each works once per era, and a new one must wait for your next action."
        )
    if source == STOCK:
        return None if state.player.workers else only_has(workers(0))
    if not state.player.placed.get(Place(source)):
        return tr("You have no worker in {place}.", place=PLACES[Place(source)])
    return None


def _why_not(state: State, words: list[str]) -> Text | None:
    if words[0] == "send":
        return _why_not_send(state, int(words[1]))
    return _why_not_move(state, words[1]) if words[0] == "move" else why_not_done(state)


def _choices(state: State) -> list[Choice]:
    choices = [] if why_not_done(state) else [END_TURN]
    for crew in takewhile(lambda crew: not _why_not_send(state, crew), count(1)):
        choices.append(_crew(crew, cheapest_wage(state, crew)))
    if not state.action.scribes:
        return choices
    if not _why_not_move(state, STOCK):
        choices.append(_FROM_STOCK)
    return choices + [_lifting(p) for p in state.box.workplaces if not _why_not_move(state, p)]


@cache
def _crew(crew: int, wage: Good) -> Choice:
    name = tr("Send {workers}", workers=workers(crew))
    return offer(f"send {crew}", name, cost(amount(wage)), icon=WORKER_ICON, targets=(wage.value,))


@cache
def _lifting(place: Place) -> Choice:
    name = tr("Move 1 from {place}", place=PLACES[place])
    return pick("move", place, name, tr("use {scribes}", scribes=scribes(1)), icon=SCRIBE_ICON)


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


def _why_not_work(state: State, target: str, crew: int) -> Text | None:
    if target not in state.player.placed:
        return tr("Workers can go only to a box or to a region outside Sumer.")
    if not has_room(state.player, Place(target), crew):
        return tr("You can have at most {scribes}, used or not.", scribes=scribes(MOST_SCRIBES))
    return None


def _workplace_question(state: State) -> Text:
    crew = state.action.crew
    price = amount(cheapest_wage(state, crew))
    return sentences(
        tr("This costs {price}.", price=price),
        tr("You can change to another good afterwards.") if wages(state, crew)[1:] else None,
        tr("Where will you send {workers}?", workers=workers(crew)),
    )


def _workplaces(state: State) -> list[Choice]:
    crew = state.action.crew
    return [
        destination(state, p) for p in state.box.workplaces if not _why_not_work(state, p, crew)
    ]


def _choose_workplace(state: State, words: list[str]) -> None:
    state.action.place, state.action.stage = Place(words[1]), Stage.WAGE


def _wage_question(state: State) -> Text:
    return payment_question(workers(state.action.crew), state.picked)


def _wage_choices(state: State) -> list[Choice]:
    return [payment(good, state.box.value(good)) for good in wages(state, state.action.crew)]


def _why_not_wage(state: State, words: list[str]) -> Text | None:
    if (good := Good(words[1])) in wages(state, state.action.crew):
        return None
    most = workers(state.box.value(good))
    return lacking(state, good) or tr(
        "For {price}, you can send at most {workers}.", price=amount(good), workers=most
    )


def _pay_wage(state: State, words: list[str]) -> None:
    player, action, good = state.player, state.action, Good(words[1])
    state.spend(good)
    player.workers -= action.crew
    player.placed[state.picked] += action.crew
    state.tell(
        tr(
            "{player} pays {price} to send {workers} to {place}.",
            player=who(state.mover),
            price=amount(good),
            workers=workers(action.crew),
            place=PLACES[state.picked],
        )
    )
    action.begun, action.stage = True, Stage.WORKERS


def _why_not_errand(state: State, target: str) -> Text | None:
    source = state.action.place
    if target != (source or STOCK):
        return None if target == STOCK else _why_not_work(state, target, 1)
    if source == Place.TOOLMAKERS and state.player.used_toolmakers:
        return None
    return tr("The worker must go to another place. Only a used toolmaker can stay.")


def _errands(state: State) -> list[Choice]:
    source = state.action.place
    places = [place for place in state.box.workplaces if not _why_not_errand(state, place)]
    choices = [_REFRESH] if source in places else []
    choices += [destination(state, place) for place in places if place != source]
    if not _why_not_errand(state, STOCK):
        choices.append(_TO_STOCK)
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
    state.tell(_errand_told(who(state.mover), source, target))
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


def _errand_told(player: str, source: Place | None, target: Place | None) -> Text:
    if source == target:
        told = tr("{player} uses a scribe to make a toolmaker ready again.", player=player)
    elif source and target:
        told = tr(
            "{player} uses a scribe to move a worker from {source} to {place}.",
            player=player,
            source=PLACES[source],
            place=PLACES[target],
        )
    elif source:
        told = tr(
            "{player} uses a scribe to take a worker back from {source}.",
            player=player,
            source=PLACES[source],
        )
    else:
        assert target is not None
        told = tr(
            "{player} uses a scribe to send a worker to {place}.",
            player=player,
            place=PLACES[target],
        )
    return told.with_icon(SCRIBE_ICON)


PROMPTS = {
    Stage.WORKERS: Prompt(("send", "move", "done"), _question, _choices, _why_not, _perform),
    Stage.WORKPLACE: Prompt(
        ("to",),
        _workplace_question,
        _workplaces,
        lambda state, words: _why_not_work(state, words[1], state.action.crew),
        _choose_workplace,
    ),
    Stage.WAGE: Prompt(("with",), _wage_question, _wage_choices, _why_not_wage, _pay_wage),
    Stage.ERRAND: Prompt(
        ("to",),
        lambda state: tr("Where will you send {workers}?", workers=workers(1)),
        _errands,
        lambda state, words: _why_not_errand(state, words[1]),
        _run_errand,
    ),
}
