"""The garden and the hands in words."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from render.artist import ALT_LIMIT, Scene
from render.botanical.areas import cells_named
from render.botanical.plot import cells_of, extent
from rules.botanical.components import DECEMBER, MONTHS, Card, Kind, Mode, components
from rules.botanical.garden import Obstacle
from rules.botanical.grid import Piece, column_name, row_name, spot_name
from rules.botanical.view import Gardener, HeldCard, View
from rules.contract import Seat
from rules.wording import counted, listed

BOARD_LIMIT, HAND_LIMIT = 3000, 900
LATEST = 12  # pieces named in the garden's description

# Why a card in hand has no spot, short enough to print on the card.
OBSTACLES = {
    Obstacle.BARE_ROOTS: "No spot for roots",
    Obstacle.NO_PATH: "No spot by a path",
    Obstacle.NO_SHADE: "No spot by a tree",
    Obstacle.SHADED: "No sunny spot",
    Obstacle.SEALS_PATHS: "Would block paths",
    Obstacle.FIRST_TURN: "Path first in Jan",
}


def headline(view: View) -> str:
    if view.active is None:
        return "The year is over" + (f": grade {view.grade}" if view.grade else "")
    return f"Month {view.month} of {DECEMBER}: {MONTHS[view.month]}"


def sides_summary(view: View, names: Sequence[str]) -> str:
    """The teams' totals, or a cooperative total against the grades."""
    if view.mode is Mode.TEAMS:
        return "   ·   ".join(
            f"{listed(names[seat] for seat in side.seats)}: {side.total}" for side in view.sides
        )
    if view.mode is Mode.COOPERATIVE:
        ladder = ", ".join(f"{grade} {floor}" for grade, floor in view.floors)
        grade = f": grade {view.grade}" if view.grade else ""
        return f"Total {view.sides[0].total}{grade}   ·   Grades: {ladder}"
    return ""


def season_of(card: Card) -> str:
    if not card.season:
        return "Amenity"
    return f"{MONTHS[card.season[0]][:3]}–{MONTHS[card.season[-1]][:3]}"


def supplies(gardener: Gardener) -> str:
    paths, redraws = counted(gardener.paths, "path"), counted(gardener.redraws, "redraw")
    return f"{paths}, {gardener.grass} grass, {redraws}"


def partners(view: View) -> list[Seat]:
    side = next(side for side in view.sides if view.seat in side.seats)
    return [seat for seat in side.seats if seat != view.seat]


def summary(scene: Scene[View]) -> str:
    view = scene.view
    lines = [f"{headline(view)}."]
    for seat, gardener in enumerate(view.gardeners):
        mark = " (to play)" if seat == view.active else " (wins)" if seat in view.winners else ""
        lines.append(
            f"{scene.names[seat]}{mark}: {counted(view.scores[seat], 'point')}; "
            f"{counted(len(gardener.backs), 'card')}, {supplies(gardener)}."
        )
    if totals := sides_summary(view, scene.names):
        lines.append(totals.replace("   ·   ", "; ") + ".")
    return "\n".join(lines)


def text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [summary(scene), "Rows run up from A, and columns from left to right."]
    cards = components(view.edition).cards
    headings = {
        Kind.PATH: "Paths",
        Kind.GRASS: "Grass",
        Kind.AMENITY: "Amenities",
        Kind.PLANT: "Plants",
    }
    for kind, heading in headings.items():
        if pieces := [piece for piece in view.pieces if cards[piece.card].kind is kind]:
            lines.append(f"{heading}: {', '.join(_piece(view, piece) for piece in pieces)}.")
    *head, last = lines
    return "\n".join(
        [*head, shorten(last, BOARD_LIMIT - len("\n".join(head)) - 1, placeholder="…")]
    )


