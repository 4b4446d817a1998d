"""What a moderator, a vote or the clock can do to a match. Each is logged and posted."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from bot.actions import access
from bot.actions.create import Venue
from bot.actions.moderation import note_moderator, record_act
from bot.actions.seats import unseat
from bot.matches import flow, history, orders, proposals, trouble, turn
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.matches.waits import timer, waiting
from bot.model.actors import Actor, Member, TheTable
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import OPEN, UNDER_WAY, Match, Status
from bot.model.moderation import About
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.notices.messages import Invitation, Offer, Urgency
from bot.storage import log
from bot.times.lengths import in_full
from rules.contract import who
from rules.text import Text, sentences, tr

MOST_SKIPS = 3  # in a row, at which the seat is lost


async def pause(
    manager: Manager, actor: Actor, match_id: str | None, length: float | None = None
) -> MatchView:
    async with access.in_charge(manager, actor, match_id) as table:
        if table.match.resumes_at is None:  # a moderator may take over the table's pause
            table.require(Status.RUNNING)
        table.match.status = Status.PAUSED
        table.match.resumes_at = None if length is None else table.uptime + length
        if moderator := note_moderator(table, actor):
            table.announce(news := tr("{moderator} pauses the match.", moderator=moderator))
            if (wait := table.match.wait) and table.match.allows.notifications:
                table.tell(wait.user_id, news, offer=Offer(Invitation.PAUSE), urgency=Urgency.LOW)
        else:
            news = tr("The match is paused for up to {length}.", length=in_full(length or 0))
            table.announce(_as_agreed(table, actor, news))
    return view_of(table, actor)


async def resume(manager: Manager, actor: Actor, match_id: str | None) -> MatchView:
    """Continue after a pause, or after whatever stopped the match has been fixed."""
    async with access.in_charge(manager, actor, match_id) as table:
        match = table.match
        if match.status is Status.LOBBY and match.stuck:
            trouble.try_again(table)
            return view_of(table, actor)
        if not match.stuck:
            table.require(Status.PAUSED)
        match.status, match.damaged, match.resumes_at = Status.RUNNING, False, None
        for player in match.players:
            # If they are still missing, the next reminder will find out.
            player.departed = player.shut_out = False
        waiting.call_again(table)
        if moderator := note_moderator(table, actor):
            table.announce(tr("{moderator} lets the match continue.", moderator=moderator))
        else:
            table.announce(_as_agreed(table, actor, tr("The pause is over.")))
        flow.advance(table)
    return view_of(table, actor)


async def extend(manager: Manager, actor: TheTable, match_id: str, seconds: float) -> None:
    async with access.in_charge(manager, actor, match_id) as table:
        wait = table.match.wait
        assert wait, "or the proposal would have ended"
        timer.extend(table, wait.timer, seconds)
        news = tr(
            "{player} gets {length} more for this turn.",
            player=person(wait.user_id),
            length=in_full(seconds),
        )
        table.announce(_as_agreed(table, actor, news))


async def skip(
    manager: Manager, actor: Actor, match_id: str | None, only: int | None = None
) -> MatchView:
    """Have the present turn played, or with `only`, just the overdue wait with that stamp."""
    async with access.in_charge(manager, actor, match_id) as table:
        match = table.match
        if only is not None and not (match.running_wait and match.running_wait.stamp == only):
            raise Refusal(tr("That turn is not waiting any more, so nobody was skipped."))
        table.require(Status.RUNNING)
        if match.thinking or match.active is None:
            raise Refusal(tr("A computer is already playing this turn."))
        player, name = match.players[match.active], who(match.active)
        draft = turn.finished_draft(table)
        news = tr("Time is up for {player}.", player=name)
        if moderator := note_moderator(table, actor):
            news = tr("{moderator} skips {player}.", moderator=moderator, player=name)
        outcome = tr("Their draft is played.") if draft else tr("A computer plays the turn.")
        table.announce(sentences(news, outcome))
        player.draft, match.skipped_turn = [], table.state.turn
        if draft:
            table.record(draft.commit(), MadeBy.PLAYER)
            player.skips = 0
        missed = not draft and timer.is_out_of_time(table)
        player.skips += missed
        if missed and player.skips >= MOST_SKIPS and player.user_id:
            unseat(table, player.user_id, tr("Time ran out three times in a row."))
        else:
            flow.advance(table)
            own = tr("A computer played your turn for you.")
            own = tr("The move that you had prepared was played.") if draft else own
            why = tr("A moderator skipped your turn.") if moderator else tr("Your time ran out.")
            _tell_affected(table, actor, [player.user_id], sentences(why, own))
    return view_of(table, actor)


async def rewind(manager: Manager, actor: Actor, match_id: str | None, to: int | None) -> MatchView:
    """Go back to the position after a log entry; by default, to before the last person's move."""
    async with access.in_charge(manager, actor, match_id) as table:
        table.require(*UNDER_WAY)
        match = table.match
        entries = await log.entries(manager.reader, match.id, 0, match.position)
        line = history.line_of_play(entries)
        to = _before_last_move(line, match) if to is None else to
        if not 0 <= to < match.position:
            raise Refusal(tr("There is no earlier entry {number}. /log numbers them.", number=to))
        if (state := await history.state_at(manager.reader, match, to)) is None:
            raise Refusal(tr("Entry {number} is damaged too. Choose an earlier one.", number=to))

        undone = [entry for entry in entries[to + 1 :] if not match.undone(entry.number)]
        match.rewinds.append((match.position, to))
        state.chance.stream = len(match.rewinds)
        waiting.cancel(table, undone)
        match.skipped_turn, match.damaged = None, False
        for player in match.players:
            player.draft = []
            for left in player.orders.copy():
                orders.drop(player, left, tr("The match went back to an earlier turn."))
        table.set_state(state)
        news = tr("{player}'s last turn is taken back.", player=who(state.mover))
        if moderator := note_moderator(table, actor):
            news = tr(
                "{moderator} takes the match back to {player}'s turn (log entry {number}).",
                moderator=moderator,
                player=who(state.mover),
                number=to,
            )
        luck = proposals.NEW_LUCK if any(entry.lucky for entry in undone) else None
        table.announce(sentences(_as_agreed(table, actor, news), luck), back_to=to)
        flow.advance(table)
        if moderator:
            movers = [history.chooser(match, entry) for entry in undone]
            _tell_affected(table, actor, movers, tr("A moderator took back your last move."))
    return view_of(table, actor)


