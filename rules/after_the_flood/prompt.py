"""The shape in which each part of the game states its questions."""

from collections.abc import Callable
from typing import NamedTuple

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.state import State
from rules.contract import Choice
from rules.wording import counted


class Prompt(NamedTuple):
    verbs: tuple[str, ...]  # that can answer it
    question: Callable[[State], str]
    legal: Callable[[State], list[Choice]]
    why_not: Callable[[State, list[str]], str | None]  # for a step with one of those verbs
    perform: Callable[[State, list[str]], None]


def pick(verb: str, place: Place, label: str) -> Choice:
    """A choice of a place, whose name stands for the `{}` of its label."""
    name = place.title()
    return Choice(f"{verb} {place}", label.format(name), name)


def lacking(state: State, good: Good) -> str | None:
    return None if state.player.stock[good] else f"You have no {good}."


def why_not_done(state: State) -> str | None:
    return None if state.action.begun else "An action must change something before it is done."


def armies(number: int) -> str:
    return counted(number, "army", "armies")
