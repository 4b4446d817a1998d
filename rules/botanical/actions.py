"""The steps of a turn: draw, then pick a card and pick its spot, again and again."""

from rules.botanical import names, turn
from rules.botanical.components import DECEMBER, JANUARY, PLANT_PILES, Card, Kind, Pile
from rules.botanical.grid import Cell, Piece, cell_named, covered, spot_name
from rules.botanical.scoring import Score, score
from rules.botanical.state import Phase, Source, State
from rules.botanical.turn import ends_turn
from rules.contract import who
from rules.text import Text, layout, listed, series, tr, trn

VERBS = {
    "draw": "draw large",
    "redraw": "redraw",
    "lay": "lay flat path",
    "plant": "plant red patio rose",
    "build": "build bench",
    "at": "at b52",
    "done": "done",
}


def why_not(state: State, words: list[str]) -> Text | None:
    verb, name = words[0], " ".join(words[1:])
    if verb in ("draw", "redraw"):
        if state.phase is not Phase.DRAW:
            return tr("You have already drawn in this turn.")
        if verb == "redraw":
            return turn.why_not_redraw(state)
        return None if name == "path" else turn.why_not_draw(state, Pile(name))
    if state.phase is Phase.DRAW:
        return tr("You must draw first.")
    if state.picked:
        if verb == "at" and (at := cell_named(name)):
            return turn.why_not_place(state, state.card(state.picked), at)
        return tr("First choose a cell for “{card}”.", card=names.name_of(state.card(state.picked)))
    match verb:
        case "at":
            return tr("Choose a card first, and then its cell.")
        case "done":
            return turn.why_not_stop(state)
        case "lay":
            return turn.why_not_lay(state, state.card(name))
    return turn.why_not_pick(state, state.card(name))


def perform(state: State, words: list[str]) -> None:
    match words:
        case ["draw", "path"]:
            state.hand.paths += 1
            state.hand.grass += 1
            state.phase = Phase.LAY
            state.tell(tr("{player} takes a path and a grass.", player=who(state.mover)))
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
    player, card = who(state.mover), names.name_of(state.card(name))
    secret = tr("{player} draws “{card}”.", player=player, card=card)
    state.tell(_drawn_unseen(player, pile), secret, state.side_of(state.mover))


def _drawn_unseen(player: str, pile: Pile) -> Text:
    match pile:
        case Pile.SMALL:
            return tr("{player} draws a small plant.", player=player)
        case Pile.WIDE:
            return tr("{player} draws a wide plant.", player=player)
        case Pile.TALL:
            return tr("{player} draws a tall plant.", player=player)
        case Pile.LARGE:
            return tr("{player} draws a large plant.", player=player)
        case Pile.AMENITY:
            return tr("{player} draws an amenity.", player=player)


def _redraw(state: State) -> None:
    hand, discards = state.hand, state.held(state.mover)
    hand.cards = [state.chance.draw(cards) for pile in PLANT_PILES if (cards := state.piles[pile])]
    hand.paths = hand.grass = 0
    hand.redraws -= 1
    for card in discards:
        state.piles[card.pile].append(card.name)
    state.phase = Phase.LAY
    player, new = who(state.mover), listed(names.name_of(state.card(c)) for c in hand.cards)
    told = trn(
        "{player} gives up their hand and draws {count} plant.",
        "{player} gives up their hand and draws {count} plants.",
        len(hand.cards),
        player=player,
    )
    secret = tr("{player} gives up their hand and draws these: {cards}.", player=player, cards=new)
    state.tell(told, secret if new else told, state.side_of(state.mover))


def _place(state: State, card: Card, at: Cell) -> None:
    player = who(state.mover)
    if card.kind is Kind.PATH:
        state.hand.paths -= 1
        first, second = map(spot_name, covered(card.size, at))
        state.tell(
            tr(
                "{player} lays a path at {first} and {second}.",
                player=player,
                first=first,
                second=second,
            )
        )
    elif card.kind is Kind.GRASS:
        state.hand.grass -= 1
        state.tell(tr("{player} lays grass at {cell}.", player=player, cell=spot_name(at)))
    else:
        state.hand.cards.remove(card.name)
        points = score(state.garden, card, at, state.month)
        _award(state, card, points)
        state.tell(_scored(player, card, spot_name(at), _reckoning(points)))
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


def _scored(player: str, card: Card, cell: str, points: Text) -> Text:
    name = names.name_of(card)
    if card.kind is Kind.PLANT:
        return tr(
            "{player} plants “{card}” at {cell} for {points}.",
            player=player,
            card=name,
            cell=cell,
            points=points,
        )
    return tr(
        "{player} builds “{card}” at {cell} for {points}.",
        player=player,
        card=name,
        cell=cell,
        points=points,
    )


def _reckoning(points: Score) -> Text:
    """`2 points`, or `5 points (card 2, colour +1, species +2)`."""
    extras = [
        tr("colour {points}", points=f"{points.colour:+}") if points.colour else "",
        tr("species {points}", points=f"{points.species:+}") if points.species else "",
        tr("special rule {points}", points=f"{points.special:+}") if points.special else "",
    ]
    total = names.points(sum(points))
    if not any(extras):
        return total
    # Translators: the first part of a score, as in “5 points (card 2, colour +1, species +2)”.
    printed = tr("card {points}", points=points.printed)
    return layout("{total} ({parts})", total=total, parts=series([printed, *extras]))


def _end_turn(state: State) -> None:
    state.phase = Phase.DRAW
    following = (state.mover + 1) % len(state.seats)
    if following == 0:
        if state.month == DECEMBER:
            state.tell(tr("The year is over."))
            state.hand_over(None)
            return
        state.month += 1
        state.tell(tr("It is {month}.", month=names.MONTHS[state.month]))
    state.owes_path = state.month == JANUARY
    state.hand_over(following)
