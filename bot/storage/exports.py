"""The file that holds a whole match, and the checks on one that is brought back."""

from collections.abc import Iterable
from datetime import UTC, datetime

import msgspec
from msgspec import Raw, Struct

from bot.model.log import Entry, MadeBy
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.refusals import Refusal
from bot.model.seats import Forgotten
from bot.storage import format_1, format_2
from bot.times.clock import DAY, MINUTE
from rules import GAMES
from rules.contract import BadSetup, BadState, BaseState, named
from rules.game import AnyGame
from rules.sets import files
from rules.sets.editions import COMPONENTS, name_of, with_set, without_set

FORMAT = 3

_DAMAGED = Raw(b"null")


class _Heading(Struct):
    longtable_export: int


class _Position(Struct):
    entry: Entry
    state: Raw
    time: str = ""  # the entry's, for people to read

    @property
    def saved(self) -> bytes:
        return b"" if self.state == _DAMAGED else bytes(self.state)


class Archive(_Heading):
    match: Match
    log: list[_Position]


def write(match: Match, log: Iterable[tuple[Entry, bytes]]) -> bytes:
    """Each entry comes with the state after it, which is empty if that is damaged."""
    positions = [
        _Position(entry, Raw(without_set(state)) if state else _DAMAGED, iso(entry.at))
        for entry, state in log
    ]
    return msgspec.json.encode(Archive(FORMAT, match, positions))


