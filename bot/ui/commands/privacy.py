"""/privacy: what is stored, a copy of it, and forget me."""

from bot.actions.web import sessions
from bot.jobs.presence import PURGE_DAYS
from bot.members import privacy
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card, Download
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules.text import measured, tr

_STORED = (
    tr("Your Discord id, and your name at each table."),
    tr("Your matches: moves, hands, drafts, plans, notes, automatic moves, votes and time."),
    tr("The leagues that you enter or run, and your results in them."),
    tr("Your places, scores, ratings, usual time for a turn, and the matches that you left."),
    tr("What moderators did about you, or you did as one, with any reason given."),
    tr("When you last pressed a button, and when you last asked for reviews."),
    tr("Your settings, language, absence, place in each lesson, and the games that you follow."),
    tr("What you last chose for a new game or league."),
    tr("When your sign-ins to the web table end. Nothing about your device or where it is."),
)
_RULES = (
    tr("If you are barred, a code for your id is kept until that ends, even after Forget me."),
    tr("It cannot read your messages. Whoever runs this bot can read its database."),
    tr("Its own backups are deleted after five weeks, so what you erase stays in them until then."),
    tr(
        "A server's data is deleted {length} after the bot leaves it.",
        length=measured(PURGE_DAYS, "day"),
    ),
)


@command(name="privacy", description="What is stored about you, and how to erase it")
@pressed(buttons.PRIVACY)
async def privacy_(request: Request) -> Card:
    card = Card().text(words.heading(tr("What Longtable stores")))
    card.text(*(f"- {each}" for each in _STORED), *_RULES)
    application = request.interaction.client.application
    policy = application.privacy_policy_url if application else None
    return card.buttons(
        buttons.MY_DATA(tr("Send me a copy")),
        buttons.FORGET_ME(tr("Forget me"), 0),
        buttons.SIGN_OUT(tr("Sign out everywhere")) if request.manager.web_url else None,
        buttons.web_link(tr("Privacy policy"), policy) if policy else None,
    )


@pressed(buttons.MY_DATA)
async def my_data(request: Request) -> Card:
    copy = await privacy.copy_for(request.manager, request.member)
    card = Card().text(tr("This is what is stored about you. Your moves are in each match's /log."))
    return card.attach(Download("my-longtable-data.json", copy))


@pressed(buttons.SIGN_OUT)
async def sign_out(request: Request) -> Card:
    await sessions.sign_out_everywhere(request.manager, request.member)
    return Card().text(
        tr("You are signed out of the web table on all your devices. Your old links do not work.")
    )


@pressed(buttons.FORGET_ME)
async def forget_me(request: Request, sure: int) -> Card:
    if not sure:
        card = Card(WARNING).text(
            tr("**Should I forget you, on every server?** This cannot be undone."),
            tr(
                "You resign from your matches and leagues. "
                "I erase your settings, notes, ratings and titles, and remove your name from "
                "every match and league. Messages that are already posted stay in Discord."
            ),
        )
        return card.buttons(
            buttons.FORGET_ME(tr("Forget me"), 1, style=buttons.DANGER),
            buttons.NEVER_MIND(tr("Keep my data")),
        )
    await privacy.forget(request.manager, request.member)
    return Card().text(tr("You are forgotten."))
