"""A lobby's post, a match's terms, and the answers to those who take a seat."""

from bot.matches import seats
from bot.matches.table import Table
from bot.model.match import Match, Overdue, Status
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.coaching.offers import lesson_button
from render import ARTISTS
from rules.levels import Level
from rules.text import tr
from rules.wording import listed


def post(table: Table) -> Card:
    match, game = table.match, table.game
    title = words.full_title(match) + (" · Rematch" if match.rematch else "")
    card = Card(ARTISTS[match.game].accent).text(f"### {title}", f"-# {game.credit}")
    if match.dealt:
        return card.text("This match has begun.", words.seating(match))
    if match.status is not Status.LOBBY:
        return card.text("This table has closed.")
    counts = match.size or listed(map(str, game.player_counts), "or")
    card.text(f"{words.holder(match.host)} opened a table for {counts} players.")
    card.text(*(f"- {name}" for name in words.holders(match)))
    card.text(*(f"- {words.holder(each)} is invited" for each in match.invited))
    if not match.players:
        card.text("Nobody has joined yet.")
    if match.size and table.host_may_start:
        card.text("It starts by itself once it is full.")
    if match.private:
        card.text("Mention someone here to let them in.")
    card.text(terms(match))
    card.buttons(
        buttons.JOIN("Join", match.id, style=buttons.PRIMARY),
        buttons.LEAVE("Leave", match.id),
        buttons.START("Start", match.id, style=buttons.GOOD),
        buttons.RULES("Rules", match.game, match.id, 0),
        lesson_button(match.game),
    )
    computers = any(player.is_computer for player in match.players)
    return card.buttons(
        buttons.ADD_COMPUTER("Add a computer", match.id),
        buttons.REMOVE_COMPUTER("Remove a computer", match.id) if computers else None,
        buttons.CLOSE_LOBBY("Close", match.id),
        buttons.LOOK_BACK("Last match", match.previous_id) if match.previous_id else None,
    )


def terms(match: Match) -> str:
    parts = [f"`{key}={value}`" for key, value in match.options.items()]
    if match.level is not Level.COMPUTER:
        parts.append(f"`level={match.level}`")
    if match.timed:
        parts += _time(match)
    if match.least_finished:
        parts.append(f"For those who finish {match.least_finished}% of their matches")
    if not (match.rated if match.dealt else match.fit_for_rating):
        parts.append("Not rated")
    elif match.private:
        parts.append("Rated, so others on this server can see its players' ratings and wins change")
    if match.hints:
        parts.append("/hint is allowed")
    return f"-# {' · '.join(parts)}" if parts else ""


def opened(match: Match) -> Card:
    done = "has begun" if match.dealt else "has an open table"
    return Card().text(f"{words.full_title(match)} {done} in {words.place(match)}.")


def joined(match: Match) -> Card:
    card = Card().text(f"You have a seat at {words.full_title(match)} in {words.place(match)}.")
    aids = buttons.RULES("Rules", match.game, match.id, 0), lesson_button(match.game)
    if match.dealt:
        took_over = tr("You play on from where the match is now.")
        card.text(took_over if match.formers else tr("The match has begun."))
        return card.buttons(buttons.PLAY("Play", match.id, style=buttons.PRIMARY), *aids)
    if match.size and (missing := seats.number_of(match) - len(match.players)):
        card.text(f"It waits for {missing} more.")
    return card.buttons(*aids, buttons.LEAVE("Leave", match.id))


def _time(match: Match) -> list[str]:
    then = "skipped" if match.overdue is Overdue.SKIP else "overdue"
    if bank := match.bank:
        parts = [
            f"Each player has {in_full(bank.start)}, and gains {in_full(bank.gain)} a turn up to "
            f"{in_full(bank.cap)}. Then a turn is {then}"
        ]
    else:
        parts = [f"A turn is {then} after {in_full(match.turn_limit or 0)}"]
    if match.holiday is not None:
        parts.append(f"{in_full(match.holiday)} of holiday" if match.holiday else "No holiday")
    return parts
