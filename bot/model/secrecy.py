"""Who may see a match, and how much of it."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.model.actors import Actor, Member, Visitor
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.servers import Config
from rules.contract import Event, Seat

PRIVATE = 0  # the audience of a private match


def may_see(actor: Actor | Visitor, match: Match, config: Config) -> bool:
    """Whether an actor may know that a match exists. `config` is that of the match's server."""
    if isinstance(actor, Visitor):
        in_league = match.league is not None and match.league == actor.league_id
        return (match.id == actor.match_id or in_league) and not match.private
    if not isinstance(actor, Member) or actor.id in match.everyone:
        return True
    if actor.server_id is None or actor.server_id != match.server_id:
        return False
    in_its_channel = actor.channel_id == match.channel_id  # so Discord has let them in
    return in_its_channel or actor.moderates(config) or is_public_to(actor, match)


def is_public_to(member: Member, match: Match) -> bool:
    """Whether a member could come across a match without being invited."""
    return bool(is_among(member, audience(match)))


def audience(match: Match) -> int:
    """The channel whose viewers may watch a match."""
    return PRIVATE if match.private else match.parent_id or match.channel_id


def is_among(member: Member, audience: int) -> bool | None:
    """None if Discord no longer says."""
    return audience != PRIVATE and member.can_view(audience)


def was_among(member: Member, audience: int, config: Config) -> bool:
    """For ratings, which outlast a channel: whether they can view it, or could until it went."""
    if (among := is_among(member, audience)) is not None:
        return among
    roles = config.viewers.get(audience)
    return roles is None or not member.role_ids.isdisjoint(roles)


def seat_of(actor: Actor | None, match: Match) -> Seat | None:
    """None for a spectator."""
    return match.seat_of(actor.id) if isinstance(actor, Member) else None


def redacted(match: Match, actor: Actor | None) -> Match:
    """Without what the other seats keep to themselves, or the seed while it can still be used."""
    own = seat_of(actor, match)
    players = [
        each if seat == own else replace(each, draft=[], notes="", plan=None, orders=[], dropped=[])
        for seat, each in enumerate(match.players)
    ]
    return replace(match, players=players, seed="" if match.open else match.seed)


def redacted_log(entries: Iterable[Entry], seat: Seat | None) -> list[Entry]:
    """Without the secrets of other seats, or their moves, which may name a face-down card."""
    return [
        replace(
            entry,
            moves=entry.moves if entry.seat == seat else [],
            events=[each if seat in each.knowers else Event(each.text) for each in entry.events],
        )
        for entry in entries
    ]
