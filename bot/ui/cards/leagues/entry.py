"""The sign-up post, and how a league is scored."""

from bot.leagues.records import Format, League, Phase
from bot.leagues.standings import BYE, WIN
from bot.leagues.terms import sample_match
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import fitting
from rules.text import Text, Wording, listed, sentences, series, tr, trn

_MOST_NAMED = 60


def sheet(league: League, moderates: bool = False) -> Card:
    card = Card(wording.ACCENT).text(wording.heading(league), _plan(league), _divisions(league))
    card.text(lobby.terms(sample_match(league.terms)))
    last = league.last_season and buttons.STANDINGS(
        tr("Last season"), league.last_season, 0, wording.AS_THEY_LIKE
    )
    if league.phase is Phase.CALLED_OFF:
        return card.text(tr("The league was cancelled.")).buttons(last or None)
    if league.phase is not Phase.ENTRY:
        players = len(league.entrants)
        card.text(
            trn(
                "It has started, with {count} player.",
                "It has started, with {count} players.",
                players,
            )
        )
        return card.buttons(wording.standings_button(league), wording.tables_button(league))
    card.text(_start(league), _who_may_join(league), _entered(league))
    card.buttons(
        buttons.JOIN_LEAGUE(tr("Join"), league.id, style=buttons.PRIMARY),
        buttons.LEAVE_LEAGUE(tr("Leave"), league.id),
        buttons.START_LEAGUE(tr("Start"), league.id, style=buttons.GOOD),
    )
    return card.buttons(
        buttons.SCORING(tr("How it works"), league.id),
        buttons.RULES(tr("Rules"), league.terms.game, "", 0),
        last or None,
        wording.manage_button(league) if moderates else None,
    )


def scoring(league: League) -> Card:
    card = Card(wording.ACCENT).text(wording.heading(league, tr("How it works")), _plan(league))
    card.text(
        _divisions(league),
        tr("**Points go by place**, among the league's players at a table. Ties share them."),
    )
    for size in league.terms.table_sizes:
        ladder = series(str(WIN * beaten / (size - 1)) for beaten in range(size)[::-1])
        card.text(tr("- At a table of {size}: {points}", size=size, points=ladder))
    card.text(
        tr(
            "If one player is left over, they have a free round and get {points} points. Nobody "
            "has a second free round before everyone has had one.",
            points=int(BYE),
        )
    )
    if league.terms.format is Format.KNOCKOUT:
        card.text(
            tr(
                "**The winner of each table goes on.** So do the best of the others, if the next "
                "round needs more players."
            )
        )
    if league.terms.divisions > 1:
        card.text(
            tr(
                "**Divisions** go by rating in the first season, and after that by the last "
                "season. New players start in the lowest. The best from below fill any gap."
            )
        )
    card.text(
        tr(
            "**If players have the same points**, these decide, in order:\n"
            "1. More wins\n"
            "2. Better places when they met each other\n"
            "3. Stronger opponents, who have more league points on average\n"
            "4. Scores that were closer to the best at each table\n"
            "5. A random order, fixed at the start"
        ),
        tr(
            "**If you give up or lose your seat**, or a computer plays over a quarter of your "
            "turns, you come last at that table and get no points. A substitute gets no points. "
            "If a match is ended early, those who stayed tie."
        ),
    )
    if league.begun:
        seed = tr(
            "The tables and the random order were made from this code: `{seed}`", seed=league.seed
        )
        card.text(words.small(seed))
    back = tr("Standings") if league.begun else tr("‹ Back")
    return card.buttons(wording.standings_button(league, back))


def _plan(league: League) -> Text:
    terms = league.terms
    tables = tr("**{game}**, at tables of {size}.", game=wording.game(league), size=terms.table)
    if terms.format is Format.KNOCKOUT:
        return sentences(tables, tr("It is a knockout: the best of each table go on."))
    rounds = tr("The number of rounds depends on how many join.")
    if known := league.planned or terms.rounds:
        rounds = trn("There is {count} round.", "There are {count} rounds.", known)
    return sentences(
        tables,
        rounds,
        tr("In each round you meet players who are near you in the standings.")
        if terms.format is Format.SWISS
        else tr("Who meets whom is fixed at the start."),
        tr("All rounds are played at the same time.") if terms.all_at_once else None,
        tr("The best players then play a final.") if terms.final else None,
    )


def _divisions(league: League) -> Text:
    terms, pause = league.terms, league.terms.season_break
    again = pause and tr("A new season starts {length} after this one ends.", length=in_full(pause))
    if (count := league.divisions if league.begun else terms.divisions) == 1:
        return sentences(again or None)
    moving = trn(
        "After the season, {count} player goes up from each and {count} goes down.",
        "After the season, {count} players go up from each and {count} go down.",
        terms.promote,
    )
    return sentences(
        tr("It has {number} divisions.", number=count)
        if league.begun
        else tr("It has {number} divisions, if enough players join.", number=count),
        moving if terms.promote else None,
        again or None,
    )


def _start(league: League) -> Text:
    players = league.terms.full_at if league.starts_when_full else None
    if league.starts_at and players:
        time = words.moment(league.starts_at)
        return tr(
            "It starts on {time}, or when {number} players have joined.", time=time, number=players
        )
    if league.starts_at:
        return tr("It starts on {time}.", time=words.moment(league.starts_at))
    if players:
        return tr("It starts when {number} players have joined.", number=players)
    return tr("It starts when a moderator presses **Start**.")


def _who_may_join(league: League) -> Text:
    role_id, invited = league.terms.role_id, len(league.invited)
    waiting = trn(
        "{count} invited player has not answered.",
        "{count} invited players have not answered.",
        invited,
    )
    return sentences(
        tr("It is for members with the role {role}.", role=f"<@&{role_id}>") if role_id else None,
        waiting if invited else None,
    )


def _entered(league: League) -> Text:
    if not league.entrants:
        return tr("Nobody has joined yet.")
    names = wording.names(league)
    latest = [f"{name}," for name in reversed(names)][:_MOST_NAMED]
    shown: list[Wording] = [*names[-fitting(latest) :]]
    if others := len(names) - len(shown):
        shown.insert(0, trn("{count} other", "{count} others", others))
    return trn(
        "**{count} has joined:** {players}",
        "**{count} have joined:** {players}",
        len(names),
        players=listed(shown),
    )
