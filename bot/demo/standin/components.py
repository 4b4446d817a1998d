"""The parts of a message: their kinds, and how to find them in the tree that they make."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from bot.demo.standin.records import Json


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18
    FILE_UPLOAD = 19


SELECTS = {Kind.STRING_SELECT, Kind.USER_SELECT, Kind.ROLE_SELECT, Kind.CHANNEL_SELECT}


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if accessory := component.get("accessory"):
            yield accessory


def of_kind(components: Iterable[Json], *kinds: Kind) -> list[Json]:
    return [part for part in walk(components) if part["type"] in kinds]


def texts(components: Iterable[Json]) -> list[str]:
    return [part["content"] for part in of_kind(components, Kind.TEXT)]


def pictures(components: list[Json]) -> list[Json]:
    """Thumbnails and the items of galleries: each has `media` and may have a `description`."""
    galleries = of_kind(components, Kind.GALLERY)
    items = [item for gallery in galleries for item in gallery["items"]]
    return items + of_kind(components, Kind.THUMBNAIL)


def media(components: list[Json]) -> list[Json]:
    """Every reference to a file."""
    files = [part["file"] for part in of_kind(components, Kind.FILE)]
    return [picture["media"] for picture in pictures(components)] + files


def custom_emoji(components: list[Json]) -> list[Json]:
    parts = [each for part in walk(components) for each in (part, *part.get("options", ()))]
    return [emoji for part in parts if (emoji := part.get("emoji")) and emoji.get("id")]
