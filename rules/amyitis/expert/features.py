"""What `expert` notices in a position. `weights.toml` says what each thing is worth."""

from collections import defaultdict
from typing import NamedTuple

from rules.amyitis.caravan import price, steps_to
from rules.amyitis.components import Card, Good
from rules.amyitis.court import copies_left
from rules.amyitis.pieces import NEUTRAL, Step, sole_leader
from rules.amyitis.scoring import tiles_to_go
from rules.amyitis.state import State
from rules.amyitis.strategy import AFTER_PROCESSION
from rules.amyitis.temples import entered, prizewinners
from rules.amyitis.terraces import AROUND, SIDES
from rules.contract import Seat
from rules.expertise import Features

USUAL_ROUNDS = 10
LAST_ROUND_BUT_ONE = 0.8  # as progress: the last round is a stage to itself
LINES = (Card.BANKER, Card.CARAVANEER, Card.PALACE)
TOKEN_WORTH, CARD_WORTH = 1, 3  # roughly, to tell the better of two trades


class Stall(NamedTuple):
    """A city that asks for goods, as the caravan would find it."""

    steps: int
    price: list[Good]
    quality: int  # of its plant, if it sells one
    cards: tuple[Card, ...]


def progress(state: State) -> float:
    if not (to_go := tiles_to_go(state)):
        return 1
    planted = len(state.garden.planters)
    calendar = min(1, state.round.number / USUAL_ROUNDS)
    return LAST_ROUND_BUT_ONE * (0.75 * planted / (planted + to_go - 1) + 0.25 * calendar)


def features(state: State) -> list[Features]:
    found: list[Features] = [defaultdict(float) for _ in state.players]
    prizes = _gardens(state, found)
    _temples(state, found)
    _fields(state, found)
    _turn_order(state, found)
    stalls = [
        Stall(
            steps_to(state, place),
            price(state, city),
            0 if city.cards else state.caravan.plants[city.key][0].quality,
            city.cards,
        )
        for place, city in enumerate(state.box.ring.cities)
        if city.wants
    ]
    for seat, own in enumerate(found):
        _stock(state, seat, own)
        _trades(state, seat, own, stalls, prizes)
    return found


def _stock(state: State, seat: Seat, own: Features) -> None:
    player, court = state.players[seat], state.box.court
    limit = court.caravaneer_goods[player.cards[Card.CARAVANEER]]
    goods, out = len(player.goods), "out: " if player.passed else ""
    own[out + "talents to 3"] = min(player.talents, 3)
    own[out + "talents to 7"] = min(player.talents, 7)
    own["talents"] = player.talents
    own[out + "a camel"] = min(player.camels, 1)
    own[out + "camels to 3"] = min(player.camels, 3)
    own["camels"] = player.camels
    own[out + "goods kept"] = min(goods, limit)
    own[out + "goods over the limit"] = min(2, max(0, goods - limit))
    own[out + "wine"] = min(limit, player.goods.count(Good.WINE))
    own["kinds of good"] = min(limit, len(set(player.goods)))
    own[out + "goods with camels"] = min(goods, 2 * player.camels)
    own[out + "a gardener"] = min(1, player.cards[Card.GARDENER])
    own["gardeners"] = player.cards[Card.GARDENER]
    for card in LINES:
        for level in range(1, player.cards[card] + 1):
            own[f"{card} {level}"] = 1
        if len(state.players) == 2:
            own[f"two players: {card} line"] = min(1, player.cards[card])
            own[f"two players: {card} levels"] = player.cards[card]
    if len(state.players) == 2:
        own["two players: talents"] = min(player.talents, 7)
        own["two players: camels"] = min(player.camels, 3)
        own["two players: first"] = seat == state.round.first
    tiles = state.garden.tiles_of(seat)
    own["tiles"] = tiles
    for favour in state.box.ending.favours[len(state.players)]:
        if (short := max(0, favour.tiles - tiles)) <= 3:
            own[f"{out if short else ''}tiles short of a favour: {short}"] += 1


