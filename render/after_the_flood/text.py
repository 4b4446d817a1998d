"""The position in words."""

from collections.abc import Iterable

from render.after_the_flood import about
from render.after_the_flood.legend import ARMIES, EQUIPMENT, WORKERS
from render.artist import Scene
from rules.after_the_flood import names, pages
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import GOODS, PLACES, amount, entry, noted
from rules.after_the_flood.pieces import Player, Stage
from rules.after_the_flood.powers import NO_POWER, POWERS
from rules.after_the_flood.view import View
from rules.contract import Seat
from rules.text import Text, Wording, capitalised, layout, lines, listed, sentences, series, tr, trn

PRODUCTS = {Place.IRRIGATION: Good.GRAIN, Place.WEAVING: Good.TEXTILE, Place.TOOLMAKERS: Good.TOOL}

BANK = tr("Left in the bank")
_CITIES = tr("Cities")


def phase(view: View) -> Text:
    if view.active is None:
        return tr("Match over")
    if view.improving:
        return tr("Improving cities")
    return tr("Actions with a fee") if any(p.passed for p in view.players) else tr("Actions")


def headline(view: View) -> Text:
    era = tr("Era {era} of {eras}", era=view.era, eras=view.box.eras)
    return layout("{era} · {phase}", era=era, phase=phase(view))


def heading(view: View) -> Text:
    return layout("{headline}.", headline=headline(view))


def text(scene: Scene[View]) -> Text:
    view = scene.view
    players = (
        lines(
            layout("{position}. {score}", position=position, score=_score(scene, seat)),
            *_holdings(view, seat),
        )
        for position, seat in enumerate(view.order, 1)
    )
    borders = _borders(view, _contested(view))
    first, *others = lines(*_opening(scene)), *players, _table(scene), borders
    return lines(first, *(layout("\n{block}", block=block) for block in others if block))


def hand_text(scene: Scene[View]) -> Text:
    view = scene.view
    assert view.seat is not None
    income = listed(amount(good, count) for good, count in view.incomes[view.seat].items())
    return lines(
        *_holdings(view, view.seat),
        entry(tr("Next income, if nothing changes"), income) if view.era < view.box.eras else None,
    )


def players_text(scene: Scene[View]) -> Text:
    return lines(*_opening(scene), *(player_text(scene, seat) for seat in scene.view.order))


def player_text(scene: Scene[View], seat: Seat) -> Text:
    view, player = scene.view, scene.view.players[seat]
    pieces = [names.workers(player.workers), names.armies(player.armies)]
    return sentences(
        _score(scene, seat),
        entry(tr("Available"), series([*_goods(player), *pieces])),
        _equipment(view, player),
        bid(view, player),
    )


def map_text(scene: Scene[View]) -> Text:
    view = scene.view

    def pieces(seat: Seat) -> Text:
        return sentences(
            layout("{name}.", name=scene.names[seat]),
            _row(WORKERS, (_count(p, n) for p, n in view.players[seat].placed.items() if n)),
            _row(_CITIES, (PLACES[p] for p, city in view.cities.items() if city.owner == seat)),
            _row(ARMIES, (PLACES[p] for p, army in view.garrisons.items() if army.owner == seat)),
        )

    return lines(heading(view), *map(pieces, view.order))


def borders_text(scene: Scene[View]) -> Text:
    return _borders(scene.view, scene.view.box.map.places)


def sumer_text(scene: Scene[View]) -> Text:
    def site(place: Place) -> Text:
        city = scene.view.cities.get(place)
        owner = city and tr("city of {player}", player=scene.names[city.owner])
        return entry(PLACES[place], series([POWERS.get(place, NO_POWER).brief, owner or ""]))

    return lines(about.SUMER, *map(site, scene.view.box.sumer))


def workplaces_text(scene: Scene[View]) -> Text:
    view = scene.view

    def crews(place: Place) -> Text:
        sells = series(GOODS[good] for good in view.box.map.places[place].sells)
        name = noted(PLACES[place], sells) if sells else PLACES[place]
        return entry(name, series(str(player.placed[place]) for player in view.players))

    title = tr("The workers of {players}, in that order:", players=listed(scene.names))
    return lines(title, *map(crews, view.box.workplaces))


def market_text(scene: Scene[View]) -> Text:
    view, box = scene.view, scene.view.box
    values = (entry(capitalised(GOODS[good]), names.worth(box.value(good))) for good in Good)
    prices = (pages.price_list(box, good) for good in Good if box.sellers(good))
    return lines(sentences(*values), *prices, _bank(view))


