"""What `expert` notices in a position. `weights.toml` says what each thing is worth."""

from functools import lru_cache

from rules.after_the_flood.appraisal import POWERS
from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.eras import LEFT_AFTER_DECLINE, bid_value
from rules.after_the_flood.expert.shopping import NOTHING, on_sale, within_reach
from rules.after_the_flood.expert.war import war
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.scoring import WOOD_TO_IMPROVE
from rules.after_the_flood.state import State
from rules.contract import Edition, Seat
from rules.expertise import Features

Crews = tuple[tuple[int, ...], ...]  # for each seat, its workers in each workplace
MOST_OF_A_LUXURY, MOST_OF_A_STAPLE = 3, 8  # more are worth nothing
MOST_BID = 3


def progress(state: State) -> float:
    return (state.era - 1) / (state.box.eras - 1)


def features(state: State) -> list[Features]:
    crews = tuple([tuple(player.placed.values()) for player in state.players])
    places = tuple(state.players[0].placed)
    found = [dict(own) for own in _workers(state.edition, state.era, places, crews)]
    improving = state.action.stage in (Stage.IMPROVE, Stage.LUXURIES)
    for seat, own in enumerate(found):
        _goods(state, seat, own, _cities(state, seat, own), improving)
    _turn_order(state, found)
    if not improving:
        war(state, found)
    return found


def _cities(state: State, seat: Seat, own: Features) -> int:
    """Note a seat's cities, and return how many it could improve."""
    built = fresh = 0
    later = state.era < state.box.eras
    for place, city in state.cities.items():
        if city.owner == seat:
            built += 1
            fresh += not city.improved
            if later:
                own["city powers"] = own.get("city powers", 0) + POWERS.get(place, 0)
                if place in (Place.UR, Place.BABYLON, Place.SHURUPPAK):
                    own[f"city at {place}"] = 1
    if later:
        own["cities"] = built
        for number in range(1, fresh + 1):
            own[f"unimproved city {number}"] = 1
    if len(state.cities) < len(state.box.sumer) and not state.players[seat].passed:
        can_build = built < state.box.pieces.cities or fresh < built
        own["could build"] = can_build
        own["could build next"] = can_build and seat == state.active
        own["could build, and needs to"] = can_build and not fresh
    return fresh


def _goods(state: State, seat: Seat, own: Features, room: int, improving: bool) -> None:
    player, box = state.players[seat], state.box
    amounts, later = tuple(player.stock.values()), state.era < box.eras
    if improving and state.order.index(seat) < state.order.index(state.mover):
        room = 0
    own.update(_stock(state.edition, state.improvement_table, amounts, room, later, player.passed))
    if player.passed:
        return
    wares = on_sale(state, seat)
    sets, trades = within_reach(state.edition, amounts, wares, player.fresh_toolmakers)
    held, _ = within_reach(state.edition, amounts, NOTHING, 0)
    points = box.improvements[state.improvement_table]
    for number, luxuries in enumerate(sets):
        gain = points[luxuries] - (points[held[number]] if number < len(held) else 0)
        own[f"set {number + 1} within reach{'' if number < room else ', no city'}"] = gain / 3
    own["trades to make"] = trades
    own["toolmakers with work"] = min(
        player.fresh_toolmakers,
        player.stock[Good.METAL] + (player.stock[Good.GRAIN] if Good.METAL in wares else 0),
    )
    for good in sorted(wares):  # a set's order would sway the sum
        own[f"{good} on sale"] = 1
    own["scribes ready"] = player.fresh_scribes
    own["workers to 3"] = min(3, player.workers)
    own["workers"] = player.workers
    own["workers with cheap wages"] = min(
        player.workers, player.stock[Good.GRAIN] + 2 * player.stock[Good.TEXTILE]
    )


@lru_cache(maxsize=4096)
def _stock(
    edition: Edition, table: str, amounts: tuple[int, ...], room: int, later: bool, passed: bool
) -> Features:
    box, stock = components(edition), dict(zip(Good, amounts, strict=True))
    points, own = box.improvements[table], {}
    for number, luxuries in enumerate(within_reach(edition, amounts, NOTHING, 0)[0]):
        if number < room:
            own[f"set {number + 1} in hand"] = points[luxuries] / 3
            if later and luxuries == len(box.luxuries):
                own["full sets in hand"] = number + 1
    if later or not passed:
        for good, number in stock.items():
            luxury = good in box.luxuries
            own[str(good)] = min(number, MOST_OF_A_LUXURY if luxury else MOST_OF_A_STAPLE)
            own[f"first {good}"] = min(number, 1 if luxury else WOOD_TO_IMPROVE)
        if passed:
            own["out: goods"] = sum(amounts)
    return own


