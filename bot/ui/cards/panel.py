"""The private panel: what you missed, what you hold, and one question."""

import re
from math import ceil

from bot.actions.play import Outcome, Refused, Saved, Sight
from bot.matches.draft import Draft
from bot.matches.history import Position
from bot.matches.table import Table
from bot.model.match import Match
from bot.model.profiles import Dms
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import status, words
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import refused
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules.contract import Choice, Seat, named
from rules.wording import counted

CHOICES_A_PAGE = 15
_LEAP = 5  # pages

_FINAL = "🔒"


def after(outcome: Outcome) -> Card:
    match outcome:
        case Saved():
            return _receipt(outcome)
        case Refused():
            return refused.line(outcome)
    return panel(outcome)


def panel(sight: Sight, page: int = 0) -> Card:
    """The player's turn if it is theirs, and otherwise their hand and who is awaited."""
    table, match, seat = sight.table, sight.table.match, sight.seat
    card = position_card(sight)
    if sight.stale:
        card.text(f"🔄 {sight.stale}")
    elif table.entries:
        card.text("✅ Saved. It is your move again.")
    card.text(*status.warnings(match), *private_news(match, seat))
    if missed := words.happenings(match, sight.missed, seat):
        card.text("**Since your last turn**" if match.players[seat].seen else "**So far**")
        card.events(_quoted(missed))

    if sight.draft is None:
        card.hand()
        card.text(status.awaited(match), *status.remarks(table))
    else:
        _ask(card, table, sight.draft, page)
    return card.buttons(*_elsewhere(match)).buttons(_dm_offer(table, seat))


def position_card(sight: Sight) -> PositionCard:
    profile = sight.table.profile(sight.table.match.players[sight.seat].user_id)
    return PositionCard(sight.position, profile.text_boards)


def private_news(match: Match, seat: Seat) -> list[str]:
    player = match.players[seat]
    dropped = [f"📜 {named(why, words.names(match))}" for why in player.dropped[-3:]]
    return dropped + [f"-# 📝 {words.literal(note)}" for note in player.notes.splitlines()]


def _receipt(saved: Saved) -> Card:
    table, match, seat = saved.table, saved.table.match, saved.seat
    card = PositionCard(Position(match, table.game.view(table.state, seat)))
    card.text("✅ **Your turn is saved.**")
    card.events(words.happenings(match, [entry for entry, _ in table.entries], seat))
    card.text(status.awaited(match), *status.warnings(match))
    if saved.more_turns:
        card.text(f"You have {counted(saved.more_turns, 'more turn')} to take.")
        card.buttons(buttons.NEXT_MATCH("Next match", style=buttons.PRIMARY))
    if match.open:
        card.buttons(*_elsewhere(match))
    return card.buttons(_dm_offer(table, seat))


def _ask(card: PositionCard, table: Table, draft: Draft, page: int) -> None:
    match, bold = table.match, words.bold_names(table.match)
    pages = max(1, ceil(len(draft.choices) / CHOICES_A_PAGE))
    page %= pages
    menu = draft.choices[page * CHOICES_A_PAGE :][:CHOICES_A_PAGE]
    final = {choice for choice in menu if draft.is_final(choice)}

    if draft.ready and draft.moves:
        card.outcome()
    else:
        card.question(list(dict.fromkeys(choice.spot for choice in menu if choice.spot)))

    undo = buttons.UNDO("Undo", match.id, match.stamp) if draft.steps else None
    if draft.steps:
        told = [event.words(bold, match.active) for event in draft.events]
        card.text("**Your draft**, which nobody else can see")
        card.events(_quoted(told or [f"`{', '.join(draft.steps)}`"]))
    if draft.sealed:
        card.text(f"{_FINAL} Then: {named(draft.sealed.label, bold)}. Confirm to see the result.")
    if draft.ready:
        card.text("**Make this move?**", *status.remarks(table))
        card.buttons(buttons.CONFIRM("Confirm", match.id, match.stamp, style=buttons.GOOD), undo)
        return

    card.text(named(_emphasised(table.game.question(draft.state)), words.names(match)))
    if final:
        card.text(f"-# {_FINAL} can't be undone, since it draws, rolls or reveals.")
    if final and draft.steps:
        card.text("-# It also confirms your draft so far.")
    if pages > 1:
        card.text(f"-# Page {page + 1} of {pages}. /play move: finds any choice by name.")
    card.text(*status.remarks(table))
    card.buttons(*(_choice(match, choice, choice in final) for choice in menu), across=3)
    card.buttons(*_page_turns(match, page, pages), undo)


def _quoted(lines: list[str]) -> list[str]:
    return [f"> {line}" for line in lines]


def _emphasised(question: str) -> str:
    """Only the sentence that asks is bold, since the rest is often a list of stock."""
    if "?" not in question:
        return f"**{question}**"
    return re.sub(r"[^.?\s][^.?]*\?", r"**\g<0>**", question)


def _choice(match: Match, choice: Choice, final: bool) -> Button:
    kind, label = buttons.STEP, named(choice.label, words.plain_names(match))
    if final:
        kind, label = buttons.FINAL_STEP, f"{_FINAL} {label}"
    return kind(label, match.id, match.stamp, choice.move, style=buttons.PRIMARY)


def _page_turns(match: Match, page: int, pages: int) -> list[Button]:
    turns = {-_LEAP: f"« {_LEAP} pages", -1: "‹ Back", 1: "More ›", _LEAP: f"{_LEAP} pages »"}
    return [
        buttons.MORE_CHOICES(label, match.id, match.stamp, page + offset)
        for offset, label in turns.items()
        if 0 <= page + offset < pages
    ]


def _elsewhere(match: Match) -> list[Button | None]:
    return [
        buttons.BOARD("Board", match.id, ""),
        buttons.BOARD("Scores", match.id, "Scores"),
        buttons.BOARD("Key", match.id, "Key") if ARTISTS[match.game].legend else None,
        buttons.ORDERS("Orders", match.id),
        buttons.RULES("Rules", match.game, match.id, -1),
    ]


def _dm_offer(table: Table, seat: Seat) -> Button | None:
    unasked = table.profile(table.match.players[seat].user_id).dms is Dms.UNASKED
    if unasked and not table.match.practice:
        return buttons.DMS("🔔 DM me when it is my turn", 1)
    return None
