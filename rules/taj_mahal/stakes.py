"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.contract import Seat, Stake
from rules.taj_mahal import names
from rules.taj_mahal.view import View
from rules.text import tr


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {
        Stake(names.cards(1)): player.hand_size,
        Stake(names.palaces(1)): sum(palace.seat == seat for palace in view.palaces),
    }
    held |= {Stake(names.good(good)): number for good, number in player.goods.items()}
    held |= {Stake(tr("the card “{card}”", card=names.card(s))): 1 for s in player.specials}
    held |= {Stake(names.tiles(tile, 1)): player.tiles.count(tile) for tile in player.tiles}
    # A lead that is cashed in has not been lost.
    won = [reward for reward, winner in view.claimed.items() if winner == seat]
    for reward, name in names.SYMBOLS.items():
        lead = Stake(tr("the lead in {reward}", reward=name), period=view.visit)
        held[lead] = int(reward in (*player.leads, *won))
    return held
