"""The private panel: what you missed, what you hold, and one question."""

from bot.actions.play import Outcome, Refused, Saved, SeatView
from bot.matches.draft import Draft
from bot.matches.menu import Menu
from bot.matches.views import MatchView
from bot.model.match import Match
from bot.model.profiles import Dms
from bot.ui import buttons
from bot.ui.buttons import Button, Controls
from bot.ui.cards import status, words
from bot.ui.cards.card import Card, TableLink
from bot.ui.cards.choosing import controls, refused
from bot.ui.cards.choosing.controls import FINAL
from bot.ui.cards.coaching.offers import hint_button, lesson_button, take_back_button
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules.contract import Seat, named
from rules.text import Wording, parts, sentences, tr
from rules.wording import counted

_LINES_OF_DRAFT = 2  # between the pictures and a question


def after(outcome: Outcome) -> Card:
    match outcome:
        case Saved():
            return _receipt(outcome)
        case Refused():
            return refused.line(outcome)
    return panel(outcome)


def panel(seen: SeatView, *remarks: str) -> Card:
    """The player's turn if it is theirs, and otherwise their hand and who is awaited.

    A client shows the end of a message, so a turn ends with the pictures, the question and its
    answers, and all else comes before.
    """
    view, match, seat = seen.match_view, seen.match, seen.seat
    card = position_card(seen)
    card.text(*status.warnings(match))
    if missed := words.happenings(match, seen.missed, seat):
        card.text("**Since your last turn**" if match.players[seat].seen else "**So far**")
        card.events(_quoted(missed))
    card.text(*status.remarks(view), *_notes(match, seat))

    news = [*_dropped_orders(match, seat), *remarks]
    if seen.stale:
        news.append(f"🔄 {seen.stale}")
    elif seen.guessed and seen.draft:
        news.append(said_back(seen.draft))
    elif view.entries:
        news.append("✅ Saved. It is your move again.")

    offers = [_dm_offer(view, seat)]
    if seen.newcomer and not (seen.draft and seen.draft.steps):
        news.append("-# New to this game? /learn plays a first round with you.")
        offers.append(lesson_button(match.game))

    if seen.draft is None:
        card.hand()
        card.text(*news, status.awaited(match), status.own_bank(match, seat))
        return card.buttons(*_looks(match)).buttons(*_plans(match)).buttons(*offers)
    if seen.menu.back is None:  # a grid of spots takes all the buttons that a message may have
        take_back = take_back_button(match) if seen.has_played else None
        card.buttons(*_looks(match)).buttons(*_plans(match), hint_button(match), take_back)
    if seen.menu.back is None and not seen.draft.steps:
        card.buttons(*offers)
    ask(card, match, seen.draft, seen.menu, news)
    return card


def said_back(draft: Draft) -> str:
    """For a draft that is a guess at typed words."""
    if not draft.steps:
        return str(tr("🔎 I found no step in your words."))
    check = tr("Is this what you meant? `{moves}`", moves=", ".join(draft.all_moves))
    return str(sentences(tr("🔎 **Nothing is played yet.**"), check))


def position_card(seen: SeatView) -> PositionCard:
    profile = seen.match_view.profile(seen.match.players[seen.seat].user_id)
    return PositionCard(seen.position, profile.text_boards)


def private_news(match: Match, seat: Seat) -> list[str]:
    return _dropped_orders(match, seat) + _notes(match, seat)


def _dropped_orders(match: Match, seat: Seat) -> list[str]:
    return [f"📜 {named(why, words.names(match))}" for why in match.players[seat].dropped[-3:]]


def _notes(match: Match, seat: Seat) -> list[str]:
    return [f"-# 📝 {words.literal(note)}" for note in match.players[seat].notes.splitlines()]


def _receipt(saved: Saved) -> Card:
    view, match, seat = saved.match_view, saved.match, saved.seat
    card = PositionCard(saved.position)
    card.text("✅ **Your turn is saved.**")
    card.events(words.happenings(match, view.entries, seat))
    card.text(status.awaited(match), status.own_bank(match, seat), *status.warnings(match))
    if saved.more_turns:
        card.text(f"You have {counted(saved.more_turns, 'more turn')} to take.")
        card.buttons(buttons.NEXT_MATCH("Next match", style=buttons.PRIMARY))
    if match.open:
        card.buttons(*_looks(match)).buttons(*_plans(match), take_back_button(match))
    return card.buttons(_dm_offer(view, seat))


def ask(
    card: PositionCard,
    match: Match,
    draft: Draft,
    menu: Menu,
    news: list[str],
    kinds: Controls = buttons.TURN,
) -> None:
    """The end of a panel: the pictures, the draft, the question and its answers."""
    told = _quoted([event.words(words.bold_names(match), match.active) for event in draft.told])
    earlier = [] if draft.ready else told[:-_LINES_OF_DRAFT]
    if earlier:
        card.text("**Earlier in your draft**").events(earlier)

    if draft.ready and draft.moves:
        card.outcome()
    elif menu.areas:
        card.question(areas=menu.areas)
    else:
        card.question(menu.spots)

    card.text(*news)
    if told:
        card.text("-# Your draft, which nobody else can see").events(told[len(earlier) :])
    elif draft.steps and not draft.sealed:
        card.text(f"-# Your draft so far: `{', '.join(draft.moves)}`")
    if menu.second_thought:
        controls.add_second_thought(card, match, menu.second_thought, kinds)
    if draft.sealed:
        step = named(draft.sealed.label, words.names(match))
        card.text(f"{FINAL} **{step}.** Confirm to see the result.")
    elif draft.ready:
        card.text("**Make this move?**")
    else:
        card.text(named(emphasised(draft.game.ask(draft.state)), words.names(match)))
    controls.add(card, match, draft, menu, card.as_text, kinds)


def _quoted(lines: list[str]) -> list[str]:
    return [f"> {line}" for line in lines]


def emphasised(question: Wording) -> str:
    """Only the sentence that asks is bold, since the rest is often a list of stock."""
    *context, asking = parts(question)
    return " ".join([*map(str, context), f"**{asking}**"])


def _looks(match: Match) -> list[Button | None]:
    """As many as a phone shows on one line."""
    return [
        buttons.BOARD("Board", match.id, ""),
        buttons.BOARD("Scores", match.id, "Scores"),
        buttons.BOARD("Key", match.id, "Key") if ARTISTS[match.game].legend else None,
        buttons.RULES("Rules", match.game, match.id, -1),
    ]


def _plans(match: Match) -> list[Button]:
    return [
        TableLink(match.id),
        buttons.ORDERS(tr("Automatic moves"), match.id),
        buttons.PLAN("Plan", match.id),
    ]


def _dm_offer(view: MatchView, seat: Seat) -> Button | None:
    unasked = view.profile(view.match.players[seat].user_id).dms is Dms.UNASKED
    if unasked and view.match.allows.notifications:
        return buttons.DMS("🔔 DM me when it is my turn", 1)
    return None
