"""Why a move is refused, and what to do instead."""

from rules.taj_mahal.actions import VERBS, legal
from rules.taj_mahal.components import SYMBOLS, Card, Colour, Special, Symbol
from rules.taj_mahal.court import follows_suit
from rules.taj_mahal.state import State, Withdrawal
from rules.wording import listed, spelt_out


def objection(state: State, words: list[str]) -> str:
    verb, *rest = words
    visit = state.visit
    if visit.laid:
        if verb == "add":
            return _to_extra(state, visit.laid, rest)
        return (
            "A turn has one coloured card, and at most one white or special card with it. "
            f"Finish this play first, with {_ways_on(state)}."
        )
    if visit.withdrawal and visit.withdrawal.building:
        if verb in ("palace", "crown"):
            return _to_site(state, visit.withdrawal, verb, rest)
        return f"You have withdrawn, and must first build what you won: {_ways_on(state)}."
    if visit.withdrawal:
        if verb == "take":
            return _to_pick(state, rest)
        return f"You have withdrawn, and have only cards left to take: {_ways_on(state)}."
    match verb:
        case "play":
            return _to_play(state, rest)
        case "add":
            return "A white or special card needs a coloured card. Play that first, or withdraw."
        case "withdraw":
            return "Say `withdraw` by itself. Palaces and cards are the steps after it."
        case _:
            return "You build and take cards only once you withdraw. Play a card, or withdraw."


def _to_play(state: State, words: list[str]) -> str:
    seat = state.mover
    card, display = _card(words), state.visit.displays[seat]
    colour = spelt_out(words[0] if words else None, Colour)
    if colour == Colour.WHITE or (not colour and _specials(words)):
        return (
            "A white or special card is never played alone. "
            "Play a coloured card and `add` it to that, or withdraw."
        )
    may_change = Special.COLOUR_CHANGE in state.specials_in_hand(seat)
    if colour and display.suit not in (None, colour) and not may_change:
        return (
            f"You opened with {display.suit}, so only {display.suit} cards can follow in "
            "this province. Play one, or withdraw."
        )
    if card is None:
        return f"Name a card by its colour and both its symbols, as in `{VERBS['play']}`."
    if card not in state.players[seat].hand:
        return f"You hold no {card}. Play a card from your hand, or withdraw."
    return f"A card's symbols go in the order of the court. Say `play {card.words}`."


def _to_extra(state: State, laid: Card, words: list[str]) -> str:
    display, card, specials = state.visit.displays[state.mover], _card(words), _specials(words)
    if not follows_suit(display, laid):
        problem = f"Your colour is {display.suit}, so a {laid.colour} card needs the colour change"
    elif card and card.colour is not Colour.WHITE:
        problem = "Only one coloured card can be played in a turn"
    elif card and card not in state.players[state.mover].hand:
        problem = f"You hold no {card}"
    elif len(specials) != 1:
        problem = "You can add one white or special card from your hand"
    elif specials[0] in display.specials:
        problem = f"Your {specials[0].called} stays on the table until you withdraw"
    elif specials[0] not in state.players[state.mover].specials:
        problem = f"You do not hold the {specials[0].called}"
    elif specials[0] is Special.COLOUR_CHANGE and display.suit:
        problem = "This card follows your colour, so there is nothing to change"
    else:
        problem = f"The {specials[0].called} is typed `add {specials[0]}`"
    return f"{problem}. Say {_ways_on(state)}."


def _to_site(state: State, withdrawal: Withdrawal, verb: str, words: list[str]) -> str:
    codes, typed = state.codes, "".join(words)
    name = spelt_out(typed, map(str.lower, codes))
    city = next((c for c in codes if typed == codes[c] or name == c.lower()), None)
    if verb == "crown" and not withdrawal.crown:
        problem = "You have no crown palace to build: the Mogul gives just one"
    elif verb == "palace" and not withdrawal.palaces:
        problem = "You have only the crown palace left to build"
    elif city is None:
        problem = f"You can build only in {state.province.name}, the province of this visit"
    elif any(choice.move == f"{verb} {codes[city]}" for choice in legal(state)):
        return f"Cities go by their codes. For {city}, say `{verb} {codes[city]}`."
    else:
        problem = f"{city} has a palace already, and only the crown palace can share a city"
    return f"{problem}. Say {_ways_on(state)}."


def _to_pick(state: State, words: list[str]) -> str:
    card = _card(words)
    if card is None:
        return f"Take one card at a time, by its colour and symbols: {_ways_on(state)}."
    if card in state.visit.supply:
        return f"A card's symbols go in the order of the court. Say `take {card.words}`."
    return f"The supply has no {card}. Say {_ways_on(state)}."


def _card(words: list[str]) -> Card | None:
    """The card that was meant, however it was abbreviated and its symbols ordered."""
    colour = spelt_out(words[0] if words else None, Colour)
    symbols = [spelt_out(word, Symbol) for word in words[1:]]
    if colour is None or None in symbols or len(symbols) != (1 if colour == Colour.WHITE else 2):
        return None
    return Card(Colour(colour), tuple(s for s in SYMBOLS for word in symbols if word == s))


def _specials(words: list[str]) -> list[Special]:
    """The special cards that these words could mean."""
    return [
        special
        for special in Special
        if words and all(spelt_out(word, special.split()) for word in words)
    ]


def _ways_on(state: State) -> str:
    return listed((f"`{choice.move}`" for choice in legal(state)), "or")
