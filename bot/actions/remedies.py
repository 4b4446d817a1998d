"""Stepping into a match. Each act is logged and posted, and shows no secret."""

from collections.abc import Sequence
from itertools import pairwise

from bot.actions import access
from bot.actions.create import Venue
from bot.matches import flow, history, orders, seats, trouble, turn
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.matches.waits import timer, waiting
from bot.model.actors import Actor, Member, TheClock
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import OPEN, UNDER_WAY, Match, Status
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.storage import log
from bot.times.lengths import in_full
from rules.contract import who

MOST_SKIPS = 3  # in a row, at which the seat is lost


async def pause(
    manager: Manager, actor: Actor, match_id: str | None, length: float | None = None
) -> Match:
    async with access.in_charge(manager, actor, match_id) as table:
        if table.match.resumes_at is None:  # a moderator may take over the table's pause
            table.require(Status.RUNNING)
        table.match.status = Status.PAUSED
        table.match.resumes_at = None if length is None else table.uptime + length
        access.announce(table, actor, "pauses the match.")
    return redacted(table.match, actor)


async def resume(manager: Manager, actor: Actor, match_id: str | None) -> Match:
    """Carry on after a pause, or after whatever held the match up has been mended."""
    async with access.in_charge(manager, actor, match_id) as table:
        match = table.match
        if match.status is Status.LOBBY and match.stuck:
            trouble.try_again(table)
            return redacted(match, actor)
        if not match.stuck:
            table.require(Status.PAUSED)
        match.status, match.damaged, match.resumes_at = Status.RUNNING, False, None
        for player in match.players:
            # If they are still missing, the next reminder will find out.
            player.departed = player.shut_out = False
        waiting.call_again(table)
        access.announce(table, actor, "resumes the match.")
        flow.carry_on(table)
    return redacted(match, actor)


async def extend(manager: Manager, actor: Actor, match_id: str, seconds: float) -> None:
    async with access.in_charge(manager, actor, match_id) as table:
        if (wait := table.match.wait) is None:
            raise Refusal("No person is to play, so there is no turn to extend.")
        timer.extend(table, wait.timer, seconds)
        access.announce(table, actor, f"gives {person(wait.user_id)} {in_full(seconds)} more.")


async def skip(
    manager: Manager, actor: Actor, match_id: str | None, only: int | None = None
) -> MatchView:
    """Have the present turn played, or with `only`, just the overdue wait with that stamp."""
    async with access.in_charge(manager, actor, match_id) as table:
        match = table.match
        if only is not None and not (match.running_wait and match.running_wait.stamp == only):
            raise Refusal("The match has moved on from that turn, so nobody was skipped.")
        table.require(Status.RUNNING)
        if match.thinking or match.active is None:
            raise Refusal("A computer is already playing this turn.")
        player, name = match.players[match.active], who(match.active)
        overdue = isinstance(actor, TheClock) or only is not None
        draft = turn.finished_draft(table) if overdue else None
        outcome = "the turn that they drafted is played" if draft else "a computer plays the turn"
        if isinstance(actor, TheClock):
            table.announce(f"Time is up for {name}, so {outcome}.")
        else:
            access.announce(table, actor, f"skips {name}, so {outcome}.")
        player.draft, match.skipped_turn = [], table.state.turn
        if draft:
            table.record(draft.commit(), MadeBy.PLAYER)
            player.skips = 0
        elif timer.is_out_of_time(table):
            player.skips += 1
        if player.skips >= MOST_SKIPS and player.user_id:
            unseat(table, player.user_id, f"after {MOST_SKIPS} turns skipped in a row")
        else:
            flow.carry_on(table)
    return view_of(table, actor)


def unseat(table: Table, user_id: int, why: str) -> None:
    """Someone has fallen silent. It counts as leaving."""
    news = f"{person(user_id)} loses the seat {why}"
    if table.match.people == [user_id]:
        seats.note_leaving(table.match, table.seat_of(user_id), resigned=True, fell_silent=True)
        table.announce(f"{news}, and nobody is left to play.")
        flow.end(table)
        return
    seats.put_on_offer(table, table.seat_of(user_id), resigned=True, fell_silent=True)
    table.announce(f"{news}. A computer holds it for a substitute.")
    table.tell(
        user_id,
        f"You have lost your seat {why}. /match join takes it back, while it is free. "
        "Even then, you count as having left this match.",
    )
    if not table.match.damaged:
        flow.carry_on(table)


async def rewind(manager: Manager, actor: Actor, match_id: str | None, to: int | None) -> Match:
    """Go back to the position after a log entry; by default, to before the last person's move."""
    async with access.in_charge(manager, actor, match_id) as table:
        table.require(*UNDER_WAY)
        match = table.match
        entries = await log.entries(manager.reader, match.id, 0, match.position)
        line = history.line_of_play(entries)
        to = _before_last_move(line, match) if to is None else to
        if not 0 <= to < match.position:
            raise Refusal(f"There is no earlier entry {to}. /log numbers them.")
        if (state := await history.state_at(manager.reader, match, to)) is None:
            raise Refusal(f"Entry {to} is damaged too. Choose an earlier one with `to`.")

        undone = [entry for entry in entries[to + 1 :] if not match.undone(entry.number)]
        match.rewinds.append((match.position, to))
        state.chance.stream = len(match.rewinds)
        waiting.call_off(table, undone)
        match.skipped_turn, match.damaged = None, False
        for player in match.players:
            player.draft = []
            for left in player.orders.copy():
                orders.drop(player, left, "The match was rewound.")
        table.lay_out(state)
        deed = f"rewinds the match to entry {to}."
        if any(entry.lucky for entry in undone):
            deed += " That undoes a draw or a roll, which will come out afresh."
        access.announce(table, actor, deed, back_to=to)
        flow.carry_on(table)
    return redacted(match, actor)


async def move(
    manager: Manager, actor: Actor, match_id: str | None, venue: Venue
) -> tuple[Match, int]:
    """Also returns the channel that the match has left."""
    async with access.in_charge(manager, actor, match_id) as table:
        match, old = table.match, table.match.channel_id
        table.require(*OPEN)
        match.parent_id, match.in_forum = None, False
        if (new := await venue.channel_for(match)) == old:
            raise Refusal("The match is already in that channel. Name another.")
        match.channel_id, match.post_id, match.lobby_id, match.trouble = new, None, None, None
        for player in match.players:
            player.shut_out = False
        if match.status is Status.LOBBY:
            table.show_lobby()
        else:
            waiting.call_again(table)
            access.announce(table, actor, "moves the match to this channel.")
    return redacted(match, actor), old


async def to_end(manager: Manager, member: Member, match_id: str | None) -> Match:
    """The match that `end` would close, so that the member can be asked if they are sure."""
    async with access.in_charge(manager, member, match_id, or_host=True) as table:
        table.require(*OPEN)
    return redacted(table.match, member)


async def end(manager: Manager, actor: Actor, match_id: str | None) -> None:
    async with access.in_charge(manager, actor, match_id, or_host=True) as table:
        table.require(*OPEN)
        if table.match.dealt:
            access.announce(table, actor, "ends the match.")
        flow.end(table)


def _before_last_move(line: Sequence[Entry], match: Match) -> int:
    # Going back less far would only have the computers and forced steps play again.
    for earlier, entry in reversed(list(pairwise(line))):
        skipped = entry.by is MadeBy.COMPUTER and match.players[entry.seat or 0].user_id
        if entry.by in BY_A_PERSON or skipped or match.damaged:
            return earlier.number
    raise Refusal("Nobody has moved yet, so there is nothing to rewind.")
