"""The private panel: what has happened, what you hold, and one question."""

from collections.abc import Iterable, Sequence

from bot.actions.play import Outcome, Refused, Saved, SeatView
from bot.matches.draft import Draft
from bot.matches.menu import Menu
from bot.matches.views import MatchView
from bot.model.match import Match
from bot.model.profiles import Dms
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import status, words
from bot.ui.cards.card import Card, TableLink
from bot.ui.cards.choosing import controls, refused
from bot.ui.cards.choosing.controls import FINAL
from bot.ui.cards.coaching.offers import hint_button, lesson_button, take_back_button
from bot.ui.cards.pictures import PositionCard
from bot.ui.kinds import Controls
from rules.contract import Seat, named
from rules.text import Text, Wording, layout, parts, sentences, series, tr, trn

_LINES_OF_DRAFT = 2  # between the pictures and a question


def after(outcome: Outcome) -> Card:
    match outcome:
        case Saved():
            return _receipt(outcome)
        case Refused():
            return refused.line(outcome)
    return panel(outcome)


def panel(seen: SeatView, *remarks: Wording, whole: bool = False) -> Card:
    """The player's turn if it is theirs, and otherwise their hand and who is awaited.

    It should fit a phone, so only a newly opened one tells what the player has missed, and only
    as much as there is room for, unless it is `whole`.
    """
    match, seat, draft = seen.match, seen.seat, seen.draft
    card = position_card(seen).text(*status.warnings(match))
    if not seen.mid_turn:
        add_missed(card, seen, whole or card.as_text)
        card.text(*status.remarks(seen.match_view), *_notes(match, seat))
        card.text(words.small(tr("New to this game? Try the lesson.")) if seen.newcomer else "")

    news = [*_dropped_orders(match, seat), *remarks, *_outcome_of_press(seen)]
    table, offers = None if seen.mid_turn else TableLink(match.id), _offers(seen)
    if draft is None:
        card.hand()
        card.text(*news, status.awaited(match), status.own_bank(match, seat))
        return card.buttons(*_while_waiting(match), table).buttons(*offers)
    reasons = controls.why_not(match, seen.menu) if seen.menu.explained else None
    board = None if draft.closing else _board(match)  # that Confirm has a long label
    others = [] if seen.menu.back else [board, reasons or hint_button(match), _more(match), table]
    ask(card, match, draft, seen.menu, news, others=others)
    return card.buttons(*offers)


def position_card(seen: SeatView) -> PositionCard:
    profile = seen.match_view.profile(seen.match.players[seen.seat].user_id)
    return PositionCard(seen.position, profile.text_boards, compact=True)


def add_missed(card: Card, seen: SeatView, whole: bool = True) -> None:
    if missed := words.happenings(seen.match, seen.missed, seen.seat):
        has_had_a_turn = seen.match.players[seen.seat].seen
        title = tr("**Since your last turn**") if has_had_a_turn else tr("**So far**")
        in_part = tr("**The latest moves.** Press More for all of them.")
        least = len(missed) if whole else 1
        card.recap(title, map(words.small, missed), in_part, least)


def guess_to_check(draft: Draft) -> Text:
    """For a draft that is a guess at typed words."""
    if not draft.steps:
        return tr("🔎 I found no step in your words.")
    check = tr("Is this what you meant? `{moves}`", moves=", ".join(draft.all_moves))
    return sentences(tr("🔎 **Nothing is played yet.**"), check)


def private_news(match: Match, seat: Seat) -> list[str]:
    return _dropped_orders(match, seat) + _notes(match, seat)


