"""Taj Mahal: twelve contests of cards for the provinces of Mughal India."""

from rules.game import Game, Menus, Typing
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
    deal=state.deal,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    view=view.view,
    strategy=strategy.STRATEGY,
    sources=state.SOURCES,
    page_facts=pages.page_facts,
    betrays_secret=actions.betrays_secret,
    upgrades=(state.lower_case_sources,),
    own_sets=checks.OWN_SETS,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    typing=Typing(
        synonyms=phrasebook.synonyms, at_hand=phrasebook.at_hand, lacking=phrasebook.LACKING
    ),
    menus=Menus(sections=menu.menu, closed=menu.closed),
    orders=orders.orders,
    stakes=stakes.stakes,
    hands=hands.HANDS,
    expertise=expert.EXPERTISE,
)
