"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.amyitis.components import Card
from rules.amyitis.view import View
from rules.contract import Seat, Stake


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {
        Stake("talent", "talents"): player.talents,
        Stake("camel", "camels"): player.camels,
        Stake("garden tile", "garden tiles"): view.garden.tiles_of(seat),
    }
    held |= {Stake(good.removesuffix("s"), good): player.goods.count(good) for good in player.kinds}
    for card, number in player.cards.items():
        name = card.title() if card is Card.GARDENER else f"{card.title()} level"
        held[Stake(name, f"{name}s")] = number
    for temple, winners in view.prizewinners.items():
        held[Stake(f"first place at {temple.title()}")] = int(winners[:1] == [seat])
    return held
