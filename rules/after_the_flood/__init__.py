"""After the Flood: trade, cities and short-lived empires in Sumer, for exactly three."""

from rules.after_the_flood import (
    actions,
    checks,
    expert,
    menu,
    orders,
    pages,
    phrasebook,
    scoring,
    stakes,
    state,
    strategy,
    view,
)
from rules.game import Game, Menus, Typing
from rules.text import tr

GAME = Game(
    key="after-the-flood",
    title="After the Flood",
    credit=tr("Designed by {designer}", designer="Martin Wallace"),
    player_counts=(3,),
    verbs=actions.VERBS,
    state_type=state.State,
    deal=state.deal,
    question=actions.question,
    legal=actions.legal,
    perform=actions.perform,
    view=view.view,
    strategy=strategy.STRATEGY,
    options=(state.IMPROVEMENT_POINTS,),
    terms=state.TERMS,
    in_seat_order=state.in_seat_order,
    outcome=scoring.outcome,
    sources=state.SOURCES,
    page_facts=pages.page_facts,
    upgrades=(state.key_the_ledger,),
    own_sets=checks.OWN_SETS,
    phrasebook=phrasebook.phrasebook,
    why_not=actions.why_not,
    typing=Typing(
        synonyms=phrasebook.synonyms,
        at_hand=phrasebook.at_hand,
        whole_words=("tool", "ur"),
        openers=actions.OPENERS,
    ),
    menus=Menus(sections=menu.menu, second_thoughts=menu.SECOND_THOUGHTS, closed=menu.closed),
    orders=orders.orders,
    stakes=stakes.stakes,
    expertise=expert.EXPERTISE,
)
