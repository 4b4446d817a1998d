"""Declaring what a slash command or a button does. Its card is shown to the asker alone."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Any

from discord import Message, Permissions, app_commands, ui

from bot.actions import members, watch
from bot.actions.members import Options
from bot.model.names import tidy
from bot.model.refusals import Refusal, WhichMatch
from bot.ui import buttons, replies, taps
from bot.ui.buttons import DANGER, LESSON, TURN
from bot.ui.cards import selects
from bot.ui.cards.card import Card
from bot.ui.cards.club import lists
from bot.ui.kinds import PREFIX, Kind, Prompt, Values
from bot.ui.request import Interaction, Request
from rules.text import tr

Command = app_commands.Command[Any, ..., None]
Handler = Callable[..., Awaitable[Card]]
OnPress = Callable[[Request, *Values], Awaitable[Card]]
OnSubmit = Callable[[Request, *Values, str], Awaitable[Card]]

BUTTONS: dict[str, tuple[Kind[*tuple[Any, ...]], Handler]] = {}
_COMMANDS: list[tuple[Command, Handler]] = []


MANAGE_SERVER = Permissions(manage_guild=True)
on_servers_only = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)


def command(description: str, name: str | None = None) -> Callable[[Handler], Command]:
    """Parameters before a `/` are not options, so one handler can also take a button's values."""

    def declare(handler: Handler) -> Command:
        @wraps(handler)
        async def invoked(interaction: Interaction, **options: Any) -> None:
            await _answer(interaction, lambda request: _run(declared, handler, request, options))

        callback: Any = invoked
        first, *rest = inspect.signature(handler).parameters.values()
        options = [each for each in rest if each.kind is not each.POSITIONAL_ONLY]
        callback.__signature__ = inspect.Signature([first, *options])
        declared: Command = app_commands.Command(
            name=name or handler.__name__, description=description, callback=callback
        )
        _COMMANDS.append((declared, handler))
        return declared

    return declare


def for_moderators(name: str, description: str, *subcommands: Command) -> app_commands.Group:
    """Discord hides it from other members, who have buttons. The actions check the rights."""
    group = app_commands.Group(
        name=name, description=description, default_permissions=MANAGE_SERVER
    )
    for subcommand in subcommands:
        subcommand.parent = group
        group.add_command(subcommand)
    return on_servers_only(group)


async def _answer(interaction: Interaction, handle: Callable[[Request], Awaitable[Card]]) -> None:
    with taps.timing(interaction):
        await replies.answer(interaction, handle)


async def _run(declared: Command, handler: Handler, request: Request, options: Options) -> Card:
    """Any command that needs a match can ask which, and is run again with the answer."""
    try:
        return await handler(request, **options)
    except WhichMatch as doubt:
        manager, member = request.manager, request.member
        defaults = {option.name: option.default for option in declared.parameters}
        given = {name: value for name, value in options.items() if value != defaults[name]}
        ticket = await members.keep_options(manager, member, given)
        theirs = await watch.own_matches(manager, member)
        return lists.which_match(
            theirs, member.id, declared.qualified_name, ticket, why=doubt.words
        )


def pressed(kind: Kind[*Values]) -> Callable[[OnPress[*Values]], OnPress[*Values]]:
    def declare(handler: OnPress[*Values]) -> OnPress[*Values]:
        BUTTONS[kind.name] = kind, handler
        return handler

    return declare


def submitted(prompt: Prompt[*Values]) -> Callable[[OnSubmit[*Values]], OnSubmit[*Values]]:
    """The handler gets the button's values, and then what was typed."""

    def declare(handler: OnSubmit[*Values]) -> OnSubmit[*Values]:
        BUTTONS[prompt.name] = prompt, handler
        return handler

    return declare


def decode(custom_id: str) -> tuple[Handler, list[int | str]]:
    name, *texts = custom_id.removeprefix(PREFIX).split(":")
    try:
        kind, handler = BUTTONS[name]
        return handler, kind.read(texts)
    except (KeyError, ValueError):
        return _present_screen, [*texts[:1]]


async def _present_screen(request: Request, match_id: str = "", typed: str = "") -> Card:
    """For a button that another release posted: its match's panel, or else the home screen."""
    (_, panel), (_, home) = BUTTONS[buttons.PLAY.name], BUTTONS[buttons.HOME.name]
    if match_id:
        with suppress(Refusal):
            return await panel(request, match_id)
    return await home(request)


def handler_of(command_name: str) -> Handler:
    for declared, handler in _COMMANDS:
        if declared.qualified_name == command_name:
            return handler
    raise Refusal(tr("That command no longer exists. /home leads to everything."))


async def take_press(interaction: Interaction) -> None:
    """The press of any button of ours, or a pick from a select, whenever it was posted."""
    data: Any = interaction.data
    custom_id = data["custom_id"]
    if not custom_id.startswith(PREFIX):
        return
    if custom_id.startswith(selects.MENU):
        custom_id = "".join(data["values"])

    async def handle(request: Request) -> Card:
        handler, values = decode(custom_id)
        if taps.is_hasty(interaction, taps.TO_READ) and _is_dangerous(
            interaction.message, custom_id
        ):
            if taps.was_taken(interaction, custom_id):
                raise Refusal(tr("You tapped twice. Only the first tap counted."))
            taps.trust_next(interaction)
            raise Refusal(
                tr("That tap came very quickly, so it did nothing. Press again if you mean it.")
            )
        taps.take(interaction, custom_id)
        return await handler(request, *values)

    if prompt := _prompt_of(custom_id):
        await replies.open_modal(interaction, partial(prompt.modal, custom_id))
    else:
        await _answer(interaction, handle)


async def take_text(interaction: Interaction) -> None:
    """What was typed into a modal, whenever it was opened."""
    data: Any = interaction.data

    async def handle(request: Request) -> Card:
        typed = tidy(data["components"][0]["component"].get("value") or "")
        try:
            handler, values = decode(data["custom_id"])
            return await handler(request, *values, typed)
        except Refusal as refusal:
            refusal.typed = refusal.typed or typed  # the modal has closed, so show it to copy
            raise

    await _answer(interaction, handle)


def _prompt_of(custom_id: str) -> Prompt[*tuple[Any, ...]] | None:
    kind, _ = BUTTONS.get(custom_id.removeprefix(PREFIX).partition(":")[0], (None, None))
    return kind if isinstance(kind, Prompt) else None


def _is_dangerous(message: Message | None, custom_id: str) -> bool:
    """Whether it is the red answer to "are you sure?". A red step has its own way to ask."""
    if custom_id.removeprefix(PREFIX).partition(":")[0] in (TURN.final.name, LESSON.final.name):
        return False
    parts = ui.LayoutView.from_message(message).walk_children() if message else ()
    return any(
        (part.custom_id, part.style) == (custom_id, DANGER)
        for part in parts
        if isinstance(part, ui.Button)
    )
