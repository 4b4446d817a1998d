"""What a moderator can do to a league, and the questions that come first."""

from collections.abc import Callable, Sequence

from bot.leagues import season
from bot.leagues.records import MOST_DIVISIONS, MOST_PROMOTED, Finish, Format, League, Phase, Spot
from bot.leagues.standings import in_order
from bot.leagues.watch import Ranking
from bot.model.match import Match
from bot.times.clock import DAY
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import places, selects, words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.leagues import tables, wording
from bot.ui.cards.paging import page_of
from rules.text import Wording, layout, ordinal, tr, trn

_A_MENU = 25  # options
_BREAKS = 3, 7, 14, 28  # days


def menu(league: League, stuck: Sequence[Match] = (), done: Wording = "") -> Card:
    card = Card(wording.ACCENT).text(wording.heading(league, tr("Manage")), done)
    card.text(words.small(wording.progress(league))).listing(wording.warnings(league, stuck))
    entering, over = league.phase is Phase.ENTRY, league.phase is Phase.FINISHED
    card.buttons(
        buttons.START_LEAGUE(tr("Start"), league.id, style=buttons.GOOD) if entering else None,
        buttons.NEXT_SEASON(tr("Next season"), league.id, style=buttons.GOOD) if over else None,
        buttons.RESUME_LEAGUE(tr("Try again"), league.id, 0) if league.stuck else None,
        buttons.CHOOSE_TABLE(tr("Change a result"), league.id, 0)
        if over or league.phase is Phase.RUNNING
        else None,
    )
    if season.takes_entries(league):
        card.buttons(selects.members(buttons.INVITE_TO_LEAGUE(tr("Invite a member"), league.id)))
    if league.open:
        card.buttons(
            buttons.CHOOSE_ENTRANT(tr("Remove a player"), league.id, 0)
            if league.entrants
            else None,
            buttons.LEAGUE_TERMS(tr("Settings"), league.id),
            buttons.RESUME_LEAGUE(tr("Move to this channel"), league.id, 1),
            buttons.ASK_TO_END_LEAGUE(tr("End the league"), league.id),
            across=2,
        )
    return card.buttons(wording.standings_button(league, tr("Show the league")))


def terms(league: League) -> Card:
    chosen = league.terms
    card = Card(wording.ACCENT).text(wording.heading(league, tr("Settings")))
    menus: list[tuple[str, int, dict[int, Wording]]] = []
    if league.phase is Phase.ENTRY and chosen.format is not Format.KNOCKOUT:
        counts = range(1, MOST_DIVISIONS + 1)
        labels: dict[int, Wording] = {
            n: trn("{count} division", "{count} divisions", n) for n in counts
        }
        menus.append(("divisions", chosen.divisions, labels))
    if league.phase is Phase.ENTRY and chosen.divisions > 1:
        labels = {
            n: trn("{count} goes up, {count} goes down", "{count} go up, {count} go down", n)
            for n in range(MOST_PROMOTED + 1)
        }
        menus.append(("promote", chosen.promote, labels))
    pause = int(chosen.season_break or 0)
    labels = {0: tr("A moderator opens the next season")}
    labels |= {
        seconds: tr("The next season starts after {length}", length=in_full(seconds))
        for seconds in sorted({pause, *(int(days * DAY) for days in _BREAKS)} - {0})
    }
    menus.append(("break", pause, labels))
    for number, (term, now, labels) in enumerate(menus):
        presses = (buttons.LEAGUE_TERM(label, league.id, term, n) for n, label in labels.items())
        card.buttons(selects.menu(labels[now], number, list(map(selects.option, presses))))
    if role_id := chosen.role_id:
        card.text(tr("It is for members with the role {role}.", role=f"<@&{role_id}>"))
    card.buttons(selects.role(buttons.LEAGUE_ROLE(tr("Limit it to a role"), league.id)))
    anyone = buttons.LEAGUE_TERM(tr("Let anyone join"), league.id, "role", 0) if role_id else None
    return card.buttons(anyone, _back(league))


def choose_entrant(league: League, number: int) -> Card:
    names = wording.plain_names(league)
    choices = [
        (buttons.REMOVE_ENTRANT(names[entrant], league.id, str(user_id)), "")
        for entrant in sorted(range(len(names)), key=lambda entrant: names[entrant].casefold())
        if (user_id := league.user_of(entrant)) and entrant not in league.withdrawn
    ]
    return _choice(
        league, tr("Whom do you want to remove?"), choices, number, buttons.CHOOSE_ENTRANT
    )


