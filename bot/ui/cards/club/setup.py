"""A moderator's first set-up, a step at a time."""

from bot.model.servers import Config
from bot.ui import buttons
from bot.ui.cards.card import Card

# The steps and answers, as they stand in buttons' ids.
HALL, HERE, NO_HALL, ROLE, STARTERS = "hall", "here", "no-hall", "role", "starters"
ANYONE, MODERATORS, TRY = "anyone", "moderators", "try"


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
    ).buttons(buttons.TEST_ALL("Test everything"))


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


def done(hall_id: int, lacking: str, notifies_all: bool, silent_role_id: int | None) -> Card:
    """`lacking` asks for the permissions that the bot needs in the hall, if it lacks any."""
    card = Card().text(f"### Set-up 4 of 4: my permissions in <#{hall_id}>")
    card.text(f"❌ {lacking}" if lacking else "✅ I can open threads there, and post boards.")
    if silent_role_id:
        card.text(f"⚠️ Allow anyone to @mention <@&{silent_role_id}>, or I can't notify that role.")
    if notifies_all:
        card.text(
            "⚠️ This server notifies everyone of every message, so a call to one player wakes all. "
            "In Server Settings, set Default Notification Settings to **Only @mentions**."
        )
    if not lacking:
        card.text("**All set.** Members begin with /tables, and /match config has the rest.")
    return card.buttons(
        buttons.SET_UP("Check again", TRY, style=buttons.PRIMARY) if lacking else None,
        buttons.TEST_ALL("Test everything"),
        buttons.SET_UP("Start over", HALL),
    )
