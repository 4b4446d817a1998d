"""The names by which a choice points at the pictures. A square or an area goes by its own."""

from rules.amyitis.components import Card, City, Craft, Row, Temple
from rules.contract import Seat


def city(place: City) -> str:
    return "-".join(["city", *place.key.split()])


def group(number: int) -> str:
    return f"group-{number}"


def worker(number: int, craft: Craft) -> str:
    return f"{group(number)}-{craft}"


def temple(god: Temple) -> str:
    return f"temple-{god}"


def row(fields: Row) -> str:
    return f"row-{fields}"


def card(kind: Card, level: int) -> str:
    return f"card-{kind}" if kind is Card.GARDENER else f"card-{kind}-{level}"


def supply(thing: str) -> str:
    return f"supply-{thing}"


def held(seat: Seat, thing: str) -> str:
    return f"seat-{seat}-{thing}"
