"""What each piece and place is, as it stands now: for a region of a picture, or a line of text."""

from collections.abc import Sequence

from rules.amyitis import names
from rules.amyitis.caravan import market_facts, ware_name
from rules.amyitis.components import TEMPLE_PRIZES, Card, Craft, Good, Row, Temple, Tile
from rules.amyitis.court import powers
from rules.amyitis.crafts import cost, work
from rules.amyitis.garden import squares_beside
from rules.amyitis.pieces import NEUTRAL, Cube, Garden
from rules.amyitis.temples import PLACES, prize
from rules.amyitis.view import Stop, View
from rules.contract import Seat
from rules.text import Text, Wording, capitalised, either, layout, listed, sentences, tr, trc, trn

Players = Sequence[str]  # what to call each seat

FULL_ROW = tr("The player with the most cubes in a full row of fields gets a Gardener.")


def headline(view: View) -> Text:
    return trc("button", "{name}: {facts}", name=round_name(view), facts=countdown(view))


def round_name(view: View) -> Text:
    return tr("Round {number}", number=view.round.number)


def countdown(view: View) -> Text:
    if view.active is None:
        return tr("the match is over")
    if view.last_round:
        return tr("the last round")
    return trn("{count} tile until the end", "{count} tiles until the end", view.tiles_to_go)


def roles(view: View, seat: Seat) -> list[Text]:
    """A player's part in the round."""
    if view.active is None:
        return [tr("winner")] if seat in view.winners else []
    parts = (
        (tr("has passed"), seat != view.active and view.players[seat].passed),
        (tr("plays first"), seat == view.round.first),
        (tr("plays last"), seat == view.procession_leader),
    )
    return [part for part, applies in parts if applies]


def holdings(view: View, seat: Seat) -> list[Text]:
    player = view.players[seat]
    return [
        names.talents(player.talents),
        names.camels(player.camels),
        *names.each_good(player.goods),
        *(names.card(card, level) for card, level in player.cards.items() if level),
        names.tiles(view.garden.tiles_of(seat)),
    ]


def _held(thing: Text, meaning: Text) -> Text:
    return sentences(layout("{thing}.", thing=thing), meaning)


def held_talents(count: int) -> Text:
    return _held(names.talents(count), tr("Talents pay for workers."))


def held_camels(count: int) -> Text:
    return _held(names.camels(count), tr("Camels move the caravan."))


def held_good(good: Good, count: int) -> Text:
    if good is Good.WINE:
        return _held(names.good(good, count), tr("Wine can replace any other good."))
    return _held(names.good(good, count), tr("The caravan trades goods in the cities."))


def held_card(view: View, card: Card, level: int) -> Text:
    return names.entry(names.card(card, level), *powers(view.box.court, card, level))


def held_tiles(view: View, seat: Seat) -> Text:
    return _held(names.tiles(view.garden.tiles_of(seat)), bonus(view, seat))


def bonus(view: View, seat: Seat) -> Text:
    return tr("The queen's bonus is {points} so far.", points=names.points(view.favours[seat]))


def group_name(number: int) -> Text:
    return tr("Group {group}", group=number)


def group(view: View, number: int) -> Text:
    group = view.round.groups[number - 1]
    left = [names.WORKERS[craft] for n, craft in enumerate(group.cards) if n not in group.hired]
    if not left:
        return names.entry(group_name(number), tr("all hired"))
    return names.entry(noted(group_name(number), cost(group.price)), *left)


def worker(view: View, number: int, craft: Craft) -> Text:
    name, price = (
        noted(names.WORKERS[craft], group_name(number)),
        view.round.groups[number - 1].price,
    )
    return names.entry(name, cost(price), work(craft, view.box.garden.engineer_points))


def row(view: View, fields: Row, players: Players) -> Text:
    """From the left: the owner of each cube, and then the goods still to be had."""
    cubes = view.fields[fields]
    goods = map(names.good, view.box.fields.rows[fields][len(cubes) :])
    return names.entry(capitalised(names.ROWS[fields]), *_owners(cubes, players), *goods)


