"""A league's standings or bracket, its champion, and its earlier seasons."""

from collections.abc import Sequence
from functools import partial

from bot.leagues.records import League, Phase, division_name
from bot.leagues.standings import reason
from bot.leagues.watch import Ranking
from bot.ui import buttons
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card, Sketch
from bot.ui.cards.leagues import charts, entry, wording
from bot.ui.cards.paging import Page
from bot.ui.cards.sent.alert import Alert
from rules.text import Text, Wording, layout, sentences, tr


def standings(
    ranking: Ranking,
    number: int = 0,
    as_text: bool = False,
    cheer: Wording = "",
    moderates: bool = False,
) -> Card:
    league, form = ranking.league, int(as_text)
    if not league.begun:
        return entry.sheet(league, moderates)
    pages = _pages(ranking)
    page = Page(pages, number % len(pages), len(pages), 0)
    division, part = pages[page.number]
    card = Card(wording.ACCENT).text(wording.heading(league, charts.moment(ranking, division)))
    card.text(_verdict(ranking), cheer, *wording.warnings(league))

    lines = charts.chart(ranking, division, wording.names(league)).text(part).splitlines()
    if as_text:
        card.listing(lines)
    else:
        drawn = charts.chart(ranking, division, wording.drawn_names(league))
        alt = charts.chart(ranking, division, wording.plain_names(league)).text(part)
        card.attach(Sketch(partial(drawn.draw, part), alt, lambda: lines))
        card.text(words.small(drawn.key(part)))

    if league.divisions > 1:
        options = [
            selects.option(buttons.STANDINGS(division_name(each), league.id, to, form))
            for to, (each, first) in enumerate(pages)
            if first == 0
        ]
        card.buttons(selects.menu(tr("Show another division"), 0, options))
    card.buttons(*page.turns(lambda label, to: buttons.STANDINGS(label, league.id, to, form)))
    other_form = tr("As a picture") if as_text else tr("As text")
    return card.buttons(
        buttons.NEXT_SEASON(tr("Next season"), league.id, style=buttons.PRIMARY)
        if league.phase is Phase.FINISHED
        else None,
        wording.own_button(league),
        wording.tables_button(league),
        buttons.STANDINGS(other_form, league.id, page.number, 1 - form),
        buttons.SCORING(tr("How it works"), league.id),
        buttons.LEAGUE_LOG(tr("Log"), league.id, 0),
        buttons.SEASONS(tr("Past seasons"), league.last_season) if league.last_season else None,
        buttons.EXPORT_LEAGUE(tr("Download"), league.id),
        buttons.LEAGUE_PAGE(tr("Web page"), league.id),
        wording.manage_button(league) if moderates else None,
        across=3,
    )


def first_page_for(ranking: Ranking, user_id: int) -> int:
    """That of their own division."""
    league, entrant = ranking.league, ranking.league.entrant_of(user_id)
    if entrant is None or not league.begun:
        return 0
    return _pages(ranking).index((league.entrants[entrant].division, 0))


def champion_post(ranking: Ranking, champion_id: int) -> Alert:
    champion, title = words.mention(champion_id), wording.title(ranking.league)
    cheer = tr("Well played, {player}. The title is now in your /stats.", player=champion)
    news = tr("🏆 {player} is the champion of {league}!", player=champion, league=title)
    return Alert(news, whole=standings(ranking, cheer=cheer))


def seasons(found: Sequence[League]) -> Card:
    """The latest first."""
    card = Card(wording.ACCENT).text(words.heading(words.literal(found[0].name)))
    names = [tr("Season {season}", season=league.season) for league in found]
    card.listing(
        layout("**{season}:** {state}", season=name, state=wording.progress(league))
        for name, league in zip(names, found, strict=True)
    )
    card.buttons(*map(wording.standings_button, found, names), across=3)
    earlier = found[-1].last_season
    return card.buttons(buttons.SEASONS(tr("Older ›"), earlier) if earlier else None)


def _pages(ranking: Ranking) -> list[tuple[int, int]]:
    """Each is a division, and a page of its chart."""
    names = wording.plain_names(ranking.league)
    return [
        (division, page)
        for division in range(len(ranking.tiers))
        for page in range(charts.chart(ranking, division, names).pages)
    ]


def _verdict(ranking: Ranking) -> Text:
    league = ranking.league
    if league.phase is not Phase.FINISHED or ranking.rounds < league.begun:
        return sentences()
    if league.champion is None:
        return tr("There is no champion, because nobody who could have won has a result.")
    first, second, *_ = ranking.tiers[0]
    names = wording.names(league)
    return sentences(
        tr("🏆 **{player}** is the champion!", player=names[league.champion]),
        wording.why_ahead(first, second, names) if reason(first, second).is_tiebreak else None,
    )
