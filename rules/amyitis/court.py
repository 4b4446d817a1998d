"""The Court cards: Bankers, Caravaneers, the Palace and Gardeners."""

from rules.amyitis import names, regions
from rules.amyitis.components import Card, Court, Good
from rules.amyitis.scoring import is_last_round
from rules.amyitis.state import Source, State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, either, listed, tr


def copies_left(state: State, card: Card, level: int) -> int:
    """Covered cards stay with their owners, so everyone at or above a level holds one of it."""
    printed = state.box.supply.lines[len(state.players)][card]
    if level > len(printed):
        return 0
    return printed[level - 1] - sum([player.cards[card] >= level for player in state.players])


def gardeners_left(state: State) -> int:
    held = sum(player.cards[Card.GARDENER] for player in state.players)
    return state.box.supply.gardeners[len(state.players)] - held


def can_take(state: State, card: Card) -> bool:
    if card is Card.GARDENER:
        return gardeners_left(state) > 0
    return copies_left(state, card, state.player.cards[card] + 1) > 0


def goods_limit(state: State, seat: Seat) -> int:
    return state.box.court.caravaneer_goods[state.players[seat].cards[Card.CARAVANEER]]


def goods_on_offer(state: State, card: Card) -> list[Good]:
    """The goods among which the active seat's next card of a kind lets them choose."""
    top_level = len(state.box.court.caravaneer_steps) - 1
    if card is Card.CARAVANEER and state.player.cards[card] + 1 == top_level:
        return list(dict.fromkeys(state.caravaneer_goods))
    return []


def next_card(state: State, card: Card) -> Text:
    """The one of this kind that the active seat would take."""
    return names.card(card, 1 if card is Card.GARDENER else state.player.cards[card] + 1)


def powers(court: Court, card: Card, level: int) -> list[Text]:
    """What a card does, the most telling first."""
    match card:
        case Card.BANKER:
            return [tr("get {gain} a round", gain=gain) for gain in banker_income(court, level)]
        case Card.CARAVANEER:
            steps, goods = court.caravaneer_steps[level], court.caravaneer_goods[level]
            moving = tr("move {spaces} free", spaces=names.spaces(steps))
            keeping = tr("keep {goods}", goods=names.any_goods(goods))
            return [moving, keeping] if goods > court.caravaneer_goods[0] else [moving]
        case Card.PALACE:
            return [names.plus(court.palace_points[level])]
        case Card.GARDENER:
            return [tr("add 1 quality once")]


def why_not_take(state: State, card: Card, good: Good | None = None) -> Text | None:
    if card not in state.trade.cards:
        cards = either(names.CARDS[each] for each in state.trade.cards)
        return tr("You can take only this card: {cards}.", cards=cards)
    if not can_take(state, card):
        if card is Card.GARDENER:
            return tr("No Gardener is left.")
        return tr("You need the card “{card}” next, and none is left.", card=next_card(state, card))
    if good and good not in (goods := goods_on_offer(state, card)):
        if not goods:
            return tr("That card comes with no good.")
        return tr("That card gives only {goods}.", goods=either(map(names.good, goods)))
    return None


def card_choices(state: State) -> list[Choice]:
    """A Caravaneer's good is in its move only to pass over the top card."""
    choices = []
    for card in state.trade.cards:
        if not why_not_take(state, card):
            goods = goods_on_offer(state, card)
            choices.append(_card_choice(state, f"take {card}", card, *goods[:1]))
            choices += [_card_choice(state, f"take {card} {g}", card, g) for g in goods[1:]]
    return choices


def _card_choice(state: State, move: str, card: Card, good: Good | None = None) -> Choice:
    level = state.player.cards[card] + 1
    name = names.take(listed([names.CARDS[card], names.good(good) if good else ""]))
    too_late = card is Card.BANKER and is_last_round(state)
    facts = [tr("too late to get anything")] if too_late else powers(state.box.court, card, level)
    return offer(move, name, *facts, icon=names.icon(card), targets=(regions.card(card, level),))


def take_card(state: State, card: Card, good: Good | None = None) -> None:
    good = good or next(iter(goods_on_offer(state, card)), None)
    player, name, gain = state.player, next_card(state, card), None
    player.cards[card] += 1
    if card is Card.PALACE:
        points = state.box.court.palace_points[player.cards[card]]
        state.award(state.mover, points, Source.PALACE)
        gain = names.points(points)
    elif good:
        state.caravaneer_goods.remove(good)
        player.gain(good)
        gain = names.good(good)
    taker = who(state.mover)
    if gain:
        state.tell(tr("{player} takes {card} and gets {gain}.", player=taker, card=name, gain=gain))
    else:
        state.tell(tr("{player} takes {card}.", player=taker, card=name))


def pay_income(state: State) -> None:
    court = state.box.court
    for seat in state.clockwise(state.round.first):
        if level := state.players[seat].cards[Card.BANKER]:
            state.players[seat].talents += court.banker_talents[level]
            state.award(seat, court.banker_points[level], Source.BANKER)
            income = listed(banker_income(court, level))
            state.tell(tr("{player} gets {things} from a Banker.", player=who(seat), things=income))


def banker_income(court: Court, level: int) -> list[Text]:
    talents, points = names.talents(court.banker_talents[level]), court.banker_points[level]
    return [names.points(points), talents] if points else [talents]
