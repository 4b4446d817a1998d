"""/privacy: what is stored, a copy of it, and forget me."""

from bot.jobs.presence import PURGE_DAYS
from bot.members import privacy
from bot.ui import buttons
from bot.ui.cards.card import WARNING, Card, Download
from bot.ui.handlers import command, pressed
from bot.ui.request import Request

_POLICY = f"""\
### What Longtable stores
- Your Discord id, and the name that you go by at each table.
- Your matches: moves, hands, drafts, plans, notes, standing orders, votes and time in hand.
- The leagues that you enter or run, and your results in them.
- Your places, scores, ratings, usual time for a turn, and the matches that you left.
- When you last asked for reviews, for the limit a day.
- Your /settings, your absence, your place in each lesson, and the games whose new tables you \
hear of.

It cannot read your messages. Whoever runs this bot can read its database and keeps its backups. \
A server's matches, leagues and ratings are deleted {PURGE_DAYS} days after the bot leaves it."""


@command(name="privacy", description="What is stored about you, and how to erase it")
async def privacy_(request: Request) -> Card:
    card = Card().text(_POLICY)
    return card.buttons(buttons.MY_DATA("Send me a copy"), buttons.FORGET_ME("Forget me", 0))


@pressed(buttons.MY_DATA)
async def my_data(request: Request) -> Card:
    copy = await privacy.copy_for(request.manager, request.member)
    card = Card().text("This is what is stored about you. Your moves are in each match's /log.")
    return card.attach(Download("my-longtable-data.json", copy))


@pressed(buttons.FORGET_ME)
async def forget_me(request: Request, sure: int) -> Card:
    if not sure:
        card = Card(WARNING).text(
            "**Forget you, on every server?** You resign from your matches and leagues. Your "
            "settings, notes, ratings and titles are erased, and your name leaves every stored "
            "match and league. Messages already posted stay in Discord. This cannot be undone."
        )
        return card.buttons(
            buttons.FORGET_ME("Forget me", 1, style=buttons.GRAVE),
            buttons.NEVER_MIND("Keep my data"),
        )
    await privacy.forget(request.manager, request.member)
    return Card().text("You are forgotten.")
