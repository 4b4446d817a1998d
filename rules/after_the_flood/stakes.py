"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.after_the_flood.components import Good
from rules.after_the_flood.names import PLACES, amount
from rules.after_the_flood.view import View
from rules.contract import Seat, Stake
from rules.text import tr, trn

_WORKERS = Stake(trn("{count} available worker", "{count} available workers", 1))
_ARMIES = Stake(trn("{count} available army", "{count} available armies", 1))
_EMPIRE = Stake(
    trn(
        "{count} point to come at the end of the era",
        "{count} points to come at the end of the era",
        1,
    )
)
_INCOMES = {
    Good.GRAIN: Stake(trn("{count} grain per era", "{count} grain per era", 1)),
    Good.TEXTILE: Stake(trn("{count} textile per era", "{count} textiles per era", 1)),
}


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {Stake(amount(good)): number for good, number in player.stock.items()}
    held |= {_WORKERS: player.workers, _ARMIES: player.armies, _EMPIRE: view.empire_points[seat]}
    for good, number in view.incomes[seat].items():
        held[_INCOMES[good]] = number
    for place, city in view.cities.items():
        held[Stake(tr("the city in {place}", place=PLACES[place]))] = int(city.owner == seat)
    for place, leader in view.leaders.items():
        held[Stake(tr("the most workers in {place}", place=PLACES[place]))] = int(leader == seat)
    return held
