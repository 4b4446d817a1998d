"""Which pictures go in a post, and which pictures and rules go with each question."""

from collections.abc import Sequence

from render.after_the_flood import board, charts, dice, hand, tables, text
from render.after_the_flood.workplaces import workplaces
from render.artist import Picture, Scene
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.view import View


def _on_the_map(scene: Scene[View]) -> object:
    return list(map(board.map_facts, scene.views)), sorted(scene.spots)


def _of_the_players(scene: Scene[View]) -> object:
    view = scene.view
    rows = [
        (seat, tables.status(scene, seat), [tables.figures(each, seat) for each in scene.views])
        for seat in view.order
    ]
    return rows, view.active, view.winner, view.bank


def _in_the_tables(scene: Scene[View]) -> object:
    view = scene.view
    empires = [player.empire for player in view.players]
    return _of_the_players(scene), view.era, empires, view.improvement_points


def _in_hand(scene: Scene[View]) -> object:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    return view.seat, player.stock, player.workers, player.reserve, player.armies


MAP = Picture[View]("map", board.whole_map, text.map_text, _on_the_map)
BORDERS = Picture[View]("borders", board.whole_map, text.borders_text, _on_the_map)
SUMER = Picture[View]("sumer", board.sumer, text.sumer_text, _on_the_map)
WORKPLACES = Picture[View]("workplaces", workplaces, text.workplaces_text, _on_the_map)
TABLES = Picture[View]("tables", board.empires_and_players, text.players_text, _in_the_tables)
PLAYERS = Picture[View]("players", board.players, text.players_text, _of_the_players)
HAND = Picture[View]("hand", hand.hand, text.hand_text, _in_hand)
DICE = Picture[View]("dice", dice.dice, dice.dice_text, lambda scene: scene.view.action.battle)
MARKET = Picture[View](
    "market", charts.market, text.market_text, lambda scene: (scene.view.bank, sorted(scene.spots))
)
HISTORY = Picture[View]("empires", charts.history, text.history_text, lambda scene: scene.view.era)

_PANELS = {
    Stage.FEE: (MAP, HAND),
    Stage.ACTION: (MAP, HAND),
    Stage.SITE: (SUMER,),
    Stage.OLD_CITY: (SUMER,),
    Stage.WORKERS: (WORKPLACES, HAND),
    Stage.WORKPLACE: (WORKPLACES,),
    Stage.WAGE: (HAND,),
    Stage.ERRAND: (WORKPLACES, HAND),
    Stage.TRADE: (MARKET, HAND),
    Stage.PRICE: (HAND,),
    Stage.MUSTER: (TABLES, HAND),
    Stage.HOME: (MAP,),
    Stage.STATION: (MAP,),
    Stage.EXPAND: (MAP,),
    Stage.RISK: (MAP,),
    Stage.BID: (PLAYERS, HAND),
    Stage.IMPROVE: (SUMER, HAND),
    Stage.LUXURIES: (TABLES, HAND),
}


def panel(scene: Scene[View]) -> Sequence[Picture[View]]:
    action = scene.view.action
    return (*_PANELS[action.stage], DICE) if action.battle else _PANELS[action.stage]


def rules_page(view: View) -> str:
    match view.action.stage:
        case Stage.WORKERS | Stage.WORKPLACE | Stage.WAGE | Stage.ERRAND:
            return "Workers and income"
        case Stage.TRADE | Stage.PRICE:
            return "Trade"
        case Stage.SITE | Stage.OLD_CITY | Stage.IMPROVE | Stage.LUXURIES:
            return "Cities"
        case Stage.MUSTER | Stage.HOME | Stage.STATION:
            return "Empires"
        case Stage.EXPAND | Stage.RISK:
            return "Expanding and fighting"
        case Stage.FEE | Stage.BID:
            return "Passing and winning"
    return "The game"
