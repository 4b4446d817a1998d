"""Amyitis: nobles of Babylon vie to plant the hanging gardens."""

from rules.amyitis import (
    actions,
    checks,
    expert,
    menu,
    orders,
    pages,
    phrasebook,
    stakes,
    state,
    strategy,
    view,
)
from rules.game import Game, Menus, Typing
from rules.text import tr

GAME = Game(
    key="amyitis",
    title="Amyitis",
    credit=tr("Designed by {designer}", designer="Cyril Demaegd"),
    player_counts=(2, 3, 4),
    verbs=actions.VERBS,
    state_type=state.State,
    deal=state.deal,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    view=view.view,
    strategy=strategy.STRATEGY,
    options=(state.CARAVANEER_GOOD, state.BABYLON_CUBE),
    terms=state.TERMS,
    in_seat_order=state.in_seat_order,
    sources=state.SOURCES,
    page_facts=pages.page_facts,
    upgrades=(state.lower_case_sources,),
    own_sets=checks.OWN_SETS,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    typing=Typing(at_hand=phrasebook.at_hand, whole_words=("palm", "ur")),
    menus=Menus(sections=menu.menu, closed=menu.closed),
    orders=orders.orders,
    stakes=stakes.stakes,
    expertise=expert.EXPERTISE,
)
