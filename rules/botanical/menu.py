"""How the choices are set out on a panel. A card's button puts it on its best spot."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.botanical import actions, turn
from rules.botanical.components import Card, Kind
from rules.botanical.grid import spot_name
from rules.botanical.state import Phase, State
from rules.botanical.strategy import best_path_spots
from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import offer, run
from rules.text import Wording

SECOND_THOUGHTS = {"at": "Or move that card"}


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if state.picked:
        spots = _best_first(state, state.card(state.picked), choices)
        return [Section([_in_short(spot) for spot in spots], lines=2, title="Any other spot")]
    if state.phase is Phase.DRAW:
        return [Section([*map(_draw, choices), *_draw_and_lay(state)])]
    cards = [_on_best_spot(state, choice) for choice in choices if not choice.closing]
    done = [choice for choice in choices if choice.closing]
    return [Section(cards, lines=4, title="Any card that fits"), Section(done)]


def _best_first(state: State, card: Card, spots: list[Choice]) -> list[Choice]:
    """A path scores nothing itself, so it is judged by what it would do for the hand."""
    if card.kind is not Kind.PATH:
        return spots
    named = {choice.spot: choice for choice in spots}
    return [named[spot_name(at)] for at in best_path_spots(state, card)]


def _in_short(spot: Choice) -> Choice:
    return replace(spot, name=spot.label.replace("opens ", "").replace("planting", "new"))


def _draw(choice: Choice) -> Choice:
    if choice.move == "draw path":
        return choice
    if choice.move == "redraw":
        return replace(choice, name="Redraw: new hand")
    return replace(choice, name=choice.move.split()[1].capitalize())


def _draw_and_lay(state: State) -> Iterator[Choice]:
    actions.perform(after := clone(state), ["draw", "path"])
    for path in turn.groundwork(after):
        if path.kind is Kind.PATH:
            spot = spot_name(best_path_spots(after, path)[0])
            moves = run("draw path", f"lay {path.name}", f"at {spot.lower()}")
            yield Choice(moves, f"Take path, lay {path.name.split()[0]} at {spot}")


def _on_best_spot(state: State, choice: Choice) -> Choice:
    card = state.card(choice.move.partition(" ")[2])
    best = _best_first(state, card, actions.spots(state, card))[0]
    facts = _in_short(best).label.split(": ")[1:]
    if turn.ends_turn(state, card):
        facts.append("ends turn")
    placed = offer(run(choice.move, best.move), f"{card.name.capitalize()} at {best.spot}", *facts)
    if placed.detail and turn.ends_turn(state, card):  # the warning matters more than the spot
        return replace(placed, name=choice.label)
    return placed


def closed(state: State) -> dict[Wording, Wording]:
    if state.picked:
        return {}
    if state.phase is Phase.DRAW:
        rules = {"redraw": turn.why_not_redraw(state)}
    else:
        held = state.held(state.mover)
        rules = {f"place the {card.name}": turn.why_no_spot(state, card) for card in held}
        rules["end the turn"] = turn.why_not_stop(state)
    return {name: rule for name, rule in rules.items() if rule}
