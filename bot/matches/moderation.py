"""What a moderator can do to a match. Each act is logged and posted, and shows no secret."""

from collections.abc import Sequence
from itertools import pairwise

from bot.matches import flow, history, lobby, orders, seats, trouble, waiting
from bot.matches.refusal import Refusal
from bot.matches.table import Table, mention
from bot.storage import log
from bot.storage.database import Connection
from bot.storage.records import Entry, Hand, Match, Player, Status
from rules.contract import BadState, Seat, who


def pause(table: Table, by: int) -> None:
    table.require(Status.RUNNING)
    table.match.status = Status.PAUSED
    _announce(table, by, "pauses the match.")


def resume(table: Table, by: int) -> None:
    """Carry on after a pause, or after whatever held the match up has been mended."""
    match = table.match
    if match.status is Status.LOBBY and match.stuck:
        trouble.try_again(table)
        return
    if not match.stuck:
        table.require(Status.PAUSED)
    match.status, match.damaged = Status.RUNNING, False
    for player in match.players:
        player.departed = False  # if they are still gone, the next reminder will find out
    waiting.call_again(table)
    _announce(table, by, "resumes the match.")
    flow.carry_on(table)


def replace(table: Table, by: int, seat: Seat, new: Player | None) -> None:
    """Give a seat to another person, or with None to a computer."""
    table.require(Status.RUNNING, Status.PAUSED)
    match, old = table.match, table.match.players[seat]
    if new is None and old.user_id is None:
        raise Refusal("A computer already has that seat. Name the person who is to take it.")
    if new is None and match.people == [old.user_id]:
        raise Refusal("That would leave only computers. Use /match end instead.")
    seats.hand_over(table, seat, new or lobby.computer(match))
    _announce(table, by, f"gives {_name(old)}'s seat to {_name(match.players[seat])}.")
    flow.carry_on(table)


def skip(table: Table, by: int | None) -> None:
    """Have a computer play this turn. `by` is None when the turn limit has run out."""
    table.require(Status.RUNNING)
    match = table.match
    if match.thinking or match.active is None:
        raise Refusal("A computer is already playing this turn.")
    match.players[match.active].draft = []
    match.skipped_turn = table.state.turn
    if by is None:
        table.announce(f"Time is up for {who(match.active)}, so a computer plays the turn.")
    else:
        _announce(table, by, f"skips {who(match.active)}, so a computer plays the turn.")
    flow.carry_on(table)


async def rewind(db: Connection, table: Table, by: int, to: int | None) -> None:
    """Go back to the position after a log entry; by default, to before the last person's move."""
    table.require(Status.RUNNING, Status.PAUSED)
    match = table.match
    entries = await log.entries(db, match.id, 0, match.position)
    line = history.line_of_play(entries)
    to = _before_last_move(line, match) if to is None else to
    if not 0 <= to < match.position:
        raise Refusal(f"There is no earlier entry {to}. /log numbers them.")
    try:
        state = table.game.load(await log.snapshot(db, match.id, to))
    except BadState:
        raise Refusal(f"Entry {to} is damaged too. Choose an earlier one with `to`.") from None

    match.rewinds.append((match.position, to))
    state.chance.stream = len(match.rewinds)
    match.wait, match.skipped_turn, match.damaged = None, None, False
    for player in match.players:
        player.draft = []
        for left in player.orders.copy():
            orders.drop(player, left, "The match was rewound.")
    table.lay_out(state)
    text = f"rewinds the match to entry {to}."
    if any(entry.lucky for entry in line if entry.number > to):
        text += " That undoes a draw or a roll, which will come out afresh."
    _announce(table, by, text, back_to=to)
    flow.carry_on(table)


def move(table: Table, by: int, channel_id: int) -> None:
    table.require(Status.LOBBY, Status.RUNNING, Status.PAUSED)
    match = table.match
    if channel_id == match.channel_id:
        raise Refusal("The match is already in that channel. Name another.")
    match.channel_id, match.post_id, match.trouble = channel_id, None, None
    if match.status is Status.LOBBY:
        lobby.show(table)
    else:
        waiting.call_again(table)
        _announce(table, by, "moves the match to this channel.")


def end(table: Table, by: int) -> None:
    table.require(Status.LOBBY, Status.RUNNING, Status.PAUSED)
    if table.match.status is Status.LOBBY:
        lobby.show(table)
    else:
        _announce(table, by, "ends the match.")
    flow.close(table, Status.ABANDONED)


def note_export(table: Table, by: int) -> None:
    """Logged, but left for the next turn's post to tell, since it changes nothing."""
    if table.match.status in (Status.RUNNING, Status.PAUSED):
        _announce(table, by, "exports the public record.")
        table.wants_post = False


def _announce(table: Table, by: int, deed: str, back_to: int | None = None) -> None:
    if by not in table.match.moderators:
        table.match.moderators.append(by)
    table.announce(f"{mention(by)} {deed}", back_to)


def _name(player: Player) -> str:
    return mention(player.user_id) if player.user_id else player.name


def _before_last_move(line: Sequence[Entry], match: Match) -> int:
    # Going back less far would only have the computers and forced steps play again.
    for earlier, entry in reversed(list(pairwise(line))):
        skipped = entry.by is Hand.COMPUTER and match.players[entry.seat or 0].user_id
        if entry.by in (Hand.PLAYER, Hand.ORDER) or skipped or match.damaged:
            return earlier.number
    raise Refusal("Nobody has moved yet, so there is nothing to rewind.")
