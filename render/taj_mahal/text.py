"""The position in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from render.artist import Scene
from render.taj_mahal import about
from render.taj_mahal.about import entry
from rules.contract import Seat
from rules.taj_mahal import names
from rules.taj_mahal.components import SYMBOLS, Card, card_order
from rules.taj_mahal.geography import City
from rules.taj_mahal.view import View
from rules.text import Text, Wording, capitalised, layout, lines, listed, sentences, series, tr, trc


def text(scene: Scene[View]) -> Text:
    view = scene.view
    players = (_player(scene, seat) for seat in range(len(view.players)))
    if view.active is None:
        winners = listed(scene.names[seat] for seat in view.winners)
        won = [tr("Won by {players}.", players=winners)] if view.winners else []
        return lines(_headline(view), *won, *players)
    return lines(
        _headline(view), _offer(view), *_cities(scene), supply_text(scene), *players, *_ahead(view)
    )


def summary(scene: Scene[View]) -> Text:
    """Who leads in which reward."""
    view = scene.view
    players = (
        sentences(about.standing(scene, seat), _totals(view, seat))
        for seat in range(len(view.players))
    )
    return lines(_headline(view), _offer(view) if view.active is not None else None, *players)


def map_text(scene: Scene[View]) -> Text:
    view = scene.view
    palaces = (
        tr("{player} has built at {cities}.", player=name, cities=listed(codes))
        for seat, name in enumerate(scene.names)
        if (codes := _built(view, seat))
    )
    ahead = (about.province(view, visit) for visit in _visits_ahead(view))
    return lines(_headline(view), *palaces, *ahead)


def province_text(scene: Scene[View]) -> Text:
    """Its cities, and whose palaces stand at the far end of their roads."""
    view = scene.view
    here = view.province.cities
    near = {view.codes[end] for city in here for end in view.box.map.neighbours[city] - {*here}}
    palaces = (
        tr("{player} has built at {cities}.", player=name, cities=listed(codes))
        for seat, name in enumerate(scene.names)
        if (codes := [code for code in _built(view, seat) if code in near])
    )
    return lines(_headline(view), *_cities(scene), *palaces)


def supply_text(scene: Scene[View]) -> Text:
    view = scene.view
    cards = [_pile(names.card(card), copies) for card, copies in Counter(view.supply).items()]
    return sentences(entry(tr("Supply"), *cards or [names.cards(0)]), about.piles(view))


def face_up_text(scene: Scene[View]) -> Text:
    played = (
        tr("{player} has played {cards}.", player=name, cards=names.cards(cards))
        for name, player in zip(scene.names, scene.view.players, strict=True)
        if (cards := len(player.cards_played) + len(player.specials_played))
    )
    return lines(supply_text(scene), *played)


def discards_text(scene: Scene[View]) -> Text:
    cards = sorted(scene.view.discards, key=card_order)
    return lines(entry(tr("Discards"), names.cards(len(cards))), *_by_colour(cards))


def hand_text(scene: Scene[View]) -> Text:
    view = scene.view
    assert view.seat is not None
    player, held = view.players[view.seat], _by_colour(view.hand)
    if specials := [names.card(s) for s in player.specials if s not in player.specials_played]:
        held.append(layout("{cards}.", cards=capitalised(series(specials))))
    if not held:
        return tr("You hold no cards.")
    worth = names.points(view.hand_points)
    return lines(*held, tr("Worth {points} at the end.", points=worth))


def hand_and_province_text(scene: Scene[View]) -> Text:
    return lines(hand_text(scene), about.province(scene.view, scene.view.visit))


def _headline(view: View) -> Text:
    return layout("{title}.", title=about.headline(view))


def _offer(view: View) -> Text:
    offered = [names.SYMBOLS[symbol] for symbol in SYMBOLS if symbol not in view.claimed]
    if not offered:
        return tr("No reward is left.")
    if goods := view.goods_on_offer(view.visit):
        offered[0] = about.noted(offered[0], names.goods(*goods))
    return entry(tr("Rewards left"), *offered)


def _cities(scene: Scene[View]) -> list[Text]:
    cities = about.cities(scene.view, scene.names)
    return [cities[city] for city in scene.view.province.cities]


def _visits_ahead(view: View) -> range:
    return range(view.visit + 1, len(view.route) + 1)


def _ahead(view: View) -> Iterator[Text]:
    """The provinces to come, with every road that touches one."""
    codes = view.codes
    for visit in _visits_ahead(view):
        here = view.route[visit - 1].cities
        bonuses = [
            about.noted(codes[city], names.bonus(view.bonuses[city]))
            for city in here
            if city in view.bonuses
        ]
        roads = [road for road in view.box.map.roads if road[0] in here or road[1] in here]
        yield sentences(
            about.province(view, visit),
            entry(tr("Bonus tiles"), *bonuses) if bonuses else None,
            entry(tr("Roads"), *_roads(view, roads)) if roads else None,
        )


def _roads(view: View, roads: Iterable[tuple[City, City]]) -> list[str]:
    """Those that follow on from one another are written as one route."""
    codes = view.codes
    pairs = (sorted((codes[start], codes[end]), key=about.map_order) for start, end in roads)
    routes: list[list[str]] = []
    for start, end in sorted(pairs, key=lambda pair: [*map(about.map_order, pair)]):
        if route := next((route for route in routes if route[-1] in (start, end)), None):
            route.append(end if route[-1] == start else start)
        else:
            routes.append([start, end])
    return ["–".join(route) for route in routes]


def _by_colour(cards: Iterable[Card]) -> list[Text]:
    return [
        entry(
            names.COLOURS[colour], *(_pile(names.symbols(c), n) for c, n in Counter(suit).items())
        )
        for colour, suit in groupby(cards, lambda card: card.colour)
    ]


def _pile(name: Text, copies: int) -> Text:
    return about.times(name, copies) if copies > 1 else name


def _built(view: View, seat: Seat) -> list[str]:
    codes = view.codes
    return sorted({codes[p.city] for p in view.palaces if p.seat == seat}, key=about.map_order)


def _player(scene: Scene[View], seat: Seat) -> Text:
    view = scene.view
    player = view.players[seat]
    owned = {palace.city for palace in view.palaces if palace.seat == seat}
    facts: list[tuple[Text, Iterable[Wording]]] = [
        (
            tr("Won in this visit"),
            (names.SYMBOLS[s] for s, won in view.claimed.items() if won == seat),
        ),
        (tr("Goods"), (names.good(good, count) for good, count in player.goods.items() if count)),
        (tr("Special cards"), map(names.card, player.specials)),
        (trc("of courtiers", "Tiles"), (names.SYMBOLS[tile] for tile in player.tiles)),
        (tr("Palaces"), _built(view, seat)),
        (tr("Joined by roads"), _roads(view, filter(owned.issuperset, view.box.map.roads))),
    ]
    return sentences(
        about.standing(scene, seat),
        _totals(view, seat),
        *(entry(heading, items) for heading, each in facts if (items := series(each))),
    )


def _totals(view: View, seat: Seat) -> Text | None:
    player = view.players[seat]
    shown = [about.total(view, seat, symbol) for symbol, n in player.influence.items() if n]
    colour = names.COLOURS[player.suit] if player.suit else tr("no colour")
    return entry(colour, *shown) if shown else None
