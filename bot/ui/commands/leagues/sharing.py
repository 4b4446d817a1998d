"""A league as a web page: a file for anyone who may see it, and a link if one is published."""

import asyncio

from bot.actions.access import moderates
from bot.leagues import publishing, watch
from bot.pages.labels import LABELS
from bot.ui import buttons
from bot.ui.cards.card import Card, Download
from bot.ui.cards.leagues import wording
from bot.ui.commands.leagues.naming import asker
from bot.ui.handlers import pressed
from bot.ui.request import Request
from rules.text import tr


@pressed(buttons.LEAGUE_PAGE)
async def share(request: Request, league_id: str) -> Card:
    from bot.pages import league as league_page  # as for a match's page

    manager, member = request.manager, await asker(request, league_id)
    ranking = await watch.for_export(manager, member, league_id)
    league = ranking.league
    card = Card(wording.ACCENT).text(
        wording.heading(league, tr("Web page")),
        tr("One file with the standings and every round. It opens without Longtable."),
    )
    card.attach(Download(*await asyncio.to_thread(league_page.saved, ranking)))
    if link := await publishing.link(manager, league):
        card.text(LABELS.about_publishing, f"<{link}>")
    if manager.web_url and await moderates(manager, member):
        label = LABELS.withdraw if link else LABELS.publish
        card.buttons(buttons.PUBLISH_LEAGUE(label, league.id, int(link is None)))
    return card.buttons(wording.standings_button(league))


@pressed(buttons.PUBLISH_LEAGUE)
async def publish(request: Request, league_id: str, on: int) -> Card:
    change = publishing.publish if on else publishing.withdraw
    await change(request.manager, await asker(request, league_id), league_id)
    return await share(request, league_id)
