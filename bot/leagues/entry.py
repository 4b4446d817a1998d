"""Entering a league, and leaving it before or after it has started."""

from bot.actions import seats
from bot.actions.access import moderators_only, require_unbarred
from bot.leagues import access, season
from bot.leagues.change import Change, changing, lock
from bot.leagues.records import MOST_ENTRANTS, Entrant, Invitee, League, Phase
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.storage import matches
from rules.text import tr


async def join(manager: Manager, member: Member, name: str | None) -> League:
    found = await access.find(manager, member, name, Phase.ENTRY)
    await require_unbarred(manager, member, [member.person])
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league, invitee = change.league, change.league.invitee(member.id)
        if not (invitee and season.takes_entries(league)):
            access.require(league, Phase.ENTRY)
        if league.entrant_of(member.id) is not None:
            raise Refusal(tr("You have already joined this league."))
        if needed := missing_role(league, member):
            raise Refusal(
                tr(
                    "This league is for members with the role {role}. A moderator can invite you.",
                    role=f"<@&{needed}>",
                )
            )
        _forget_invitation(league, member.id)
        _require_a_place(league)
        if league.phase is Phase.RUNNING:
            _enter_late(change, member.person)
        else:
            _enter(change, member.person)
    return league


def missing_role(league: League, member: Member) -> int | None:
    """The role for want of which they cannot join."""
    invitee, needed = league.invitee(member.id), league.terms.role_id
    return None if needed in member.role_ids or (invitee and invitee.by_moderator) else needed


async def invite(manager: Manager, member: Member, name: str | None, guest: Member) -> League:
    """They may then join without the league's role, and after its start if its format allows."""
    found = await access.in_charge(manager, member, name, Phase.ENTRY, Phase.RUNNING)
    await require_unbarred(manager, member, [guest.person])
    if guest.can_view(found.parent_id) is False:
        raise Refusal(tr("That member can't view the league's channel. Let them in first."))
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY, Phase.RUNNING)
        if not season.takes_entries(league):
            raise Refusal(
                tr(
                    "Nobody can join this league now. A Swiss league takes new players until its "
                    "last round. A fixed schedule takes one in place of someone who has left."
                )
            )
        if (entrant := league.entrant_of(guest.id)) in league.withdrawn:
            raise Refusal(tr("That member has left this season. They can join the next one."))
        if entrant is not None:
            raise Refusal(tr("That member has already joined this season."))
        if league.terms.role_id and (kept := league.invitee(guest.id)) and not kept.by_moderator:
            change.known.pop(guest.id, None)  # so that they hear that the role no longer stops them
        _forget_invitation(league, guest.id)
        _require_a_place(league)
        league.invited.append(Invitee(guest.person, by_moderator=True))
        text = tr(
            "{moderator} invites {player}.", moderator=person(member.id), player=person(guest.id)
        )
        change.record(member, text, routine=True)
        change.show_sheet()
    return league


async def decline(manager: Manager, member: Member, league_id: str) -> League:
    """Free the place that an invitation keeps."""
    found = await access.find(manager, member, league_id)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        if change.league.entrant_of(member.id) is not None:
            raise Refusal(tr("You have already joined this league."))
        if change.league.invitee(member.id):
            remove(change, member.id)
    return change.league


async def to_leave(
    manager: Manager, member: Member, name: str | None, who: str | None
) -> tuple[League, int]:
    """The league and entrant that `leave` would part, so that the member can be asked first."""
    league = await access.find(manager, member, name, Phase.ENTRY, Phase.RUNNING)
    if who is None:
        entrant = league.entrant_of(member.id)
    else:
        entrant = access.entrant_named(league, who, range(len(league.entrants)))
    themself = entrant is None or league.user_of(entrant) == member.id
    if not themself:
        await moderators_only(manager, member)
    return league, _still_in(league, entrant, themself)


async def if_withdrawn(
    manager: Manager, member: Member, league: League, entrant: int
) -> list[seats.Resignation]:
    """What it would do to each match in which they still have a seat."""
    user_id = league.user_of(entrant) or 0
    return [
        await seats.if_resigned(manager, member, match.id, user_id)
        for match in await matches.played_by(manager.reader, user_id)
        if match.league == league.id
    ]


async def leave(
    manager: Manager, member: Member, league: League, entrant: int, phase: Phase
) -> League:
    """`phase` is the one in which they asked, since leaving costs more once it has started."""
    user_id = league.user_of(entrant) if entrant in range(len(league.entrants)) else None
    if user_id != member.id:
        await moderators_only(manager, member)
    async with lock(manager, league.id), changing(manager, league.id) as change:
        access.require(change.league, phase)
        themself, who = user_id == member.id, person(user_id or 0)
        _still_in(change.league, change.league.entrant_of(user_id or 0), themself)
        if not themself:
            text = tr(
                "{moderator} removes {player} from the league.",
                moderator=person(member.id),
                player=who,
            )
            change.announce(text, by=member)
            change.name_in_log(change.league.everyone[user_id or 0])
            change.tell(tr("A moderator has removed you from this league."), [user_id or 0])
        elif phase is Phase.RUNNING:
            change.announce(tr("{player} leaves the league.", player=who))
        remove(change, user_id or 0, by_moderator=not themself)
    return change.league


def remove(change: Change, user_id: int, by_moderator: bool = False) -> bool:
    """Returns whether they still had tables to play. The next review takes them from those."""
    league, entrant = change.league, change.league.entrant_of(user_id)
    _forget_invitation(league, user_id)
    if league.phase is Phase.ENTRY:
        if entrant is not None:
            del league.entrants[entrant]
        change.show_sheet()
        return False
    if entrant is None or not season.plays_in(league, user_id):
        return False
    league.entrants[entrant].withdrawn, league.entrants[entrant].removed = True, by_moderator
    change.review_soon()
    return True


def _enter(change: Change, who: Person) -> None:
    league, pause = change.league, change.league.terms.season_break
    league.entrants.append(Entrant(who))
    if league.last_season and pause and league.starts_at is None and len(league.entrants) > 1:
        league.starts_at = change.now + pause  # it missed its date, for want of players
    if league.starts_when_full and len(league.entrants) == league.terms.full_at:
        change.step_soon()
    change.show_sheet()


def _enter_late(change: Change, who: Person) -> None:
    league = change.league
    if (vacancy := season.vacancy(league)) is not None:
        season.hand_over_seats(league, vacancy, len(league.entrants))
    league.entrants.append(Entrant(who, late=True, division=league.divisions - 1))
    change.announce(
        tr(
            "{player} joins the league, and plays from round {round}.",
            player=person(who.id),
            round=league.begun + 1,
        )
    )


def _forget_invitation(league: League, user_id: int) -> None:
    league.invited = [each for each in league.invited if each.person.id != user_id]


def _require_a_place(league: League) -> None:
    taken = len(league.entrants) + len(league.invited)
    most = league.terms.full_at or MOST_ENTRANTS
    if taken >= MOST_ENTRANTS or taken - len(league.withdrawn) >= most:
        raise Refusal(
            tr(
                "That league is full. All {most} places are taken, or kept for invited players.",
                most=most,
            )
        )


def _still_in(league: League, entrant: int | None, themself: bool) -> int:
    access.require(league, Phase.ENTRY, Phase.RUNNING)
    if entrant is None or league.entrants[entrant].withdrawn:
        raise Refusal(
            tr("You are not in that league.") if themself else tr("They are not in that league.")
        )
    if season.is_out(league, entrant):
        raise Refusal(tr("There are no more tables to play, so there is nothing to leave."))
    return entrant
