"""The position in words."""

from collections.abc import Iterable, Sequence

from render.artist import Scene
from rules.after_the_flood.components import Components, Empire, Good, Place
from rules.after_the_flood.view import View
from rules.contract import Seat
from rules.wording import counted, listed

PRODUCTS = {Place.IRRIGATION: Good.GRAIN, Place.WEAVING: Good.TEXTILE, Place.TOOLMAKERS: Good.TOOL}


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


def players_text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [f"{headline(view)}."]
    for seat in view.order:
        player, mark = view.players[seat], " (to play)" if seat == view.active else ""
        if seat == view.winner:
            mark = " (wins)"
        lines.append(
            f"{scene.names[seat]}{mark}: {counted(view.scores[seat], 'point')}, "
            f"{counted(player.workers, 'worker')}, {_armies(player.armies)}. {_goods(view, seat)}"
        )
        if player.passed:
            lines[-1] += f" Passed, bidding {view.box.value(*player.bid)}."
    return "\n".join(lines)


def map_text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [f"The map. {headline(view)}."]
    for seat in view.order:
        facts = {
            "Workers": [f"{p.title()} {n}" for p, n in view.players[seat].placed.items() if n],
            "Cities": [p.title() for p, city in view.cities.items() if city.owner == seat],
            "Armies": [p.title() for p, army in view.garrisons.items() if army.owner == seat],
        }
        told = [f"{heading}: {', '.join(items)}." for heading, items in facts.items() if items]
        lines.append(" ".join([f"{scene.names[seat]}.", *told]))
    return "\n".join(lines)


def workplaces_text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [f"Workers of {listed(scene.names)}, in that order."]
    for place in view.box.workplaces:
        crews = ", ".join(str(player.placed[place]) for player in view.players)
        sells = view.box.map.places[place].sells
        wares = f" ({', '.join(sells)})" if sells else ""
        lines.append(f"{place.title()}{wares}: {crews}.")
    return "\n".join(lines)


def market_text(scene: Scene[View]) -> str:
    view, lines = scene.view, []
    for good, ware in view.box.market.goods.items():
        price = f" for {listed(ware.price, 'or')}" if ware.price else ""
        left = f", {view.bank[good]} left" if good in view.bank else ""
        where = listed(sources(view.box, good), "or")
        lines.append(f"{good.title()}, value {ware.value}{left}: from {where}{price}.")
    return "\n".join(lines)


def history_text(scene: Scene[View]) -> str:
    history = scene.view.box.history
    return "\n".join(
        f"Era {era}{' (decline)' if era in history.declines else ''}: {_rising(empires)}."
        for era, empires in enumerate(history.empires, 1)
    )


def sources(box: Components, good: Good) -> list[str]:
    sellers = [name.title() for name, site in box.map.places.items() if good in site.sells]
    return sellers or [place.title() for place, made in PRODUCTS.items() if made == good]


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


def _goods(view: View, seat: Seat) -> str:
    player = view.players[seat]
    return f"Goods: {listed(good.amount(player.stock[good]) for good in player.goods)}."


def _holdings(view: View, seat: Seat) -> list[str]:
    player = view.players[seat]
    placed = [_crew(view, seat, place) for place, workers in player.placed.items() if workers]
    cities = [
        f"{place.title()} (improved)" if city.improved else place.title()
        for place, city in view.cities.items()
        if city.owner == seat
    ]
    lines = [
        _goods(view, seat),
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
    crew = f"{place.title()} {player.placed[place]}"
    if used:
        return f"{crew} ({used} used)"
    return f"{crew} (most)" if view.leaders.get(place) == seat else crew


def _rising(empires: Iterable[Empire]) -> str:
    return listed(f"{empire.name.title()} ({_armies(empire.armies)})" for empire in empires)


def _table(view: View, names: Sequence[str]) -> list[str]:
    lines = [f"This era's empires: {_rising(view.box.empires(view.era))}."]
    if following := view.box.empires(view.era + 1):
        lines.append(f"Next era's: {_rising(following)}.")
    if len(view.best_equipped) > 1:
        lines.append(f"Best equipped first: {listed(names[seat] for seat in view.best_equipped)}.")
    return [
        *lines,
        f"Bank: {listed(good.amount(left) for good, left in view.bank.items())}.",
        f"Improving with 0 to 4 luxuries scores {listed(map(str, view.improvement_points), 'or')}.",
    ]
