"""The private panel: what you missed, what you hold, and one question."""

import re
from math import ceil

from bot.matches import history, play
from bot.matches.draft import Draft
from bot.matches.table import Table
from bot.storage import log
from bot.storage.database import Connection
from bot.storage.profiles import Dms
from bot.storage.records import Match, Status
from bot.ui import buttons, status, words
from bot.ui.card import Card, Item
from bot.ui.studio import Sitting
from rules.contract import Choice, Seat, named

CHOICES_A_PAGE = 15
_LEAP = 5  # pages
_MOST_MISSED = 60  # log entries; more would not fit

_FINAL = "🔒"


async def panel(
    db: Connection, table: Table, user_id: int, page: int = 0, notice: str = ""
) -> Card:
    """The player's turn if it is theirs, and otherwise their hand and who is awaited."""
    seat = table.seat_of(user_id)
    table.require(Status.RUNNING, Status.PAUSED)
    match, player = table.match, table.player(user_id)
    draft = play.draft_of(table, user_id) if table.match.awaited_id == user_id else None
    # The picture marks the draft's own changes, or else those since the player's last turn.
    drafted = bool(draft and draft.moves)
    sitting = Sitting(
        match,
        table.game.view(draft.state if draft else table.state, seat),
        await history.view_at(db, match, match.position if drafted else player.seen, seat),
        as_text=table.profile(user_id).text_boards,
    )
    card = sitting.card().text(notice, *status.warnings(match), *private_news(table, user_id))
    if missed := await since_last_turn(db, match, seat):
        card.text("**Since your last turn**" if player.seen else "**So far**").events(
            _quoted(missed)
        )

    if draft is None:
        await sitting.add_hand(card)
        card.text(status.awaited(match), *status.remarks(table))
    else:
        await _ask(card, sitting, table, draft, page)
    card.buttons(*_elsewhere(match))
    return card.buttons(_dm_offer(table, user_id))


def receipt(table: Table, user_id: int) -> Card:
    """The answer to a turn just saved, when the next is not the same player's."""
    match, seat = table.match, table.seat_of(user_id)
    card = Sitting(match, table.game.view(table.state, seat)).card()
    card.text("✅ **Your turn is saved.**")
    card.events(words.happenings(match, [entry for entry, _ in table.entries], seat))
    card.text(status.awaited(match), *status.warnings(match))
    if match.open:
        card.buttons(*_elsewhere(match))
    return card.buttons(_dm_offer(table, user_id))


async def since_last_turn(db: Connection, match: Match, seat: Seat) -> list[str]:
    first = max(match.players[seat].seen + 1, match.position - _MOST_MISSED)
    return words.happenings(match, await log.entries(db, match.id, first, match.position), seat)


def private_news(table: Table, user_id: int) -> list[str]:
    player = table.player(user_id)
    dropped = [f"📜 {named(why, words.names(table.match))}" for why in player.dropped[-3:]]
    return dropped + [f"-# 📝 {words.literal(note)}" for note in player.notes.splitlines()]


async def _ask(card: Card, sitting: Sitting, table: Table, draft: Draft, page: int) -> None:
    match, bold = table.match, words.bold_names(table.match)
    pages = max(1, ceil(len(draft.choices) / CHOICES_A_PAGE))
    page %= pages
    menu = draft.choices[page * CHOICES_A_PAGE :][:CHOICES_A_PAGE]
    final = {choice for choice in menu if draft.is_final(choice)}

    if spots := list(dict.fromkeys(choice.spot for choice in menu if choice.spot)):
        await sitting.add_picker(card, spots)
    else:
        await sitting.add_board(card)
    await sitting.add_hand(card)

    undo = buttons.UNDO("Undo", match.id, match.revision) if draft.steps else None
    if draft.steps:
        told = [event.words(bold, match.active) for event in draft.events]
        card.text("**Your draft**, which nobody else can see")
        card.events(_quoted(told or [f"`{', '.join(draft.steps)}`"]))
    if draft.sealed:
        card.text(f"{_FINAL} Then: {named(draft.sealed.label, bold)}. Confirm to see the result.")
    if draft.ready:
        card.text("**Make this move?**", *status.remarks(table))
        confirm = buttons.CONFIRM("Confirm", match.id, match.revision, style=buttons.GOOD)
        card.buttons(confirm, undo)
        return

    card.text(
        named(_emphasised(table.game.question(draft.state)), words.names(match)),
        f"-# {_FINAL} can't be undone, since it draws, rolls or reveals." * bool(final),
        "-# It also confirms your draft so far." * bool(final and draft.steps),
        f"-# Page {page + 1} of {pages}. /play move: finds any choice by name." * (pages > 1),
        *status.remarks(table),
    )
    card.buttons(*(_choice(match, choice, choice in final) for choice in menu), across=3)
    card.buttons(*_page_turns(match, page, pages), undo)


def _quoted(lines: list[str]) -> list[str]:
    return [f"> {line}" for line in lines]


def _emphasised(question: str) -> str:
    """Only the sentence that asks is bold, since the rest is often a list of stock."""
    if "?" not in question:
        return f"**{question}**"
    return re.sub(r"[^.?\s][^.?]*\?", r"**\g<0>**", question)


def _choice(match: Match, choice: Choice, final: bool) -> Item:
    label = f"{_FINAL} " * final + named(choice.label, words.plain_names(match))
    action = buttons.FINAL_STEP if final else buttons.STEP
    return action(label, match.id, match.revision, choice.move, style=buttons.PRIMARY)


def _page_turns(match: Match, page: int, pages: int) -> list[Item]:
    turns = {-_LEAP: f"« {_LEAP} pages", -1: "‹ Back", 1: "More ›", _LEAP: f"{_LEAP} pages »"}
    return [
        buttons.MORE_CHOICES(label, match.id, match.revision, page + offset)
        for offset, label in turns.items()
        if 0 <= page + offset < pages
    ]


def _elsewhere(match: Match) -> list[Item]:
    return [
        buttons.BOARD("Board", match.id, ""),
        buttons.ORDERS("Orders", match.id),
        buttons.RULES("Rules", match.game, match.id, 0),
    ]


def _dm_offer(table: Table, user_id: int) -> Item | None:
    unasked = table.profile(user_id).dms is Dms.UNASKED and not table.match.practice
    return buttons.DMS("🔔 DM me when it is my turn", 1) if unasked else None
