"""Where a match stands, in a line or two."""

from bot.matches import proposals, standing, trouble
from bot.matches.views import MatchView
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.profiles import absence_left
from bot.times.lengths import spoken
from bot.ui.cards import words
from rules.contract import Seat
from rules.text import Text, tr, trn

_DEADLINE = "-# ⏳"


def awaited(match: Match, reader: int | None = None) -> Text:
    """Who or what the match is waiting for, and since when. `reader` is for a private message."""
    if match.status is Status.LOBBY:
        count = len(match.players)
        return trn(
            "Not started. {count} player so far.", "Not started. {count} players so far.", count
        )
    if match.status is Status.PAUSED:
        return tr("Paused.")
    if match.active is None:
        return tr("Finished.") if match.status is Status.FINISHED else standing.no_result(match)
    if match.wait is None:
        return tr("It is a computer's turn.")
    when = words.moment(match.wait.since, "R")
    if match.wait.user_id == reader:
        return tr("Waiting for **you**. Your turn began {when}.", when=when)
    player = words.holders(match)[match.active]
    return tr("Waiting for {player}. The turn began {when}.", player=player, when=when)


def remarks(view: MatchView) -> list[str]:
    """A pause, a proposal, absences and the deadline."""
    match, lines = view.match, []
    if match.resumes_at is not None:
        time = words.moment(view.now + match.resumes_at - view.uptime)
        lines.append(tr("⏸️ The pause ends at {time}. /propose can end it sooner.", time=time))
    elif match.status is Status.PAUSED:
        lines.append(tr("⏸️ The pause lasts until a moderator ends it."))
    if proposal := match.proposal:
        lines.append(
            tr(
                "🗳️ {player} has made a proposal ({proposal}). /propose shows it.",
                player=words.filled(person(proposal.by), match),
                proposal=proposals.name(proposal),
            )
        )
    for player, name in zip(match.players, words.names(match), strict=True):
        until = view.profile(player.user_id).away_until
        if match.open and absence_left(until, view.now):
            time = words.moment(until)
            lines.append(tr("🧳 {player} is away until {time}.", player=name, time=time))
    return [*map(words.small, lines), *_deadline(view.deadline)]


def own_bank(match: Match, seat: Seat) -> str:
    """Between a player's turns. During one, its deadline says more."""
    if not (match.open and match.timed and match.bank) or match.active == seat:
        return ""
    length = spoken(match.time_bank(seat))
    return words.small(tr("⏱️ You will have {length} for your next turn.", length=length))


def with_deadline(text: str, deadline: float | None) -> str:
    """The last text of a post, with this deadline in place of any that it has."""
    lines = [line for line in text.splitlines() if not line.startswith(_DEADLINE)]
    return "\n".join([*lines, *_deadline(deadline)])


def warnings(match: Match) -> list[str]:
    return [f"⚠️ {words.filled(cause, match)}" for cause in trouble.causes(match)]


def _deadline(deadline: float | None) -> list[str]:
    if deadline is None:
        return []
    line = tr("Time for this turn runs out {when}.", when=words.moment(deadline, "R"))
    return [f"{_DEADLINE} {line}"]
