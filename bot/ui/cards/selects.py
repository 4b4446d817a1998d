"""Discord's selects. Each is made from buttons, so that a choice is handled as a press."""

from collections.abc import Sequence

from discord import ChannelType, Object, SelectOption, User, ui

from bot.ui.buttons import Button
from bot.ui.cards.words import clipped
from bot.ui.kinds import PREFIX
from rules.text import Wording

MENU = f"{PREFIX}select:"


def option(button: Button, description: Wording = "", chosen: bool = False) -> SelectOption:
    """Its value is the button's id, so to pick it is to press the button."""
    return SelectOption(
        label=clipped(button.label or "", 100),
        value=button.custom_id or "",
        description=clipped(str(description), 100) or None,
        emoji=button.emoji,
        default=chosen,
    )


def menu(title: Wording, number: int, options: list[SelectOption]) -> ui.Select[ui.LayoutView]:
    """The number keeps the ids in one message apart."""
    title = clipped(str(title), 150)
    return ui.Select(custom_id=f"{MENU}{number}", placeholder=title, options=options)


def members(
    button: Button, most: int = 1, chosen: Sequence[int] = ()
) -> ui.UserSelect[ui.LayoutView]:
    """To choose from this or the next two is to press the button. `picks` reads the choice."""
    return ui.UserSelect(
        custom_id=button.custom_id or "",
        placeholder=button.label,
        max_values=most,
        default_values=[Object(user_id, type=User) for user_id in chosen],
    )


def role(button: Button) -> ui.RoleSelect[ui.LayoutView]:
    return ui.RoleSelect(custom_id=button.custom_id or "", placeholder=button.label)


def channel(button: Button, types: list[ChannelType]) -> ui.ChannelSelect[ui.LayoutView]:
    return ui.ChannelSelect(
        custom_id=button.custom_id or "", placeholder=button.label, channel_types=types
    )
