"""The position in words."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from render.artist import Scene
from rules.taj_mahal.components import SYMBOLS, Card, City, card_order
from rules.taj_mahal.view import View
from rules.wording import counted, listed


def headline(view: View) -> str:
    if view.active is None:
        return "The tour has ended at Agra"
    return f"Visit {view.visit} of {len(view.route)}: {view.province.name}"


def text(scene: Scene[View]) -> str:
    view = scene.view
    lines = [f"{headline(view)}."]
    if view.active is None:
        lines.append(f"Won by {listed(scene.names[seat] for seat in view.winners)}.")
    else:
        lines += _visit(scene)
    lines += [_player(scene, seat) for seat in range(len(view.players))]
    return "\n".join([*lines, *_ahead(view)])


def summary(scene: Scene[View]) -> str:
    """Who stands where at court."""
    view = scene.view
    lines = [f"{headline(view)}."]
    if view.active is not None:
        lines.append(_offer(view))
    for seat, player in enumerate(view.players):
        shown = _shown(view, seat)
        lines.append(_standing(scene, seat))
        if shown:
            lines[-1] += f" {(player.suit or 'no colour').capitalize()}: {', '.join(shown)}."
    return "\n".join(lines)


def map_text(scene: Scene[View]) -> str:
    view = scene.view
    palaces = [
        f"{name}: {listed(codes)}."
        for seat, name in enumerate(scene.names)
        if (codes := [view.codes[p.city] for p in view.palaces if p.seat == seat])
    ]
    built = ["Palaces:", *palaces] if palaces else []
    return "\n".join([f"The map. {headline(view)}.", *built, *_ahead(view)])


def province_text(scene: Scene[View]) -> str:
    """Its cities, and whose palaces stand in them or at the far end of their roads."""
    view = scene.view
    cities = view.province.cities
    near = {*cities, *(end for city in cities for end in view.box.map.neighbours[city])}
    palaces = [
        f"{name} has {listed(codes)}."
        for seat, name in enumerate(scene.names)
        if (
            codes := [view.codes[p.city] for p in view.palaces if p.seat == seat and p.city in near]
        )
    ]
    return "\n".join([f"{headline(view)}.", *(f"{_city(view, c)}." for c in cities), *palaces])


def supply_text(scene: Scene[View]) -> str:
    view = scene.view
    return f"Supply: {', '.join(map(str, view.supply)) or 'empty'}. Deck: {view.deck}."


def face_up_text(scene: Scene[View]) -> str:
    played = [
        f"{name} has played {counted(cards, 'card')}."
        for name, player in zip(scene.names, scene.view.players, strict=True)
        if (cards := len(player.cards_played) + len(player.specials_played))
    ]
    return "\n".join([supply_text(scene), *played])


def discards_text(scene: Scene[View]) -> str:
    cards = sorted(scene.view.discards, key=card_order)
    return "\n".join([f"Discards: {counted(len(cards), 'card')}.", *_by_colour(cards)])


def hand_text(scene: Scene[View]) -> str:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    lines = _by_colour(view.hand)
    if specials := [s.called for s in player.specials if s not in player.specials_played]:
        lines.append(f"Special: {', '.join(specials)}")
    worth = f"Worth {view.hand_points} at the end."
    return "\n".join([*lines, worth]) if lines else "You hold no cards."


def _ahead(view: View) -> list[str]:
    ahead = [
        f"{visit} {province.name} ({', '.join(view.box.goods(visit))})"
        for visit, province in enumerate(view.route, 1)
        if visit > view.visit
    ]
    return [f"Still to visit: {', '.join(ahead)}."] if ahead else []


def _by_colour(cards: Iterable[Card]) -> list[str]:
    return [
        f"{colour.title()}: {', '.join(_pile(*pile) for pile in Counter(suit).items())}"
        for colour, suit in groupby(cards, lambda card: card.colour)
    ]


def _pile(card: Card, copies: int) -> str:
    return "+".join(map(str.title, card.symbols)) + (f" ×{copies}" if copies > 1 else "")


def _visit(scene: Scene[View]) -> list[str]:
    view = scene.view
    cities = "; ".join(_city(view, city) for city in view.province.cities)
    return [_offer(view), f"Cities: {cities}.", supply_text(scene)]


def _offer(view: View) -> str:
    offered = [symbol.title() for symbol in SYMBOLS if symbol not in view.claimed]
    return f"At court: {listed(offered)}. Goods here: {listed(view.box.goods(view.visit))}."


def _city(view: View, city: City) -> str:
    codes = view.codes
    roads = sorted(codes[end] for end in view.box.map.neighbours[city] - {*view.province.cities})
    facts = [f"{codes[city]} {city}"]
    if city in view.bonuses:
        facts.append(f"bonus {view.bonuses[city]}")
    if roads:
        facts.append(f"road to {listed(roads)}")
    return ", ".join(facts)


def _player(scene: Scene[View], seat: int) -> str:
    view = scene.view
    player, codes = view.players[seat], view.codes
    won = [symbol.title() for symbol, winner in view.claimed.items() if winner == seat]
    facts = {
        f"Playing {player.suit or 'no colour yet'}": _shown(view, seat),
        "Won here": won,
        "Goods": [
            counted(count, good.removesuffix("s"), good)
            for good, count in player.goods.items()
            if count
        ],
        "Specials": [special.called for special in player.specials],
        "Tiles": [tile.title() for tile in player.tiles],
        "Palaces": [
            f"{codes[palace.city]} crown" if palace.crowned else codes[palace.city]
            for palace in view.palaces
            if palace.seat == seat
        ],
    }
    sentences = (f"{heading}: {', '.join(items)}." for heading, items in facts.items() if items)
    return " ".join([_standing(scene, seat), *sentences])


def _standing(scene: Scene[View], seat: int) -> str:
    view = scene.view
    player = view.players[seat]
    out = player.withdrawn and view.active is not None
    status = " (to play)" if seat == view.active else " (withdrawn)" if out else ""
    score, cards = counted(view.scores[seat], "point"), counted(player.hand_size, "card")
    return f"{scene.names[seat]}{status}: {score}, {cards}."


def _shown(view: View, seat: int) -> list[str]:
    player = view.players[seat]
    return [
        f"{count} {symbol.title()}{' (leads)' if symbol in player.leads else ''}"
        for symbol, count in player.influence.items()
        if count
    ]
