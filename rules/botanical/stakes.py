"""What a turn can win or cost, for a hint's reasons."""

from rules.botanical import names
from rules.botanical.view import View
from rules.contract import Seat, Stake


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    gardener = view.gardeners[seat]
    return {
        Stake(names.cards(1)): len(gardener.cards or ()),
        Stake(names.paths(1)): gardener.paths,
        Stake(names.grass(1)): gardener.grass,
        Stake(names.redraws(1)): gardener.redraws,
    }
