"""Whose language a message is in: its one reader's, or else its server's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot import languages
from bot.actions import config
from bot.matches.table import Table
from bot.ui.request import Client
from rules.language import ENGLISH, Language, current, speaking

_DESCRIPTIONS = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.group_description,
    app_commands.TranslationContextLocation.parameter_description,
)
_LONGEST_DESCRIPTION = 100
_AUTO = "auto"

CHOICES = [
    app_commands.Choice(name="🌐 Discord", value=_AUTO),
    *(
        app_commands.Choice(name=languages.own_name(language), value=code)
        for code, language in languages.INSTALLED.items()
    ),
]


def language_code(choice: str | None) -> str | None:
    return "" if choice == _AUTO else choice


def of_server(client: discord.Client, server_id: int, choice: str) -> Language:
    server = client.get_guild(server_id)
    return languages.closest(choice or (server.preferred_locale.value if server else ""))


def of_table(client: discord.Client, table: Table) -> Language:
    """A match in a DM has one reader."""
    if table.match.server_id is None:
        return table.profile(table.match.host_id).reads
    return of_server(client, table.match.server_id, table.config.language)


@asynccontextmanager
async def for_posts(client: Client, server_id: int | None) -> AsyncIterator[None]:
    """Inside this, cards are made in a server's language."""
    language = current()
    if server_id is not None:
        choice = (await config.of_server(client.manager, server_id)).language
        language = of_server(client, server_id, choice)
    with speaking(language):
        yield


class Descriptions(app_commands.Translator):
    """Names stay as they are, so that members can pass advice between languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = languages.closest(locale.value)
        if language == ENGLISH or context.location not in _DESCRIPTIONS:
            return None
        words = language.catalogue.gettext(string.message)
        return words if len(words) <= _LONGEST_DESCRIPTION else None
