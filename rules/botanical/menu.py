"""How the choices are set out on a panel. A card's button puts it on its best spot."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.botanical import actions, names, turn
from rules.botanical.choices import END_TURN, REDRAW, TAKE_PATH, placing, spots
from rules.botanical.components import Card, Kind
from rules.botanical.grid import spot_name
from rules.botanical.state import Phase, State
from rules.botanical.strategy import best_path_spots
from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import offer, run
from rules.text import Text, Wording, tr

SECOND_THOUGHTS = {"at": tr("Or put your last card on another cell:")}


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if state.picked:
        cells = _best_first(state, state.card(state.picked), choices)
        return [Section(cells, lines=2, title=tr("Choose another cell"))]
    if state.phase is Phase.DRAW:
        paths = [*(c for c in choices if c.move == TAKE_PATH.move), *_draw_and_lay(state)]
        # With no facts, so that two may share a line.
        draws = [replace(c, facts=()) for c in choices if c.move != TAKE_PATH.move]
        return [Section(paths), Section(draws, lines=1, title=tr("Choose any draw"))]
    cards = {c: state.card(c.move.partition(" ")[2]) for c in choices if not c.closing}
    placed = [_on_best_spot(state, c, card, list(cards.values())) for c, card in cards.items()]
    done = [choice for choice in choices if choice.closing]
    return [Section(placed, lines=2, title=tr("Choose any card that fits")), Section(done)]


def _best_first(state: State, card: Card, cells: list[Choice]) -> list[Choice]:
    """A path scores nothing itself, so it is judged by what it would do for the hand."""
    if card.kind is not Kind.PATH:
        return cells
    named = {choice.spot: choice for choice in cells}
    return [named[spot_name(at)] for at in best_path_spots(state, card)]


def _draw_and_lay(state: State) -> Iterator[Choice]:
    actions.perform(after := clone(state), TAKE_PATH.move.split())
    for path in turn.groundwork(after):
        if path.kind is Kind.PATH:
            cell = spot_name(best_path_spots(after, path)[0])
            yield offer(
                run(TAKE_PATH.move, f"lay {path.name}", f"at {cell.lower()}"),
                # Translators: a button of 38 letters at most. {card} is a flat or an upright path.
                tr("Take and lay {card} at {cell}", card=names.name_of(path), cell=cell),
                spot=cell,
                icon=names.icon(path),
            )


def _on_best_spot(state: State, choice: Choice, card: Card, offered: Sequence[Card]) -> Choice:
    best = _best_first(state, card, spots(state, card))[0]
    name, cell = _telling_name(card, offered), best.spot
    if turn.ends_turn(state, card):
        # Translators: placing this card ends the turn. A button has 38 letters and a card's name
        # up to 20, so here and in the two like it, leave out the word before {cell} if need be.
        label = tr("End with {card} at {cell}", card=name, cell=cell)
    elif card.kind is Kind.PLANT:
        label = tr("Plant {card} at {cell}", card=name, cell=cell)
    else:
        label = tr("Lay {card} at {cell}", card=name, cell=cell)
    return offer(run(choice.move, best.move), label, *best.facts, spot=cell, icon=choice.icon)


def _telling_name(card: Card, offered: Sequence[Card]) -> Text:
    """The shortest that fits no other card on offer, so that a button has room for the cell."""
    others = [other for other in offered if other.species and other != card]
    if all((other.colour, other.species) != (card.colour, card.species) for other in others):
        return names.short_name(card)
    if all(other.title != card.title for other in others):
        return names.title(card)
    return names.name_of(card)


def closed(state: State) -> dict[Wording, Wording]:
    if state.picked:
        return {}
    if state.phase is Phase.DRAW:
        rules = {REDRAW.name: turn.why_not_redraw(state)}
    else:
        rules = {placing(card): turn.why_no_spot(state, card) for card in state.held(state.mover)}
        rules[END_TURN.name] = turn.why_not_stop(state)
    return {name: rule for name, rule in rules.items() if rule}
