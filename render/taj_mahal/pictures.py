"""Which pictures go in a post, and which pictures and rules go with each question."""

from render.artist import Picture, Scene
from render.taj_mahal import board, hand, land, text
from rules.taj_mahal.components import Symbol
from rules.taj_mahal.view import View


def _on_the_map(scene: Scene[View]) -> object:
    return list(map(land.facts, scene.views)), sorted(scene.spots)


def _at_court(scene: Scene[View]) -> object:
    return list(map(board.court_facts, scene.views))


def _in_hand(scene: Scene[View]) -> object:
    return hand.held(scene.view), hand.just_taken(scene)


MAP = Picture[View]("map", land.whole_map, text.map_text, _on_the_map)
PROVINCE = Picture[View]("province", land.province, text.province_text, _on_the_map)
COURT = Picture[View]("court", board.court_and_players, text.summary, _at_court)
FACE_UP = Picture[View]("cards", hand.face_up, text.face_up_text, _at_court)
HAND = Picture[View]("hand", hand.hand, text.hand_text, _in_hand)
HAND_AND_PROVINCE = Picture[View](
    "hand-and-province",
    hand.hand_and_province,
    text.hand_and_province_text,
    lambda scene: (_in_hand(scene), _on_the_map(scene)),
)
SUPPLY = Picture[View](
    "supply",
    hand.supply,
    text.supply_text,
    lambda scene: (scene.view.supply, scene.view.deck),
)
DISCARDS = Picture[View](
    "discards", hand.discards, text.discards_text, lambda scene: scene.view.discards
)


def panel(scene: Scene[View]) -> list[Picture[View]]:
    view = scene.view
    if view.withdrawal:
        return [PROVINCE] if view.withdrawal.building else [SUPPLY, HAND]
    assert view.seat is not None
    would_build = not view.laid and set(view.players[view.seat].leads) - {Symbol.ELEPHANT}
    return [COURT, HAND_AND_PROVINCE if would_build else HAND]


def rules_page(view: View) -> str:
    return "Withdrawing" if view.withdrawal else "Your turn"
