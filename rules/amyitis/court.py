"""The Court cards: Bankers, Caravaneers, the Palace and Gardeners."""

from rules.amyitis.components import Card, Good
from rules.amyitis.scoring import is_last_round
from rules.amyitis.state import Source, State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.wording import counted, listed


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


def why_not_take(state: State, card: Card, good: Good | None = None) -> str | None:
    if card not in state.trade.cards:
        return f"You may take one card: {listed(map(str.title, state.trade.cards), 'or')}."
    if not can_take(state, card):
        if card is Card.GARDENER:
            return "Every Gardener is in someone's hands."
        return f"No {card.title()} of level {state.player.cards[card] + 1} is left."
    if good and good not in (goods := goods_on_offer(state, card)):
        return f"Your next {card.title()} comes with {listed(goods, 'or')}, not with {good}."
    return None


def card_choices(state: State) -> list[Choice]:
    """A Caravaneer's good is named only to pass over the top card."""
    choices = []
    for card in state.trade.cards:
        if not why_not_take(state, card):
            goods = goods_on_offer(state, card)
            choices.append(offer(f"take {card}", *_next_card(state, card, *goods[:1])))
            choices += [offer(f"take {card} {g}", *_next_card(state, card, g)) for g in goods[1:]]
    return choices


def take_card(state: State, card: Card, good: Good | None = None) -> None:
    good = good or next(iter(goods_on_offer(state, card)), None)
    article = "a " if card is Card.GARDENER else ""
    name, *powers = _next_card(state, card, good)
    state.tell(f"{who(state.mover)} takes {article}{name}: {', '.join(powers)}.")
    player = state.player
    player.cards[card] += 1
    if card is Card.PALACE:
        state.award(state.mover, state.box.court.palace_points[player.cards[card]], Source.PALACE)
    elif good:
        state.caravaneer_goods.remove(good)
        player.gain(good)


def pay_income(state: State) -> None:
    for seat in state.clockwise(state.round.first):
        if level := state.players[seat].cards[Card.BANKER]:
            state.players[seat].talents += state.box.court.banker_talents[level]
            state.award(seat, state.box.court.banker_points[level], Source.BANKER)
            state.tell(f"{who(seat)}'s Banker pays {_income(state, level)}.")


def _next_card(state: State, card: Card, good: Good | None = None) -> list[str]:
    """The name of the active seat's next card of a kind, and then what it does."""
    court, level = state.box.court, state.player.cards[card] + 1
    match card:
        case Card.BANKER if is_last_round(state):
            return [f"Banker {level}", "too late to pay"]
        case Card.BANKER:
            return [f"Banker {level}", f"{_income(state, level)} a round"]
        case Card.PALACE:
            return [f"Palace {level}", f"+{court.palace_points[level]}"]
        case Card.GARDENER:
            return ["Gardener", "1 more quality, once"]
        case Card.CARAVANEER:
            steps = f"{court.caravaneer_steps[level]} free steps"
            if good is None:
                return [f"Caravaneer {level}", steps]
            room = f"room for {court.caravaneer_goods[level]} goods"
            return [f"Caravaneer {level} with {good}", steps, room]


def _income(state: State, level: int) -> str:
    talents = counted(state.box.court.banker_talents[level], "talent")
    points = state.box.court.banker_points[level]
    return f"{talents} and +{points}" if points else talents
