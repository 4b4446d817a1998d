"""What the shared suite needs to know about After the Flood."""

from rules.after_the_flood.components import Place
from rules.chance import Chance


def check_pieces(state):
    own = state.box.pieces
    for good, pieces in state.box.market.bank.items():
        held = sum(p.stock[good] + (p.bid + p.equipment).count(good) for p in state.players)
        assert state.bank[good] >= 0
        assert state.bank[good] + held == pieces
    for seat, player in enumerate(state.players):
        workers = [player.reserve, player.workers, *player.placed.values()]
        assert sum(workers) == own.workers
        assert min(*workers, *player.stock.values(), player.armies) >= 0
        assert 0 <= player.used_scribes <= player.placed[Place.SCRIBES] <= 2
        assert 0 <= player.used_toolmakers <= player.placed[Place.TOOLMAKERS]
        on_the_map = sum(state.garrisons[place].armies for place in state.regions_of(seat))
        assert player.armies + on_the_map <= own.armies
        assert len(state.cities_of(seat)) <= own.cities
    assert all(garrison.armies in (1, 2) for garrison in state.garrisons.values())
    assert Place.DILMUN not in state.garrisons
    assert set(state.cities) <= set(state.box.sumer)


def change_secrets(state, seat, chance):
    """Only the coming dice are secret."""
    state.chance = Chance(str(chance.below(1 << 30)), counter=state.chance.counter)
