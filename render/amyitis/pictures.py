"""Which pictures go in a post, and which pictures and rules go with each question."""

from collections.abc import Sequence

from render.amyitis import about, board, charts, cities, hand, text
from render.artist import Picture, Scene
from rules.amyitis.pieces import Step
from rules.amyitis.view import View


def _on_the_map(scene: Scene[View]) -> object:
    view = scene.view
    return (
        [each.garden for each in scene.views],
        _on_the_road(scene),
        about.headline(view),
        view.winners,
    )


def _on_the_terraces(scene: Scene[View]) -> object:
    return [view.garden for view in scene.views], sorted(scene.spots)


def _on_the_road(scene: Scene[View]) -> object:
    return [(view.stops, view.caravan.at) for view in scene.views]


def _in_town(scene: Scene[View]) -> object:
    crafts = [(view.round.number, view.round.groups) for view in scene.views]
    return crafts, _in_the_temples(scene), _in_the_fields(scene)


def _in_the_temples(scene: Scene[View]) -> object:
    return [view.temples for view in scene.views], scene.view.prizewinners, len(scene.view.players)


def _in_the_fields(scene: Scene[View]) -> object:
    return [view.fields for view in scene.views], scene.view.gardeners_left


def _at_court(scene: Scene[View]) -> object:
    view = scene.view
    held = [player.cards for player in view.players]
    return held, view.cards_left, view.gardeners_left, view.caravaneer_goods, charts.on_offer(view)


def _of_the_players(scene: Scene[View]) -> object:
    view = scene.view
    standings = view.active, view.round.first, view.procession_leader, view.winners
    return standings, [(v.players, v.scores, v.garden.planters) for v in scene.views]


def _in_hand(scene: Scene[View]) -> object:
    view = scene.view
    assert view.seat is not None
    return view.seat, view.players[view.seat], view.garden.tiles_of(view.seat)


def _in_the_supply(scene: Scene[View]) -> object:
    return scene.view.step, scene.view.trade.given


MAP = Picture[View]("map", board.whole_map, text.map_text, _on_the_map)
TERRACES = Picture[View]("terraces", board.terraces, text.terraces_text, _on_the_terraces)
GARDENS = Picture[View]("gardens", board.numbered_areas, text.plan_text, _on_the_terraces)
ROAD = Picture[View]("road", cities.road_ahead, text.road_text, _on_the_road)
TOWN = Picture[View]("town", board.town, text.town_text, _in_town)
TEMPLES = Picture[View]("temples", board.temples, text.temples_text, _in_the_temples)
FIELDS = Picture[View]("fields", board.fields, text.fields_text, _in_the_fields)
COURT = Picture[View]("court", charts.court, text.court_text, _at_court)
PLAYERS = Picture[View]("players", board.players, text.players_text, _of_the_players)
HAND = Picture[View]("hand", hand.hand, text.hand_text, _in_hand)
SUPPLY = Picture[View]("supply", hand.supply, hand.supply_text, _in_the_supply)

_PANELS = {
    Step.ACTION: (ROAD, TOWN, HAND),
    Step.PEASANT: (FIELDS, HAND),
    Step.PRIEST: (TEMPLES,),
    Step.ENGINEER: (TERRACES,),
    Step.SALE: (ROAD, HAND),
    Step.FREE_IRRIGATION: (TERRACES,),
    Step.PAYMENT: (ROAD, HAND),
    Step.PLANTING: (TERRACES,),
    Step.COURT: (COURT, HAND),
    Step.PROCESSION: (TEMPLES,),
    Step.ISHTAR: (SUPPLY, HAND),
    Step.TAMMOUZ: (FIELDS, HAND),
    # What a good is worth depends on which cities ask for it.
    Step.SWAP: (ROAD, HAND),
    Step.SWAP_FOR: (ROAD, SUPPLY, HAND),
    Step.DISCARD: (ROAD, HAND),
}


def panel(scene: Scene[View]) -> Sequence[Picture[View]]:
    return _PANELS[scene.view.step]


def rules_page(view: View) -> str:
    match view.step:
        case Step.ACTION | Step.PEASANT | Step.PRIEST | Step.ENGINEER:
            return "Workers"
        case Step.SALE | Step.FREE_IRRIGATION | Step.PAYMENT | Step.COURT:
            return "The caravan"
        case Step.PLANTING:
            return "The gardens"
    return "The end of a round"
