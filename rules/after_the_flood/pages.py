"""The figures and tables of rules.md, from the components."""

from collections.abc import Iterable

from rules.after_the_flood import names
from rules.after_the_flood.components import EDITION, Components, Empire, Good, components
from rules.after_the_flood.names import GOODS, PLACES, amount, entry
from rules.after_the_flood.powers import NO_POWER, POWERS
from rules.after_the_flood.state import IMPROVEMENT_POINTS
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.text import Text, Wording, capitalised, either, layout, lines, listed, series, tr, trn


def page_facts(options: Options) -> dict[str, Wording]:
    box = components(chosen_edition(options, EDITION))
    pieces, wares = box.pieces, box.market.goods
    table = box.improvements[options[IMPROVEMENT_POINTS.key]]
    return {
        "eras": str(box.eras),
        "declines": listed(map(str, box.history.declines)),
        "workers": str(pieces.workers),
        "first_workers": str(pieces.first_workers),
        "workers_each_era": str(pieces.workers_each_era),
        "first_goods": names.heap(pieces.first_goods),
        "first_jobs": listed(PLACES[place] for place in pieces.first_jobs),
        "cities": str(pieces.cities),
        "armies": str(pieces.armies),
        "luxuries": listed(GOODS[good] for good in box.luxuries),
        "bank": listed(amount(good, ware.pieces) for good, ware in wares.items() if ware.pieces),
        "values": _bullets(_values(box)),
        "incomes": _bullets(_incomes(box)),
        "prices": _bullets(price_list(box, good) for good in wares if wares[good].price),
        "powers": _bullets(_powers(box)),
        "improvements": _bullets(improvement_list(table)),
        "empires": _bullets(empire_list(box, era) for era in range(1, box.eras + 1)),
        "hires": _bullets(
            entry(amount(good), names.armies(ware.armies))
            for good, ware in wares.items()
            if ware.armies
        ),
        "majorities": _bullets(_majorities(box)),
    }


def price_list(box: Components, good: Good) -> Text:
    return tr(
        "Buy {goods} in {places}, for {price}.",
        goods=amount(good),
        places=either(PLACES[place] for place in box.sellers(good)),
        price=either(map(amount, box.market.goods[good].price)),
    )


def improvement_list(table: Iterable[int]) -> list[Text]:
    return [
        entry(trn("{count} luxury", "{count} luxuries", luxuries), names.points(points))
        for luxuries, points in enumerate(table)
    ]


def empire_list(box: Components, era: int) -> Text:
    def sized(empire: Empire) -> Text:
        return names.noted(names.empire_name(empire), names.armies(empire.armies))

    return entry(names.era(era), series(map(sized, box.empires(era))))


def _bullets(items: Iterable[Text]) -> Text:
    return lines(*(layout("- {item}", item=item) for item in items))


def _values(box: Components) -> Iterable[Text]:
    for value in sorted({ware.value for ware in box.market.goods.values()}):
        goods = listed(GOODS[good] for good in Good if box.value(good) == value)
        yield entry(capitalised(names.worth(value)), goods)


def _incomes(box: Components) -> Iterable[Text]:
    tables = box.income.boxes.values()
    for ranking, rows in (
        (tr("All three equal"), [table.all_level for table in tables]),
        (tr("Two share first place"), [table.two_ahead for table in tables]),
        (tr("Two share second place"), [table.one_ahead for table in tables]),
        (tr("All different"), [table.all_different for table in tables]),
    ):
        earnings = (
            layout("{good} {row}", good=GOODS[table.good], row="/".join(map(str, row)))
            for table, row in zip(tables, rows, strict=True)
        )
        yield entry(ranking, series(earnings))


def _powers(box: Components) -> Iterable[Text]:
    for place in box.sumer:
        about = POWERS.get(place, NO_POWER).about
        yield layout("**{place}.** {about}", place=PLACES[place], about=about)


def _majorities(box: Components) -> Iterable[Text]:
    sites = box.map.places
    for points in sorted({site.points for site in sites.values()} - {0}, reverse=True):
        places = series(PLACES[place] for place, site in sites.items() if site.points == points)
        yield entry(names.points(points), places)
