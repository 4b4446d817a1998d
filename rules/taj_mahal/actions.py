"""The steps of a turn: what is asked, what may be answered, and what each answer does."""

from functools import cache

from rules.contract import Choice, who
from rules.taj_mahal.components import (
    SPECIAL_POINTS,
    SYMBOLS,
    Bonus,
    Card,
    City,
    Colour,
    Special,
    Symbol,
    card_order,
)
from rules.taj_mahal.court import follows_suit, margins
from rules.taj_mahal.scoring import built_here, goods_points, links
from rules.taj_mahal.state import Source, State, Withdrawal
from rules.taj_mahal.visits import pass_turn
from rules.taj_mahal.withdrawal import (
    build_crown_palace,
    build_palace,
    free_cities,
    rewards_in_words,
    take_card,
    withdraw,
)
from rules.wording import counted, listed

VERBS = {
    "play": "play red elephant monk",
    "add": "add white elephant",
    "withdraw": "withdraw",
    "palace": "palace 7c",
    "crown": "crown 7a",
    "take": "take green mogul general",
}


def question(state: State) -> str:
    visit = state.visit
    if visit.laid:
        return f"Add a white or special card to your {visit.laid}?"
    if withdrawal := visit.withdrawal:
        if withdrawal.building:
            palaces = [counted(withdrawal.palaces, "palace")] if withdrawal.palaces else []
            crown = ["the crown palace"] if withdrawal.crown else []
            return f"You have {listed(palaces + crown)} to build in {state.province.name}. Where?"
        picks = min(state.box.deal.picks - len(withdrawal.taken), len(visit.supply))
        return f"Take {counted(picks, 'card')} from the supply.{' Which first?' * (picks > 1)}"
    if not _playable(state):
        return "You have no card that you can play, so you must withdraw."
    suit = visit.displays[state.mover].suit
    if visit.still_in == [state.mover]:
        return f"Everyone else has withdrawn. Play a {suit or 'coloured'} card, or withdraw?"
    if suit:
        return f"Play another {suit} card, or withdraw?"
    return f"Play a card, which sets your colour in {state.province.name}, or withdraw?"


def legal(state: State) -> list[Choice]:
    visit = state.visit
    if visit.laid:
        return _extras(state, visit.laid)
    if visit.withdrawal is None:
        return _plays(state)
    if visit.withdrawal.building:
        return _sites(state, visit.withdrawal)
    return [pick(card) for card in dict.fromkeys(visit.supply)]


def perform(state: State, words: list[str]) -> None:
    visit = state.visit
    match words:
        case ["play", *card]:
            visit.laid = Card.named(card)
            _put_down(state, visit.laid)
        case ["add", "nothing"]:
            _finish_play(state, None)
        case ["add", "white", _]:
            _finish_play(state, Card.named(words[1:]))
        case ["add", *special]:
            _finish_play(state, Special(" ".join(special)))
        case ["withdraw"]:
            withdraw(state)
        case ["palace", code] if visit.withdrawal:
            build_palace(state, visit.withdrawal, _city(state, code))
        case ["crown", code] if visit.withdrawal:
            build_crown_palace(state, visit.withdrawal, _city(state, code))
        case ["take", *card] if visit.withdrawal:
            take_card(state, visit.withdrawal, Card.named(card))


def betrays_secret(state: State) -> bool:
    """Having to withdraw, or having no card to add, would say what a hand lacks."""
    visit, seat = state.visit, state.mover
    if visit.withdrawal or (visit.laid and not follows_suit(visit.displays[seat], visit.laid)):
        return False
    return bool(state.players[seat].hand or state.specials_in_hand(seat))


@cache
def pick(card: Card) -> Choice:
    return Choice(f"take {card.words}", f"Take {card}")


def _playable(state: State) -> set[Card]:
    seat = state.mover
    display = state.visit.displays[seat]
    any_colour = Special.COLOUR_CHANGE in state.specials_in_hand(seat)
    return {
        card
        for card in state.players[seat].hand
        if card.colour is not Colour.WHITE and (any_colour or follows_suit(display, card))
    }


