"""After the Flood: trade, cities and short-lived empires in Sumer, for exactly three."""

from rules.after_the_flood import actions, objections, orders, scoring, state, strategy, view
from rules.after_the_flood.components import EDITION, components
from rules.contract import Option
from rules.game import Game, Options


def _page_facts(options: Options) -> dict[str, str]:
    table = components(EDITION).improvements[options["improvement_points"]]
    return {f"improved_{luxuries}": str(points) for luxuries, points in enumerate(table.points)}


GAME = Game(
    key="after-the-flood",
    title="After the Flood",
    credit="Designed by Martin Wallace",
    player_counts=(3,),
    options=(
        Option(
            "improvement_points",
            ("3-18", "4-20"),
            "What an improved city scores. 4-20 is the table printed on the board.",
        ),
    ),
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
    page_facts=_page_facts,
    strategy=strategy.STRATEGY,
)
