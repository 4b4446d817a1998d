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
from rules.game import Game
from rules.text import tr

GAME = Game(
    key="amyitis",
    title="Amyitis",
    credit=tr("Designed by {designer}", designer="Cyril Demaegd"),
    player_counts=(2, 3, 4),
    options=(state.CARAVANEER_GOOD, state.BABYLON_CUBE),
    terms=state.TERMS,
    verbs=actions.VERBS,
    whole_words=("palm", "ur"),
    state_type=state.State,
    upgrades=(state.lower_case_sources,),
    deal=state.deal,
    in_seat_order=state.in_seat_order,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    at_hand=phrasebook.at_hand,
    menu=menu.menu,
    closed=menu.closed,
    view=view.view,
    sources=state.SOURCES,
    orders=orders.orders,
    stakes=stakes.stakes,
    page_facts=pages.page_facts,
    own_sets=checks.OWN_SETS,
    strategy=strategy.STRATEGY,
    expertise=expert.EXPERTISE,
)
