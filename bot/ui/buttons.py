"""Every button. Its id says all that a press means, so it works for ever, across restarts.

Ids that have been posted are a promise: add to this list, but never change a line of it.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVarTuple

import discord
from discord import ButtonStyle, ui

from bot.matches.refusal import Refusal
from bot.ui import replies
from bot.ui.card import Card, Item
from bot.ui.replies import Interaction
from bot.ui.words import clipped

Args = TypeVarTuple("Args")

PRIMARY, GOOD, GRAVE = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger

HANDLERS: dict[str, tuple[Callable[..., Awaitable[Card]], list[type]]] = {}


@dataclass(frozen=True)
class Action(Generic[*Args]):
    """A kind of button, and the types of the values that its id carries."""

    name: str

    def __call__(self, label: str, *values: *Args, style: ButtonStyle | None = None) -> Item:
        custom_id = ":".join(["lt", self.name, *map(str, values)])
        style = style or ButtonStyle.secondary
        return Press(ui.Button(label=clipped(label, 80), style=style, custom_id=custom_id))

    def pressed(
        self, handler: Callable[[Interaction, *Args], Awaitable[Card]]
    ) -> Callable[[Interaction, *Args], Awaitable[Card]]:
        """Register what a press does. The card that it returns is shown to the presser alone."""
        *kinds, _ = list(handler.__annotations__.values())[1:]
        HANDLERS[self.name] = handler, kinds
        return handler


# A `str` first is a match's id, unless the comment says otherwise.
JOIN = Action[str]("join")
LEAVE = Action[str]("leave")
ADD_COMPUTER = Action[str]("add-computer")
REMOVE_COMPUTER = Action[str]("remove-computer")
START = Action[str]("start")
REMATCH = Action[str]("rematch")

PLAY = Action[str]("play")
STEP = Action[str, int, str]("step")  # revision, move
FINAL_STEP = Action[str, int, str]("final")  # the same, shown as one that cannot be undone
UNDO = Action[str, int]("undo")  # revision
CONFIRM = Action[str, int]("confirm")  # revision
MORE_CHOICES = Action[str, int, int]("choices")  # revision, page

BOARD = Action[str, str]("board")  # which picture
LOG = Action[str, int]("log")  # the last entry to show, or -1 for the latest
REPLAY = Action[str, int, str]("replay")  # position; a tag that keeps ids apart
ANIMATE = Action[str]("animate")
RULES = Action[str, str, int]("rules")  # game, match or nothing, page

ORDERS = Action[str]("orders")
LEAVE_ORDER = Action[str, str]("order")  # key
RANK = Action[str, str, str]("rank")  # key, move
CANCEL_ORDER = Action[str, str]("cancel-order")  # key
CLEAR_NOTES = Action[str]("clear-notes")
RESIGN = Action[str]("resign")

SKIP = Action[str, int]("skip")  # the entry whose post began the wait
END = Action[str]("end")
MATCH_LIST = Action[int]("list")  # page

DMS = Action[int]("dms")  # 1 for on, 0 for off
SNOOZE = Action[int]("snooze")  # hours
STOP_REMINDERS = Action[()]("stop-reminders")
AWAY = Action[int]("away")  # until when, or 0 to come back
MY_DATA = Action[()]("my-data")
FORGET_ME = Action[int]("forget-me")  # 1 once they have been asked if they are sure
NEVER_MIND = Action[()]("never-mind")


def web_link(label: str, url: str) -> Item:
    return ui.Button(label=label, url=url)


def decode(custom_id: str) -> tuple[Callable[..., Awaitable[Card]], list[Any]]:
    name, *texts = custom_id.removeprefix("lt:").split(":")
    try:
        handler, kinds = HANDLERS[name]
        values = [kind(text) for kind, text in zip(kinds, texts, strict=True)]
        if all(isinstance(value, str) or abs(value) < 2**34 for value in values):
            return handler, values
    except (KeyError, ValueError):
        pass
    raise Refusal("I don't know that button. /play and /help give fresh ones.")


class Press(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"(?s)lt:.*"):
    @classmethod
    async def from_custom_id(
        cls,
        interaction: discord.Interaction[Any],
        item: ui.Item[Any],
        match: re.Match[str],
        /,
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await replies.answer(interaction, lambda: _handle(interaction, self.custom_id))


async def _handle(interaction: Interaction, custom_id: str) -> Card:
    handler, values = decode(custom_id)
    return await handler(interaction, *values)


@NEVER_MIND.pressed
async def never_mind(interaction: Interaction) -> Card:
    return Card().text("Nothing has changed.")
