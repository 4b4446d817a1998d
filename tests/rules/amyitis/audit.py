"""What the shared suite needs to know about Amyitis."""

from collections import Counter

from rules.amyitis.components import Card
from rules.amyitis.pieces import NEUTRAL
from rules.amyitis.terraces import AREAS, SQUARES, UNUSED
from rules.chance import Chance


def check_pieces(state):
    box, count, garden = state.box, len(state.players), state.garden
    squares = [*garden.tiles, *garden.planters, *UNUSED[count]]
    assert sorted(squares) == sorted(SQUARES)
    assert Counter(garden.tiles.values()) <= Counter([box.tiles.summit, *box.tiles.others])
    assert set(garden.cubes) <= set(AREAS)
    assert set(garden.cubes.values()) <= {NEUTRAL, *state.seats}

    dealt = Counter(craft for group in state.round.groups for craft in group.cards)
    assert dealt.total() == 3 * count
    assert dealt <= Counter(box.crafts.decks[count])
    assert all(len(set(group.hired)) == len(group.hired) for group in state.round.groups)
    assert all(len(row) < 5 for row in state.fields.values())
    assert all(len(temple) <= 4 for temple in state.temples.values())

    for card, printed in box.supply.lines[count].items():
        held = Counter(n for player in state.players for n in range(player.cards[card]))
        assert held <= Counter(dict(enumerate(printed)))
    assert sum(p.cards[Card.GARDENER] for p in state.players) <= box.supply.gardeners[count]
    top_caravaneers = sum(player.cards[Card.CARAVANEER] == 2 for player in state.players)
    assert (
        top_caravaneers + len(state.caravaneer_goods)
        == box.supply.lines[count][Card.CARAVANEER][-1]
    )
    assert all(min(p.talents, p.camels, *p.cards.values()) >= 0 for p in state.players)


def change_secrets(state, seat, chance):
    """Everything is in the open but the deals to come."""
    state.chance = Chance(str(chance.below(1 << 30)))