def gardeners(view: View) -> Text:
    return sentences(
        names.entry(names.CARDS[Card.GARDENER], left(view.gardeners_left)),
        FULL_ROW,
    )


def temple(view: View, god: Temple, players: Players) -> Text:
    cubes = _owners(view.temples[god], players) or [tr("no cubes")]
    return names.entry(names.TEMPLES[god], *cubes)


def temple_with_prizes(view: View, god: Temple, players: Players) -> Text:
    """Its cubes, and then who stands in each place and what they would win."""
    leaders, places = view.prizewinners[god], []
    for place in range(TEMPLE_PRIZES[len(view.players)]):
        leader = players[leaders[place]] if place < len(leaders) else tr("nobody")
        name = noted(capitalised(PLACES[place]), leader)
        places.append(names.entry(name, prize(god, place, view.box.temples.marduk)))
    return sentences(temple(view, god, players), *places)


def caravan(view: View) -> Text:
    return tr("The caravan is in {city}.", city=names.city(view.cities[view.caravan.at]))


def city(view: View, place: int) -> Text:
    stop = view.stops[place]
    name = noted(names.city(view.cities[place]), distance(view, place))
    if not stop.price:
        return names.entry(name, *market_facts(view.box.babylon.points_a_good))
    return names.entry(name, names.pay(names.goods(*stop.price)), names.get(ware(stop)))


def ware(stop: Stop) -> Text:
    return ware_name(stop.plant.quality if stop.plant else stop.city.cards)


def distance(view: View, place: int) -> Text:
    steps = (place - view.caravan.at) % len(view.stops)
    return names.spaces(steps) if steps else tr("here")


def court_card(view: View, card: Card, level: int, copies: int) -> Text:
    name = names.CARDS[card] if card is Card.GARDENER else names.card(card, level)
    return names.entry(name, *powers(view.box.court, card, level), left(copies))


def caravaneer_goods(view: View) -> Wording:
    if goods := either(map(names.good, dict.fromkeys(view.caravaneer_goods))):
        return tr("The best Caravaneer comes with {goods}.", goods=goods)
    return ""


def level(number: int) -> Text:
    return tr("Level {level}", level=number)


def left(copies: int) -> Text:
    # Translators: how many cards of one kind can still be taken.
    return trn("{count} left", "{count} left", copies)


def square(garden: Garden, name: str, players: Players) -> Text:
    if name in garden.planters:
        planter = players[garden.planters[name]]
        return tr("{player} has planted square {square}.", player=planter, square=name)
    if (tile := garden.tiles.get(name)) is None:
        return tr("Square {square} is not used in this match.", square=name)
    leader = garden.irrigator(name)
    return sentences(
        tr("Square {square} needs quality {quality}.", square=name, quality=tile.quality),
        tr("The tile gives {things}.", things=listed(gifts(tile))),
        tr("The square has water.") if garden.watered(name) else tr("The square has no water."),
        None
        if leader is None
        else tr("{player} has the most cubes there.", player=players[leader]),
    )


def gifts(tile: Tile) -> list[Text]:
    cards = [names.ANY_CARD] if len(tile.cards) > 1 else [names.CARDS[card] for card in tile.cards]
    return [names.points(tile.points), *names.stock_on(tile), *cards]


def area(name: str, cube: Cube | None, is_open: bool, players: Players) -> Text:
    if cube is None:
        now = (
            tr("The area can be irrigated now.")
            if is_open
            else tr("No water reaches the area yet.")
        )
    elif cube == NEUTRAL:
        now = tr("The area has a neutral cube.")
    else:
        now = tr("The area has a cube of {player}.", player=players[cube])
    one, other = squares_beside(name)
    return sentences(tr("Area {area} is between {a} and {b}.", area=name, a=one, b=other), now)


def owner(cube: Cube, players: Players) -> Wording:
    return trc("cube", "neutral") if cube == NEUTRAL else players[cube]


def _owners(cubes: Sequence[Cube], players: Players) -> list[Wording]:
    return [owner(cube, players) for cube in cubes]


def noted(name: Wording, note: Wording) -> Text:
    return layout("{name} ({note})", name=name, note=note)
