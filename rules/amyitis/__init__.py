"""Amyitis: nobles of Babylon vie to plant the hanging gardens."""

from rules.amyitis import actions, expert, menu, orders, phrasebook, stakes, state, strategy, view
from rules.game import Game

GAME = Game(
    key="amyitis",
    title="Amyitis",
    credit="Designed by Cyril Demaegd",
    player_counts=(2, 3, 4),
    options=(state.CARAVANEER_GOOD, state.BABYLON_CUBE),
    verbs=actions.VERBS,
    whole_words=("palm", "ur"),
    state_type=state.State,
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
    orders=orders.orders,
    stakes=stakes.stakes,
    page_facts=state.page_facts,
    strategy=strategy.STRATEGY,
    expertise=expert.EXPERTISE,
)
