"""Taj Mahal: twelve contests of cards for the provinces of Mughal India."""

from rules.game import Game
from rules.taj_mahal import (
    actions,
    checks,
    expert,
    hands,
    menu,
    orders,
    pages,
    phrasebook,
    stakes,
    state,
    strategy,
    view,
)
from rules.taj_mahal.components import PLAYER_COUNTS
from rules.text import tr

GAME = Game(
    key="taj-mahal",
    title="Taj Mahal",
    credit=tr("Designed by {designer}", designer="Reiner Knizia"),
    player_counts=PLAYER_COUNTS,
    verbs=actions.VERBS,
    state_type=state.State,
    upgrades=(state.lower_case_sources,),
    deal=state.deal,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    phrasebook=phrasebook.phrasebook,
    synonyms=phrasebook.synonyms,
    why_not=actions.why_not,
    at_hand=phrasebook.at_hand,
    lacking=phrasebook.LACKING,
    menu=menu.menu,
    closed=menu.closed,
    betrays_secret=actions.betrays_secret,
    hands=hands.HANDS,
    view=view.view,
    sources=state.SOURCES,
    orders=orders.orders,
    stakes=stakes.stakes,
    page_facts=pages.page_facts,
    own_sets=checks.OWN_SETS,
    strategy=strategy.STRATEGY,
    expertise=expert.EXPERTISE,
)
