"""The steps of a turn: what is asked, what may be answered, and what each answer does."""

from functools import cache

from rules.contract import Choice
from rules.taj_mahal import playing, sites
from rules.taj_mahal.components import Card, Special
from rules.taj_mahal.court import follows_suit
from rules.taj_mahal.state import State
from rules.taj_mahal.withdrawal import build_crown_palace, build_palace, take_card, withdraw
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
        taking = f"Take {counted(picks, 'card')} from the supply."
        return f"{taking} Which first?" if picks > 1 else taking
    if not playing.playable(state):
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
        return playing.extra_choices(state)
    if visit.withdrawal is None:
        return playing.card_choices(state)
    if visit.withdrawal.building:
        return sites.site_choices(state, visit.withdrawal)
    return [pick(card) for card in dict.fromkeys(visit.supply)]


def why_not(state: State, words: list[str]) -> str | None:
    visit, (verb, *rest) = state.visit, words
    if visit.laid:
        if verb == "add":
            return playing.why_not_add(state, _extra(rest))
        return (
            "A turn has one coloured card, and at most one white or special card with it. "
            "Finish this play first."
        )
    if visit.withdrawal and visit.withdrawal.building:
        if verb in ("palace", "crown"):
            return sites.why_not_build(state, visit.withdrawal, verb, rest[0])
        return "You have withdrawn, and must first build what you won."
    if visit.withdrawal:
        if verb != "take":
            return "You have withdrawn, and have only cards left to take."
        card = Card.named(rest)
        return None if card in visit.supply else f"The supply has no {card}."
    if verb == "play":
        return playing.why_not_play(state, _extra(rest))
    if verb == "add":
        return "A white or special card needs a coloured card, which is played first."
    return None if verb == "withdraw" else "You build and take cards only once you withdraw."


def perform(state: State, words: list[str]) -> None:
    visit = state.visit
    match words:
        case ["play", *card]:
            playing.lay(state, Card.named(card))
        case ["add", *extra]:
            playing.finish_play(state, _extra(extra))
        case ["withdraw"]:
            withdraw(state)
        case ["palace", code] if visit.withdrawal:
            build_palace(state, visit.withdrawal, sites.cities(state)[code])
        case ["crown", code] if visit.withdrawal:
            build_crown_palace(state, visit.withdrawal, sites.cities(state)[code])
        case ["take", *card] if visit.withdrawal:
            take_card(state, visit.withdrawal, Card.named(card))


def _extra(words: list[str]) -> Card | Special | None:
    if words == ["nothing"]:
        return None
    return Special(" ".join(words)) if words[0] in ("special", "colour") else Card.named(words)


def betrays_secret(state: State) -> bool:
    """Having to withdraw, or having no card to add, would say what a hand lacks."""
    visit, seat = state.visit, state.mover
    if visit.withdrawal or (visit.laid and not follows_suit(visit.displays[seat], visit.laid)):
        return False
    return bool(state.players[seat].hand or state.specials_in_hand(seat))


@cache
def pick(card: Card) -> Choice:
    return Choice(f"take {card.words}", f"Take {card}")
