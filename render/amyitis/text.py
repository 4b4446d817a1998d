"""The position in words."""

from collections.abc import Iterator
from itertools import groupby

from render.amyitis import about
from render.artist import Scene
from rules.amyitis import names
from rules.amyitis.caravan import market_facts
from rules.amyitis.components import Card, Row, Temple
from rules.amyitis.garden import squares_beside
from rules.amyitis.pieces import Garden
from rules.amyitis.terraces import AREAS, JUNCTIONS, RIVERSIDE, SIDES
from rules.amyitis.view import View
from rules.text import Text, Wording, capitalised, layout, lines, listed, sentences, series, tr

LETTERS = "ABCD"  # so that long names are written once, not for every cube

_FROM_THE_LEFT = tr("Fields and temples, from the left. A letter is a cube.")


def text(scene: Scene[View]) -> Text:
    view = scene.view
    return lines(
        players_text(scene),
        *_town(view),
        road_text(scene),
        tr("Squares, with the areas on their sides:"),
        *_squares(view.garden, with_sides=True),
        *_water(view.garden),
        *_cards_left(view),
    )


def players_text(scene: Scene[View]) -> Text:
    view, players = scene.view, []
    for seat in range(len(view.players)):
        name: Wording = _letter(scene, seat)
        if roles := series(
            [tr("to play") if seat == scene.to_play else "", *about.roles(view, seat)]
        ):
            name = about.noted(name, roles)
        score = names.points(view.scores[seat])
        players.append(names.entry(name, score, *about.holdings(view, seat)))
    return lines(_headline(view), *players)


def map_text(scene: Scene[View]) -> Text:
    return lines(_headline(scene.view), road_text(scene), *_squares(scene.view.garden))


def road_text(scene: Scene[View]) -> Text:
    view, ring = scene.view, len(scene.view.stops)
    cities = (_city(view, (view.caravan.at + steps) % ring, steps) for steps in range(ring))
    return lines(sentences(about.caravan(view), tr("The cities, with their distance:")), *cities)


def terraces_text(scene: Scene[View]) -> Text:
    return lines(*_squares(scene.view.garden), *_water(scene.view.garden), _letters(scene))


def plan_text(scene: Scene[View]) -> Text:
    """What touches what in the gardens."""
    return lines(
        names.entry(tr("The areas, and the squares beside them"), *map(_area, AREAS)),
        tr("Areas {areas} touch the river.", areas=listed(sorted(RIVERSIDE, key=int))),
        tr("A square's side with two areas needs a cube on both."),
        tr("Water passes between the areas in each of these lines:"),
        *map(series, JUNCTIONS),
    )


def town_text(scene: Scene[View]) -> Text:
    return lines(*_town(scene.view), _letters(scene))


def temples_text(scene: Scene[View]) -> Text:
    temples = (about.temple_with_prizes(scene.view, temple, LETTERS) for temple in Temple)
    return lines(_FROM_THE_LEFT, *temples, _letters(scene))


def fields_text(scene: Scene[View]) -> Text:
    rows = (about.row(scene.view, row, LETTERS) for row in Row)
    return lines(_FROM_THE_LEFT, *rows, about.gardeners(scene.view), _letters(scene))


def court_text(scene: Scene[View]) -> Text:
    view = scene.view
    cards = (
        about.court_card(view, card, level, copies)
        for card in Card
        for level, copies in enumerate(view.copies_of(card), start=1)
    )
    return lines(*cards, about.caravaneer_goods(view))


def hand_text(scene: Scene[View]) -> Text:
    view = scene.view
    assert view.seat is not None
    limit = names.any_goods(view.goods_limits[view.seat])
    return lines(
        tr("You have {things}.", things=listed(about.holdings(view, view.seat))),
        sentences(
            tr("You can keep only {goods} when the round ends.", goods=limit),
            about.bonus(view, view.seat),
        ),
    )


def _headline(view: View) -> Text:
    return layout("{headline}.", headline=about.headline(view))


def _letter(scene: Scene[View], seat: int) -> Text:
    return layout("{letter} = {name}", letter=LETTERS[seat], name=scene.names[seat])


def _letters(scene: Scene[View]) -> Text:
    return series(_letter(scene, seat) for seat in range(len(scene.view.players)))


def _town(view: View) -> Iterator[Text]:
    yield from (about.group(view, number + 1) for number in range(len(view.round.groups)))
    yield _FROM_THE_LEFT
    yield from (about.row(view, row, LETTERS) for row in Row)
    yield from (about.temple(view, temple, LETTERS) for temple in Temple)


def _city(view: View, place: int, steps: int) -> Text:
    stop = view.stops[place]
    name = about.noted(names.city(view.cities[place]), str(steps))
    if not stop.price:
        return names.entry(name, *market_facts(view.box.babylon.points_a_good))
    price = names.goods(*stop.price)
    return names.entry(name, tr("{ware} for {price}", ware=about.ware(stop), price=price))


def _squares(garden: Garden, with_sides: bool = False) -> Iterator[Text]:
    for quality, tiles in groupby(garden.tiles.items(), key=lambda each: each[1].quality):
        yield tr("For quality {quality}:", quality=quality)
        for name, tile in tiles:
            yield names.entry(_with_sides(name) if with_sides else name, *about.gifts(tile))


def _with_sides(square: str) -> str:
    sides = sorted(sorted(map(int, side)) for side in SIDES[square].values())
    return f"{square} ({', '.join('+'.join(map(str, side)) for side in sides)})"


def _water(garden: Garden) -> Iterator[Text]:
    if watered := [square for square in garden.tiles if garden.watered(square)]:
        yield names.entry(tr("Squares with water"), *watered)
    cubes = sorted(garden.cubes.items(), key=lambda each: (each[1], int(each[0])))
    if owners := [
        names.entry(about.owner(owner, LETTERS), *(area for area, _ in areas))
        for owner, areas in groupby(cubes, key=lambda each: each[1])
    ]:
        yield sentences(tr("Irrigated areas."), *map(capitalised, owners))
    if open_areas := garden.open_areas():
        yield names.entry(tr("Areas to irrigate next"), *map(_area, open_areas))


def _area(name: str) -> str:
    return f"{name} ({'/'.join(squares_beside(name))})"


def _cards_left(view: View) -> Iterator[Wording]:
    yield tr("Court cards left, from level 1 up:")
    yield sentences(*(names.entry(names.CARDS[c], *map(str, view.copies_of(c))) for c in Card))
    yield about.caravaneer_goods(view)
