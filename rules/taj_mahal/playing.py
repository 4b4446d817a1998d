"""Playing a coloured card, and the white or special card that may join it."""

from collections.abc import Collection
from functools import cache, lru_cache

from rules.contract import Choice, who
from rules.labels import offer
from rules.taj_mahal import names, regions
from rules.taj_mahal.components import (
    PICKS,
    SPECIAL_POINTS,
    Card,
    Colour,
    Special,
    Symbol,
    card_order,
)
from rules.taj_mahal.court import follows_suit, margins
from rules.taj_mahal.scoring import goods_points
from rules.taj_mahal.state import Source, State
from rules.taj_mahal.visits import pass_turn
from rules.text import Text, Wording, series, tr, trc, trn

_NEVER_ALONE = tr("A white or special card is never played alone. Add it to a coloured card.")
_ADD_NOTHING = Choice("add nothing", tr("Add no card"), closing=True)


def why_not_play(state: State, card: Card | Special | None) -> Text | None:
    if not isinstance(card, Card):
        return _NEVER_ALONE
    hand, suit = state.players[state.mover].hand, _binding_suit(state)
    if card not in hand and suit in (None, card.colour) and card not in state.box.deck:
        return _no_such(card)
    return _why_not_lay(card, hand, suit)


def _why_not_lay(card: Card, hand: Collection[Card], suit: Colour | None) -> Text | None:
    if card.colour is Colour.WHITE:
        return _NEVER_ALONE
    if suit and card.colour is not suit:
        return _only(suit)
    return None if card in hand else _not_held(card)


@cache
def _only(suit: Colour) -> Text:
    return tr(
        "Your colour in this visit is {colour}, and you can play no other colour.",
        colour=names.COLOURS[suit],
    )


def _no_such(card: Card) -> Text:
    return tr("This game has no card “{card}”.", card=names.card(card))


def _not_held(card: Card | Special) -> Text:
    return tr("You do not hold the card “{card}”.", card=names.card(card))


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
    return [
        _withdrawal(state, ahead),
        *(_play(c, _leads_with(c, ahead), follows_suit(display, c)) for c in cards),
    ]


def _withdrawal(state: State, ahead: dict[Symbol, int]) -> Choice:
    visit, seat = state.visit, state.mover
    played = bool(visit.displays[seat].cards)
    won = [reward for reward, margin in ahead.items() if margin > 0]
    cards = min(PICKS, len(visit.supply))
    if not played and (state.deck or state.discards):
        cards += 1
    points = 0  # with a palace to build, they depend on its city
    if won == [Symbol.ELEPHANT]:
        points = goods_points(state.players[seat].goods, state.box.goods(visit.number))
    return _withdrawal_choice(played, len(won), points, cards)


@lru_cache(maxsize=256)
def _withdrawal_choice(played: bool, rewards: int, points: int, cards: int) -> Choice:
    facts = [names.get(names.cards(cards))] if cards else []
    if points:
        facts.insert(0, names.plus(points))
    elif rewards:
        facts.insert(0, trn("win {count} reward", "win {count} rewards", rewards))
    elif played or not cards:
        facts.insert(0, tr("win nothing"))
    # Translators: stop playing cards in this visit, and take what you have won.
    return offer("withdraw", trc("Taj Mahal", "Withdraw"), *facts)


def _leads_with(card: Card | Special, ahead: dict[Symbol, int]) -> tuple[Symbol, ...]:
    """Every reward in which the player would lead, if this card takes a new lead."""
    shown = card.symbols
    for symbol in shown:
        if -shown.count(symbol) < ahead.get(symbol, 1) <= 0:
            return tuple([each for each, lead in ahead.items() if lead + shown.count(each) > 0])
    return ()


@lru_cache(maxsize=2048)
def _play(card: Card, leads: tuple[Symbol, ...], in_suit: bool) -> Choice:
    move, name = f"play {card.words}", tr("Play {card}", card=names.card(card))
    if in_suit:
        return _card_choice(move, name, card, leads)
    return _card_choice(move, name, card, leads, tr("use the colour change"))


def _card_choice(
    move: str, name: Text, card: Card | Special, leads: tuple[Symbol, ...], *facts: Text
) -> Choice:
    """A button has room to count the leads, and a list to name them."""
    detail: Wording = ""
    if leads:
        detail = series([*facts, tr("lead in {rewards}", rewards=names.rewards(*leads))])
        # Translators: rewards in which the player would be ahead of every rival. Be brief.
        facts += (trn("{count} lead", "{count} leads", len(leads)),)
    icon, targets = names.card_icon(card), (regions.in_hand(card),)
    return offer(move, name, *facts, detail=detail, icon=icon, targets=targets)


def why_not_add(state: State, extra: Card | Special | None) -> Text | None:
    player, laid = state.players[state.mover], state.visit.laid
    display = state.visit.displays[state.mover]
    assert laid is not None
    if display.suit and not follows_suit(display, laid):
        if extra is Special.COLOUR_CHANGE:
            return None
        return tr(
            "Your colour is {colour}, so this card needs the colour change.",
            colour=names.COLOURS[display.suit],
        )
    if isinstance(extra, Card):
        if extra.colour is not Colour.WHITE:
            return tr("You can play only one coloured card in a turn.")
        return None if extra in player.hand else _not_held(extra)
    if extra is None:
        return None
    if extra in display.specials:
        return tr("The card “{card}” is on the table until you withdraw.", card=names.card(extra))
    if extra not in player.specials:
        return _not_held(extra)
    if extra is Special.COLOUR_CHANGE and display.suit:
        return tr("This card has your colour, so there is nothing to change.")
    return None


def extra_choices(state: State) -> list[Choice]:
    player, ahead = state.players[state.mover], margins(state.visit, state.mover)
    whites = sorted({card for card in player.hand if card.colour is Colour.WHITE}, key=card_order)
    extras: list[Card | Special | None] = [None, *player.specials, *whites]
    opening = state.visit.displays[state.mover].suit is None
    return [
        _add(extra, _leads_with(extra, ahead), opening) if extra else _ADD_NOTHING
        for extra in extras
        if not why_not_add(state, extra)
    ]


@lru_cache(maxsize=512)
def _add(extra: Card | Special, leads: tuple[Symbol, ...], opening: bool) -> Choice:
    facts = [names.plus(SPECIAL_POINTS)] if extra is Special.POINTS else []
    if extra is Special.COLOUR_CHANGE and opening:
        facts.append(tr("set no colour"))
    move = f"add {extra.words if isinstance(extra, Card) else extra}"
    return _card_choice(move, tr("Add {card}", card=names.card(extra)), extra, leads, *facts)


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
    if isinstance(extra, Card):
        _put_down(state, extra)
    elif extra:
        display.specials.append(extra)
    if extra is not Special.COLOUR_CHANGE:
        display.suit = laid.colour
    visit.laid = None
    cards = names.each_card([laid, extra]) if extra else names.card(laid)
    state.tell(tr("{player} plays {cards}.", player=who(seat), cards=cards))
    if extra is Special.POINTS:
        state.award(seat, SPECIAL_POINTS, Source.SPECIAL)
        points = names.points(SPECIAL_POINTS)
        state.tell(tr("{player} scores {points}.", player=who(seat), points=points))
    pass_turn(state)
