"""The steps of a turn: draw, then pick a card and pick its spot, again and again."""

from rules.botanical import turn
from rules.botanical.components import (
    DECEMBER,
    JANUARY,
    MONTHS,
    PLANT_PILES,
    Card,
    Kind,
    Mode,
    Pile,
    Size,
)
from rules.botanical.grid import Cell, Piece, cell_name, cell_named, covered, remoteness, spot_name
from rules.botanical.scoring import Score, score
from rules.botanical.state import Phase, Source, State
from rules.botanical.turn import ends_turn, groundwork, prospects
from rules.contract import LONGEST_LABEL, Choice, who
from rules.wording import counted, listed

VERBS = {
    "draw": "draw large",
    "redraw": "redraw",
    "lay": "lay flat path",
    "plant": "plant red patio rose",
    "build": "build bench",
    "at": "at b52",
    "done": "done",
}

PLACING = {Kind.PLANT: "plant", Kind.AMENITY: "build", Kind.PATH: "lay", Kind.GRASS: "lay"}


def question(state: State) -> str:
    if state.picked:
        card = state.card(state.picked)
        corner = "" if card.size is Size.SMALL else " A spot names its bottom left cell."
        return f"Where does the {card.name} go?{corner}"
    if state.phase is Phase.DRAW:
        return f"It is {MONTHS[state.month]}. What will you draw?"
    if state.owes_path:
        needed = "an amenity" if state.phase is Phase.PLANT else "a path or an amenity"
        return f"Your first turn needs {needed}. What will you place?"
    if groundwork(state):
        return "What will you place? Paths and grass must come before any plant or amenity."
    if not any(map(state.garden.spots, state.held(state.mover))):
        return "You have no plant or amenity that fits, so end your turn."
    if state.phase is Phase.PLANT:
        return "Will you place another card, or end your turn?"
    return "What will you place? An amenity or a plant out of season ends your turn."


def legal(state: State) -> list[Choice]:
    if state.picked:
        return spots(state, state.card(state.picked))
    return _draws(state) if state.phase is Phase.DRAW else _cards(state)


def spots(state: State, card: Card) -> list[Choice]:
    """Best first."""
    return _scoring_spots(state, card) if card.has_roots else _groundwork_spots(state, card)


def why_not(state: State, words: list[str]) -> str | None:
    verb, name = words[0], " ".join(words[1:])
    if verb in ("draw", "redraw"):
        if state.phase is not Phase.DRAW:
            return "You have had this turn's draw."
        if verb == "redraw":
            return turn.why_not_redraw(state)
        return None if name == "path" else turn.why_not_draw(state, Pile(name))
    if state.phase is Phase.DRAW:
        return "A turn begins with a draw."
    if state.picked:
        if verb == "at" and (at := cell_named(name)):
            return turn.why_not_place(state, state.card(state.picked), at)
        return f"Say where the {state.picked} goes first."
    match verb:
        case "at":
            return "Pick a card before its spot."
        case "done":
            return turn.why_not_stop(state)
        case "lay":
            return turn.why_not_lay(state, state.card(name))
    return turn.why_not_pick(state, state.card(name))


def betrays_secret(state: State) -> bool:
    """Having one thing to do says that the rest of a hand does not fit."""
    choosing_card = state.phase is not Phase.DRAW and not state.picked
    return choosing_card and state.mode is not Mode.COOPERATIVE and bool(state.hand.cards)


def _draws(state: State) -> list[Choice]:
    choices = [
        Choice(f"draw {pile}", f"Draw {pile.card}: {len(state.piles[pile])} left")
        for pile in Pile
        if not turn.why_not_draw(state, pile)
    ]
    choices.append(Choice("draw path", "Take a path and a grass"))
    if not turn.why_not_redraw(state):
        plants = counted(sum(bool(state.piles[pile]) for pile in PLANT_PILES), "plant")
        left = counted(state.hand.redraws, "redraw")
        detail = f"Discard your hand, with its paths and grass, and draw {plants}. You have {left}"
        choices.append(Choice("redraw", f"Redraw: your whole hand for {plants}", detail=detail))
    return choices


def _cards(state: State) -> list[Choice]:
    choices = [Choice(f"lay {card.name}", f"Lay {_a(card)}") for card in groundwork(state)]
    best = {
        card: max(points.values())
        for card in state.held(state.mover)
        if (points := prospects(state, card))
    }
    ranked = sorted(best, key=lambda card: (ends_turn(state, card), -best[card]))
    choices += [_card(card, best[card], ends_turn(state, card)) for card in ranked]
    if not turn.why_not_stop(state):
        choices.append(Choice("done", "End my turn", closing=True))
    return choices


def _card(card: Card, points: int, last: bool) -> Choice:
    move, label = f"{PLACING[card.kind]} {card.name}", f"{card.name.capitalize()}: {points:+}"
    if not last:
        return Choice(move, label)
    if len(full := f"{label}, ends turn") <= LONGEST_LABEL:
        return Choice(move, full)
    return Choice(move, f"{label}, last", detail=full)


