"""The names and numbers that rules.md takes from the box and from a match's options."""

from rules.amyitis import names
from rules.amyitis.components import EDITION, GROUP, QUALITIES, Card, Components, Good, components
from rules.amyitis.court import powers
from rules.amyitis.state import BABYLON_CUBE, CARAVANEER_GOOD
from rules.amyitis.terraces import UNUSED
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.text import Text, Wording, layout, lines, listed, tr, trn


def page_facts(options: Options) -> dict[str, Wording]:
    box = components(chosen_edition(options, EDITION))
    marduk_first, marduk_second = map(names.points, box.temples.marduk)
    return {
        "start": listed([names.talents(box.start.talents), names.camels(box.start.camels)]),
        "group": str(GROUP),
        "temple_cubes": str(box.temples.spaces),
        "engineer": names.points(box.garden.engineer_points),
        "babylon": names.city(box.ring.market),
        "most_sold": names.any_goods(box.babylon.most_goods),
        "sale": names.points(box.babylon.points_a_good),
        "babylon_cube": (
            tr("Use one of your own cubes.")
            if options[BABYLON_CUBE.key] == "own"
            else tr("Use a neutral cube.")
        ),
        "bankers": _levels(box, Card.BANKER, len(box.court.banker_talents)),
        "caravaneers": _levels(box, Card.CARAVANEER, len(box.court.caravaneer_steps)),
        "caravaneer_good": (
            tr("The best Caravaneer comes with {goods}.", goods=names.good(Good.WINE))
            if options[CARAVANEER_GOOD.key] == "wine"
            else tr("The best Caravaneer comes with 1 random good, chosen when the match starts.")
        ),
        "palaces": listed(map(str, box.court.palace_points[1:])),
        "qualities": listed(map(str, QUALITIES.values())),
        "marduk_first": marduk_first,
        "marduk_second": marduk_second,
        "goods_limit": names.any_goods(box.court.caravaneer_goods[0]),
        "tiles_left": _bullets(
            {_players(n): [names.tiles(left)] for n, left in box.ending.tiles_left.items()}
        ),
        "favours": _bullets(
            {
                _players(n): [_favour(step.points, step.tiles) for step in steps]
                for n, steps in box.ending.favours.items()
            }
        ),
        "good_left": names.points(box.ending.points_a_good),
        "unused": listed(UNUSED[2]),
        "trips": lines(*(layout("- `caravan {trip}`", trip=trip) for trip in _trips(box))),
        "idle_rounds": str(box.stalemate.idle_rounds),
        "last_round": str(box.stalemate.last_round),
    }


def _trips(box: Components) -> list[str]:
    """An example of each kind of trade."""
    cities = box.ring.cities
    cards = [f"{c.key}, pay {c.wants}, take {c.cards[0]}" for c in cities if c.cards]
    plants = [f"{c.key}, pay {c.wants}, plant 1c" for c in cities if c.sells_plants]
    return [f"{box.ring.market.key}, sell salt, sell dates, irrigate 9", *cards[:1], plants[0]]


def _levels(box: Components, card: Card, end: int) -> Text:
    return _bullets({names.card(card, n): powers(box.court, card, n) for n in range(1, end)})


def _players(count: int) -> Text:
    return trn("With {count} player", "With {count} players", count)


def _favour(points: int, tiles: int) -> Text:
    return tr("{points} for {tiles} or more", points=names.points(points), tiles=names.tiles(tiles))


def _bullets(entries: dict[Text, list[Text]]) -> Text:
    return lines(
        *(layout("- {entry}", entry=names.entry(name, *facts)) for name, facts in entries.items())
    )