def iso(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds")


def read(text: str) -> Archive:
    if '"longtable_public_record"' in text[:200]:
        raise Refusal(
            "That is only a match's public record. Import a file from `longtable export`."
        )
    try:
        written = msgspec.json.decode(text, type=_Heading).longtable_export
        if not 1 <= written <= FORMAT:
            raise Refusal(f"That export has format {written}. Upgrade Longtable to read it.")
        current = text if written == FORMAT else _upgraded(text, written)
        archive = msgspec.json.decode(current, type=Archive)
        _restore_set(archive)
        _check(archive)
    except (msgspec.DecodeError, RecursionError, UnicodeError, BadSetup, BadState) as error:
        raise Refusal(f"That is not a whole Longtable export: {error}") from None
    return archive


def _upgraded(text: str, written: int) -> bytes:
    old = msgspec.json.decode(text)
    try:
        if written == 1:
            entries = [position["entry"] for position in old["log"]]
            old["match"] = format_1.match(old["match"], entries)
            for entry in entries:
                format_1.entry(entry)
        last_state = msgspec.json.encode(old["log"][-1]["state"]) if old["log"] else b""
        old["match"] = format_2.exported_match(old["match"], last_state)
    except format_1.MALFORMED as error:
        raise BadState(f"part of it is missing or misshapen ({error!r}).") from None
    return msgspec.json.encode(old)


def _restore_set(archive: Archive) -> None:
    """An export has one copy of a club's components, which is checked as an upload is."""
    match = archive.match
    edition = match.options.get(COMPONENTS, "")
    if match.set_name != name_of(edition):
        raise BadState("it names a set of components that it does not hold.")
    if COMPONENTS in match.options and match.game in GAMES:
        files.verify(GAMES[match.game], edition)
        for position in archive.log:
            position.state = Raw(with_set(bytes(position.state), match.options))


def _check(archive: Archive) -> None:
    match, entries = archive.match, [position.entry for position in archive.log]
    if (game := GAMES.get(match.game)) is None:
        raise BadState("this release does not have its game.")
    game.settle(match.options)
    seats = range(len(match.players))
    if len(seats) > game.player_counts[-1] or len(set(match.people)) < len(match.people):
        raise BadState("its players make no table.")
    if any(former.seat not in seats for former in match.formers):
        raise BadState("someone has left a seat that does not exist.")
    _check_players(match)
    unplayed = match.status in (Status.LOBBY, Status.ABANDONED) and match.posted < 0
    if unplayed and not entries and not match.dealt:
        return
    if not match.dealt or not entries or not entries[0].scores:
        raise BadState("its log does not begin with the deal and its scores.")
    if match.status is Status.LOBBY or [e.number for e in entries] != [*range(len(entries))]:
        raise BadState("its log has entries missing or out of order.")
    if not -1 <= match.posted <= match.position == len(entries) - 1:
        raise BadState("its log stops short.")
    if match.open and match.active not in seats:
        raise BadState("nobody is to move.")
    if match.rewinds != [(e.number - 1, e.back_to) for e in entries if e.back_to is not None]:
        raise BadState("its rewinds are not those in its log.")
    for position in archive.log:
        _check_entry(position.entry, len(seats))
        state = game.load(position.saved) if position.saved else None
        if state and _set_of(state) != match.options.get(COMPONENTS):
            raise BadState(f"entry {position.entry.number} has other components.")
        if state and state.seats != seats:
            raise BadState(f"entry {position.entry.number} is for another number of players.")
    if state:
        _check_playable(game, state, match)


def _set_of(state: BaseState) -> str | None:
    return state.edition if isinstance(state.edition, str) else None


def _check_players(match: Match) -> None:
    if match.status in UNDER_WAY and not match.people:
        raise BadState("no person has a seat.")
    times = [match.bank.start, match.bank.gain] if match.bank else [match.turn_limit]
    if any(time is not None and not MINUTE <= time <= 100 * DAY for time in times):
        raise BadState("its time limit is not one that could be set.")
    if match.size is not None and match.size not in GAMES[match.game].player_counts:
        raise BadState("its table has no such size.")
    if result := match.result:
        seated = sorted(seat for side in result.sides for seat in side)
        whole = seated == [*range(len(match.players))] and len(result.scores) == len(seated)
        if not whole or not all(result.sides) or not set(result.winners) <= set(seated):
            raise BadState("its result does not fit its seats.")
        _check_seats_named(str(result.remark), len(seated), "its result")
    for placing in match.standing:
        if placing.seat not in range(len(match.players)) or (
            placing.former not in (None, *range(len(match.formers)))
        ):
            raise BadState("it gives a place to someone who never had a seat.")
    for player in match.players:
        if match.open and isinstance(player.holder, Forgotten):
            raise BadState("nobody holds one of its seats.")
        if not 0 <= (player.time_in_hand or 0) <= 200 * DAY or (player.offered and player.user_id):
            raise BadState("a seat makes no sense.")
        if player.seen > match.position:
            raise BadState("a player has seen more than its log holds.")
        private = msgspec.json.encode([player.draft, player.orders, player.dropped]).decode()
        _check_seats_named(private, len(match.players), "a draft or an order")


def _check_seats_named(text: str, players: int, where: str) -> None:
    try:
        named(text, [""] * players)
    except IndexError:
        raise BadState(f"{where} names a seat that does not exist.") from None


def _check_entry(entry: Entry, players: int) -> None:
    told = "".join(f"{event.text}{event.secret}" for event in entry.events)
    _check_seats_named(told, players, f"entry {entry.number}")
    if entry.by is not MadeBy.TABLE and not entry.scores:
        raise BadState(f"entry {entry.number} has no scores.")
    rewinds_forward = entry.back_to is not None and entry.back_to >= entry.number
    seated = entry.seat is None or entry.seat in range(players)
    if rewinds_forward or not seated or len(entry.scores) not in (0, players):
        raise BadState(f"entry {entry.number} does not fit the match.")


def _check_playable(game: AnyGame, state: BaseState, match: Match) -> None:
    try:
        for seat in (None, *state.seats):
            game.view(state, seat)
        if match.status is Status.FINISHED:
            game.outcome(state)
        playable = not match.open or (state.active == match.active and game.choices(state))
    except Exception as error:
        raise BadState(f"its last position makes no sense ({error!r}).") from error
    if not playable:
        raise BadState("its last position cannot be played on.")
