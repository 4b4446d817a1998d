"""What the shared suite needs to know about After the Flood."""

from rules.after_the_flood.components import Good, Place
from rules.chance import Chance

IN_THE_BOX = {
    Good.WOOD: 12,
    Good.METAL: 12,
    Good.TOOL: 12,
    Good.OIL: 7,
    Good.GOLD: 7,
    Good.LAPIS: 7,
}


def check_pieces(state):
    for good, pieces in IN_THE_BOX.items():
        held = sum(p.stock[good] + (p.bid + p.equipment).count(good) for p in state.players)
        assert state.bank[good] >= 0
        assert state.bank[good] + held == pieces
    for seat, player in enumerate(state.players):
        workers = [player.reserve, player.workers, *player.placed.values()]
        assert sum(workers) == 25
        assert min(*workers, *player.stock.values(), player.armies) >= 0
        assert 0 <= player.used_scribes <= player.placed[Place.SCRIBES] <= 2
        assert 0 <= player.used_toolmakers <= player.placed[Place.TOOLMAKERS]
        assert player.armies + sum(state.garrisons[p].armies for p in state.regions_of(seat)) <= 20
        assert len(state.cities_of(seat)) <= 4
    assert all(garrison.armies in (1, 2) for garrison in state.garrisons.values())
    assert Place.DILMUN not in state.garrisons
    assert set(state.cities) <= set(state.box.sumer)


def change_secrets(state, seat, chance):
    """Only the coming dice are secret."""
    state.chance = Chance(str(chance.below(1 << 30)), counter=state.chance.counter)
