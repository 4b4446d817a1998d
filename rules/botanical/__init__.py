"""Botanical: one shared garden, planted through twelve months."""

from rules.botanical import (
    actions,
    expert,
    menu,
    orders,
    phrasebook,
    scoring,
    stakes,
    state,
    strategy,
    view,
)
from rules.game import Game

GAME = Game(
    key="botanical",
    title="Botanical",
    credit="After the game at botanical-game.com, with a deck of our own",
    player_counts=(1, 2, 3, 4),
    options=(state.MODE, state.LAST_CARD),
    verbs=actions.VERBS,
    whole_words=("red",),
    state_type=state.State,
    deal=state.deal,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    at_hand=phrasebook.at_hand,
    menu=menu.menu,
    second_thoughts=menu.SECOND_THOUGHTS,
    closed=menu.closed,
    betrays_secret=actions.betrays_secret,
    view=view.view,
    outcome=scoring.outcome,
    orders=orders.orders,
    stakes=stakes.stakes,
    page_facts=state.page_facts,
    strategy=strategy.STRATEGY,
    expertise=expert.EXPERTISE,
)