def _scoring_spots(state: State, card: Card) -> list[Choice]:
    points = prospects(state, card)
    ranked = sorted(points, key=lambda at: (-points[at], remoteness(at)))
    return [_spot(at, f": {points[at]:+}") for at in ranked]


def _groundwork_spots(state: State, card: Card) -> list[Choice]:
    garden = state.garden
    opened = {at: len(garden.beds_opened(card, at)) for at in garden.spots(card)}
    return [
        _spot(at, f": opens {counted(opened[at], 'planting spot')}" if opened[at] else "")
        for at in sorted(opened, key=lambda at: (-opened[at], remoteness(at)))
    ]


def _spot(at: Cell, gain: str) -> Choice:
    spot = spot_name(at)
    return Choice(f"at {cell_name(at)}", spot + gain, spot)


def perform(state: State, words: list[str]) -> None:
    match words:
        case ["draw", "path"]:
            state.hand.paths += 1
            state.hand.grass += 1
            state.phase = Phase.LAY
            state.tell(f"{who(state.mover)} takes a path and a grass.")
        case ["draw", pile]:
            _draw(state, Pile(pile))
        case ["redraw"]:
            _redraw(state)
        case ["lay" | "plant" | "build", *name]:
            state.picked = " ".join(name)
        case ["at", cell]:
            at = cell_named(cell)
            assert at is not None
            assert state.picked is not None
            _place(state, state.card(state.picked), at)
        case ["done"]:
            _end_turn(state)


def _draw(state: State, pile: Pile) -> None:
    name = state.chance.draw(state.piles[pile])
    state.hand.cards.append(name)
    state.phase = Phase.LAY
    told = f"{who(state.mover)} draws {pile.card}"
    state.tell(f"{told}.", f"{told}: {name}.", state.side_of(state.mover))


def _redraw(state: State) -> None:
    hand, discards = state.hand, state.held(state.mover)
    hand.cards = [state.chance.draw(cards) for pile in PLANT_PILES if (cards := state.piles[pile])]
    hand.paths = hand.grass = 0
    hand.redraws -= 1
    for card in discards:
        state.piles[card.pile].append(card.name)
    state.phase = Phase.LAY
    told = f"{who(state.mover)} discards their hand and draws {counted(len(hand.cards), 'plant')}"
    state.tell(f"{told}.", f"{told}: {listed(hand.cards)}.", state.side_of(state.mover))


def _place(state: State, card: Card, at: Cell) -> None:
    told = f"{who(state.mover)} {PLACING[card.kind]}s"
    if card.kind is Kind.PATH:
        state.hand.paths -= 1
        state.tell(f"{told} a path at {listed(map(spot_name, covered(card.size, at)))}.")
    elif card.kind is Kind.GRASS:
        state.hand.grass -= 1
        state.tell(f"{told} grass at {spot_name(at)}.")
    else:
        state.hand.cards.remove(card.name)
        points = score(state.garden, card, at, state.month)
        _award(state, card, points)
        state.tell(f"{told} {_a(card)} at {spot_name(at)}: {_reckoning(points)}.")
        state.phase = Phase.PLANT
    state.pieces += (Piece(card.name, at),)
    state.picked = None
    if card.kind in (Kind.PATH, Kind.AMENITY):
        state.owes_path = False
    if ends_turn(state, card):
        _end_turn(state)


def _award(state: State, card: Card, points: Score) -> None:
    seat = state.mover
    state.award(seat, points.printed, Source.PLANTS if card.species else Source.AMENITIES)
    state.award(seat, points.colour, Source.COLOUR)
    state.award(seat, points.species, Source.SPECIES)
    state.award(seat, points.special, Source.SPECIAL)


def _reckoning(points: Score) -> str:
    """`+2`, or `+5 (2 printed, +1 colour, +2 species)`."""
    extras = {"colour": points.colour, "species": points.species, "special rule": points.special}
    parts = "".join(f", {extra:+} {reason}" for reason, extra in extras.items() if extra)
    return f"{sum(points):+} ({points.printed} printed{parts})" if parts else f"{sum(points):+}"


def _end_turn(state: State) -> None:
    state.phase = Phase.DRAW
    following = (state.mover + 1) % len(state.seats)
    if following == 0:
        if state.month == DECEMBER:
            state.tell("The year is over.")
            state.hand_over(None)
            return
        state.month += 1
        state.tell(f"{MONTHS[state.month]} begins.")
    state.owes_path = state.month == JANUARY
    state.hand_over(following)


def _a(card: Card) -> str:
    if card.kind is Kind.GRASS:
        return card.name
    return f"{'an' if card.name[0] in 'aeiou' else 'a'} {card.name}"
