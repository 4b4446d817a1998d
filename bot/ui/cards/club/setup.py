"""A moderator's first set-up, a step at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.servers import Config
from bot.ui import buttons
from bot.ui.cards.card import Card

# The steps and answers, as they stand in buttons' ids.
HALL, HERE, NO_HALL, ROLE, STARTERS = "hall", "here", "no-hall", "role", "starters"
ANYONE, MODERATORS, TRY = "anyone", "moderators", "try"


class Check(NamedTuple):
    deed: str
    remedy: str = ""  # if it failed
    optional: bool = False


def hall(config: Config, could_be_here: bool) -> Card:
    card = Card().text(
        "### Set-up 1 of 4: the hall",
        "In the hall any member can open a table with /seek, and results are posted. It is a "
        "channel, where each match gets a thread, or a forum, where each is a post.",
        f"It is now <#{config.hall_id}>." if config.hall_id else "",
        "To choose any channel or forum, use /setup with `hall`.",
    )
    return card.buttons(
        buttons.SET_UP("Keep it", ROLE, style=buttons.PRIMARY) if config.hall_id else None,
        buttons.SET_UP("Use this channel", HERE) if could_be_here else None,
        buttons.SET_UP("No hall", NO_HALL),
    )


def role(config: Config) -> Card:
    card = Card().text(
        "### Set-up 2 of 4: moderators",
        "Members with Manage Server can step into any match. A role can too, and is called when "
        "one is held up.",
        f"It is now <@&{config.role_id}>." if config.role_id else "",
        "To choose a role, use /setup with `role`.",
    )
    return card.buttons(buttons.SET_UP("Next", STARTERS, style=buttons.PRIMARY))


def starters(config: Config) -> Card:
    now = "Anyone" if config.anyone_starts else "Only a moderator"
    card = Card().text(
        "### Set-up 3 of 4: who may start",
        f"/match create starts a match in any channel, with any players. {now} may use it now.",
    )
    return card.buttons(buttons.SET_UP("Moderators", MODERATORS), buttons.SET_UP("Anyone", ANYONE))


def tried(where_id: int, checks: Sequence[Check], notifies_all: bool, warning: str) -> Card:
    card = Card().text(f"### Set-up 4 of 4: what I can do in <#{where_id}>", *map(_line, checks))
    card.text(warning)
    if notifies_all:
        card.text(
            "⚠️ This server notifies everyone of every message, so a call to one player wakes all. "
            "In Server Settings, set Default Notification Settings to **Only @mentions**."
        )
    else:
        card.text("✅ Notifications are on **Only @mentions**, so a call wakes only its player.")
    failed = [check for check in checks if check.remedy]
    if all(check.optional for check in failed):
        card.text("**All set.** Members begin with /tables, and /match config has the rest.")
    again = buttons.SET_UP("Try again", TRY, style=buttons.PRIMARY) if failed else None
    return card.buttons(again, buttons.SET_UP("Start over", HALL))


def _line(check: Check) -> str:
    if not check.remedy:
        return f"✅ {check.deed}"
    return f"{'➖' if check.optional else '❌'} {check.deed}. {check.remedy}"