def _trades(
    state: State, seat: Seat, own: Features, stalls: list[Stall], prizes: list[int]
) -> None:
    """The best trades that the seat can pay for, within its camels' reach and beyond it."""
    player, court = state.players[seat], state.box.court
    goods, wine = player.goods, player.goods.count(Good.WINE)
    free = court.caravaneer_steps[player.cards[Card.CARAVANEER]]
    reach = player.camels + free if player.camels else 0
    cards = {}
    for card in LINES:
        level = player.cards[card] + 1
        if copies_left(state, card, level) > 0:
            own[f"{card} open at {level}"] = 1
            cards[card] = court.palace_points[level] if card is Card.PALACE else CARD_WORTH + 1
    near = far = nearly = new_line = 0
    for stall in stalls:
        if stall.quality:
            gain = prizes[min(3, stall.quality + player.cards[Card.GARDENER])]
        else:
            gain = max([cards.get(card, 0) for card in stall.cards])
        gain -= len(stall.price) - 1
        lacking = len([good for good in stall.price if good not in goods]) - wine
        if lacking <= 0:
            far = max(far, gain)
            if stall.steps <= reach:
                near = max(near, gain - max(1, stall.steps - free) + 1)
                new_line |= any(c in cards and not player.cards[c] for c in stall.cards)
        elif lacking == 1:
            nearly = max(nearly, gain)
    when = "out" if player.passed else "next" if seat == state.active else "in"
    own[f"{when}: trade in reach"] = near
    own[f"{when}: trade paid for"] = far
    own["trade short of a good"] = max(nearly, far)
    own[f"{when}: new line in reach"] = new_line
    if steps_to(state, 0) <= reach:
        own[f"{when}: goods for Babylon"] = min(len(goods), 2)


def _gardens(state: State, found: list[Features]) -> list[int]:
    """Count who leads round each square. Return the best watered tile for each quality of plant."""
    cubes, prizes = state.garden.cubes, [0, 0, 0, 0]
    for square, tile in state.garden.tiles.items():
        if not (around := [cubes[area] for area in AROUND[square] if area in cubes]):
            continue
        if (leader := sole_leader(around)) is not None:
            found[leader][f"leads a square of quality {tile.quality}"] += 1
        for cube in around:
            if cube != NEUTRAL:
                found[cube]["cubes beside tiles"] += 1
        if tile.quality == 1 or any(cubes.keys() >= side for side in SIDES[square].values()):
            prize = tile.points + TOKEN_WORTH * (tile.camels + tile.talents)
            prize += CARD_WORTH if tile.cards else 0
            for quality in range(tile.quality, len(prizes)):
                prizes[quality] = max(prizes[quality], prize)
    return prizes


def _temples(state: State, found: list[Features]) -> None:
    still_due = AFTER_PROCESSION.get(state.step)
    for temple, cubes in state.temples.items():
        if still_due is None:
            cubes = entered(state, cubes, NEUTRAL)
        if still_due is None or temple in still_due:
            for rank, seat in enumerate(prizewinners(state, cubes), 1):
                found[seat][f"{temple} {rank}"] = 1
        cubes = entered(state, cubes, NEUTRAL)
        for seat in prizewinners(state, cubes)[:1]:
            found[seat][f"{temple} next round"] = 1
        for cube in cubes:
            if cube != NEUTRAL:
                found[cube][f"cubes staying in {temple}"] += 1


def _fields(state: State, found: list[Features]) -> None:
    for row in state.fields.values():
        for seat in row:
            found[seat]["field cubes"] += 1
        if (leader := sole_leader(row)) is not None:
            found[leader]["leads a row, by its length"] += len(row)
        if len(row) == 4 and state.step is Step.ACTION:
            found[state.mover]["wine is next"] = 1


def _turn_order(state: State, found: list[Features]) -> None:
    """Who leads now and next, and the crafts that each seat can expect to hire."""
    order = state.clockwise(state.round.first)
    found[order[1]]["first next round"] = 1
    found[order[0]]["last next round"] = 1
    if state.step not in AFTER_PROCESSION:
        found[order[-1]]["leads the procession"] = 1
    if state.step is not Step.ACTION:
        return
    queue = [seat for seat in state.clockwise(state.mover) if not state.players[seat].passed]
    groups = state.round.groups
    prices = sorted(cost for group in groups for cost in range(group.price, len(group.cards)))
    purses = [player.talents for player in state.players]
    hires = 0
    for number, cost in enumerate(prices):
        if purses[seat := queue[number % len(queue)]] >= cost:
            purses[seat] -= cost
            found[seat][f"hires to come at {cost}"] += 1
            hires += 1
    for group in groups:
        if group.price <= state.player.talents:
            for craft in group.face_up:
                name = f"next: {craft} on offer"
                found[state.mover][name] = max(found[state.mover][name], 1 - group.price / 3)
    for seat, player in enumerate(state.players):
        if player.passed:
            found[seat]["out"] = 1
            found[seat]["out: turns to wait"] = hires / len(queue)
            found[seat]["out: rivals in"] = len(queue) / (len(found) - 1)
    found[state.mover]["next"] = 1