async def move(
    manager: Manager, actor: Member, match_id: str | None, venue: Venue
) -> tuple[Match, int]:
    """Also returns the channel that the match has left."""
    async with access.in_charge(manager, actor, match_id) as table:
        match, old = table.match, table.match.channel_id
        table.require(*OPEN)
        match.parent_id, match.in_forum = None, False
        if (new := await venue.channel_for(match)) == old:
            raise Refusal(tr("The match is already in that channel. Name another."))
        match.channel_id, match.post_id, match.lobby_id, match.trouble = new, None, None, None
        for player in match.players:
            player.shut_out = False
        if match.status is Status.LOBBY:
            table.show_lobby()
        else:
            waiting.call_again(table)
            moderator = note_moderator(table, actor)
            table.announce(tr("{moderator} moves the match to this channel.", moderator=moderator))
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
            news = tr("The match ends here.")
            if moderator := note_moderator(table, actor):
                news = tr("{moderator} ends the match.", moderator=moderator)
            table.announce(_as_agreed(table, actor, news))
        elif isinstance(actor, Member) and not access.hosts(table, actor):
            text = tr("{moderator} closes an open table.", moderator=person(actor.id))
            about: About = {"subject": table.game.title, "channel_id": table.match.channel_id}
            table.writes.append(lambda db: record_act(db, actor, table.now, text, **about))
        flow.end(table)


def _tell_affected(
    table: Table, actor: Actor, user_ids: Collection[int | None], text: Text
) -> None:
    """Not whoever did it, nor those whom the next post calls to their turn or to the result."""
    match = table.match
    if match.open and match.allows.notifications:
        called = match.running_wait and match.running_wait.user_id
        doer = isinstance(actor, Member) and actor.id
        for user_id in match.people:
            if user_id in user_ids and user_id not in (called, doer):
                table.tell(user_id, text, offer=Offer(Invitation.PLAY))


def _as_agreed(table: Table, actor: Actor, news: Text) -> Text:
    voted = isinstance(actor, TheTable) and len(table.match.people) > 1
    return sentences(tr("Everyone agrees."), news) if voted else news


def _before_last_move(line: Sequence[Entry], match: Match) -> int:
    # Going back less far would only have the computers and forced steps play again.
    for earlier, entry in reversed(list(pairwise(line))):
        skipped = entry.by is MadeBy.COMPUTER and match.players[entry.seat or 0].user_id
        if entry.by in BY_A_PERSON or skipped or match.damaged:
            return earlier.number
    raise Refusal(tr("Nobody has moved yet, so there is nothing to take back."))
