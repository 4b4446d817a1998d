"""Clubs' maps for Taj Mahal: the manual's example, and random ones as rough as a club's may be."""

from contextlib import suppress
from itertools import combinations, product
from math import cos, dist, pi, sin
from pathlib import Path
from random import Random

from rules import GAMES
from rules.sets import files
from rules.sets.syntax import BadSet
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Good
from rules.taj_mahal.geography import MOST_CITIES, Side

_EXAMPLE = Path(__file__).parent.parent / "docs/examples/monsoon-sea.toml"
EXAMPLE = {"components": files.read(_EXAMPLE.read_bytes(), GAMES).edition}

_NAMES = [
    "".join(parts)
    for parts in product(("Ka", "Mé", "Ul", "Wam", "Zø"), ("ri", "lamba", "n'o", "wu"), "mstx")
]


def random_map(seed):
    """The edition of a set with such a map."""
    for attempt in range(100):
        with suppress(BadSet):
            return files.from_tables(
                GAME, f"Map {seed}", _tables(Random(f"{seed} {attempt}"))
            ).edition
    raise AssertionError("The checks refuse every map.")


def _tables(dice):
    sizes = dice.choices([4, 4, 4, 5, 6], k=dice.choice([6, 8, 10, 12, 12]))
    while sum(sizes) > MOST_CITIES:
        sizes[sizes.index(max(sizes))] -= 1
    names = iter(dice.sample(_NAMES, len(_NAMES)))
    middles = _scattered(dice, len(sizes))
    provinces = [
        _province(dice, names, size, at, min(dist(at, other) for other in middles if other != at))
        for size, at in zip(sizes, middles, strict=True)
    ]
    _join(dice, provinces)
    cities = [city for province in provinces for city in province["cities"]]
    across, down = dice.choice([(1, 1), (0.1, 0.1), (6, 3), (2, 3)])
    for city in cities:
        city["at"] = [round(across * city["at"][0]), round(down * city["at"][1])]
    capital = dice.choice(cities)
    fortresses = sum(city["fortress"] for city in cities if city is not capital)
    return {
        "map": {"provinces": provinces, "sea": dice.sample(list(Side), dice.randint(0, 4))},
        "capital": {"city": capital["name"], "bonus": {"points": 4}},
        "bonuses": {"tiles": dice.choices([{}, {"points": 2}, {"good": "tea"}], k=fortresses)},
        "province_tiles": {"goods": [dice.sample(list(Good), dice.randint(1, 2)) for _ in sizes]},
    }


def _scattered(dice, number):
    """Each is the most lonely of a few tries, so they are uneven but seldom close."""
    points = []
    for _ in range(number):
        tried = [(dice.uniform(300, 1300), dice.uniform(300, 1000)) for _ in range(14)]
        points.append(max(tried, key=lambda at: min((dist(at, p) for p in points), default=0)))
    return points


def _province(dice, names, size, middle, room):
    """A ring, a ring round a hub, or a chain."""
    shape, turn = dice.choice(["ring"] * 4 + ["hub", "chain"]), dice.uniform(0, 2 * pi)
    cities = []
    for place in range(size):
        angle = turn + 2 * pi * (place + dice.uniform(-0.2, 0.2)) / (size - (shape == "hub"))
        away = 0 if shape == "hub" and not place else room * dice.uniform(0.28, 0.46)
        at = middle[0] + away * cos(angle), middle[1] + away * sin(angle)
        cities.append({"name": next(names), "at": at, "fortress": dice.random() < 0.3, "roads": []})
    for place in range(1, size if shape != "ring" else 0):
        cities[place]["roads"].append(cities[0 if shape == "hub" else place - 1]["name"])
    return {"name": next(names), "cities": cities, "ring": shape == "ring"}


def _join(dice, provinces):
    """Near provinces by their nearest cities, and now and then any two cities."""
    pairs = [
        min(product(one["cities"], other["cities"]), key=_length)
        for one, other in combinations(provinces, 2)
    ]
    roads = sorted(pairs, key=_length)[: 2 * len(provinces) - 3]
    for start, end in roads + dice.sample(pairs, dice.choice([0, 0, 2])):
        start["roads"].append(end["name"])


def _length(road):
    return dist(road[0]["at"], road[1]["at"])
