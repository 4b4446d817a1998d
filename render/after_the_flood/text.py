"""The position in words."""

from collections.abc import Iterable, Sequence

from render.artist import Scene
from rules.after_the_flood.components import Empire, Place
from rules.after_the_flood.view import View
from rules.contract import Seat
from rules.wording import counted, listed


def phase(view: View) -> str:
    if view.active is None:
        return "the game is over"
    if view.improving:
        return "improving cities"
    return "actions cost 1 item" if any(player.passed for player in view.players) else "actions"


def headline(view: View) -> str:
    return f"Era {view.era} of {view.box.eras}: {phase(view)}"


def text(scene: Scene[View]) -> str:
    view, names = scene.view, scene.names
    lines = [f"{headline(view)}."]
    if view.winner is not None:
        lines.append(f"{names[view.winner]} wins.")
    elif view.active is not None:
        lines.append(f"{names[view.active]} is to play.")
    for position, seat in enumerate(view.order, 1):
        lines += ["", f"{position}. {names[seat]}: {counted(view.scores[seat], 'point')}."]
        lines += _holdings(view, seat)
    return "\n".join([*lines, "", *_table(view, names)])


def hand_text(scene: Scene[View]) -> str:
    view = scene.view
    assert view.seat is not None
    lines = _holdings(view, view.seat)
    if view.era < view.box.eras:
        income = listed(good.amount(n) for good, n in view.incomes[view.seat].items())
        lines.append(f"Next income, as things stand: {income}.")
    return "\n".join(lines)


def _armies(number: int) -> str:
    return counted(number, "army", "armies")


def _holdings(view: View, seat: Seat) -> list[str]:
    player = view.players[seat]
    placed = [_crew(view, seat, place) for place, workers in player.placed.items() if workers]
    cities = [
        place.title() + " (improved)" * city.improved
        for place, city in view.cities.items()
        if city.owner == seat
    ]
    lines = [
        f"Goods: {listed(good.amount(player.stock[good]) for good in player.goods)}.",
        f"Workers: {player.workers} available, {player.reserve} in reserve.",
        f"Placed: {listed(placed)}.",
    ]
    if cities:
        lines.append(f"Cities: {listed(cities)}.")
    if player.empire:
        held = [f"{p.title()} {g.armies}" for p, g in view.garrisons.items() if g.owner == seat]
        lines.append(
            f"Empire of {player.empire.name.title()}: {_armies(player.armies)} available, "
            f"equipment {view.box.value(*player.equipment)}, holding {listed(held)}."
        )
    if player.passed:
        lines.append(f"Passed, bidding {view.box.value(*player.bid)}.")
    return lines


def _crew(view: View, seat: Seat, place: Place) -> str:
    player = view.players[seat]
    used = {Place.SCRIBES: player.used_scribes, Place.TOOLMAKERS: player.used_toolmakers}.get(place)
    note = f" ({used} used)" if used else " (most)" * (view.leaders.get(place) == seat)
    return f"{place.title()} {player.placed[place]}{note}"


def _table(view: View, names: Sequence[str]) -> list[str]:
    def rising(empires: Iterable[Empire]) -> str:
        return listed(f"{empire.name.title()} ({_armies(empire.armies)})" for empire in empires)

    lines = [f"This era's empires: {rising(view.box.empires(view.era))}."]
    if following := view.box.empires(view.era + 1):
        lines.append(f"Next era's: {rising(following)}.")
    if len(view.best_equipped) > 1:
        lines.append(f"Best equipped first: {listed(names[seat] for seat in view.best_equipped)}.")
    return [
        *lines,
        f"Bank: {listed(good.amount(left) for good, left in view.bank.items())}.",
        f"Improving with 0 to 4 luxuries scores {listed(map(str, view.improvement_points), 'or')}.",
    ]
