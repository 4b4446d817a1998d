"""The entry sheet, and how a league is scored."""

from bot.leagues.records import Format, League, Phase, Terms
from bot.leagues.standings import BYE, TIEBREAKS, WIN
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import fitting
from rules.wording import counted, listed

_MOST_NAMED = 60


def sheet(league: League) -> Card:
    card = Card(wording.ACCENT).text(wording.heading(league), _plan(league))
    if league.terms.options:
        card.text(f"-# `{league.terms.options}`")
    if league.phase is Phase.CALLED_OFF:
        return card.text("It was called off.")
    if league.phase is not Phase.ENTRY:
        card.text(f"It has begun, with {len(league.entrants)} entrants.")
        return card.buttons(
            wording.standings_button(league), buttons.SCHEDULE("All tables", league.id, -1)
        )
    card.text(_start(league), _entered(league))
    card.buttons(
        buttons.JOIN_LEAGUE("Join", league.id, style=buttons.PRIMARY),
        buttons.LEAVE_LEAGUE("Leave", league.id),
        buttons.START_LEAGUE("Start", league.id, style=buttons.GOOD),
    )
    return card.buttons(
        buttons.SCORING("How it works", league.id), buttons.RULES("Rules", league.terms.game, "", 0)
    )


def scoring(league: League) -> Card:
    card = Card(wording.ACCENT).text(wording.heading(league, "How it works"), _plan(league))
    ladders = (
        f"- Table of {size}: "
        + ", ".join(str(WIN * beaten / (size - 1)) for beaten in range(size)[::-1])
        for size in league.terms.table_sizes
    )
    card.text("**Points go by place**, among the entrants at a table. Ties share them.", *ladders)
    card.text(f"A bye is worth {BYE}, and nobody has a second before all have had one.")
    if league.terms.format is Format.KNOCKOUT:
        card.text(
            "**Each table's winner goes on.** So do the best of the rest, where the next round "
            "needs them."
        )
    card.text(
        f"**Tiebreaks**, in order: {listed(TIEBREAKS)}.",
        "**If you give up or lose a seat**, or a computer plays over a quarter of your turns, you "
        "come last at that table and earn nothing. A substitute earns nothing either. An "
        "abandoned table is a tie among those who stayed.",
    )
    if league.begun:
        card.text(f"-# The draw and the lot follow from the seed `{league.seed}`.")
        card.buttons(wording.standings_button(league))
    return card


def _plan(league: League) -> str:
    terms, game = league.terms, f"**{wording.game(league)}**"
    if terms.format is Format.KNOCKOUT:
        return f"A knockout of {game} at tables of {terms.table}. The best of each table go on."
    how = "on a fixed schedule" if terms.format is Format.LEAGUE else "seated by standing"
    rounds = _rounds(terms, league.planned)
    return f"A league of {game} at tables of {terms.table}, {how}. {rounds}"


def _rounds(terms: Terms, planned: int) -> str:
    known = planned or terms.rounds
    rounds = counted(known, "round") if known else "Rounds to suit the field"
    if terms.all_at_once:
        rounds += ", all at once"
    return f"{rounds}, and then a final." if terms.final else f"{rounds}."


def _start(league: League) -> str:
    ways = []
    if league.starts_at:
        ways.append(f"on {words.moment(league.starts_at)}")
    if league.terms.full_at:
        ways.append(f"when {league.terms.full_at} have entered")
    return f"It starts {listed(ways, 'or') if ways else 'when a moderator says'}."


def _entered(league: League) -> str:
    if not league.entrants:
        return "Nobody has entered yet."
    names = wording.names(league)
    latest = [f"{name}," for name in reversed(names)][:_MOST_NAMED]
    shown = names[-fitting(latest) :]
    if len(shown) < len(names):
        shown = [counted(len(names) - len(shown), "other"), *shown]
    return f"**{len(names)} entered:** {listed(shown)}"
