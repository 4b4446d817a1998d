"""Moderate: what the hidden commands do, by buttons."""

from collections.abc import Sequence

from discord import ChannelType

from bot.model.log import Entry
from bot.model.match import Match, Status
from bot.model.names import plain_names
from bot.model.seats import Person
from bot.ui import buttons
from bot.ui.buttons import DANGER, PRIMARY, Button
from bot.ui.cards import selects, status, words
from bot.ui.cards.card import WARNING, Card
from rules.contract import Seat
from rules.text import Text, tr, trn

_MOST_ENTRIES = 25


def menu(matches: Sequence[Match]) -> Card:
    card = Card().text(
        words.heading(tr("Moderate")),
        trn("{count} match is open.", "{count} matches are open.", len(matches)),
    )
    if stuck := sum(match.stuck for match in matches):
        card.text(
            trn("⚠️ {count} match needs a moderator.", "⚠️ {count} matches need a moderator.", stuck)
        )
    return card.buttons(
        buttons.MATCH_LIST(tr("Matches"), 0, style=PRIMARY if stuck else buttons.PLAIN),
        buttons.NEW_GAME(tr("New game"), "", 0),
        buttons.LEAGUE_LIST(tr("Leagues"), 0),
        buttons.NEW_LEAGUE(tr("New league"), "", 0),
        buttons.HISTORY(tr("Finished matches"), "", "", 0),
        buttons.BARS(tr("Barred members"), 0),
        buttons.RECORD(tr("Moderators' record"), 0),
        buttons.SERVER_SETTINGS(tr("Server settings")),
        buttons.SET_UP(tr("Set up"), "hall"),
        buttons.SETS(tr("Components"), ""),
        buttons.home(),
        across=2,
    )


def one_match(match: Match) -> Card:
    card = Card().text(
        words.heading(words.full_title(match)),
        words.place(match),
        words.seating(match),
        status.awaited(match),
        *status.warnings(match),
    )
    card.buttons(*_remedies(match), across=2)
    return card.buttons(buttons.MATCH_LIST(tr("‹ Matches"), 0))


def sure_to_skip(match: Match, stamp: int) -> Card:
    player = words.holders(match)[match.active or 0]
    card = Card(WARNING).text(
        tr("Skip the turn of {player}?", player=player),
        tr("If their move only needs Confirm, it is played. If not, a computer plays this turn."),
    )
    return card.buttons(_back(match), buttons.SKIP(tr("Skip it"), match.id, stamp, style=DANGER))


def which_seat(match: Match) -> Card:
    seats = (
        buttons.CHOOSE_PLAYER(name, match.id, seat) for seat, name in enumerate(plain_names(match))
    )
    return (
        Card()
        .text(tr("**Who is to be replaced?**"))
        .buttons(*seats, across=2)
        .buttons(_back(match))
    )


def which_player(match: Match, seat: Seat) -> Card:
    card = Card().text(tr("Who takes the seat of {player}?", player=words.holders(match)[seat]))
    card.buttons(selects.members(buttons.ASK_TO_REPLACE(tr("Choose a person"), match.id, seat, 0)))
    computer = buttons.ASK_TO_REPLACE(tr("A computer"), match.id, seat, 1)
    return card.buttons(_back(match), None if match.players[seat].is_computer else computer)


def sure_to_replace(match: Match, seat: Seat, new: Person | None) -> Card:
    old = words.holders(match)[seat]
    card = Card(WARNING).text(
        tr("Give the seat of {player} to {other}?", player=old, other=words.holder(new))
        if new
        else tr("Give the seat of {player} to a computer?", player=old),
        tr("A player who had stopped answering counts as having left the match."),
    )
    user = str(new.id) if new else ""
    sure = buttons.REPLACE(tr("Give the seat"), match.id, seat, match.position, user, style=DANGER)
    return card.buttons(_back(match), sure)


def which_entry(match: Match, line: Sequence[Entry]) -> Card:
    options = [
        selects.option(buttons.ASK_TO_REWIND(entry_label(match, entry), match.id, entry.number))
        for entry in reversed(line[:-1][-_MOST_ENTRIES:])
    ]
    if not options:
        return Card().text(tr("Nobody has moved yet.")).buttons(_back(match))
    card = Card().text(tr("**Go back to which moment?** The latest is first."))
    return card.buttons(selects.menu(tr("Choose a moment"), 0, options)).buttons(_back(match))


def entry_label(match: Match, entry: Entry) -> str:
    return words.clipped(f"{entry.number}: {_just_after(match, entry)}", 100)


def sure_to_rewind(match: Match, entry: int) -> Card:
    card = Card(WARNING).text(
        tr("**Take back every move after number {entry} in the log?**", entry=entry),
        tr("Cards are drawn again, and dice are rolled again. Automatic moves are cancelled."),
    )
    sure = buttons.REWIND(tr("Take them back"), match.id, entry, match.position, style=DANGER)
    return card.buttons(_back(match), sure)


def which_channel(match: Match, types: list[ChannelType]) -> Card:
    card = Card().text(tr("**Where is the match to go on?** A channel or thread holds one match."))
    card.buttons(selects.channel(buttons.MOVE(tr("Choose a channel"), match.id), types))
    return card.buttons(_back(match))


def _back(match: Match) -> Button:
    return buttons.MANAGE(tr("‹ Back"), match.id)


def _remedies(match: Match) -> list[Button | None]:
    export = buttons.EXPORT(tr("Download it"), match.id)
    if not match.open:
        return [export]
    move = buttons.CHOOSE_CHANNEL(tr("Move it"), match.id)
    again = buttons.RESUME(tr("Try again"), match.id, style=PRIMARY) if match.stuck else None
    if not match.dealt:
        start, close = buttons.START(tr("Start it"), match.id), buttons.CLOSE_LOBBY
        return [again, start, move, close(tr("Close it"), match.id)]
    paused = match.status is Status.PAUSED
    return [
        buttons.RESUME(tr("End the pause"), match.id, style=PRIMARY) if paused else again,
        None if paused else buttons.PAUSE(tr("Pause it"), match.id),
        buttons.ASK_TO_SKIP(tr("Skip this turn"), match.id) if match.running_wait else None,
        buttons.CHOOSE_SEAT(tr("Replace a player"), match.id),
        buttons.CHOOSE_ENTRY(tr("Take back moves"), match.id),
        move,
        export,
        buttons.CLOSE_LOBBY(tr("End it"), match.id),
    ]


def _just_after(match: Match, entry: Entry) -> Text:
    if entry.events:
        event = entry.events[0].words(plain_names(match.as_of(entry.number)))
        return tr("just after “{event}”", event=event)
    return tr("just after a step") if entry.number else tr("the start of the match")
