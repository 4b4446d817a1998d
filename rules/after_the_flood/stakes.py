"""What a turn can win, cost or deny, for a hint's reasons."""

from rules.after_the_flood.components import Good
from rules.after_the_flood.view import View
from rules.contract import Seat, Stake

_PLURALS = {Good.TEXTILE: "textiles", Good.TOOL: "tools"}


def stakes(view: View, seat: Seat) -> dict[Stake, int]:
    player = view.players[seat]
    held = {Stake(good, _PLURALS.get(good, good)): number for good, number in player.stock.items()}
    held[Stake("available worker", "available workers")] = player.workers
    held[Stake("available army", "available armies")] = player.armies
    held[Stake("point when empires score", "points when empires score")] = view.empire_points[seat]
    for good, number in view.incomes[seat].items():
        held[Stake(f"{good} an era", f"{_PLURALS.get(good, good)} an era")] = number
    for place, city in view.cities.items():
        held[Stake(f"the city of {place.title()}")] = int(city.owner == seat)
    for place, leader in view.leaders.items():
        held[Stake(f"the majority in {place.title()}")] = int(leader == seat)
    return held
