"""The garden and the hands in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from render.artist import ALT_LIMIT, Scene
from render.botanical.areas import cells_named
from rules.botanical import names
from rules.botanical.components import DECEMBER, Card, Kind, Mode, components
from rules.botanical.garden import Obstacle
from rules.botanical.grid import Piece, column_name, covered, row_name, spot_name
from rules.botanical.scoring import ladder, team_total
from rules.botanical.view import Gardener, HeldCard, View
from rules.contract import Edition, Seat
from rules.text import (
    Text,
    Wording,
    capitalised,
    layout,
    lines,
    listed,
    sentences,
    series,
    tr,
    trc,
    trn,
)

HAND_LIMIT = 900
LATEST = 10  # pieces named in the garden's description

IN_SEASON = tr("In season")

_OBSTACLES = {
    # Translators: this and the next five say why a card fits nowhere, in about 18 letters.
    Obstacle.BARE_ROOTS: tr("No room for roots"),
    Obstacle.NO_PATH: tr("No room by a path"),
    Obstacle.NO_SHADE: tr("No room by a tree"),
    Obstacle.SHADED: tr("No room in the sun"),
    Obstacle.SEALS_PATHS: tr("Would block paths"),
    Obstacle.FIRST_TURN: tr("Lay a path first"),
}


def headline(view: View) -> Text:
    if view.active is not None:
        month = names.MONTHS[view.month]
        return tr(
            "Month {number} of {last}: {month}", number=view.month, last=DECEMBER, month=month
        )
    if view.grade:
        return tr("The year is over: grade {grade}", grade=view.grade)
    return tr("The year is over")


def totals(view: View, players: Sequence[str]) -> list[Text]:
    """Each team's, or a cooperative table's with the grades."""
    if view.mode is Mode.TEAMS:
        return [team_total((players[seat] for seat in s.seats), s.total) for s in view.sides]
    if view.mode is Mode.COMPETITIVE:
        return []
    total = view.sides[0].total
    return [
        tr("Total: {total}, grade {grade}.", total=total, grade=view.grade)
        if view.grade
        else tr("Total: {total}.", total=total),
        tr("Grades: {grades}.", grades=ladder(view.floors)),
    ]


def supplies(gardener: Gardener) -> list[Text]:
    return [
        names.paths(gardener.paths),
        names.grass(gardener.grass),
        names.redraws(gardener.redraws),
    ]


def partners(view: View) -> list[Seat]:
    side = next(side for side in view.sides if view.seat in side.seats)
    return [seat for seat in side.seats if seat != view.seat]


def card_of(view: View, name: str) -> Card:
    return components(view.edition).cards[name]


def about_gardener(scene: Scene[View], seat: Seat) -> Text:
    view, gardener = scene.view, scene.view.gardeners[seat]
    player: Wording = scene.names[seat]
    if seat == scene.to_play:
        player = tr("{player} (to play)", player=player)
    elif seat in view.winners:
        player = tr("{player} (wins)", player=player)
    owned = names.points(view.scores[seat]), names.cards(len(gardener.backs)), *supplies(gardener)
    return _entry(player, owned)


@lru_cache(maxsize=512)
def about_card(edition: Edition, name: str) -> Text:
    """All that is printed on it."""
    cards = components(edition).cards
    card = cards[name]
    if card.kind is Kind.PATH:
        return tr("A path. Plants and amenities can go beside it or on top of it.")
    if card.kind is Kind.GRASS:
        return tr("Grass. Plants and amenities can go on top of it.")
    facts = [names.SIZES[card.size], names.points(card.value), season_of(card)]
    facts += [names.TREE_NAME] if card.casts_shade else []
    return _entry(capitalised(names.name_of(card)), [*facts, *names.special_rules(card, cards)])


def about_held(view: View, held: HeldCard) -> Text:
    now = [IN_SEASON, verdict(held)] if held.in_season else [verdict(held)]
    return sentences(about_card(view.edition, held.name), *map(_stopped, now))


def season_of(card: Card) -> Text:
    return names.season(card) if card.season else names.KINDS[card.kind]


def verdict(held: HeldCard) -> Text:
    if held.obstacle:
        return _OBSTACLES[held.obstacle]
    # Translators: the points that a card would get on its best cell, in about 18 letters.
    return tr("Best cell: {points}", points=f"{held.best:+}")


def summary(scene: Scene[View]) -> Text:
    view = scene.view
    return lines(
        _stopped(headline(view)),
        *(about_gardener(scene, seat) for seat in range(len(view.gardeners))),
        sentences(*totals(view, scene.names)),
    )


def text(scene: Scene[View]) -> Text:
    view = scene.view
    kinds: defaultdict[Kind, list[Piece]] = defaultdict(list)
    for piece in view.pieces:
        kinds[card_of(view, piece.card).kind].append(piece)
    trees = [piece for piece in kinds[Kind.PLANT] if card_of(view, piece.card).casts_shade]
    paths, grass = _places(view, kinds[Kind.PATH]), _places(view, kinds[Kind.GRASS])
    amenities, shady = _by_name(view, kinds[Kind.AMENITY]), _by_name(view, trees)
    plants = _by_name(view, [piece for piece in kinds[Kind.PLANT] if piece not in trees])
    return lines(
        summary(scene),
        tr("Rows go up from A. B51 is on top of A51, under C51, and between B50 and B52."),
        paths and tr("Paths: {cells}.", cells=paths),
        grass and tr("Grass: {cells}.", cells=grass),
        amenities and tr("Amenities: {cards}.", cards=amenities),
        shady and tr("Trees: {cards}.", cards=shady),
        plants and tr("Plants: {cards}.", cards=plants),
    )


def _by_name(view: View, pieces: Iterable[Piece]) -> Text:
    """Each name once, with all its places."""
    places: defaultdict[Text, list[str]] = defaultdict(list)
    for piece in pieces:
        places[names.short_name(card_of(view, piece.card))].append(_place(view, piece))
    return series(layout("{card} {at}", card=name, at=" ".join(at)) for name, at in places.items())


def _places(view: View, pieces: Iterable[Piece]) -> str:
    return " ".join(_place(view, piece) for piece in pieces)


def _place(view: View, piece: Piece) -> str:
    cells = covered(card_of(view, piece.card).size, piece.at)
    return "–".join(map(spot_name, dict.fromkeys((cells[0], cells[-1]))))


def garden_text(scene: Scene[View]) -> Text:
    """Its size, what it holds, and where the latest pieces went."""
    view = scene.view
    cards = [card_of(view, piece.card) for piece in view.pieces]
    cells = [
        c for card, p in zip(cards, view.pieces, strict=True) for c in covered(card.size, p.at)
    ]
    kinds = Counter(card.kind for card in cards)
    contents = [
        trn("{count} plant", "{count} plants", kinds[Kind.PLANT]),
        trn("{count} amenity", "{count} amenities", kinds[Kind.AMENITY]),
        names.paths(kinds[Kind.PATH]),
        names.grass(kinds[Kind.GRASS]),
    ]
    extent = tr(
        "The garden goes from column {left} to column {right}, and up to row {top}. "
        "It has {contents}.",
        left=column_name(min(cells)[0]),
        right=column_name(max(cells)[0]),
        top=row_name(max(y for _, y in cells)).upper(),
        contents=listed(contents),
    )
    return lines(sentences(_stopped(headline(view)), extent), _latest(view, LATEST))


def spots_text(scene: Scene[View]) -> Text:
    view, points = scene.view, dict(scene.view.prospects)
    cells = listed(
        f"{spot_name(at)} ({points[at]:+})" if at in points else spot_name(at)
        for at in cells_named(scene.spots)
    )
    if view.picked:
        card = names.name_of(card_of(view, view.picked))
        return tr("The garden, with cells for “{card}”: {cells}.", card=card, cells=cells)
    marked = tr("The garden, with the cells that the buttons name: {cells}.", cells=cells)
    return lines(marked, _latest(view, 1))


def areas_text(scene: Scene[View]) -> Text:
    return lines(
        tr("The garden, with the areas where your card fits."),
        *(
            _entry(area.name, [area.extent, trn("{count} cell", "{count} cells", len(area.spots))])
            for area in scene.areas
        ),
    )


def _latest(view: View, count: int) -> Text:
    placed = (
        tr("{card} at {cell}", card=names.name_of(card_of(view, p.card)), cell=spot_name(p.at))
        for p in view.pieces[-count:]
    )
    return tr("Placed last: {cards}.", cards=listed(placed))


def partners_text(scene: Scene[View]) -> Text:
    """Their cards by name if those fit, and otherwise by number."""
    view, seats = scene.view, partners(scene.view)
    named = lines(*(_holds(scene, seat) for seat in seats))
    if len(str(named)) <= ALT_LIMIT:
        return named
    return lines(
        *(_entry(scene.names[s], [names.cards(len(view.gardeners[s].backs))]) for s in seats)
    )


def hand_text(scene: Scene[View]) -> Text:
    """As much as fits: a big hand gives up its partners' cards, then its own details."""
    view = scene.view
    assert view.seat is not None
    gardener = view.gardeners[view.seat]
    cards = gardener.cards or ()
    opening = tr("You have {things}.", things=listed(supplies(gardener)))
    full = [about_held(view, held) for held in cards]
    brief = [_in_brief(view, held) for held in cards]
    shared = [_holds(scene, seat) for seat in partners(view)]
    versions = (lines(opening, *each) for each in (full + shared, brief + shared, full, brief))
    names_only = lines(opening, _holds(scene, view.seat))
    return next((each for each in versions if len(str(each)) <= HAND_LIMIT), names_only)


def _in_brief(view: View, held: HeldCard) -> Text:
    card = card_of(view, held.name)
    season = IN_SEASON if held.in_season else season_of(card)
    return _entry(capitalised(names.name_of(card)), [season, verdict(held)])


def _holds(scene: Scene[View], seat: Seat) -> Text:
    held = scene.view.gardeners[seat].cards or ()
    cards = [names.name_of(card_of(scene.view, card.name)) for card in held]
    return _entry(scene.names[seat], cards or [names.cards(0)])


def _stopped(words: Wording) -> Text:
    return layout("{words}.", words=words)


def _entry(name: Wording, facts: Iterable[Wording]) -> Text:
    return trc("legend", "{name}: {meaning}.", name=name, meaning=series(facts))
