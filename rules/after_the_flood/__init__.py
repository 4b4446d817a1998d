"""After the Flood: trade, cities and short-lived empires in Sumer, for exactly three."""

from rules.after_the_flood import (
    actions,
    expert,
    menu,
    orders,
    phrasebook,
    scoring,
    state,
    strategy,
    view,
)
from rules.game import Game

GAME = Game(
    key="after-the-flood",
    title="After the Flood",
    credit="Designed by Martin Wallace",
    player_counts=(3,),
    options=(state.IMPROVEMENT_POINTS,),
    verbs=actions.VERBS,
    whole_words=("tool", "ur"),
    state_type=state.State,
    deal=state.deal,
    in_seat_order=state.in_seat_order,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    at_hand=phrasebook.at_hand,
    openers=actions.OPENERS,
    menu=menu.menu,
    second_thoughts=menu.SECOND_THOUGHTS,
    closed=menu.closed,
    view=view.view,
    outcome=scoring.outcome,
    orders=orders.orders,
    page_facts=state.page_facts,
    strategy=strategy.STRATEGY,
    expertise=expert.EXPERTISE,
)
