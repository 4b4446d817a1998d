"""Where a match stands, in a line or two."""

from bot.matches import proposals, trouble
from bot.matches.views import MatchView
from bot.model.match import Match, Status
from bot.model.profiles import absence_left
from bot.ui.cards import words
from rules.wording import counted

_DUE = "-# ⏳"


def awaited(match: Match, reader: int | None = None) -> str:
    """Who or what the match is waiting for, and since when. `reader` is for a private message."""
    if match.status is Status.LOBBY:
        return f"An open table, with {counted(len(match.players), 'player')}."
    if match.status is Status.PAUSED:
        return "Paused."
    if match.active is None:
        return "Finished." if match.status is Status.FINISHED else "Ended early."
    if match.wait is None:
        return "A computer is to play."
    player = "**you**" if match.wait.user_id == reader else words.holders(match)[match.active]
    return f"Waiting for {player}, called {words.moment(match.wait.since, 'R')}."


def remarks(view: MatchView) -> list[str]:
    """The deadline, absences and anything amiss."""
    lines = []
    if (resumes_at := view.match.resumes_at) is not None:
        when = words.moment(view.now + resumes_at - view.uptime)
        lines.append(f"-# ⏸️ Play resumes {when}, or sooner by /propose.")
    elif view.match.status is Status.PAUSED:
        lines.append("-# ⏸️ Play resumes when a moderator uses /match resume.")
    if proposal := view.match.proposal:
        matter = words.filled(proposals.in_words(proposal), view.match)
        lines.append(f"-# 🗳️ The table is deciding on {matter}: see /propose.")
    for player, name in zip(view.match.players, words.names(view.match), strict=True):
        until = view.profile(player.user_id).away_until
        if view.match.open and absence_left(until, view.now):
            lines.append(f"-# 🧳 {name} is away until {words.moment(until)}.")
    return [*lines, *_due(view.deadline)]


def with_deadline(text: str, deadline: float | None) -> str:
    """The last text of a post, with this deadline in place of any that it has."""
    lines = [line for line in text.splitlines() if not line.startswith(_DUE)]
    return "\n".join([*lines, *_due(deadline)])


def warnings(match: Match) -> list[str]:
    return [f"⚠️ {words.filled(cause, match)}" for cause in trouble.causes(match)]


def _due(deadline: float | None) -> list[str]:
    return [] if deadline is None else [f"{_DUE} The turn is due {words.moment(deadline, 'R')}."]
