"""/home and /help."""

from bot.actions import home as actions
from bot.actions import profiles
from bot.leagues import access, entry
from bot.leagues.records import Phase
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import lessons
from bot.ui.cards.home import home as cards
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules.text import tr


@command(description="See what waits for you, start a game, and find everything else")
@pressed(buttons.HOME)
async def home(request: Request) -> Card:
    manager, member = request.manager, request.member
    leagues = [
        league.name
        for league in await access.open_ones(manager, member)
        if league.phase is Phase.ENTRY
        and league.entrant_of(member.id) is None
        and not entry.missing_role(league, member)
    ]
    seen = await actions.look(manager, member)
    return cards.screen(seen, member.id, member.server_id is not None, leagues)


@command(name="help", description="How Longtable works")
@pressed(buttons.HELP)
async def help_(request: Request) -> Card:
    return cards.help_page()


@pressed(buttons.LESSONS)
async def show_lessons(request: Request) -> Card:
    card = lessons.which_game(await profiles.load(request.manager, request.member))
    return card.buttons(buttons.RULES(tr("Read the rules"), "", "", 0), buttons.home())