def choose_table(league: League, number: int) -> Card:
    """The latest round first."""
    names = wording.plain_names(league)
    choices = [
        (
            buttons.MANAGE_TABLE(league.table_name(spot), league.id, *spot),
            tables.players_at(table, names),
        )
        for spot, table in sorted(league.tables(), key=lambda each: -each[0].round)
        if table.entrants
    ]
    return _choice(league, tr("Which table?"), choices, number, buttons.CHOOSE_TABLE)


def table(league: League, spot: Spot) -> Card:
    fixture, at = league.table(spot), (league.id, *spot)
    card = _about_table(league, spot).text(tables.players_at(fixture, wording.names(league)))
    running = league.phase is Phase.RUNNING and not fixture.decided
    return card.buttons(
        buttons.ASK_TO_SETTLE(tr("End it with its scores so far"), *at) if running else None,
        buttons.CORRECT_TABLE(tr("Choose the places"), *at, ""),
        None
        if fixture.voided
        else buttons.CORRECT_TABLE(tr("Cancel the result"), *at, places.VOID),
        _back(league),
        across=2,
    )


def correcting(league: League, spot: Spot, packed: str) -> Card:
    fixture, names = league.table(spot), wording.plain_names(league)
    card = _about_table(league, spot).text(
        tr("Nobody gets points for this table, and it counts in no record or rating.")
        if packed == places.VOID
        else tr("The standings, records and ratings follow the new places."),
        None if fixture.decided else tr("The match is still being played. This ends it."),
        words.small(tr("Later rounds keep their tables. The players are told.")),
    )
    return places.ask(
        card,
        [names[entrant] for entrant in fixture.entrants],
        packed,
        lambda label, to: buttons.CORRECT_TABLE(label, league.id, *spot, to),
        lambda label, to: buttons.SAVE_TABLE(label, league.id, *spot, to),
    )


def corrected(league: League, spot: Spot) -> Card:
    order = in_order(league.table(spot).finishes, wording.names(league).__getitem__)
    done = (
        tr("The result is now: {places}.", places=order)
        if order
        else tr("The result is cancelled.")
    )
    return menu(league, done=layout("{table}: {done}", table=league.table_name(spot), done=done))


def sure_to_settle(league: League, spot: Spot, finishes: Sequence[Finish]) -> Card:
    names = wording.names(league)
    card = _about_table(league, spot).text(
        tr("**End this match now?** It is not rated, and the scores so far give the places:")
    )
    for finish in finishes:
        name = names[finish.entrant]
        score = "" if finish.score is None else f": {finish.score}"
        line = (
            tr("{player} (left)", player=name) if finish.left else f"{ordinal(finish.place)} {name}"
        )
        card.text(f"- {line}{score}")
    sure = buttons.SETTLE(tr("End it now"), league.id, *spot, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Let them play")), sure)


def sure_to_end(ranking: Ranking, leader: int | None) -> Card:
    """`ranking` is the one that would stand."""
    league, crown = ranking.league, None
    card = Card(WARNING).text(
        tr("**End {league}?** This cannot be undone.", league=wording.title(league))
    )
    if league.begun:
        card.text(tr("Matches that are being played go on, but no longer count for the league."))
    if leader is not None:
        first, second, *_ = ranking.tiers[0]
        card.text(wording.why_ahead(first, second, wording.names(league)))
        label = tr("Make {player} the champion", player=wording.plain_names(league)[leader])
        crown = buttons.CROWN(label, league.id, leader, style=buttons.DANGER)
    if league.terms.season_break:
        card.text(tr("If you cancel the league, no new season follows."))
    cancel = buttons.END_LEAGUE(tr("Cancel the league"), league.id, 0, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Keep it")), crown, cancel)


def _about_table(league: League, spot: Spot) -> Card:
    return Card(WARNING).text(wording.heading(league, league.table_name(spot)))


def _choice(
    league: League,
    question: Wording,
    choices: Sequence[tuple[Button, Wording]],
    number: int,
    turn: Callable[[Wording, str, int], Button],
) -> Card:
    page = page_of(choices, number, _A_MENU, lambda choice: "")
    card = Card(wording.ACCENT).text(wording.heading(league, tr("Manage")))
    if choices:
        card.buttons(selects.menu(question, 0, [selects.option(*each) for each in page.items]))
    return card.buttons(*page.turns(lambda label, to: turn(label, league.id, to)), _back(league))


def _back(league: League) -> Button:
    return buttons.MANAGE_LEAGUE(tr("Back to Manage"), league.id)
