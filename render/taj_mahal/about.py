"""What each piece and place is, as it stands now: for a region of a picture, or a line of text."""

from collections.abc import Sequence
from functools import cache, lru_cache

from render.artist import Scene
from rules.contract import Seat
from rules.taj_mahal import names
from rules.taj_mahal.components import (
    SPECIAL_FOR,
    SPECIAL_POINTS,
    Bonus,
    Card,
    Colour,
    Good,
    Special,
    Symbol,
)
from rules.taj_mahal.geography import City
from rules.taj_mahal.view import View
from rules.text import Text, Wording, capitalised, layout, listed, sentences, series, tr, trc

Players = Sequence[str]  # what to call each seat

POWERS = {
    Special.MOGUL: tr("adds 1 Mogul"),
    Special.ELEPHANT: tr("adds 1 Elephant"),
    Special.COLOUR_CHANGE: tr("allows any colour"),
    Special.POINTS: tr("scores {points}", points=names.points(SPECIAL_POINTS)),
}
PRIZES = dict.fromkeys(Symbol, tr("wins a palace")) | {
    Symbol.ELEPHANT: tr("wins the goods"),
    Symbol.MOGUL: tr("wins a crown palace"),
}


def entry(name: Wording, *facts: Wording) -> Text:
    return trc("legend", "{name}: {meaning}.", name=capitalised(name), meaning=series(facts))


def noted(name: Wording, note: Wording) -> Text:
    return layout("{name} ({note})", name=name, note=note)


def times(name: Wording, count: int) -> Text:
    return layout("{name} ×{count}", name=name, count=count)


def headline(view: View) -> Text:
    if view.active is None:
        return tr("The last visit is over")
    return tr(
        "Visit {number} of {last}: {province}",
        number=view.visit,
        last=len(view.route),
        province=names.province(view.province),
    )


def province(view: View, visit: int) -> Text:
    name = names.province(view.route[visit - 1])
    if goods := view.goods_on_offer(visit):
        return tr(
            "Visit {number}: {province}, which offers {goods}.",
            number=visit,
            province=name,
            goods=names.goods(*goods),
        )
    return tr("Visit {number}: {province}.", number=visit, province=name)


def cities(view: View, players: Players) -> dict[City, Text]:
    codes, neighbours = view.codes, view.box.map.neighbours
    owners: dict[City, list[tuple[str, bool]]] = {city: [] for city in codes}
    for palace in view.palaces:
        owners[palace.city].append((players[palace.seat], palace.crowned))
    return {
        city: _city(
            city,
            code,
            view.bonuses.get(city),
            tuple(owners[city]),
            frozenset([codes[end] for end in neighbours[city]]),
        )
        for city, code in codes.items()
    }


@lru_cache(maxsize=1024)
def _city(
    city: City,
    code: str,
    bonus: Bonus | None,
    owners: tuple[tuple[str, bool], ...],
    roads: frozenset[str],
) -> Text:
    facts = [tr("bonus tile with {bonus}", bonus=names.bonus(bonus))] if bonus else []
    facts += [
        tr("crown palace of {player}", player=owner)
        if crowned
        else tr("palace of {player}", player=owner)
        for owner, crowned in owners
    ]
    ends = listed(sorted(roads, key=map_order))
    facts.append(tr("roads to {cities}", cities=ends) if ends else tr("no roads"))
    return entry(names.city(city, code), *facts)


def map_order(code: str) -> tuple[int, str]:
    return len(code), code


@cache
def card(face: Card | Special) -> Text:
    if isinstance(face, Special):
        return sentences(
            entry(names.card(face), POWERS[face]),
            tr("Add it to a coloured card. It returns to your hand when you withdraw."),
        )
    if face.colour is Colour.WHITE:
        return entry(names.card(face), tr("add it to a card of any colour"))
    return entry(names.card(face), tr("play it if you have this colour, or none yet"))


def reward(view: View, symbol: Symbol, players: Players) -> Text:
    name = names.SYMBOLS[symbol]
    if symbol in view.claimed:
        return entry(name, tr("won by {player}", player=players[view.claimed[symbol]]))
    if symbol is Symbol.ELEPHANT:
        return entry(name, tr("wins {prize}", prize=names.goods(*view.box.goods(view.visit))))
    if symbol is Symbol.MOGUL:
        return entry(name, PRIZES[symbol])
    return entry(name, tr("wins {prize}", prize=listed([names.palaces(1), names.tiles(symbol, 1)])))


def piles(view: View) -> Text:
    return sentences(
        entry(trc("cards", "Deck"), names.cards(view.deck)),
        entry(tr("Discards"), names.cards(len(view.discards))),
    )


def standing(scene: Scene[View], seat: Seat) -> Text:
    view, player = scene.view, scene.view.players[seat]
    name: Wording = scene.names[seat]
    if seat == scene.to_play:
        name = noted(name, tr("to play"))
    elif player.withdrawn and view.active is not None:
        name = noted(name, tr("has withdrawn"))
    facts = series([names.points(view.scores[seat]), names.cards(player.hand_size)])
    return trc("legend", "{name}: {meaning}.", name=name, meaning=facts)


@lru_cache(maxsize=64)
def good(kind: Good, count: int) -> Text:
    return entry(
        names.good(kind, count), tr("the next scores {points}", points=names.points(count + 1))
    )


@cache
def tile(courtier: Symbol) -> Text:
    return tr(
        "{tiles} buy the card “{card}” when a visit ends.",
        tiles=names.tiles(courtier, 2),
        card=names.card(SPECIAL_FOR[courtier]),
    )


def total(view: View, seat: Seat, symbol: Symbol) -> Text:
    player = view.players[seat]
    shown = times(names.SYMBOLS[symbol], player.influence[symbol])
    return noted(shown, tr("in the lead")) if symbol in player.leads else shown


def played(view: View, seat: Seat) -> Text:
    player = view.players[seat]
    faces: tuple[Card | Special, ...] = (*player.cards_played, *player.specials_played)
    return entry(tr("Cards played"), *map(names.card, faces))
