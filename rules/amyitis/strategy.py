"""The computer's judgement: points in hand, plus what each holding should still bring in."""

from collections.abc import Iterator
from statistics import fmean

from rules.amyitis.caravan import fare, payment, price
from rules.amyitis.components import Card, Good, Temple
from rules.amyitis.court import can_take, goods_limit
from rules.amyitis.garden import plant_quality, plantable
from rules.amyitis.pieces import NEUTRAL, Step
from rules.amyitis.scoring import favour, goods_points, tiles_to_go
from rules.amyitis.state import Source, State
from rules.amyitis.temples import entered, prizewinners
from rules.amyitis.view import View
from rules.chance import Chance
from rules.contract import Choice, Seat
from rules.game import Strategy, clone

# Worths in points, tuned in games between computers.
TALENT = 0.9
CAMEL = 1.5
GOOD = 1.2  # on top of its point at the end
SPARE = 0.5
WINE = 1.2  # on top of being a good
GARDENER = 1.8
FIELD_CUBE = 0.4
CARAVANEER = (0.0, 0.7, 1.1)  # a round, by level
PRIZES = {Temple.ISHTAR: (1.5, 0.6), Temple.MARDUK: (2.0, 1.0), Temple.TAMMOUZ: (2.0, 0.3)}
LASTING = 0.6  # the share of a temple's prize that is likely to come again
MAJORITY = 0.3  # for each quality of a tile whose irrigation one leads
TILE = 1.7  # towards Amyitis's favour
READY = 0.8  # for a trade within reach
PROSPECT = 0.1  # a round, for each step towards the best Palace or Banker
LAST_CHANCE = 0.3  # the share of its worth that a thing keeps in the last round
RIVALRY = 0.4

SPENDABLE = 6  # talents or camels beyond this many are worth a third as much
USUAL_ROUNDS = 11
FEWEST_ROUNDS = 1
AREAS_TRIED = 8
# The temples whose prizes are still to be given, at each step that follows the procession.
AFTER_PROCESSION = {
    Step.ISHTAR: tuple(Temple),
    Step.TAMMOUZ: (Temple.TAMMOUZ,),
    Step.SWAP: (),
    Step.SWAP_FOR: (),
    Step.DISCARD: (),
}


def imagine(view: View, chance: Chance) -> State:
    view = clone(view)
    return State(
        chance=chance,
        edition=view.edition,
        ledger=[{Source.TILES: score} for score in view.scores],
        active=view.active,
        players=view.players,
        round=view.round,
        garden=view.garden,
        caravan=view.caravan,
        fields=view.fields,
        temples=view.temples,
        caravaneer_goods=view.caravaneer_goods,
        neutral_babylon=view.neutral_babylon,
        step=view.step,
        trade=view.trade,
    )


def standing(state: State, seat: Seat) -> float:
    if state.active is None:
        return state.scores[seat]
    held = state.scores[seat] + favour(state, seat) + goods_points(state, seat)
    return held + (_promised(state) if seat == state.active else 0)


def _promised(state: State) -> int:
    """The points that an action already begun is about to score."""
    player, box = state.player, state.box
    match state.step:
        case Step.ENGINEER:
            return box.garden.engineer_points
        case Step.PEASANT:
            return box.ending.points_a_good
        case Step.SALE:
            sales = min(len(player.goods), box.babylon.most_goods - len(state.trade.given))
            return sales * (box.babylon.points_a_good - box.ending.points_a_good)
        case Step.PAYMENT | Step.PLANTING if not state.city.cards:
            squares = plantable(state, plant_quality(state))
            return max(state.garden.tiles[s].points for s in squares) - len(state.trade.owed)
        case Step.PAYMENT if Card.PALACE in state.city.cards and can_take(state, Card.PALACE):
            return box.court.palace_points[player.cards[Card.PALACE] + 1] - len(state.trade.owed)
    return 0


