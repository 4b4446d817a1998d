"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.contract import Seat, Stake
from rules.taj_mahal.components import SYMBOLS
from rules.taj_mahal.view import View


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {
        Stake("card", "cards"): player.hand_size,
        Stake("palace", "palaces"): sum(palace.seat == seat for palace in view.palaces),
    }
    held |= {Stake(good.removesuffix("s"), good): number for good, number in player.goods.items()}
    held |= {Stake(f"the {special} card"): 1 for special in player.specials}
    for tile in player.tiles:
        held[Stake(f"{tile.title()} tile", f"{tile.title()} tiles")] = player.tiles.count(tile)
    # A lead that is cashed in has not been lost.
    won = [reward for reward, winner in view.claimed.items() if winner == seat]
    for reward in SYMBOLS:
        lead = Stake(f"the {reward.title()} lead", period=view.visit)
        held[lead] = int(reward in (*player.leads, *won))
    return held
