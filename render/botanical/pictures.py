"""Which pictures go in a post, and which pictures and rules go with each question."""

from render.artist import Picture, Scene
from render.botanical import board, gardeners, hand, picker, text
from rules.botanical.view import View


def _in_the_garden(scene: Scene[View]) -> object:
    view = scene.view
    return view.month, view.active is None, [each.pieces for each in scene.views]


def _on_the_menu(scene: Scene[View]) -> object:
    view = scene.view
    return view.month, view.pieces, view.picked, view.prospects, sorted(scene.spots), scene.areas


def _of_the_gardeners(scene: Scene[View]) -> object:
    view = scene.view
    held = [(g.backs, g.paths, g.grass, g.redraws) for g in view.gardeners]
    standings = view.active, view.winners, view.mode, view.sides, view.floors, view.grade
    return held, standings, [each.scores for each in scene.views]


def _in_hand(scene: Scene[View]) -> object:
    view = scene.view
    assert view.seat is not None
    return view.month, view.gardeners[view.seat]


def _with_partners(scene: Scene[View]) -> object:
    return [(seat, scene.view.gardeners[seat]) for seat in text.partners(scene.view)]


GARDEN = Picture[View]("garden", board.garden, text.garden_text, _in_the_garden)
GARDENERS = Picture[View]("gardeners", gardeners.plaques, text.summary, _of_the_gardeners)
SPOTS = Picture[View]("spots", picker.spots_picture, text.spots_text, _on_the_menu)
AREAS = Picture[View]("areas", picker.areas_picture, text.areas_text, _on_the_menu)
HAND = Picture[View]("hand", hand.own_cards, text.hand_text, _in_hand)
PARTNERS = Picture[View]("partners", hand.partners_cards, text.partners_text, _with_partners)


def holdings(scene: Scene[View]) -> list[Picture[View]]:
    return [HAND, PARTNERS] if text.partners(scene.view) else [HAND]


def panel(scene: Scene[View]) -> list[Picture[View]]:
    if scene.areas:
        return [AREAS]
    return [SPOTS] if scene.spots else holdings(scene)


def rules_page(view: View) -> str:
    return "Where cards go" if view.picked else "Your turn"
