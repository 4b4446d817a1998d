"""Amyitis: nobles of Babylon vie to plant the hanging gardens."""

from rules.amyitis.actions import VERBS, legal, perform, question
from rules.amyitis.objections import objection
from rules.amyitis.orders import orders
from rules.amyitis.state import BABYLON_CUBE, CARAVANEER_GOOD, State, deal, page_facts
from rules.amyitis.strategy import STRATEGY
from rules.amyitis.view import view
from rules.game import Game

GAME = Game(
    key="amyitis",
    title="Amyitis",
    credit="Designed by Cyril Demaegd",
    player_counts=(2, 3, 4),
    options=(CARAVANEER_GOOD, BABYLON_CUBE),
    verbs=VERBS,
    whole_words=("palm", "ur"),
    state_type=State,
    deal=deal,
    question=question,
    legal=legal,
    perform=perform,
    objection=objection,
    view=view,
    orders=orders,
    page_facts=page_facts,
    strategy=STRATEGY,
)
