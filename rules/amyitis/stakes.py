"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.amyitis import names
from rules.amyitis.components import Card
from rules.amyitis.view import View
from rules.contract import Seat, Stake
from rules.text import tr, trn

_SOME = 2  # a hint puts in the true count, and so needs the name that has a plural


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {
        Stake(names.talents(_SOME)): player.talents,
        Stake(names.camels(_SOME)): player.camels,
        Stake(names.tiles(1)): view.garden.tiles_of(seat),
    }
    held |= {Stake(names.good(good, _SOME)): player.goods.count(good) for good in player.kinds}
    for card, number in player.cards.items():
        levels = trn("{count} {card} level", "{count} {card} levels", 1, card=names.CARDS[card])
        held[Stake(names.card(card, 1) if card is Card.GARDENER else levels)] = number
    for temple, winners in view.prizewinners.items():
        first = tr("first place in the temple of {god}", god=names.TEMPLES[temple])
        held[Stake(first)] = int(winners[:1] == [seat])
    return held
