"""Botanical: one shared garden, planted through twelve months."""

from rules.botanical.actions import betrays_secret, legal, perform, question
from rules.botanical.components import Mode
from rules.botanical.objections import objection
from rules.botanical.orders import orders
from rules.botanical.scoring import outcome
from rules.botanical.state import State, deal
from rules.botanical.strategy import STRATEGY
from rules.botanical.view import view
from rules.contract import Option
from rules.game import Game

_LAST_CARD = {
    "required": "If you have planted nothing this turn and any card fits, you **must** place one.",
    "optional": "In this match you may always leave this step out.",
}

GAME = Game(
    key="botanical",
    title="Botanical",
    credit="After the game at botanical-game.com, with a deck of our own",
    player_counts=(1, 2, 3, 4),
    options=(
        Option(
            "mode",
            tuple(mode.value for mode in Mode),
            "Each for themselves, all together, or two against two. Solo is cooperative.",
        ),
        Option("last_card", tuple(_LAST_CARD), "Whether a turn must place a card if one fits."),
    ),
    verbs={
        "draw": "draw large",
        "redraw": "redraw",
        "lay": "lay flat path",
        "plant": "plant red patio rose",
        "build": "build bench",
        "at": "at b52",
        "done": "done",
    },
    whole_words=("red",),
    state_type=State,
    deal=deal,
    question=question,
    legal=legal,
    perform=perform,
    objection=objection,
    betrays_secret=betrays_secret,
    view=view,
    outcome=outcome,
    orders=orders,
    page_facts=lambda options: {"last_card": _LAST_CARD[options["last_card"]]},
    strategy=STRATEGY,
)