def _plays(state: State) -> list[Choice]:
    """Withdraw keeps its place on the first page. Then the suit being followed, or the longest."""
    seat = state.mover
    display, ahead = state.visit.displays[seat], margins(state.visit, seat)
    colours = [card.colour for card in state.players[seat].hand]
    cards = sorted(
        _playable(state),
        key=lambda c: (c.colour is not display.suit, -colours.count(c.colour), card_order(c)),
    )
    won = _winnings([reward for reward, margin in ahead.items() if margin > 0])
    blind_card = not display.cards and bool(state.deck or state.discards)
    return [
        Choice("withdraw", f"Withdraw: wins {won}{', draws a card' * blind_card}"),
        *(_play(c, _new_leads(c.symbols, ahead), follows_suit(display, c)) for c in cards),
    ]


def _winnings(rewards: list[Symbol]) -> str:
    """Short enough for a button, however many they are."""
    match [symbol for symbol in SYMBOLS if symbol not in rewards]:
        case []:
            return "all six"
        case [missed]:
            return f"all but the {missed.title()}"
    return ", ".join(map(str.title, rewards)) if len(rewards) > 2 else rewards_in_words(rewards)


@cache
def _play(card: Card, leads: str, in_suit: bool) -> Choice:
    effect = leads if in_suit else f": colour change{', leads' * bool(leads)}"
    return Choice(f"play {card.words}", str(card).title() + effect)


def _new_leads(symbols: tuple[Symbol, ...], ahead: dict[Symbol, int]) -> str:
    """The end of a label: the rewards in which these symbols would take the lead."""
    gained = {s for s in symbols if s in ahead and ahead[s] <= 0 < ahead[s] + symbols.count(s)}
    if not gained:
        return ""
    if len(gained) > 1:
        return ": leads both"
    return ": leads" if gained.issuperset(symbols) else f": leads {gained.pop().title()}"


def _extras(state: State, laid: Card) -> list[Choice]:
    seat = state.mover
    display, ahead = state.visit.displays[seat], margins(state.visit, seat)
    if not follows_suit(display, laid):
        return [Choice(f"add {Special.COLOUR_CHANGE}", "Add the colour change")]
    choices = [Choice("add nothing", "No extra card")]
    for special in state.specials_in_hand(seat):
        if special is Special.POINTS:
            gain = f": +{SPECIAL_POINTS}"
        elif special is not Special.COLOUR_CHANGE:
            gain = _new_leads(special.symbols, ahead)
        elif display.suit is None:
            gain = ": sets no colour"
        else:
            continue
        choices.append(Choice(f"add {special}", f"Add the {special.called}{gain}"))
    whites = {card for card in state.players[seat].hand if card.colour is Colour.WHITE}
    return choices + [
        Choice(f"add {card.words}", f"Add {card}{_new_leads(card.symbols, ahead)}")
        for card in sorted(whites, key=card_order)
    ]


def _sites(state: State, withdrawal: Withdrawal) -> list[Choice]:
    """Palaces and then the crown palace, each with the cities that score most first."""
    seat, codes = state.mover, state.codes
    linked = links(state, seat)
    already = {name for city in built_here(state, seat) for name in linked[city]}

    def site(verb: str, city: City) -> tuple[int, Choice]:
        points = len(linked[city] - already)
        gains = [f"links +{points}"] if points else []
        if verb == "palace" and (bonus := state.bonuses.get(city)):
            worth = goods_points(state.players[seat].goods, [bonus.good]) if bonus.good else 0
            gains.insert(0, _bonus(state, withdrawal, bonus, worth))
            points += worth + bonus.points
        label = f"{verb.title()} {codes[city]} {city}{': ' * bool(gains)}{', '.join(gains)}"
        return points, Choice(f"{verb} {codes[city]}", label, codes[city])

    palaces = [site("palace", city) for city in free_cities(state) if withdrawal.palaces]
    crowns = [site("crown", city) for city in codes if withdrawal.crown]
    return [
        choice
        for sites in (palaces, crowns)
        for _, choice in sorted(sites, key=lambda site: -site[0])
    ]


def _bonus(state: State, withdrawal: Withdrawal, bonus: Bonus, worth: int) -> str:
    if bonus.good:
        return f"{bonus} +{worth}"
    if bonus.points or len(state.deck) + len(state.discards) > withdrawal.blind_cards:
        return str(bonus)
    return "no card left"


def _city(state: State, code: str) -> City:
    return next(city for city, called in state.codes.items() if called == code)


def _put_down(state: State, card: Card) -> None:
    state.players[state.mover].hand.remove(card)
    state.visit.displays[state.mover].cards.append(card)


def _finish_play(state: State, extra: Card | Special | None) -> None:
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
