"""Suggestions for a command's options, within Discord's limits."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from discord import app_commands

from bot.actions import profiles
from bot.model.refusals import Refusal
from bot.throttle import SUGGESTIONS
from bot.ui import request
from bot.ui.cards import words
from bot.ui.request import Interaction, Request
from rules import GAMES
from rules.language import speak

T = TypeVar("T", str, int)

Suggestions = list[app_commands.Choice[str]]

_MOST = 25


def suggester(
    suggest: Callable[[Request, str], Awaitable[list[app_commands.Choice[T]]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[T]]]]:
    """Declare an option's autocomplete. It has no way to show a refusal, so it offers nothing."""

    async def asked(interaction: Interaction, typed: str) -> list[app_commands.Choice[T]]:
        async with SUGGESTIONS.turn(interaction.user.id) as latest:
            if not latest:
                return []  # they have typed on, and would never see the answer
            try:
                asking, locale = request.read(interaction), interaction.locale.value
                profile = await profiles.note_press(asking.manager, asking.member, locale)
                speak(profile.reads)
                return (await suggest(asking, unlabelled(str(typed))))[:_MOST]
            except Refusal:
                return []

    return asked


def labelled(offers: Iterable[tuple[str, str]]) -> Suggestions:
    """From values and their explanations."""
    return [
        app_commands.Choice(
            name=f"{value} [{words.clipped(label, 97 - len(value))}]" if len(value) < 90 else value,
            value=value,
        )
        for value, label in offers
        if len(value) <= 100
    ]


def unexplained(values: Iterable[str]) -> Suggestions:
    return [app_commands.Choice(name=value, value=value) for value in values if len(value) <= 100]


def unlabelled(typed: str) -> str:
    """Typing on after picking a suggestion sends its explanation too. This takes it out again."""
    return re.sub(r" \[[^\[\]]*\]", "", typed)


@suggester
async def games(request: Request, typed: str) -> Suggestions:
    return [
        app_commands.Choice(name=game.title, value=key)
        for key, game in GAMES.items()
        if typed.lower() in f"{game.title.lower()} {key}"
    ]