def garden_text(scene: Scene[View]) -> str:
    """Its size, what it holds, and where the latest pieces went."""
    view, cards = scene.view, components(scene.view.edition).cards
    cells = [cell for piece in view.pieces for cell in cells_of(view, piece)]
    columns, top = extent(x for x, _ in cells), max(y for _, y in cells)
    kinds = Counter(cards[piece.card].kind for piece in view.pieces)
    latest = [f"{piece.card} at {spot_name(piece.at)}" for piece in view.pieces[-LATEST:]]
    plants, paths = counted(kinds[Kind.PLANT], "plant"), counted(kinds[Kind.PATH], "path")
    amenities = counted(kinds[Kind.AMENITY], "amenity", "amenities")
    return (
        f"{headline(view)}. The garden runs from column {column_name(columns[0])} to "
        f"{column_name(columns[-1])}, and up to row {row_name(top).upper()}. It has {plants}, "
        f"{amenities}, {paths} and {kinds[Kind.GRASS]} grass.\nThe latest: {listed(latest)}."
    )


def spots_text(scene: Scene[View]) -> str:
    points, cells = dict(scene.view.prospects), cells_named(scene.spots)
    spots = [f"{spot_name(at)} ({points[at]:+})" if at in points else spot_name(at) for at in cells]
    if scene.view.picked:
        return f"The garden, with spots for the {scene.view.picked}: {listed(spots)}."
    card, at = scene.view.pieces[-1].card, spot_name(scene.view.pieces[-1].at)
    return f"The garden, with the {card} at {at}, and other spots for it: {listed(spots)}."


def areas_text(scene: Scene[View]) -> str:
    areas = [f"{a.name}: {a.extent}, {counted(len(a.spots), 'spot')}." for a in scene.areas]
    return "\n".join([f"The garden, with areas for the {scene.view.picked}.", *areas])


def partners_text(scene: Scene[View]) -> str:
    """Their cards by name if those fit, and otherwise by number."""
    view, seats = scene.view, partners(scene.view)
    named = "\n".join(f"{scene.names[seat]} holds {_names(view, seat)}." for seat in seats)
    if len(named) <= ALT_LIMIT:
        return named
    held = {seat: counted(len(view.gardeners[seat].backs), "card") for seat in seats}
    return "\n".join(f"{scene.names[seat]} holds {cards}." for seat, cards in held.items())


def _piece(view: View, piece: Piece) -> str:
    card, cells = components(view.edition).cards[piece.card], cells_of(view, piece)
    place = "–".join(map(spot_name, dict.fromkeys((cells[0], cells[-1]))))
    if card.species:
        return f"{card.colour} {card.species} {place}"
    return f"{card.name} {place}" if card.has_roots else place


def hand_text(scene: Scene[View]) -> str:
    """As much as fits: a big hand gives up its partners' cards, then its own details."""
    view = scene.view
    assert view.seat is not None
    gardener = view.gardeners[view.seat]
    cards = gardener.cards or ()
    opening = f"You have {supplies(gardener)}."
    full = [_held(view, held, in_full=True) for held in cards]
    brief = [_held(view, held, in_full=False) for held in cards]
    shared = [f"{scene.names[seat]} holds {_names(view, seat)}." for seat in partners(view)]
    versions = [
        "\n".join([opening, *lines]) for lines in (full + shared, brief + shared, full, brief)
    ]
    names_only = f"{opening} You hold {_names(view, view.seat)}."
    return next((version for version in versions if len(version) <= HAND_LIMIT), names_only)


def _names(view: View, seat: Seat) -> str:
    return listed(held.name for held in view.gardeners[seat].cards or ())


def _held(view: View, held: HeldCard, in_full: bool) -> str:
    card = components(view.edition).cards[held.name]
    season = "in season" if held.in_season else season_of(card) if card.season else "amenity"
    verdict = OBSTACLES[held.obstacle].lower() if held.obstacle else f"best spot {held.best:+}"
    facts = [card.size, f"worth {card.value}", season, *map(str.lower, card.special_rules)]
    return f"{card.name.capitalize()} ({', '.join(facts) if in_full else season}): {verdict}."