def ask(
    card: PositionCard,
    match: Match,
    draft: Draft,
    menu: Menu,
    news: Iterable[Wording],
    kinds: Controls = buttons.TURN,
    others: Sequence[Button | None] = (),
) -> None:
    """The end of a panel: the pictures, the draft, the question and its answers."""
    told = [event.words(words.bold_names(match), match.active) for event in draft.told]
    told = _quoted(told if draft.ready else map(words.small, told))
    earlier = [] if draft.ready else told[:-_LINES_OF_DRAFT]
    in_part = tr("Some earlier steps of your draft are not shown.")
    card.recap(tr("Earlier in your draft"), earlier, in_part, len(earlier) if card.as_text else 0)

    if draft.ready and draft.moves:
        card.outcome()
    elif menu.areas:
        card.question(areas=menu.areas)
    else:
        card.question(menu.spots)

    card.text(*news)
    if told:
        card.text(words.small(tr("Your draft, not played yet"))).events(told[len(earlier) :])
    elif draft.steps and not draft.sealed:
        so_far = tr("Your draft so far: {steps}", steps=series(step.name for step in draft.chosen))
        card.text(words.small(named(so_far, words.names(match))))
    if menu.second_thought:
        controls.add_second_thought(card, match, menu.second_thought, kinds)
    card.text(named(_question(draft), words.names(match)))
    controls.add(card, match, draft, menu, card.as_text, kinds, others)


def emphasised(question: Wording) -> Text:
    """Only the sentence that asks is bold, since the rest is often a list of stock."""
    *context, asking = parts(question)
    return sentences(*context, words.bold(asking))


def dm_offer(view: MatchView, seat: Seat) -> Button | None:
    unasked = view.profile(view.match.players[seat].user_id).dms is Dms.UNASKED
    if unasked and view.match.allows.notifications:
        return buttons.DMS(tr("🔔 DM me when it is my turn"), 1)
    return None


def _question(draft: Draft) -> Text:
    if draft.sealed:
        step = layout("{lock} **{step}.**", lock=FINAL, step=draft.sealed.label)
        return sentences(step, tr("Confirm to see the result."))
    return emphasised(tr("Make this move?") if draft.ready else draft.game.ask(draft.state))


def _outcome_of_press(seen: SeatView) -> list[Wording]:
    """What the dice or the deck have just given, and anything unusual about the last press."""
    lines: list[Wording] = []
    if seen.draft and not seen.draft.steps:
        lines += _quoted(words.happenings(seen.match, seen.just_played, seen.seat))
    if seen.stale:
        lines.append(f"🔄 {seen.stale.words}")
    elif seen.guessed and seen.draft:
        lines.append(guess_to_check(seen.draft))
    elif seen.match_view.entries:
        lines.append(words.small(tr("✅ Saved. It is your move again.")))
    return lines


def _receipt(saved: Saved) -> Card:
    view, match, seat = saved.match_view, saved.match, saved.seat
    card = PositionCard(saved.position).text(tr("✅ **Your turn is saved.**"))
    card.events(words.happenings(match, view.entries, seat))
    card.text(status.awaited(match), status.own_bank(match, seat), *status.warnings(match))
    if count := saved.more_turns:
        card.text(
            trn(
                "It is your turn in {count} other match.",
                "It is your turn in {count} other matches.",
                count,
            )
        )
        card.buttons(buttons.NEXT_MATCH(tr("Next match"), style=buttons.PRIMARY))
    if match.open:
        card.buttons(*_while_waiting(match))
    return card.buttons(take_back_button(match) if match.open else None, dm_offer(view, seat))


def _dropped_orders(match: Match, seat: Seat) -> list[str]:
    return [f"📜 {named(why, words.names(match))}" for why in match.players[seat].dropped[-3:]]


def _notes(match: Match, seat: Seat) -> list[str]:
    return [f"-# 📝 {words.literal(note)}" for note in match.players[seat].notes.splitlines()]


def _quoted(lines: Iterable[str]) -> list[str]:
    return [f"> {line}" for line in lines]


def _offers(seen: SeatView) -> list[Button | None]:
    if seen.mid_turn or (seen.draft and seen.draft.steps):
        return []
    lesson = lesson_button(seen.match.game) if seen.newcomer else None
    take_back = take_back_button(seen.match) if seen.has_played else None
    return [lesson, take_back, dm_offer(seen.match_view, seen.seat)]


def _while_waiting(match: Match) -> list[Button]:
    return [_board(match), buttons.PLAN(tr("Plan"), match.id), _more(match)]


def _board(match: Match) -> Button:
    return buttons.BOARD(tr("Board"), match.id, "")


def _more(match: Match) -> Button:
    return buttons.MORE(tr("More"), match.id)
