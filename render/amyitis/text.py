"""The position in words."""

from collections.abc import Iterable, Sequence

from render.artist import Scene
from rules.amyitis.components import Card
from rules.amyitis.pieces import NEUTRAL, Cube
from rules.amyitis.view import Stop, View
from rules.contract import Seat
from rules.wording import counted, listed

SEAT_LETTERS = "ABCD"  # so that long names are written once, not for every cube


def headline(view: View) -> str:
    return f"Round {view.round.number}: {countdown(view)}"


def countdown(view: View) -> str:
    if view.active is None:
        return "game over"
    return "the last round" if view.last_round else f"{counted(view.tiles_to_go, 'planting')} to go"


def standing_of(view: View, seat: Seat) -> str:
    """A player's part in the round, such as `passed, procession`."""
    if view.active is None:
        return "winner" if seat in view.winners else ""
    parts = {
        "to play": seat == view.active,
        "passed": seat != view.active and view.players[seat].passed,
        "first player": seat == view.round.first,
        "procession": seat == view.procession_leader,
    }
    return ", ".join(part for part, applies in parts.items() if applies)


def text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [*_players(scene), *_crafts(view), *_fields(view), *_temples(view)]
    return "\n".join([*lines, *_caravan(view), *_gardens(view), court_text(scene)])


def players_text(scene: Scene[View]) -> str:
    return "\n".join(_players(scene))


def map_text(scene: Scene[View]) -> str:
    view = scene.view
    return "\n".join([f"{headline(view)}.", *_caravan(view), _tiles(view)])


def road_text(scene: Scene[View]) -> str:
    return "\n".join(_caravan(scene.view))


def terraces_text(scene: Scene[View]) -> str:
    return "\n".join([*_gardens(scene.view), _letters(scene)])


def town_text(scene: Scene[View]) -> str:
    view = scene.view
    return "\n".join([*_crafts(view), *_fields(view), *_temples(view), _letters(scene)])


def temples_text(scene: Scene[View]) -> str:
    return "\n".join([*_temples(scene.view), _letters(scene)])


def fields_text(scene: Scene[View]) -> str:
    return "\n".join([*_fields(scene.view), _letters(scene)])


def hand_text(scene: Scene[View]) -> str:
    view = scene.view
    assert view.seat is not None
    return (
        f"You have {_holdings(view, view.seat)}.\n"
        f"You may keep {view.goods_limits[view.seat]} goods between rounds, and your tiles earn "
        f"+{view.favours[view.seat]} from Amyitis so far."
    )


def _letters(scene: Scene[View]) -> str:
    return f"{listed(f'{SEAT_LETTERS[seat]} is {name}' for seat, name in enumerate(scene.names))}."


def _players(scene: Scene[View]) -> Iterable[str]:
    view = scene.view
    yield f"{headline(view)}."
    for seat, name in enumerate(scene.names):
        remark = f" ({standing})" if (standing := standing_of(view, seat)) else ""
        score = counted(view.scores[seat], "point")
        yield f"{SEAT_LETTERS[seat]}, {name}{remark}: {score}; {_holdings(view, seat)}."


def _crafts(view: View) -> Iterable[str]:
    for number, group in enumerate(view.round.groups, start=1):
        crafts = [
            craft.title() for place, craft in enumerate(group.cards) if place not in group.hired
        ]
        price = f"at {counted(group.price, 'talent')}" if group.price else "free"
        offer = f"{listed(crafts)}, {price}" if crafts else "all hired"
        yield f"Group {number}: {offer}."


def _fields(view: View) -> Iterable[str]:
    for row, goods in view.box.fields.rows.items():
        cubes = view.fields[row]
        yield f"{row.title()} row: {_cubes(cubes)}; then {', '.join(goods[len(cubes) :])}."


def _temples(view: View) -> Iterable[str]:
    for temple, cubes in view.temples.items():
        yield f"{temple.title()}, from the left: {_cubes(cubes)}."


def _holdings(view: View, seat: Seat) -> str:
    player = view.players[seat]
    goods = [
        counted(player.goods.count(good), good.removesuffix("s"), good) for good in player.kinds
    ]
    cards = [
        counted(level, card.title()) if card is Card.GARDENER else f"{card.title()} {level}"
        for card, level in player.cards.items()
        if level
    ]
    stock = counted(player.talents, "talent"), counted(player.camels, "camel")
    return listed([*stock, *goods, *cards, counted(view.garden.tiles_of(seat), "tile")])


def _cubes(cubes: Sequence[Cube]) -> str:
    return ", ".join(map(_owner, cubes)) or "no cubes"


def _owner(cube: Cube) -> str:
    return "neutral" if cube == NEUTRAL else SEAT_LETTERS[cube]


def _caravan(view: View) -> Iterable[str]:
    at = view.caravan.at
    yield f"The caravan is at {view.stops[at].city.name.title()}. Clockwise from there:"
    for steps, stop in enumerate([*view.stops[at + 1 :], *view.stops[: at + 1]], start=1):
        yield f"{counted(steps, 'step')}, {stop.city.name.title()}: {_trade(stop)}."


def _trade(stop: Stop) -> str:
    if stop.plant:
        return f"a plant of quality {stop.plant.quality} for {listed(stop.price)}"
    if stop.city.cards:
        return f"{listed(map(str.title, stop.city.cards), 'or')} for {listed(stop.price)}"
    return "buys goods"


def _tiles(view: View) -> str:
    tiles = (f"{square} ({tile.summary})" for square, tile in view.garden.tiles.items())
    return f"Tiles: {listed(tiles)}."


def _gardens(view: View) -> Iterable[str]:
    garden = view.garden
    yield _tiles(view)
    for owner in sorted(set(garden.cubes.values())):
        areas = sorted((area for area, cube in garden.cubes.items() if cube == owner), key=int)
        yield f"Areas irrigated by {_owner(owner)}: {listed(areas)}."
    yield f"Open to irrigate: {listed(garden.open_areas())}."


def court_text(scene: Scene[View]) -> str:
    view = scene.view
    lines = (f"{card.title()} {', '.join(map(str, n))}" for card, n in view.cards_left.items())
    left = (
        f"Cards left, from level 1: {'; '.join(lines)}; {counted(view.gardeners_left, 'Gardener')}."
    )
    if view.caravaneer_goods:
        goods = listed(dict.fromkeys(view.caravaneer_goods), "or")
        return f"{left} A level 2 Caravaneer comes with {goods}."
    return left
