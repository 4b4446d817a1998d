"""Opening a league or its next season, inviting to it, and starting it."""

import re
from dataclasses import asdict
from typing import Literal

import discord
import msgspec
from discord import app_commands
from discord.app_commands import Range

from bot.actions import members, profiles
from bot.actions.access import moderates
from bot.actions.create import game_named
from bot.leagues import create, entry, rounds, terms, watch
from bot.leagues.create import StartInDoubt
from bot.leagues.records import (
    LONGEST_NAME,
    MOST_DIVISIONS,
    MOST_ENTRANTS,
    MOST_PROMOTED,
    MOST_ROUNDS,
    Format,
)
from bot.leagues.terms import NewLeague
from bot.matches import options
from bot.model.names import tidy
from bot.model.refusals import Refusal
from bot.ui import autocomplete, buttons, picks
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import managing, notes, standings, tables
from bot.ui.cards.settings import zones
from bot.ui.channels.leagues import Home
from bot.ui.commands.leagues.naming import Name, asker, of_one_league
from bot.ui.handlers import command, pressed
from bot.ui.request import Request, as_member
from rules.text import tr


@suggester
async def suggest_options(request: Request, typed: str) -> Suggestions:
    offers = options.suggestions(game_named(request.interaction.namespace.game), typed)
    unfit = re.compile(rf"\b({'|'.join(terms.NOT_FOR_LEAGUES)})=")
    return labelled(offer for offer in offers if not unfit.search(offer[0]))


@command(name="create", description="Open a league or a tournament, for members to join")
@app_commands.describe(
    game="Which game",
    name="What to call it",
    format_="league: a fixed schedule. swiss: tables by standing. knockout: the best go on",
    table="Players at a table. By default, four if the game allows",
    rounds="By default, as many as suit the number of players",
    choices="For every match: variants, the clock and so on",
    entrants="Start as soon as this many have joined",
    starts="Start on this day, such as: Friday 18:00",
    final="End with a table of the best",
    all_at_once="Open every round of a fixed schedule at the start",
    slow="Report a table that keeps others waiting this long. By default, a week",
    divisions="Split the players into this many divisions",
    promote="How many go up, and down, between two divisions. By default, two",
    season_break="Start each new season by itself after this long, such as: 1 week",
    role="Only members with this role can join, unless a moderator invites them",
)
@app_commands.rename(choices="options", format_="format")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
async def create_(
    request: Request,
    game: str,
    name: Range[str, 1, LONGEST_NAME],
    format_: Literal["league", "swiss", "knockout"] = "league",
    table: Range[int, 2, 20] | None = None,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    choices: Range[str, 0, 200] = "",
    entrants: Range[int, 2, MOST_ENTRANTS] | None = None,
    starts: Range[str, 1, 100] | None = None,
    final: bool = False,
    all_at_once: bool = False,
    slow: Range[str, 1, 100] | None = None,
    divisions: Range[int, 1, MOST_DIVISIONS] = 1,
    promote: Range[int, 0, MOST_PROMOTED] | None = None,
    season_break: Range[str, 1, 100] | None = None,
    role: discord.Role | None = None,
) -> Card:
    asked = NewLeague(
        game=game,
        name=tidy(name),
        format=Format(format_),
        table=table,
        rounds=rounds,
        options=unlabelled(choices),
        entrants=entrants,
        starts=starts,
        final=final,
        all_at_once=all_at_once,
        slow=slow,
        divisions=divisions,
        promote=promote,
        season_break=season_break,
        role_id=role.id if role and not role.is_default() else None,
    )
    return await open_league(request, asked)


@pressed(buttons.STARTS_AT)
async def starts_at(request: Request, kept: int, time: int) -> Card:
    options = await members.take_options(request.manager, request.member, kept)
    try:
        asked = msgspec.convert(options | {"starts": words.moment(time)}, NewLeague)
    except msgspec.ValidationError:
        raise Refusal(members.OUT_OF_DATE) from None
    return await open_league(request, asked)


async def open_league(request: Request, asked: NewLeague) -> Card:
    manager, member = request.manager, request.member
    try:
        league = await create.create(manager, member, Home(request.interaction), asked)
    except StartInDoubt as unclear:
        return notes.which_start(
            unclear.doubt, await members.keep_options(manager, member, asdict(asked))
        )
    if league.starts_at and not (await profiles.load(manager, member)).has_zone:
        return zones.add_utc_warning(notes.opened(league), league.starts_at)
    return notes.opened(league)


@pressed(buttons.NEXT_SEASON)
async def next_season(request: Request, league_id: str) -> Card:
    manager, member = request.manager, await asker(request, league_id)
    ranking = await watch.ranking(await create.next_season(manager, member, league_id))
    return standings.standings(ranking, moderates=await moderates(manager, member))


@command(description="Invite a member, even without the league's role or after its start")
@app_commands.describe(player="Whom to invite")
@of_one_league
async def invite(request: Request, player: discord.Member, name: Name | None = None) -> Card:
    return await _invite(request, name, player)


@pressed(buttons.INVITE_TO_LEAGUE)
async def pick_to_invite(request: Request, league_id: str) -> Card:
    return await _invite(request, league_id, picks.one_member(request))


async def _invite(request: Request, name: str | None, player: discord.Member) -> Card:
    guest = as_member(request, player)
    league = await entry.invite(request.manager, request.member, name, guest)
    done = tr("You have invited **{player}**.", player=words.literal(guest.person.name))
    return managing.menu(league, done=done)


@command(description="Start a league and open its tables")
@of_one_league
@pressed(buttons.START_LEAGUE)
async def start(request: Request, name: Name | None = None) -> Card:
    return tables.schedule(await rounds.start(request.manager, await asker(request, name), name), 0)
