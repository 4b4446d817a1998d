"""Irrigating and planting the gardens."""

from functools import cache

from rules.amyitis import names
from rules.amyitis.components import Card, Tile
from rules.amyitis.court import can_take
from rules.amyitis.pieces import NEUTRAL, Garden, Step
from rules.amyitis.rounds import end_action
from rules.amyitis.scoring import tiles_to_go
from rules.amyitis.state import Source, State
from rules.amyitis.terraces import AREAS, SIDES
from rules.contract import Choice, who
from rules.labels import offer
from rules.text import Text, listed, sentences, tr, trn


def why_not_irrigate(state: State, area: str) -> Text | None:
    if area in state.garden.open_areas():
        return None
    if area not in AREAS:
        return tr("The areas have the numbers 1 to {last}.", last=len(AREAS))
    if area in state.garden.cubes:
        return tr("Area {area} is already irrigated.", area=area)
    return tr("No line of cubes joins area {area} to the river.", area=area)


def area_choices(state: State) -> list[Choice]:
    """The open areas, beginning with those beside the richest tiles."""
    tiles = state.garden.tiles

    def points_beside(area: str) -> int:
        return sum(tiles[s.name].points for s in AREAS[area].between if s.name in tiles)

    areas = sorted(state.garden.open_areas(), key=points_beside, reverse=True)
    return [_area_choice(area) for area in areas]


@cache
def _area_choice(area: str) -> Choice:
    one, other = squares_beside(area)
    return offer(
        f"irrigate {area}",
        tr("Irrigate area {area}", area=area),
        spot=area,
        detail=tr("between {a} and {b}", a=one, b=other),
        icon=names.WATER_ICON,
    )


def squares_beside(area: str) -> list[str]:
    return sorted(square.name for square in AREAS[area].between)


def irrigate(state: State, area: str) -> None:
    seat, player = state.mover, who(state.mover)
    state.garden.cubes[area] = seat
    if state.step is Step.ENGINEER:
        points = state.box.garden.engineer_points
        state.award(seat, points, Source.IRRIGATION)
        won = names.points(points)
        told = tr(
            "{player} irrigates area {area} for {points}.", player=player, area=area, points=won
        )
    elif state.neutral_babylon:
        state.garden.cubes[area] = NEUTRAL
        told = tr("{player} irrigates area {area} with a neutral cube.", player=player, area=area)
    else:
        told = tr("{player} irrigates area {area}.", player=player, area=area)
    state.tell(told.with_icon(names.WATER_ICON))
    end_action(state)


def plant_quality(state: State) -> int:
    """The quality of the plant on sale where the caravan stands."""
    return state.caravan.plants[state.city.key][0].quality


def gardeners_needed(tile: Tile, quality: int) -> int:
    return max(0, tile.quality - quality)


def why_not_plant(state: State, square: str, quality: int) -> Text | None:
    garden = state.garden
    if square in garden.planters:
        return tr("Square {square} is already planted.", square=square)
    if square not in garden.tiles:
        return tr("Square {square} is not used in this match.", square=square)
    gardeners, needed = state.player.cards[Card.GARDENER], garden.tiles[square].quality
    if _grows(garden, square, quality + gardeners):
        return None
    if needed > quality + gardeners:
        needs = tr("Square {square} needs quality {quality}.", square=square, quality=needed)
        return sentences(needs, strength(quality, gardeners))
    return tr("Square {square} has no water. One whole side must be irrigated.", square=square)


def _grows(garden: Garden, square: str, quality: int) -> bool:
    return garden.tiles[square].quality <= quality and garden.watered(square)


def strength(quality: int, gardeners: int) -> Text:
    return tr(
        "Your plant has quality {quality}, and you have {gardeners}.",
        quality=quality,
        gardeners=names.card(Card.GARDENER, gardeners),
    )


def plantable(state: State, quality: int) -> list[str]:
    """The squares where the active seat could put a plant of this quality."""
    garden, best = state.garden, quality + state.player.cards[Card.GARDENER]
    return [square for square in garden.tiles if _grows(garden, square, best)]