@lru_cache(maxsize=1024)
def _workers(edition: Edition, era: int, places: tuple[Place, ...], crews: Crews) -> list[Features]:
    """What the workers on the board promise, once any decline has thinned them."""
    box, found = components(edition), [dict[str, float]() for _ in crews]
    declining, later = era + 1 in box.history.declines, era < box.eras
    rising = {empire.home: empire.armies for empire in box.empires(era + 1)}
    for place, crew in zip(places, zip(*crews, strict=True), strict=True):
        if declining:
            lost = max(0, max(crew) - LEFT_AFTER_DECLINE) if place in box.income.boxes else 1
            crew = tuple([0 if place is Place.DILMUN else max(0, n - lost) for n in crew])
        if any(crew):
            for seat, notes in _crew(edition, place, crew, later, rising.get(place, 0)):
                own = found[seat]
                for name, amount, adds_up in notes:
                    before = own.get(name, 0)
                    own[name] = before + amount if adds_up else max(before, amount)
    for own, crew in zip(found, crews, strict=True):
        if later:
            short = box.pieces.workers_each_era - (box.pieces.workers - sum(crew))
            own["workers short next era"] = max(0, short)
    return found


@lru_cache(maxsize=4096)
def _crew(
    edition: Edition, place: Place, crew: tuple[int, ...], later: bool, armies: int
) -> list[tuple[Seat, list[tuple[str, float, bool]]]]:
    """For each seat with workers in a place: names, amounts, and whether places add up."""
    box = components(edition)
    site, noted = box.map.places[place], []
    for seat, own in enumerate(crew):
        if not own:
            continue
        rivals = crew[:seat] + crew[seat + 1 :]
        lead = max(-2, min(3, own - max(rivals)))
        notes: list[tuple[str, float, bool]] = []
        if site.points:
            notes.append((f"majority at {lead:+}", site.points / 3, True))
        if later:
            notes += [(f"next era: {good} on sale", 1, False) for good in site.sells]
            if site.sells:
                notes.append(("next era: traders to 2", min(2, own), True))
            if table := box.income.boxes.get(place):
                notes.append((f"{table.good} income", table.earned(own, rivals), True))
            if place in (Place.TOOLMAKERS, Place.SCRIBES):
                notes += [(f"next era: {place} {n}", 1, True) for n in range(1, min(own, 3) + 1)]
            if armies and lead >= 0:
                notes.append(("next era: claim", armies / 5, False))
                notes.append(("next era: sole claim", armies / 5 if lead else 0, False))
        noted.append((seat, notes))
    return noted


def _turn_order(state: State, found: list[Features]) -> None:
    out = sum([player.passed for player in state.players])
    if state.era < state.box.eras:
        bids = _likely_bids(state)
        for place, seat in enumerate(sorted(state.order, key=lambda seat: -bids[seat])[:2], 1):
            found[seat][f"next era: place {place}{'' if out else ', before any bid'}"] = 1
        for seat, player in enumerate(state.players):
            if not player.passed:
                found[seat]["bid to come"] = bids[seat]
    for own, player in zip(found, state.players, strict=True):
        if not player.passed:
            own[f"in, with {out} out"] = 1
            if out:
                own["in, with workers for fees"] = min(4, player.workers)
    if out < len(found):
        found[state.mover]["has acted" if state.action.begun else "to act"] = 1


def _likely_bids(state: State) -> list[int]:
    """Whoever is still in will bid for the best place that their grain and textiles can buy."""
    bids = [bid_value(state, seat) for seat in state.seats]
    rank, players = state.order.index, state.players
    settled = [seat for seat in state.seats if players[seat].passed]
    if not settled:
        return bids
    waiting = [seat for seat in state.seats if seat not in settled]
    for seat in sorted(waiting, key=lambda seat: players[seat].workers + players[seat].armies):
        stock = players[seat].stock
        purse = min(MOST_BID, stock[Good.GRAIN] + 2 * stock[Good.TEXTILE])
        prices = [bids[rival] + (rank(rival) < rank(seat)) for rival in settled]
        bids[seat] = max([bids[seat], *(price for price in prices if price <= purse)])
        settled.append(seat)
    return bids
