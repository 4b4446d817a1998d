"""Discord's error codes, and what each one proves. Nothing else is blamed for a failure."""

import math

import discord

from bot.matches.trouble import EXPLANATIONS
from bot.model.match import Trouble
from bot.times.clock import MINUTE
from bot.times.lengths import spoken
from rules.text import Text, sentences, tr

NO_ANSWER = 1  # ours, for a request that got no code
TOO_FAST = 429
UNKNOWN_CHANNEL = 10003
NO_ACCESS, NO_PERMISSION = 50001, 50013
ARCHIVED = 50083
DMS_CLOSED = 50007, 50278
RATE_LIMITS = TOO_FAST, 20028, 20029, 40003

TROUBLES = {
    UNKNOWN_CHANNEL: Trouble.CHANNEL_GONE,
    NO_ACCESS: Trouble.FORBIDDEN,
    NO_PERMISSION: Trouble.FORBIDDEN,
    160005: Trouble.LOCKED,
    160006: Trouble.TOO_MANY_THREADS,
    200000: Trouble.AUTOMOD,
}

_SLOW_DOWN = tr("Discord limits how often I may do that.")
_MEANINGS = {
    **{code: EXPLANATIONS[trouble] for code, trouble in TROUBLES.items()},
    **dict.fromkeys(
        (NO_ACCESS, NO_PERMISSION), tr("I am missing a permission there. Please tell a moderator.")
    ),
    **dict.fromkeys(
        DMS_CLOSED,
        tr("Allow DMs from this server in your privacy settings, and check that I am not blocked."),
    ),
    **dict.fromkeys(RATE_LIMITS, sentences(_SLOW_DOWN, tr("Try again later."))),
    NO_ANSWER: tr("Discord did not answer. Try again in a few minutes."),
    20026: tr("Discord has stopped my DMs. Whoever runs this bot can ask Discord's support why."),
    30008: tr(
        "I have no room for more icons. Whoever runs this bot can delete some in Discord's "
        "developer portal."
    ),
}


def code_of(error: BaseException | None) -> int:
    """Discord's code, or the HTTP status of an answer that has none."""
    if isinstance(error, discord.HTTPException):
        return error.code or error.status
    return TOO_FAST if isinstance(error, discord.RateLimited) else NO_ANSWER


def meaning(code: int) -> Text:
    return _MEANINGS.get(code) or tr(
        "Discord answered with error {code}. If that happens again, please report it.", code=code
    )


def explain(error: Exception) -> Text:
    if isinstance(error, discord.RateLimited):
        wait = MINUTE * math.ceil(error.retry_after / MINUTE)
        return sentences(_SLOW_DOWN, tr("Try again in {length}.", length=spoken(wait)))
    return meaning(code_of(error))
