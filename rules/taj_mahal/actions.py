"""The steps of a turn: what is asked, what may be answered, and what each answer does."""

from functools import cache

from rules.contract import Choice
from rules.labels import offer
from rules.taj_mahal import names, playing, regions, sites
from rules.taj_mahal.components import PICKS, Card, Special
from rules.taj_mahal.court import follows_suit, rewards_led
from rules.taj_mahal.scoring import built_here
from rules.taj_mahal.state import State, Withdrawal
from rules.taj_mahal.withdrawal import (
    build_crown_palace,
    build_palace,
    goods_won,
    take_card,
    withdraw,
)
from rules.text import Text, sentences, tr

VERBS = {
    "play": "play red elephant monk",
    "add": "add white elephant",
    "withdraw": "withdraw",
    "palace": "palace 7c",
    "crown": "crown 7a",
    "take": "take green mogul general",
}


def question(state: State) -> Text:
    visit = state.visit
    if visit.laid:
        return sentences(
            tr("You play {card}.", card=names.card(visit.laid)),
            tr("Do you add a white or special card?"),
        )
    if visit.withdrawal is None:
        return _play_or_withdraw(state)
    if visit.withdrawal.building:
        return _where_to_build(state, visit.withdrawal)
    picks = min(PICKS - len(visit.withdrawal.taken), len(visit.supply))
    if picks == 1:
        return tr("Which card do you take from the supply?")
    return sentences(
        tr("You take {cards} from the supply.", cards=names.cards(picks)),
        tr("Which card do you take first?"),
    )


def _play_or_withdraw(state: State) -> Text:
    visit, seat = state.visit, state.mover
    lead = None
    if led := names.rewards(*rewards_led(visit, seat)):
        lead = tr("You lead in {rewards}, which you win if you withdraw now.", rewards=led)
    if not (cards := playing.playable(state)):
        return sentences(lead, tr("You have no card that you can play, so you must withdraw."))
    if suit := visit.displays[seat].suit:
        colour = tr("Your colour is {colour}.", colour=names.COLOURS[suit])
        if any(card.colour is not suit for card in cards):
            colour = sentences(colour, tr("Any other uses your colour change."))
    else:
        colour = tr("The card that you play sets your colour for this visit.")
    alone = tr("Everyone else has withdrawn.") if visit.still_in == [seat] else None
    return sentences(alone, lead, colour, tr("Do you play a card or withdraw?"))


def _where_to_build(state: State, withdrawal: Withdrawal) -> Text:
    palaces = names.palaces(withdrawal.palaces)
    if not withdrawal.crown:
        task = tr("You have {palaces} to build.", palaces=palaces)
    elif withdrawal.palaces:
        task = tr("You have {palaces} and the crown palace to build.", palaces=palaces)
    else:
        task = tr("You have the crown palace to build.")
    with_goods = goods_won(state) and not built_here(state, state.mover)
    return sentences(
        task,
        tr("The points include the province's goods, which you won.") if with_goods else None,
        tr("Where in {province} do you build?", province=names.province(state.province)),
    )


def legal(state: State) -> list[Choice]:
    visit = state.visit
    if visit.laid:
        return playing.extra_choices(state)
    if visit.withdrawal is None:
        return playing.card_choices(state)
    if visit.withdrawal.building:
        return sites.site_choices(state, visit.withdrawal)
    return [pick(card) for card in dict.fromkeys(visit.supply)]


def why_not(state: State, words: list[str]) -> Text | None:
    visit, (verb, *rest) = state.visit, words
    if visit.laid:
        if verb == "add":
            return playing.why_not_add(state, _extra(rest))
        return tr("Finish this play first. Add one white or special card, or nothing.")
    if visit.withdrawal and visit.withdrawal.building:
        if verb in ("palace", "crown"):
            return sites.why_not_build(state, visit.withdrawal, verb, rest[0])
        return tr("You have withdrawn, and must first build what you won.")
    if visit.withdrawal:
        if verb != "take":
            return tr("You have withdrawn, and have only cards left to take.")
        if (card := Card.named(rest)) in visit.supply:
            return None
        return tr("The supply does not have the card “{card}”.", card=names.card(card))
    if verb == "play":
        return playing.why_not_play(state, _extra(rest))
    if verb == "add":
        return tr("Play a coloured card first. Then you can add a white or special card.")
    return None if verb == "withdraw" else tr("You build and take cards only after you withdraw.")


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
    name, targets = tr("Take {card}", card=names.card(card)), (regions.in_supply(card),)
    return offer(f"take {card.words}", name, icon=names.card_icon(card), targets=targets)
