"""A league's standings or bracket, and its champion."""

from functools import partial

from bot.leagues.records import Phase
from bot.leagues.standings import tiebreak
from bot.leagues.watch import Ranking
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card, Sketch
from bot.ui.cards.leagues import charts, entry, wording
from bot.ui.cards.paging import Page
from bot.ui.cards.sent.alert import Alert


def standings(ranking: Ranking, number: int = 0, as_text: bool = False, cheer: str = "") -> Card:
    league = ranking.league
    if not league.begun:
        return entry.sheet(league)
    card = Card(wording.ACCENT).text(wording.heading(league, charts.moment(ranking)))
    card.text(_verdict(ranking), cheer, *wording.warnings(league))

    drawn = charts.chart(ranking, wording.drawn_names(league))
    page: Page[None] = Page([], number % drawn.pages, drawn.pages, 0)
    lines = charts.chart(ranking, wording.names(league)).text(page.number).splitlines()
    if as_text:
        card.listing(lines)
    else:
        alt = charts.chart(ranking, wording.plain_names(league)).text(page.number)
        card.attach(Sketch(partial(drawn.draw, page.number), alt, lambda: lines))

    form = int(as_text)
    card.buttons(
        buttons.NEXT_SEASON("Next season", league.id, style=buttons.PRIMARY)
        if league.phase is Phase.FINISHED
        else None,
        *page.turns(lambda label, to: buttons.STANDINGS(label, league.id, to, form)),
        buttons.STANDINGS(
            "As a picture" if as_text else "As text", league.id, page.number, 1 - form
        ),
        buttons.SCHEDULE("All tables", league.id, -1),
    )
    return card.buttons(
        buttons.SCORING("How it works", league.id),
        buttons.LEAGUE_LOG("Log", league.id, 0),
    )


def crowning(ranking: Ranking, champion_id: int) -> Alert:
    champion = words.mention(champion_id)
    whole = standings(ranking, cheer=f"Well played, {champion}. The title is now in your /stats.")
    return Alert(f"🏆 {champion} is the champion of {wording.title(ranking.league)}!", whole=whole)


def _verdict(ranking: Ranking) -> str:
    league = ranking.league
    if league.phase is not Phase.FINISHED or ranking.rounds < league.begun:
        return ""
    if league.champion is None:
        return "There is no champion, because everyone who could have won has left."
    first, second, *_ = ranking.rows
    names = wording.names(league)
    verdict = f"🏆 **{names[league.champion]}** is the champion"
    if reason := tiebreak(first, second):
        return f"{verdict}, ahead of {names[second.entrant]} on the tiebreak: {reason}."
    return f"{verdict}!"
