"""What an action hands back in place of its table: one seat's view, or a spectator's."""

from dataclasses import dataclass, replace

from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model import secrecy
from bot.model.actors import Actor
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.profiles import Profile
from rules.coaching.plans import made_up
from rules.game import clone


@dataclass(frozen=True)
class MatchView:
    """Where a match stands, with none of the secrets that its viewer may not know."""

    match: Match
    entries: list[Entry]  # those that the action has just logged
    profiles: dict[int, Profile]
    now: float
    uptime: float
    deadline: float | None  # of the present turn

    def profile(self, user_id: int | None) -> Profile:
        return self.profiles.get(user_id or 0) or Profile()


def view_of(table: Table, actor: Actor | None = None) -> MatchView:
    """With no actor, it is for the whole channel."""
    seat = secrecy.seat_of(actor, table.match)
    return MatchView(
        match=secrecy.redacted(table.match, actor),
        entries=secrecy.redacted_log((entry for entry, _ in table.entries), seat),
        profiles=table.profiles,
        now=table.now,
        uptime=table.uptime,
        deadline=timer.deadline(table),
    )


def imagined(table: Table, actor: Actor) -> Table:
    """A throwaway copy that looks the same from the actor's seat, with made-up secrets and luck.

    A draft holds a whole state, so one that is to be shown is played on this.
    """
    view = table.game.view(table.state, secrecy.seat_of(actor, table.match))
    match = clone(secrecy.redacted(table.match, actor))
    copy = replace(table, match=match, saved=b"", drafted=None, entries=[], messages=[], writes=[])
    copy.state = made_up(table.game, view)
    return copy
