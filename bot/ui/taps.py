"""Telling a stray tap, such as the second of a double tap, from a press that was meant."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord

from bot.times.clock import MINUTE

Interaction = discord.Interaction[Any]

# The seconds that a button must have been on the screen.
TO_READ = 1.5  # a red one
TO_SEE = 0.75  # Confirm, which a quick player expects

# When each user's screen last changed. No restart is as quick as a stray tap, so it is not stored.
_changed: dict[int, float] = {}
_taken: dict[int, tuple[int, str]] = {}  # the message and button of their last press that counted


@contextmanager
def timing(interaction: Interaction) -> Iterator[None]:
    """Around an answer or an update. The screen changes as it begins and as it ends."""
    clock, user_id = interaction.client.manager.clock, interaction.user.id
    now = clock.now()
    for idle in [user for user, at in _changed.items() if not 0 <= now - at < MINUTE]:
        del _changed[idle]
    for idle in _taken.keys() - _changed.keys():
        del _taken[idle]
    interaction.extras["pause"] = now - _changed.get(user_id, -math.inf)
    _changed[user_id] = now
    yield
    if user_id in _changed:
        _changed[user_id] = clock.now()


def is_hasty(interaction: Interaction, seconds: float) -> bool:
    pause: float = interaction.extras["pause"]
    if (message := interaction.message) and not message.flags.ephemeral:  # a DM comes unasked
        pause = min(pause, (interaction.created_at - message.created_at).total_seconds())
    return pause < seconds


def take(interaction: Interaction, custom_id: str) -> None:
    if interaction.message:
        _taken[interaction.user.id] = interaction.message.id, custom_id


def was_taken(interaction: Interaction, custom_id: str) -> bool:
    """Whether their last press that counted was of this very button."""
    message = interaction.message
    return message is not None and _taken.get(interaction.user.id) == (message.id, custom_id)


def trust_next(interaction: Interaction) -> None:
    """For someone who is being asked whether they meant it, so that nobody is asked twice."""
    _changed.pop(interaction.user.id, None)