def history_text(scene: Scene[View]) -> Text:
    box = scene.view.box
    eras = (pages.empire_list(box, era) for era in range(1, box.eras + 1))
    return lines(*eras, about.declines(box))


def improvements_text(view: View) -> Text:
    scores = pages.improvement_list(view.improvement_points)
    return sentences(tr("The points for improving a city:"), *scores)


def spare_workers(player: Player) -> Text:
    return tr(
        "Available workers: {available}. In reserve: {reserve}.",
        available=player.workers,
        reserve=player.reserve,
    )


def _opening(scene: Scene[View]) -> list[Text]:
    view = scene.view
    told = [heading(view)]
    if view.winner is not None:
        told.append(tr("{player} wins.", player=scene.names[view.winner]))
    elif scene.to_play is not None:
        told.append(tr("{player} is playing now.", player=scene.names[scene.to_play]))
    return told


def _row(name: Text, items: Iterable[Wording]) -> Text | None:
    return entry(name, found) if (found := series(items)) else None


def _count(place: Place, pieces: int) -> Text:
    return layout("{place} {pieces}", place=PLACES[place], pieces=pieces)


def _score(scene: Scene[View], seat: Seat) -> Text:
    return entry(scene.names[seat], names.points(scene.view.scores[seat]))


def _goods(player: Player) -> list[Text]:
    return [amount(good, player.stock[good]) for good in player.goods]


def _equipment(view: View, player: Player) -> Text | None:
    if not player.empire:
        return None
    return entry(EQUIPMENT, names.worth(view.box.value(*player.equipment)))


def bid(view: View, player: Player) -> Text | None:
    if not player.passed:
        return None
    return tr("Passed with a bid of {value}.", value=view.box.value(*player.bid))


def _holdings(view: View, seat: Seat) -> list[Text | None]:
    player = view.players[seat]
    cities = (
        noted(PLACES[place], tr("already improved")) if city.improved else PLACES[place]
        for place, city in view.cities.items()
        if city.owner == seat
    )
    crews = (_crew(view, seat, place) for place, workers in player.placed.items() if workers)
    told = [
        _row(tr("Goods"), _goods(player)),
        spare_workers(player),
        _row(WORKERS, crews),
        _row(_CITIES, cities),
    ]
    if player.empire:
        empire = tr(
            "Empire: {empire}. Available armies: {available}.",
            empire=names.empire_name(player.empire),
            available=player.armies,
        )
        held = (_count(p, army.armies) for p, army in view.garrisons.items() if army.owner == seat)
        told += [sentences(empire, _equipment(view, player)), _row(ARMIES, held)]
    return [*told, bid(view, player)]


def _crew(view: View, seat: Seat, place: Place) -> Text:
    player = view.players[seat]
    crew = _count(place, player.placed[place])
    if count := player.used(place):
        # Translators: Scribes or toolmakers who have worked in this era.
        return noted(crew, trn("{count} used", "{count} used", count))
    return noted(crew, tr("the most")) if view.leaders.get(place) == seat else crew


def _bank(view: View) -> Text | None:
    return _row(BANK, (amount(good, left) for good, left in view.bank.items()))


def _table(scene: Scene[View]) -> Text:
    view = scene.view
    eras = range(view.era, min(view.era + 1, view.box.eras) + 1)
    ranking = [scene.names[seat] for seat in view.best_equipped]
    return lines(
        _row(tr("Best equipment first"), ranking) if ranking[1:] else None,
        tr("The empires:"),
        *(pages.empire_list(view.box, era) for era in eras),
        _bank(view),
        improvements_text(view),
    )


def _contested(view: View) -> list[Place]:
    """The regions that the present question is about. A picture's description has them all."""
    if view.active is None or view.improving:
        return []
    box, stage, empire = view.box, view.action.stage, view.players[view.active].empire
    if stage in (Stage.SITE, Stage.OLD_CITY):
        return list(box.sumer)
    if empire is None:
        return [rising.home for rising in box.empires(view.era) if rising.home]
    held = [place for place, army in view.garrisons.items() if army.owner == view.active]
    if not held:
        return [empire.home] if empire.home else list(box.sumer)
    if stage != Stage.EXPAND:
        return held
    near = {other for place in held for other in box.map.places[place].exits}
    return held + [place for place in box.map.places if place in near and place not in held]


def _borders(view: View, regions: Iterable[Place]) -> Text:
    sites = view.box.map.places
    rows = lines(*(_row(PLACES[p], (PLACES[other] for other in sites[p].exits)) for p in regions))
    return rows and lines(tr("Where an army can expand from each region:"), rows)