def judge(state: State, seat: Seat) -> float:
    """A seat's worth, less a share of its rivals'."""
    worths = [float(score) for score in state.scores]
    if state.active is not None:
        rounds = _rounds_to_come(state)
        for other in state.seats:
            worths[other] += _holdings(state, other, rounds) + _favour(state, other, rounds)
        for leader, prize in (*_temple_prizes(state, rounds), *_irrigation_prizes(state, rounds)):
            worths[leader] += prize
        worths[seat] += READY * min(1.0, rounds) * _can_trade(state, seat)
        worths[state.active] += _promised(state)
    mine = worths.pop(seat)
    return mine - RIVALRY * fmean([max(worths), fmean(worths)])


def _rounds_to_come(state: State) -> float:
    """By the calendar, not by the tiles left, or no planting would seem worth the income lost."""
    return max(FEWEST_ROUNDS, USUAL_ROUNDS - state.round.number) if tiles_to_go(state) else 0


def _holdings(state: State, seat: Seat, rounds: float) -> float:
    player, court = state.players[seat], state.box.court
    banker = player.cards[Card.BANKER]
    kept = min(len(player.goods), goods_limit(state, seat))
    # Goods over the limit count only while there is still a chance to spend them.
    goods = kept + (0 if player.passed else SPARE * min(2, len(player.goods) - kept))
    stock = (
        TALENT * _tapered(player.talents)
        + CAMEL * _tapered(player.camels)
        + GOOD * goods
        + WINE * min(kept, player.goods.count(Good.WINE))
        + GARDENER * player.cards[Card.GARDENER]
        + FIELD_CUBE * sum([row.count(seat) for row in state.fields.values()])
    )
    income = (
        TALENT * court.banker_talents[banker]
        + court.banker_points[banker]
        + CARAVANEER[player.cards[Card.CARAVANEER]]
        + PROSPECT * (player.cards[Card.PALACE] + banker)
    )
    usable = min(1.0, rounds / 2 + (0 if player.passed else LAST_CHANCE))
    return goods * state.box.ending.points_a_good + usable * stock + rounds * income


def _tapered(number: int) -> float:
    return min(number, SPENDABLE) + max(0, number - SPENDABLE) / 3


def _favour(state: State, seat: Seat, rounds: float) -> float:
    hope = min(1.0, rounds / 3)
    return hope * TILE * state.garden.tiles_of(seat) + (1 - hope) * favour(state, seat)


def _temple_prizes(state: State, rounds: float) -> Iterator[tuple[Seat, float]]:
    """What each temple's leaders can expect from this round's procession and the next."""
    for temple, prizes in PRIZES.items():
        cubes = state.temples[temple]
        if state.step not in AFTER_PROCESSION:
            cubes = entered(state, cubes, NEUTRAL)
        now = state.step not in AFTER_PROCESSION or temple in AFTER_PROCESSION[state.step]
        for line, share in (cubes, now), (entered(state, cubes, NEUTRAL), LASTING * min(1, rounds)):
            for seat, prize in zip(prizewinners(state, line), prizes, strict=False):
                yield seat, share * prize


def _irrigation_prizes(state: State, rounds: float) -> Iterator[tuple[Seat, float]]:
    for square, tile in state.garden.tiles.items():
        if (seat := state.garden.irrigator(square)) is not None:
            yield seat, MAJORITY * min(2, tile.quality) * min(1.0, rounds + LAST_CHANCE)


def _can_trade(state: State, seat: Seat) -> bool:
    player = state.players[seat]
    return any(
        fare(state, seat, place) <= player.camels and payment(player.goods, price(state, city))
        for place, city in enumerate(state.box.ring.cities)
    )


def shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    if state.step in (Step.ENGINEER, Step.FREE_IRRIGATION):
        return choices[:AREAS_TRIED]
    # The same craft from a dearer group is seldom better, and the cheapest is listed first.
    best: dict[tuple[str, ...], Choice] = {}
    for choice in choices:
        best.setdefault(tuple(choice.move.split()[:2]), choice)
    return list(best.values())


STRATEGY = Strategy(
    imagine=imagine, judge=judge, standing=standing, shortlist=shortlist, width=10, samples=1
)
