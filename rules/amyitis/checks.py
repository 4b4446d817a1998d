"""What a club's own components must get right, beyond each value's limits."""

from collections import Counter
from collections.abc import Iterator

from rules.amyitis.actions import VERBS
from rules.amyitis.components import (
    GROUP,
    QUALITIES,
    Card,
    Components,
    Court,
    Crafts,
    Ending,
    Good,
    Plants,
    Ring,
    Supply,
    Tiles,
)
from rules.amyitis.terraces import FLOORS, SQUARES
from rules.sets.limits import (
    Mistake,
    OwnSets,
    Path,
    advice,
    not_rising,
    quoted,
    repeats,
    too_few,
    untypable,
)
from rules.text import sentences, tr

MOST_GIFTS = 2  # icons on a tile


def _cities(ring: Ring) -> Iterator[Mistake]:
    at = "ring", "cities"
    first, *others = ring.cities
    yield from untypable([city.name for city in ring.cities], VERBS, at)
    if first.wants or first.cards:
        problem = tr("The first city buys any goods. Remove its `wants` and `cards`.")
        yield Mistake((*at, first.name), problem)
    for city in others:
        if not city.wants:
            problem = tr("The key {key} is missing. Add it.", key=quoted("wants"))
            yield Mistake((*at, city.name), problem)
        yield from _not_wine(city.wants, (*at, city.name, "wants"))
        yield from repeats(city.cards, (*at, city.name, "cards"))
    if not any(city.sells_plants for city in others):
        yield Mistake(at, tr("No city sells plants. Remove the `cards` of one."))


def _plants(ring: Ring, plants: Plants) -> Iterator[Mistake]:
    sellers = [city.key for city in ring.cities[1:] if city.sells_plants]
    for key, card in plants.fixed.items():
        if key not in sellers:
            problem = tr("No city of this name sells plants.")
            yield Mistake(("plants", "fixed", key), sentences(problem, advice(key, sellers)))
        for face in card:
            yield from _not_wine(face.extra, ("plants", "fixed", key, "extra"))
    for index, card in enumerate(plants.dealt):
        for face in card:
            yield from _not_wine(face.extra, ("plants", "dealt", index, "extra"))
    yield from too_few(len(plants.dealt), len(sellers) - len(plants.fixed), ("plants", "dealt"))


def _not_wine(good: Good | None, at: Path) -> Iterator[Mistake]:
    if good is Good.WINE:
        yield Mistake(at, tr("Wine replaces other goods, so it is never a price. Choose another."))


def _tiles(tiles: Tiles) -> Iterator[Mistake]:
    needed = Counter(QUALITIES[s.floor] for s in SQUARES.values() if s.floor < FLOORS)
    held = Counter(tile.quality for tile in tiles.others)
    for quality in sorted(needed):
        at: Path = "tiles", "others", f"quality = {quality}"
        yield from too_few(held[quality], needed[quality], at)
    if tiles.summit.quality != QUALITIES[FLOORS]:
        fix = tr("Write {words}.", words=quoted(QUALITIES[FLOORS]))
        yield Mistake(("tiles", "summit", "quality"), fix)
    for index, tile in enumerate((*tiles.others, tiles.summit)):
        at = ("tiles", "others", index) if index < len(tiles.others) else ("tiles", "summit")
        yield from repeats(tile.cards, (*at, "cards"))
        if len(set(tile.cards)) not in (0, 1, len(Card)):
            yield Mistake((*at, "cards"), tr("A tile gives one card, or a choice of all four."))
        if tile.camels + bool(tile.talents) + bool(tile.cards) > MOST_GIFTS:
            problem = tr("A tile has room for two icons: a camel, its talents or its card.")
            yield Mistake(at, sentences(problem, tr("Remove one.")))


def _levels(court: Court, supply: Supply) -> Iterator[Mistake]:
    levels = {
        Card.CARAVANEER: len(court.caravaneer_steps) - 1,
        Card.BANKER: len(court.banker_talents) - 1,
        Card.PALACE: len(court.palace_points) - 1,
    }
    for players, lines in supply.lines.items():
        for card, copies in lines.items():
            if len(copies) != levels[card]:
                problem = tr(
                    "Write one number for each level: {levels} in all.", levels=levels[card]
                )
                yield Mistake(("supply", "lines", str(players), card), problem)


def _court(court: Court) -> Iterator[Mistake]:
    for key in ("caravaneer_steps", "banker_talents", "banker_points", "palace_points"):
        if getattr(court, key)[0]:
            yield Mistake(("court", key), tr("The first number is for having no card. Write 0."))
    if list(court.caravaneer_goods) != sorted(court.caravaneer_goods):
        yield Mistake(("court", "caravaneer_goods"), tr("Put the numbers in rising order."))


def _workers(crafts: Crafts) -> Iterator[Mistake]:
    for players, deck in crafts.decks.items():
        yield from too_few(sum(deck.values()), GROUP * players, ("crafts", "decks", str(players)))


def _favours(ending: Ending) -> Iterator[Mistake]:
    for players, steps in ending.favours.items():
        at = "ending", "favours", str(players)
        yield from not_rising([step.tiles for step in steps], (*at, "tiles"))
        yield from not_rising([step.points for step in steps], (*at, "points"))


OWN_SETS = OwnSets(Components, (_cities, _plants, _tiles, _levels, _court, _workers, _favours))
