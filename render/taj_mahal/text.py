"""The position in words."""

from collections import Counter
from itertools import groupby

from render.artist import Scene
from rules.taj_mahal.components import SYMBOLS, Card, City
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
    ahead = [
        f"{visit} {province.name} ({', '.join(view.box.goods(visit))})"
        for visit, province in enumerate(view.route, 1)
        if visit > view.visit
    ]
    if ahead:
        lines.append(f"Still to visit: {', '.join(ahead)}.")
    return "\n".join(lines)


def hand_text(scene: Scene[View]) -> str:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    lines = [
        f"{colour.title()}: {', '.join(_pile(*pile) for pile in Counter(cards).items())}"
        for colour, cards in groupby(view.hand, lambda card: card.colour)
    ]
    if specials := [s.called for s in player.specials if s not in player.specials_played]:
        lines.append(f"Special: {', '.join(specials)}")
    worth = f"Worth {view.hand_points} at the end."
    return "\n".join([*lines, worth]) if lines else "You hold no cards."


def _pile(card: Card, copies: int) -> str:
    return "+".join(map(str.title, card.symbols)) + (f" ×{copies}" if copies > 1 else "")


def _visit(scene: Scene[View]) -> list[str]:
    view = scene.view
    offered = [symbol.title() for symbol in SYMBOLS if symbol not in view.claimed]
    return [
        f"At court: {listed(offered)}. Goods here: {listed(view.box.goods(view.visit))}.",
        f"Cities: {'; '.join(_city(view, city) for city in view.province.cities)}.",
        f"Supply: {', '.join(map(str, view.supply)) or 'empty'}. Deck: {view.deck}.",
    ]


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
    shown = [
        f"{count} {symbol.title()}{' (leads)' * (symbol in player.leads)}"
        for symbol, count in player.influence.items()
        if count
    ]
    won = [symbol.title() for symbol, winner in view.claimed.items() if winner == seat]
    facts = {
        f"Playing {player.suit or 'no colour yet'}": shown,
        "Won here": won,
        "Goods": [f"{count} {good}" for good, count in player.goods.items() if count],
        "Specials": [special.called for special in player.specials],
        "Tiles": [tile.title() for tile in player.tiles],
        "Palaces": [codes[p.city] + " crown" * p.crowned for p in view.palaces if p.seat == seat],
    }
    out = player.withdrawn and view.active is not None
    status = " (to move)" if seat == view.active else " (withdrawn)" if out else ""
    return " ".join(
        [
            f"{scene.names[seat]}{status}: {counted(view.scores[seat], 'point')},",
            f"{counted(player.hand_size, 'card')}.",
            *(f"{heading}: {', '.join(items)}." for heading, items in facts.items() if items),
        ]
    )