def square_choices(state: State) -> list[Choice]:
    quality, tiles = plant_quality(state), state.garden.tiles
    squares = sorted(plantable(state, quality), key=lambda square: -tiles[square].points)
    return [_square_choice(state, square, quality) for square in squares]


def _square_choice(state: State, square: str, quality: int) -> Choice:
    tile = state.garden.tiles[square]
    gardeners = gardeners_needed(tile, quality)
    facts = [names.pay(names.card(Card.GARDENER, gardeners))] if gardeners else []
    facts += [names.plus(tile.points), *map(names.get, names.stock_on(tile))]
    if tile.cards:
        facts.append(_card_fact(state, tile, gardeners))
    if (irrigator := state.garden.irrigator(square)) == state.mover:
        facts.append(tr("{points} for your cubes", points=names.plus(quality)))
    elif irrigator is not None:
        facts.append(tr("{points} for {player}", points=names.plus(quality), player=who(irrigator)))
    # Translators: a verb. The square is named like 2b.
    name = tr("Plant {square}", square=square)
    return offer(f"plant {square}", name, *facts, spot=square, icon=names.TILE_ICON)


def _card_fact(state: State, tile: Tile, gardeners: int) -> Text:
    """The card that a tile would really give. Gardeners spent on it are back in time."""
    left = [c for c in tile.cards if can_take(state, c) or (c is Card.GARDENER and gardeners)]
    if len(left) > 1:
        return trn("get 1 of {count} card", "get 1 of {count} cards", len(left))
    return names.get(names.CARDS[left[0]]) if left else tr("no card left")


def plant(state: State, square: str) -> None:
    quality, ending_already = plant_quality(state), not tiles_to_go(state)
    tile = _take_tile(state, square, quality)
    if (irrigator := state.garden.irrigator(square)) is not None:
        state.award(irrigator, quality, Source.IRRIGATION)
        state.tell(
            tr(
                "{player} has the most cubes around {square} and gets {points}.",
                player=who(irrigator),
                square=square,
                points=names.points(quality),
            )
        )
    _irrigate_between_plants(state, square)
    up, down = state.caravan.plants[state.city.key]
    state.caravan.plants[state.city.key] = down, up
    if not ending_already and not tiles_to_go(state):
        state.tell(
            trn(
                "Only {count} tile is left, so this is the last round.",
                "Only {count} tiles are left, so this is the last round.",
                len(state.garden.tiles),
            )
        )
    if any(can_take(state, card) for card in tile.cards):
        state.step, state.trade.cards = Step.COURT, tile.cards
        return
    if tile.cards:
        state.tell(
            tr("The tile gives a card, but none is left for {player}.", player=who(state.mover))
        )
    end_action(state)


def _take_tile(state: State, square: str, quality: int) -> Tile:
    tile, player = state.garden.tiles.pop(square), state.player
    gardeners = gardeners_needed(tile, quality)
    state.garden.planters[square] = state.mover
    state.award(state.mover, tile.points, Source.TILES)
    player.cards[Card.GARDENER] -= gardeners
    player.camels += tile.camels
    player.talents += tile.talents
    told = tr(
        "{player} plants square {square} and gets {things}.",
        player=who(state.mover),
        square=square,
        things=listed([names.points(tile.points), *names.stock_on(tile)]),
    )
    state.tell(told.with_icon(names.TILE_ICON))
    if gardeners:
        state.tell(names.pays(state.mover, names.card(Card.GARDENER, gardeners)))
    return tile


def _irrigate_between_plants(state: State, square: str) -> None:
    garden = state.garden
    shared = [side for neighbour, side in SIDES[square].items() if neighbour in garden.planters]
    areas = sorted((area for side in shared for area in side - garden.cubes.keys()), key=int)
    garden.cubes.update(dict.fromkeys(areas, NEUTRAL))
    if len(areas) == 1:
        state.tell(tr("A neutral cube fills area {area}.", area=areas[0]))
    elif areas:
        state.tell(tr("Neutral cubes fill areas {areas}.", areas=listed(areas)))
