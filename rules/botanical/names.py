"""What each thing is called, and the icon that goes with it."""

from collections.abc import Mapping
from functools import lru_cache

from rules.botanical.components import (
    EDITION,
    FLAT_PATH,
    JANUARY,
    TREE,
    Card,
    Hue,
    Kind,
    Light,
    Pile,
    Size,
    Species,
    components,
)
from rules.sets.limits import shown_name
from rules.text import Text, layout, tr, trc, trn

_MONTHS = (
    (trc("month", "January"), trc("short month", "Jan")),
    (trc("month", "February"), trc("short month", "Feb")),
    (trc("month", "March"), trc("short month", "Mar")),
    (trc("month", "April"), trc("short month", "Apr")),
    (trc("month", "May"), trc("short month", "May")),
    (trc("month", "June"), trc("short month", "Jun")),
    (trc("month", "July"), trc("short month", "Jul")),
    (trc("month", "August"), trc("short month", "Aug")),
    (trc("month", "September"), trc("short month", "Sep")),
    (trc("month", "October"), trc("short month", "Oct")),
    (trc("month", "November"), trc("short month", "Nov")),
    (trc("month", "December"), trc("short month", "Dec")),
)
MONTHS = {number: name for number, (name, _) in enumerate(_MONTHS, JANUARY)}
SHORT_MONTHS = {number: name for number, (_, name) in enumerate(_MONTHS, JANUARY)}

HUES = {
    Hue.WHITE: trc("flower colour", "white"),
    Hue.YELLOW: trc("flower colour", "yellow"),
    Hue.PINK: trc("flower colour", "pink"),
    Hue.RED: trc("flower colour", "red"),
    Hue.PURPLE: trc("flower colour", "purple"),
    Hue.BLUE: trc("flower colour", "blue"),
}

SPECIES = {
    Species.ASTER: trc("species", "aster"),
    Species.CHERRY: trc("species", "cherry"),
    Species.CLEMATIS: trc("species", "clematis"),
    Species.CROCUS: trc("species", "crocus"),
    Species.FOXGLOVE: trc("species", "foxglove"),
    Species.HELLEBORE: trc("species", "hellebore"),
    Species.HOLLY: trc("species", "holly"),
    Species.HYDRANGEA: trc("species", "hydrangea"),
    Species.IRIS: trc("species", "iris"),
    Species.LAVENDER: trc("species", "lavender"),
    Species.MAPLE: trc("species", "maple"),
    Species.ROSE: trc("species", "rose"),
    Species.SUNFLOWER: trc("species", "sunflower"),
    Species.TULIP: trc("species", "tulip"),
    Species.WISTERIA: trc("species", "wisteria"),
}

SIZES = {
    Size.SMALL: trc("card size", "small"),
    Size.WIDE: trc("card size", "wide"),
    Size.TALL: trc("card size", "tall"),
    Size.LARGE: trc("card size", "large"),
}

KINDS = {
    Kind.PLANT: trc("garden", "plant"),
    # Translators: something built in a garden, such as a bench or a pond. A short word is best.
    Kind.AMENITY: trc("garden", "amenity"),
    Kind.PATH: trc("garden", "path"),
    Kind.GRASS: trc("garden", "grass"),
}

TREE_NAME = trc("garden", "tree")

_PATHS = {
    # Translators: it covers two cells, side by side.
    Size.WIDE: tr("flat path"),
    # Translators: it covers two cells, one above the other.
    Size.TALL: tr("upright path"),
}

_LIGHTS = {Light.SUN: tr("Sun only"), Light.SHADE: tr("Shade only")}

_TITLES = {card.title for card in components(EDITION).cards.values()}

REDRAW_ICON = "garden_redraw"


def icon(thing: Card | Pile | Hue) -> str:
    """A plant has the mark of its colour, which scores. Its name gives the species."""
    if not isinstance(thing, Card):
        return f"garden_{thing}"
    if thing.kind is Kind.PATH:
        return "garden_path" if thing == FLAT_PATH else "garden_steps"
    return f"garden_{thing.colour or thing.art or thing.name}"


@lru_cache(maxsize=1024)
def name_of(card: Card) -> Text:
    """`red patio rose`."""
    if card.colour:
        name = _coloured(card.colour, title(card))
    elif card.kind is Kind.AMENITY:
        name = title(card)
    else:
        name = _PATHS[card.size] if card.kind is Kind.PATH else KINDS[card.kind]
    return name.with_icon(icon(card))


def title(card: Card) -> Text:
    """`patio rose`."""
    return shown_name(card.title, _TITLES)


def short_name(card: Card) -> Text:
    """`red rose`: all that matters to its neighbours."""
    if card.colour and card.species:
        return _coloured(card.colour, SPECIES[card.species])
    return name_of(card)


def _coloured(hue: Hue, plant: Text) -> Text:
    match hue:
        case Hue.WHITE:
            # Translators: plants have every gender, so for each of the six colours use a form that
            # need not agree, such as “{plant} (weiß)”. Keep it short: it goes on buttons.
            return tr("white {plant}", plant=plant)
        case Hue.YELLOW:
            return tr("yellow {plant}", plant=plant)
        case Hue.PINK:
            return tr("pink {plant}", plant=plant)
        case Hue.RED:
            return tr("red {plant}", plant=plant)
        case Hue.PURPLE:
            return tr("purple {plant}", plant=plant)
        case Hue.BLUE:
            return tr("blue {plant}", plant=plant)


def special_rules(card: Card, cards: Mapping[str, Card]) -> list[Text]:
    """What is printed on one of these cards, a phrase for each rule."""
    rules = [] if card.light is Light.ANY else [_LIGHTS[card.light]]
    if not card.needs_path:
        rules.append(tr("Needs no path"))
    if bonus := card.bonus:
        things = {TREE: TREE_NAME, **{k.value: KINDS[k] for k in Kind}}
        thing = things.get(bonus.beside) or name_of(cards[bonus.beside])
        rules.append(
            # Translators: on a card, in about 18 letters. Points for each such neighbour.
            tr("+{points} per {thing}", points=bonus.points, thing=thing)
            if bonus.each
            # Translators: on a card, in about 18 letters. Points for having such a neighbour.
            else tr("+{points} beside {thing}", points=bonus.points, thing=thing)
        )
    if card.penalty:
        rules.append(tr("−{points} out of season", points=card.penalty))
    return rules


def season(card: Card) -> Text:
    """A plant's first and last months."""
    first, last = SHORT_MONTHS[card.season[0]], SHORT_MONTHS[card.season[-1]]
    return layout("{first}–{last}", first=first, last=last)


def points(count: int) -> Text:
    return trn("{count} point", "{count} points", count)


def cards(count: int) -> Text:
    return trn("{count} card", "{count} cards", count)


def paths(count: int) -> Text:
    return trn("{count} path", "{count} paths", count)


def grass(count: int) -> Text:
    # Translators: grass cards. Each covers one cell.
    return trn("{count} grass", "{count} grass", count)


def redraws(count: int) -> Text:
    # Translators: how often a player may still swap their whole hand. A short word is best.
    return trn("{count} redraw", "{count} redraws", count)
