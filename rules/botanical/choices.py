"""The question at each step of a turn, and its answers."""

from functools import lru_cache

from rules.botanical import names, regions, turn
from rules.botanical.components import FLAT_PATH, Card, Kind, Mode, Pile, Size
from rules.botanical.grid import Cell, cell_name, covered, remoteness, spot_name
from rules.botanical.state import Phase, State
from rules.botanical.turn import ends_turn, groundwork, prospects
from rules.contract import Choice
from rules.labels import offer
from rules.text import Text, sentences, tr, trc, trn

PLACING = {Kind.PLANT: "plant", Kind.AMENITY: "build", Kind.PATH: "lay", Kind.GRASS: "lay"}

END_TURN = Choice("done", tr("End my turn"), closing=True)
TAKE_PATH = offer("draw path", tr("Take path and grass"), icon=names.icon(FLAT_PATH))
REDRAW = offer(
    "redraw",
    tr("Redraw my hand"),
    detail=tr("Give up all your cards, paths and grass. Draw a plant of each size."),
    icon=names.REDRAW_ICON,
    targets=(regions.REDRAWS,),
)

_DRAWS = {
    Pile.SMALL: tr("Draw small plant"),
    Pile.WIDE: tr("Draw wide plant"),
    Pile.TALL: tr("Draw tall plant"),
    Pile.LARGE: tr("Draw large plant"),
    Pile.AMENITY: tr("Draw amenity"),
}


def question(state: State) -> Text:
    if state.picked:
        card = state.card(state.picked)
        corner = tr("A button names the card's bottom left cell.")
        where = tr("Where will you place “{card}”?", card=names.name_of(card))
        return where if card.size is Size.SMALL else sentences(corner, where)
    if state.phase is Phase.DRAW:
        month = tr("It is {month}.", month=names.MONTHS[state.month])
        return sentences(month, tr("What will you draw?"))
    what = tr("What will you place?")
    if state.owes_path and state.phase is Phase.PLANT:
        return sentences(tr("You laid no path, so your first turn needs an amenity."), what)
    if state.owes_path:
        return sentences(turn.FIRST_TURN, what)
    if groundwork(state):
        return sentences(tr("Lay any paths and grass before your other cards."), what)
    if not any(map(state.garden.spots, state.held(state.mover))):
        return tr("You have no plant or amenity that fits, so end your turn.")
    if state.phase is Phase.PLANT:
        return tr("Will you place another card, or end your turn?")
    return sentences(tr("An amenity or a plant out of season ends your turn."), what)


def legal(state: State) -> list[Choice]:
    if state.picked:
        return spots(state, state.card(state.picked))
    return _draws(state) if state.phase is Phase.DRAW else _cards(state)


def betrays_secret(state: State) -> bool:
    """Having one thing to do says that the rest of a hand does not fit."""
    choosing_card = state.phase is not Phase.DRAW and not state.picked
    return choosing_card and state.mode is not Mode.COOPERATIVE and bool(state.hand.cards)


def spots(state: State, card: Card) -> list[Choice]:
    """Best first: by its points, or for a path or grass by the room that it makes."""
    garden = state.garden
    if card.has_roots:
        gains = prospects(state, card)
    else:
        gains = {at: len(garden.beds_opened(card, at)) for at in garden.spots(card)}
    ranked = sorted(gains, key=lambda at: (-gains[at], remoteness(at)))
    others = _other_cells(card.size, ranked)
    return [_spot(at, gains[at], card.has_roots, others.get(at, ())) for at in ranked]


def _other_cells(size: Size, ranked: list[Cell]) -> dict[Cell, tuple[Cell, ...]]:
    """A tap on any cell picks one spot: the one named after it, or else the best that covers it."""
    if size is Size.SMALL:
        return {}
    taken, others = set(ranked), {}
    for at in ranked:
        others[at] = tuple([cell for cell in covered(size, at) if cell not in taken])
        taken.update(others[at])
    return others


@lru_cache(maxsize=2048)
def _spot(at: Cell, gain: int, scores: bool, others: tuple[Cell, ...]) -> Choice:
    room = trn("opens {count} cell", "opens {count} cells", gain)
    facts = (f"{gain:+}",) if scores else (room,) if gain else ()
    name, targets = spot_name(at), tuple(map(spot_name, (at, *others)))
    return offer(f"at {cell_name(at)}", name, *facts, spot=name, targets=targets)


def _draws(state: State) -> list[Choice]:
    choices = [_draw(p, len(state.piles[p])) for p in Pile if not turn.why_not_draw(state, p)]
    return [*choices, TAKE_PATH] if turn.why_not_redraw(state) else [*choices, TAKE_PATH, REDRAW]


def _draw(pile: Pile, cards: int) -> Choice:
    left = trn("{count} card left", "{count} cards left", cards)
    return offer(f"draw {pile}", _DRAWS[pile], left, icon=names.icon(pile))


def _cards(state: State) -> list[Choice]:
    choices = [_card(card, None, False) for card in groundwork(state)]
    best = {
        card: max(points.values())
        for card in state.held(state.mover)
        if (points := prospects(state, card))
    }
    ranked = sorted(best, key=lambda card: (ends_turn(state, card), -best[card]))
    choices += [_card(card, best[card], ends_turn(state, card)) for card in ranked]
    return choices if turn.why_not_stop(state) else [*choices, END_TURN]


@lru_cache(maxsize=1024)
def _card(card: Card, points: int | None, last: bool) -> Choice:
    facts = [] if points is None else [f"{points:+}"]
    return offer(
        f"{PLACING[card.kind]} {card.name}",
        placing(card),
        *facts,
        *([trc("garden", "ends turn")] if last else []),
        icon=names.icon(card),
        targets=(regions.in_hand(card.name),),
    )


def placing(card: Card) -> Text:
    name = names.name_of(card)
    if card.kind is Kind.PLANT:
        return trc("garden", "Plant {card}", card=name)
    if card.kind is Kind.AMENITY:
        return trc("garden", "Build {card}", card=name)
    return trc("garden", "Lay {card}", card=name)
