"""The steps that `expert` tries. It leaves out those that a club player would call waste."""

from rules.amyitis import strategy
from rules.amyitis.caravan import fare, payment, price
from rules.amyitis.components import Craft, Good, Row
from rules.amyitis.court import gardeners_left, goods_limit
from rules.amyitis.crafts import next_good
from rules.amyitis.pieces import Step, sole_leader
from rules.amyitis.scoring import is_last_round
from rules.amyitis.state import State
from rules.contract import Choice

AREAS_TRIED = 5


def shortlist(state: State, choices: list[Choice]) -> list[Choice]:
    if state.step in (Step.ENGINEER, Step.FREE_IRRIGATION):
        return choices[:AREAS_TRIED]
    choices = strategy.shortlist(state, choices)
    return [choice for choice in choices if not _wasteful(state, choice, choices)] or choices


def has_surplus(state: State) -> bool:
    """Whether the mover must still trade some goods in this round, or discard them."""
    return state.step is Step.ACTION and len(state.player.goods) > goods_limit(state, state.mover)


def _wasteful(state: State, choice: Choice, choices: list[Choice]) -> bool:
    match choice.move.split():
        case ["hire", Craft.PEASANT, group] if state.round.groups[int(group) - 1].price:
            return not any(_worth_working(state, row) for row in Row)
        case ["hire", Craft.MERCHANT, _] if is_last_round(state):
            return not _camels_would_help(state)
        case ["pass"] if is_last_round(state):
            # Talents and camels are about to be worth nothing, and both of these score.
            sale = f"caravan {state.box.ring.market.key}"
            return any(c.move == sale or c.move.startswith("hire engineer") for c in choices)
    return False


def _worth_working(state: State, row: Row) -> bool:
    """Whether a field would bring more than a good to discard."""
    player, good, cubes = state.player, next_good(state, row), [*state.fields[row], state.mover]
    if len(player.goods) < goods_limit(state, state.mover):
        return True
    fills_row = len(cubes) == len(state.box.fields.rows[row])
    wins_gardener = fills_row and sole_leader(cubes) == state.mover and gardeners_left(state) > 0
    if (good is Good.WINE or wins_gardener) and not is_last_round(state):
        return True
    opened = _stops(state, [*player.goods, good]) - _stops(state, player.goods)
    return any(fare(state, state.mover, place) <= player.camels for place in opened)


def _camels_would_help(state: State) -> bool:
    """Whether the Merchants on offer could take the caravan anywhere that the mover can trade."""
    player = state.player
    groups = state.round.groups
    crafts = [craft for g in groups for place, craft in enumerate(g.cards) if place not in g.hired]
    fresh = [next_good(state, row) for row in Row] if Craft.PEASANT in crafts else []
    most = player.camels + crafts.count(Craft.MERCHANT)
    stops = _stops(state, [*player.goods, *fresh])
    return any(fare(state, state.mover, place) <= most for place in stops)


def _stops(state: State, goods: list[Good]) -> set[int]:
    """The places on the caravan's ring at which these goods would pay."""
    return {
        place
        for place, city in enumerate(state.box.ring.cities)
        if goods and place != state.caravan.at and payment(goods, price(state, city)) is not None
    }
