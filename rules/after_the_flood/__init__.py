"""After the Flood: trade, cities and short-lived empires in Sumer, for exactly three."""

from rules.after_the_flood import actions, objections, orders, scoring, state, strategy, view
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
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    objection=objections.objection,
    view=view.view,
    outcome=scoring.outcome,
    orders=orders.orders,
    page_facts=state.page_facts,
    strategy=strategy.STRATEGY,
)
