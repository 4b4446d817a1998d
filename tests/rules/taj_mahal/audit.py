"""What the shared suite needs to know about Taj Mahal."""

from collections import Counter

from rules.taj_mahal.components import SPECIAL_FOR, Good


def check_pieces(state):
    box, visit = state.box, state.visit
    piles = [state.deck, state.discards, visit.supply]
    piles += [player.hand for player in state.players]
    piles += [display.cards for display in visit.displays]
    assert Counter(card for pile in piles for card in pile) == Counter(box.deck)

    specials = [special for player in state.players for special in player.specials]
    assert len(specials) == len(set(specials))
    for seat, (player, display) in enumerate(zip(state.players, visit.displays, strict=True)):
        assert set(display.specials) <= set(player.specials)
        for courtier in SPECIAL_FOR:
            assert player.tiles.count(courtier) <= 1 + (visit.claimed.get(courtier) == seat)

    ordinary = [palace.city for palace in state.palaces if not palace.crowned]
    crowned = [box.map.province_of[palace.city] for palace in state.palaces if palace.crowned]
    assert len(ordinary) == len(set(ordinary))
    assert len(crowned) == len(set(crowned))
    assert not set(ordinary) & set(state.bonuses)

    printed = [good for tile in box.province_tiles.goods for good in tile]
    printed += [bonus.good for bonus in (*box.bonuses.tiles, box.capital.bonus)]
    about = [good for player in state.players for good in player.goods]
    about += [bonus.good for bonus in state.bonuses.values()]
    assert all(about.count(good) <= printed.count(good) for good in Good)


def change_secrets(state, seat, chance):
    """Deal again every hand but `seat`'s."""
    hands = [player.hand for other, player in enumerate(state.players) if other != seat]
    state.deck += [card for hand in hands for card in hand]
    for hand in hands:
        hand[:] = [chance.draw(state.deck) for _ in hand]
