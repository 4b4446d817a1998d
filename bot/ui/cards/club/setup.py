"""A moderator's first set-up, a step at a time."""

from discord import ChannelType

from bot.model.servers import Config
from bot.ui import buttons
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card
from rules.text import Text, tr

# The steps and answers, as they stand in buttons' ids.
HALL, HERE, CHOSEN_HALL, NO_HALL = "hall", "here", "chosen-hall", "no-hall"
ROLE, CHOSEN_ROLE, NO_ROLE = "role", "chosen-role", "no-role"
STARTERS, ANYONE, MODERATORS, TRY = "starters", "anyone", "moderators", "try"


def hall(config: Config, could_be_here: bool, types: list[ChannelType]) -> Card:
    card = _step(1, tr("Choose a games channel")).text(
        tr(
            "Members start their games there, and I post the results there. Each match gets its "
            "own thread. A forum works too."
        ),
        tr("It is now {channel}.", channel=f"<#{config.hall_id}>") if config.hall_id else None,
    )
    card.buttons(selects.channel(buttons.SET_UP(tr("Choose a channel"), CHOSEN_HALL), types))
    return card.buttons(
        buttons.SET_UP(tr("Keep it"), ROLE, style=buttons.PRIMARY) if config.hall_id else None,
        buttons.SET_UP(tr("Use this channel"), HERE) if could_be_here else None,
        buttons.SET_UP(tr("No games channel"), NO_HALL),
    ).buttons(buttons.TEST_ALL(tr("Test everything")))


def role(config: Config) -> Card:
    card = _step(2, tr("Choose the moderators")).text(
        tr(
            "Moderators run leagues, and can pause, repair or end any match. Members with Manage "
            "Server are always moderators. You can add a role, which I mention when a match is "
            "stuck."
        ),
        tr("The role is now {role}.", role=f"<@&{config.role_id}>") if config.role_id else None,
    )
    card.buttons(selects.role(buttons.SET_UP(tr("Choose a role"), CHOSEN_ROLE)))
    return card.buttons(
        buttons.SET_UP(tr("Next"), STARTERS, style=buttons.PRIMARY),
        buttons.SET_UP(tr("No role"), NO_ROLE) if config.role_id else None,
    )


def starters(config: Config) -> Card:
    if config.hall_id:
        card = _step(3, tr("Who can seat other people?")).text(
            tr(
                "Every member can open a table, and invite people to it. Who can also put people "
                "into a match without asking them? Most clubs choose moderators."
            )
        )
    else:
        card = _step(3, tr("Who can start matches?")).text(
            tr("With no games channel, other members can only play against computers.")
        )
    now, other = buttons.PRIMARY, buttons.PLAIN
    return card.buttons(
        buttons.SET_UP(tr("Moderators"), MODERATORS, style=other if config.anyone_starts else now),
        buttons.SET_UP(tr("Anyone"), ANYONE, style=now if config.anyone_starts else other),
    )


def done(
    config: Config, place_id: int, lacking: Text, notifies_all: bool, role_is_silent: bool
) -> Card:
    """`lacking` asks for the permissions that the bot needs in that place, if it lacks any."""
    place, role = f"<#{place_id}>", f"<@&{config.role_id}>"
    card = _step(4, tr("My permissions in {channel}", channel=place))
    card.text(f"❌ {lacking}" if lacking else tr("✅ I can open threads there, and post boards."))
    if role_is_silent:
        card.text(silent_role(config))
    if notifies_all:
        card.text(
            tr(
                "⚠️ This server notifies everyone of every message, so each turn disturbs all. In "
                "Server Settings, set Default Notification Settings to **Only @mentions**."
            )
        )
    if not lacking:
        card.text(
            tr("**All set.** Members begin at my post in {channel}, or with /home.", channel=place)
            if config.standing_post_id
            else tr("**All set.** Members begin with /home.")
        )
    if config.role_id:
        commands = tr(
            "{role} can do everything with **Moderate**, in /home. To give that role the commands "
            "too, open Server Settings, Integrations, and then this bot. Allow the role there for "
            "`match`, `league` and `setup`.",
            role=role,
        )
        card.text(words.small(commands))
    return card.buttons(
        buttons.SET_UP(tr("Check again"), TRY, style=buttons.PRIMARY) if lacking else None,
        buttons.TEST_ALL(tr("Test everything")),
        buttons.SET_UP(tr("Start over"), HALL),
    ).buttons(buttons.MODERATE(tr("Moderate")), buttons.home())


def silent_role(config: Config) -> Text:
    return tr(
        "⚠️ Allow anyone to @mention {role}, or I can't notify that role.",
        role=f"<@&{config.role_id}>",
    )


def _step(number: int, title: Text) -> Card:
    step = tr("Set-up, step {number} of {total}", number=number, total=4)
    return Card().text(words.heading(title), words.small(step))
