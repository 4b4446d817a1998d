"""Irrigating and planting the gardens."""

from functools import cache

from msgspec.structs import replace

from rules.amyitis.components import Card, Tile
from rules.amyitis.court import can_take
from rules.amyitis.pieces import NEUTRAL, Garden, Step
from rules.amyitis.rounds import end_action
from rules.amyitis.scoring import tiles_to_go
from rules.amyitis.state import Source, State
from rules.amyitis.terraces import AREAS, SIDES
from rules.contract import Choice, who
from rules.labels import offer
from rules.wording import counted, listed


def why_not_irrigate(state: State, area: str) -> str | None:
    if area in state.garden.open_areas():
        return None
    if area not in AREAS:
        return f"The areas are numbered from 1 to {len(AREAS)}."
    if area in state.garden.cubes:
        return f"Area {area} is already irrigated."
    return f"No chain of irrigated areas links area {area} to the river."


def area_choices(state: State) -> list[Choice]:
    """The open areas, beginning with those beside the richest tiles."""
    tiles = state.garden.tiles

    def points_beside(area: str) -> int:
        return sum(tiles[s.name].points for s in AREAS[area].between if s.name in tiles)

    areas = sorted(state.garden.open_areas(), key=points_beside, reverse=True)
    return [_area_choice(area) for area in areas]


@cache
def _area_choice(area: str) -> Choice:
    return Choice(f"irrigate {area}", f"Area {area}: {_whereabouts(area)}", area)


def _whereabouts(area: str) -> str:
    return f"between {listed(sorted(square.name for square in AREAS[area].between))}"


def irrigate(state: State, area: str) -> None:
    seat, ending = state.mover, ""
    state.garden.cubes[area] = seat
    if state.step is Step.ENGINEER:
        points = state.box.garden.engineer_points
        state.award(seat, points, Source.IRRIGATION)
        ending = f": +{points}"
    elif state.neutral_babylon:
        state.garden.cubes[area] = NEUTRAL
        ending = ", with a neutral cube"
    state.tell(f"{who(seat)} irrigates area {area}, {_whereabouts(area)}{ending}.")
    end_action(state)


def plant_quality(state: State) -> int:
    """The quality of the plant on sale where the caravan stands."""
    return state.caravan.plants[state.city.name][0].quality


def gardeners_needed(tile: Tile, quality: int) -> int:
    return max(0, tile.quality - quality)


def why_not_plant(state: State, square: str, quality: int) -> str | None:
    garden = state.garden
    if square in garden.planters:
        return f"Square {square} is already planted."
    if square not in garden.tiles:
        return f"Square {square} is not used with {len(state.players)} players."
    return _why_not_grow(garden, square, quality, state.player.cards[Card.GARDENER])


def _why_not_grow(garden: Garden, square: str, quality: int, gardeners: int) -> str | None:
    if (needed := garden.tiles[square].quality) > quality + gardeners:
        return (
            f"Square {square} needs quality {needed}. Your plant has quality {quality}, "
            f"and your Gardeners can add {gardeners}."
        )
    return None if garden.watered(square) else f"Square {square} has no fully irrigated side."


def plantable(state: State, quality: int) -> list[str]:
    """The squares where the active seat could put a plant of this quality."""
    garden, gardeners = state.garden, state.player.cards[Card.GARDENER]
    return [s for s in garden.tiles if not _why_not_grow(garden, s, quality, gardeners)]


def square_choices(state: State) -> list[Choice]:
    quality, tiles = plant_quality(state), state.garden.tiles
    choices = []
    for square in sorted(plantable(state, quality), key=lambda square: -tiles[square].points):
        gardeners = gardeners_needed(tiles[square], quality)
        points, *facts = _gains(state, tiles[square], gardeners)
        if gardeners:
            points += f" for {counted(gardeners, 'Gardener')}"
        if (irrigator := state.garden.irrigator(square)) is not None:
            facts.append(f"+{quality} to {'you' if irrigator == state.mover else who(irrigator)}")
        choices.append(offer(f"plant {square}", square, points, *facts, spot=square))
    return choices


def _gains(state: State, tile: Tile, gardeners: int) -> list[str]:
    """What a tile would really give. Gardeners spent on it are back in time to be taken."""
    gains = replace(tile, cards=()).summary.split(", ")
    left = [c for c in tile.cards if can_take(state, c) or (c is Card.GARDENER and gardeners)]
    if len(left) > 1:
        return [*gains, "any card" if len(left) == len(tile.cards) else f"1 of {len(left)} cards"]
    if left:
        return [*gains, left[0].title()]
    return [*gains, "card lost"] if tile.cards else gains


def plant(state: State, square: str) -> None:
    quality, ending_already = plant_quality(state), not tiles_to_go(state)
    tile = _take_tile(state, square, quality)
    if (irrigator := state.garden.irrigator(square)) is not None:
        state.award(irrigator, quality, Source.IRRIGATION)
        state.tell(f"{who(irrigator)} has most cubes round {square}: +{quality}.")
    _irrigate_between_plants(state, square)
    up, down = state.caravan.plants[state.city.name]
    state.caravan.plants[state.city.name] = down, up
    if not ending_already and not tiles_to_go(state):
        state.tell(f"Only {len(state.garden.tiles)} tiles are left, so this round is the last.")
    if any(can_take(state, card) for card in tile.cards):
        state.step, state.trade.cards = Step.COURT, tile.cards
        return
    if tile.cards:
        state.tell(f"The tile's card is lost, as none is left that {who(state.mover)} can take.")
    end_action(state)


def _take_tile(state: State, square: str, quality: int) -> Tile:
    tile, player = state.garden.tiles.pop(square), state.player
    gardeners = gardeners_needed(tile, quality)
    state.garden.planters[square] = state.mover
    state.award(state.mover, tile.points, Source.TILES)
    player.cards[Card.GARDENER] -= gardeners
    player.camels += tile.camels
    player.talents += tile.talents
    helped = f" with {counted(gardeners, 'Gardener')}" if gardeners else ""
    state.tell(f"{who(state.mover)} plants {square}{helped}: {tile.summary}.")
    return tile


def _irrigate_between_plants(state: State, square: str) -> None:
    garden = state.garden
    shared = [side for neighbour, side in SIDES[square].items() if neighbour in garden.planters]
    areas = sorted((area for side in shared for area in side - garden.cubes.keys()), key=int)
    garden.cubes.update(dict.fromkeys(areas, NEUTRAL))
    if areas:
        subject = "A neutral cube fills area" if len(areas) == 1 else "Neutral cubes fill areas"
        state.tell(f"{subject} {listed(areas)}.")
