"""What a turn can win or cost, for a hint's reasons."""

from rules.botanical.view import View
from rules.contract import Seat, Stake


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    gardener = view.gardeners[seat]
    return {
        Stake("card", "cards"): len(gardener.cards or ()),
        Stake("path", "paths"): gardener.paths,
        Stake("grass", "grass"): gardener.grass,
        Stake("redraw", "redraws"): gardener.redraws,
    }
