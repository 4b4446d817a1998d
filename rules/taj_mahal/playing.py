"""Playing a coloured card, and the white or special card that may join it."""

from collections.abc import Collection
from functools import cache

from rules.contract import LONGEST_LABEL, Choice, who
from rules.taj_mahal.components import (
    SPECIAL_POINTS,
    SYMBOLS,
    Card,
    Colour,
    Special,
    Symbol,
    card_order,
)
from rules.taj_mahal.court import follows_suit, margins
from rules.taj_mahal.state import Source, State
from rules.taj_mahal.visits import pass_turn
from rules.taj_mahal.withdrawal import rewards_in_words


def why_not_play(state: State, card: Card | Special | None) -> str | None:
    if not isinstance(card, Card):
        return "A special card is never played alone. It is added to a coloured card."
    return _why_not_lay(card, state.players[state.mover].hand, _binding_suit(state))


def _why_not_lay(card: Card, hand: Collection[Card], suit: Colour | None) -> str | None:
    if card.colour is Colour.WHITE:
        return "A white card is never played alone. It is added to a coloured card."
    if suit and card.colour is not suit:
        return f"You opened with {suit}, so only {suit} cards can follow in this province."
    return None if card in hand else f"You hold no {card}."


def _binding_suit(state: State) -> Colour | None:
    """The colour that the active seat must follow, unless they could change it."""
    if Special.COLOUR_CHANGE in state.specials_in_hand(state.mover):
        return None
    return state.visit.displays[state.mover].suit


def playable(state: State) -> list[Card]:
    hand, suit = set(state.players[state.mover].hand), _binding_suit(state)
    return [card for card in hand if not _why_not_lay(card, hand, suit)]


def card_choices(state: State) -> list[Choice]:
    """Withdraw, and then the suit being followed, or the longest."""
    seat = state.mover
    display, ahead = state.visit.displays[seat], margins(state.visit, seat)
    colours = [card.colour for card in state.players[seat].hand]
    cards = sorted(
        playable(state),
        key=lambda c: (c.colour is not display.suit, -colours.count(c.colour), card_order(c)),
    )
    won = tuple(reward for reward, margin in ahead.items() if margin > 0)
    return [
        _withdrawal(won, draws=not display.cards and bool(state.deck or state.discards)),
        *(_play(c, _new_leads(c.symbols, ahead), follows_suit(display, c)) for c in cards),
    ]


@cache
def _withdrawal(won: tuple[Symbol, ...], draws: bool) -> Choice:
    full = f"Withdraw: wins {rewards_in_words(list(won))}{', draws a card' if draws else ''}"
    if len(full) <= LONGEST_LABEL:
        return Choice("withdraw", full)
    match [symbol for symbol in SYMBOLS if symbol not in won]:
        case []:
            label = "Withdraw: wins all six"
        case [missed]:
            label = f"Withdraw: wins all but the {missed.title()}"
        case _:
            label = f"Withdraw: wins {', '.join(map(str.title, won))}"
    if len(label) > LONGEST_LABEL:
        label = f"Withdraw: wins {len(won)} rewards"
    return Choice("withdraw", label, detail=full)


@cache
def _play(card: Card, leads: str, in_suit: bool) -> Choice:
    move, name = f"play {card.words}", str(card).title()
    if not in_suit:
        return Choice(move, f"{name}: off colour", detail=f"{name}, with the colour change{leads}")
    if len(name + leads) <= LONGEST_LABEL:
        return Choice(move, name + leads)
    return Choice(move, f"{name}: leads one", detail=name + leads)


def _new_leads(symbols: tuple[Symbol, ...], ahead: dict[Symbol, int]) -> str:
    """The end of a label: the rewards in which these symbols would take the lead."""
    gained = {s for s in symbols if s in ahead and ahead[s] <= 0 < ahead[s] + symbols.count(s)}
    if not gained:
        return ""
    if len(gained) > 1:
        return ": leads both"
    return ": leads" if gained.issuperset(symbols) else f": leads {gained.pop().title()}"


def why_not_add(state: State, extra: Card | Special | None) -> str | None:
    player, laid = state.players[state.mover], state.visit.laid
    display = state.visit.displays[state.mover]
    assert laid is not None
    if not follows_suit(display, laid):
        if extra is Special.COLOUR_CHANGE:
            return None
        return f"Your colour is {display.suit}, so a {laid.colour} card needs the colour change."
    if isinstance(extra, Card):
        if extra.colour is not Colour.WHITE:
            return "Only one coloured card can be played in a turn."
        return None if extra in player.hand else f"You hold no {extra}."
    if extra is None:
        return None
    if extra in display.specials:
        return f"Your {extra.called} stays on the table until you withdraw."
    if extra not in player.specials:
        return f"You do not hold the {extra.called}."
    if extra is Special.COLOUR_CHANGE and display.suit:
        return "This card follows your colour, so there is nothing to change."
    return None


def extra_choices(state: State) -> list[Choice]:
    player, ahead = state.players[state.mover], margins(state.visit, state.mover)
    whites = sorted({card for card in player.hand if card.colour is Colour.WHITE}, key=card_order)
    extras: list[Card | Special | None] = [None, *player.specials, *whites]
    return [_extra(state, extra, ahead) for extra in extras if not why_not_add(state, extra)]


def _extra(state: State, extra: Card | Special | None, ahead: dict[Symbol, int]) -> Choice:
    if extra is None:
        return Choice("add nothing", "No extra card", closing=True)
    gain = _new_leads(extra.symbols, ahead)
    if isinstance(extra, Card):
        return Choice(f"add {extra.words}", f"Add {extra}{gain}")
    if extra is Special.POINTS:
        gain = f": +{SPECIAL_POINTS}"
    elif extra is Special.COLOUR_CHANGE and state.visit.displays[state.mover].suit is None:
        gain = ": sets no colour"
    return Choice(f"add {extra}", f"Add the {extra.called}{gain}")


def lay(state: State, card: Card) -> None:
    state.visit.laid = card
    _put_down(state, card)


def _put_down(state: State, card: Card) -> None:
    state.players[state.mover].hand.remove(card)
    state.visit.displays[state.mover].cards.append(card)


def finish_play(state: State, extra: Card | Special | None) -> None:
    seat, visit = state.mover, state.visit
    display, laid = visit.displays[seat], visit.laid
    assert laid is not None
    told = f"{who(seat)} plays {laid}"
    if isinstance(extra, Card):
        _put_down(state, extra)
        told += f" with {extra}"
    elif extra:
        display.specials.append(extra)
        told += f" with the {extra.called}"
    if extra is Special.POINTS:
        state.award(seat, SPECIAL_POINTS, Source.SPECIAL)
        told += f": +{SPECIAL_POINTS}"
    if extra is not Special.COLOUR_CHANGE:
        display.suit = laid.colour
    visit.laid = None
    state.tell(f"{told}.")
    pass_turn(state)
