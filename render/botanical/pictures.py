"""Which pictures go in a post, and which pictures and rules go with each question."""

from render.artist import Picture, Scene
from render.botanical import board, gardeners, hand, picker, text
from render.botanical.plot import offered_cells
from render.kit.canvas import TALLEST_INLINE, WIDTH, Canvas
from rules.botanical.view import View

PANEL_HEIGHT = WIDTH * 300 // 320  # of all its pictures, for 300 pixels on a phone
DRAW_HEIGHT = WIDTH * 260 // 320  # a draw has more lines of buttons
LEAST_GARDEN = 465


def _panel_height(view: View) -> int:
    return DRAW_HEIGHT if view.is_drawing else PANEL_HEIGHT


def _room_for_hand(scene: Scene[View]) -> int:
    if scene.spots:
        return _panel_height(scene.view) - LEAST_GARDEN
    return min(TALLEST_INLINE, PANEL_HEIGHT - hand.partners_height(scene.view))


def _hand_height(scene: Scene[View]) -> int:
    return hand.own_height(scene.view, _room_for_hand(scene))


def _room_for_spots(scene: Scene[View]) -> int:
    return TALLEST_INLINE if scene.view.picked else _panel_height(scene.view) - _hand_height(scene)


def _draw_hand(scene: Scene[View]) -> Canvas:
    return hand.own_cards(scene, _room_for_hand(scene))


def _draw_spots(scene: Scene[View]) -> Canvas:
    return picker.spots_picture(scene, min(TALLEST_INLINE, _room_for_spots(scene)))


def _in_the_garden(scene: Scene[View]) -> object:
    view, pieces = scene.view, [each.pieces for each in scene.views]
    return view.month, view.active is None, pieces, sorted(offered_cells(scene))


def _on_the_menu(scene: Scene[View]) -> object:
    view = scene.view
    menu = sorted(scene.spots), scene.areas, _room_for_spots(scene)
    return view.month, view.pieces, view.picked, view.spots, view.prospects, menu


def _of_the_gardeners(scene: Scene[View]) -> object:
    view = scene.view
    held = [(g.backs, g.paths, g.grass, g.redraws) for g in view.gardeners]
    standings = view.active, view.winners, view.mode, view.sides, view.floors, view.grade
    return held, standings, [each.scores for each in scene.views]


def _in_hand(scene: Scene[View]) -> object:
    view = scene.view
    assert view.seat is not None
    return view.month, view.gardeners[view.seat], hand.drawn(scene), _hand_height(scene)


def _with_partners(scene: Scene[View]) -> object:
    return [(seat, scene.view.gardeners[seat]) for seat in text.partners(scene.view)]


GARDEN = Picture[View]("garden", board.garden, text.garden_text, _in_the_garden)
GARDENERS = Picture[View]("gardeners", gardeners.plaques, text.summary, _of_the_gardeners)
SPOTS = Picture[View]("spots", _draw_spots, text.spots_text, _on_the_menu)
AREAS = Picture[View]("areas", picker.areas_picture, text.areas_text, _on_the_menu)
HAND = Picture[View]("hand", _draw_hand, text.hand_text, _in_hand)
PARTNERS = Picture[View]("partners", hand.partners_cards, text.partners_text, _with_partners)


def holdings(scene: Scene[View]) -> list[Picture[View]]:
    return [HAND, PARTNERS] if text.partners(scene.view) else [HAND]


def panel(scene: Scene[View]) -> list[Picture[View]]:
    if scene.areas:
        return [AREAS]
    if not scene.spots:
        return holdings(scene)
    return [SPOTS] if scene.view.picked else [SPOTS, HAND]


def rules_page(view: View) -> str:
    return "Where cards go" if view.picked else "Your turn"
