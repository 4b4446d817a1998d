"""What the shared suite needs to know about Pearls."""

from longtable_pearls.game import PEARLS


def check_pieces(state):
    held = [pearl for hand in state.hands for pearl in hand]
    assert sorted(state.sea + held + state.sold + state.string) == sorted(PEARLS)


def change_secrets(state, seat, chance):
    """Deal again everything that `seat` (None for a spectator) cannot see."""
    rivals = [hand for other, hand in enumerate(state.hands) if other != seat]
    state.sea += [pearl for hand in rivals for pearl in hand]
    for hand in rivals:
        hand[:] = [chance.draw(state.sea) for _ in hand]
