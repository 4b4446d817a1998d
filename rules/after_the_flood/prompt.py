"""The shape in which each part of the game states its questions, and the words that they share."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import GOOD_ICONS, PLACES, amount, worth
from rules.after_the_flood.state import State
from rules.contract import Choice
from rules.labels import offer
from rules.text import Text, Wording, tr

END_TURN = Choice("done", tr("End my turn"), closing=True)

_NOTHING_DONE = tr("An action must change something before you can end it.")


class Prompt(NamedTuple):
    verbs: tuple[str, ...]  # that can answer it
    question: Callable[[State], Text]
    legal: Callable[[State], list[Choice]]
    why_not: Callable[[State, list[str]], Text | None]  # for a step with one of those verbs
    perform: Callable[[State, list[str]], None]


def pick(
    verb: str, place: Place, name: Text, *facts: Text, detail: Wording = "", icon: str = ""
) -> Choice:
    """A choice of a place."""
    return offer(f"{verb} {place}", name, *facts, spot=place.value, detail=detail, icon=icon)


def give(verb: str, good: Good, name: Text, *facts: Text) -> Choice:
    """A choice of one of the player's goods."""
    return offer(f"{verb} {good}", name, *facts, icon=GOOD_ICONS[good], targets=(good.value,))


def pay(price: Text) -> Text:
    return tr("Pay {price}", price=price)


def cost(price: Text) -> Text:
    return tr("pay {price}", price=price)


@cache
def payment(good: Good, value: int) -> Choice:
    return give("with", good, pay(amount(good)), worth(value))


def payment_question(things: Text, place: Place) -> Text:
    return tr("What will you pay for {things} in {place}?", things=things, place=PLACES[place])


def only_has(things: Text) -> Text:
    return tr("You have {things} available.", things=things)


def lacking(state: State, good: Good) -> Text | None:
    return None if state.player.stock[good] else only_has(amount(good, 0))


def why_not_done(state: State) -> Text | None:
    return None if state.action.begun else _NOTHING_DONE
