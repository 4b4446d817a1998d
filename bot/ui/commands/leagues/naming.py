"""How a command or a button says which league, and which of its players."""

import re

from discord import app_commands
from discord.app_commands import Range

from bot.leagues import access, watch
from bot.leagues.records import Phase
from bot.model import placeholders
from bot.model.actors import Member
from bot.ui.autocomplete import Suggestions, suggester
from bot.ui.cards import words
from bot.ui.cards.leagues import wording
from bot.ui.handlers import Handler
from bot.ui.request import Request, on_server

Name = Range[str, 1, 100]


@suggester
async def suggest_leagues(request: Request, typed: str) -> Suggestions:
    found = await watch.listing(request.manager, request.member, 0)
    return [
        app_commands.Choice(name=words.clipped(str(league.title), 100), value=league.id)
        for league in (*found.open, *found.ended)
        if typed.casefold() in league.name.casefold()
    ]


@suggester
async def suggest_entrants(request: Request, typed: str) -> Suggestions:
    name = request.interaction.namespace.name
    league = await access.find(request.manager, request.member, name, Phase.ENTRY, Phase.RUNNING)
    return [
        app_commands.Choice(name=name, value=words.mention(user_id))
        for entrant, name in enumerate(wording.plain_names(league))
        if (user_id := league.user_of(entrant)) and typed.casefold() in name.casefold()
    ]


def of_one_league(handler: Handler) -> Handler:
    """Describe and complete a command's `name`."""
    described = app_commands.describe(name="Which league, if several are open")(handler)
    return app_commands.autocomplete(name=suggest_leagues)(described)


async def asker(request: Request, league_id: str | None) -> Member:
    """As a member of the league's server, since its news also goes by DM."""
    if league_id and request.member.server_id is None:
        request = await on_server(request, await access.server_of(request.manager, league_id))
    return request.member


def mentions_read(text: str) -> str:
    return re.sub(r"<@!?([0-9]{1,19})>", lambda found: placeholders.person(int(found[1])), text)
