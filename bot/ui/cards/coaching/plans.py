"""The sandbox's panel. It is laid out as a turn's is, but no press on it makes a move."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.coaching.plans import Condition, Drafted, PlanView, Unread, Workspace
from bot.coaching.sandbox import OwnTurn
from bot.matches.history import Position
from bot.matches.menu import GO_ON_LABEL
from bot.model.log import MadeBy
from bot.model.match import Match
from bot.ui import buttons, emoji
from bot.ui.buttons import Button
from bot.ui.cards import panel, words
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import controls, refused
from bot.ui.cards.pictures import PositionCard
from render.artist import OWN_HAND
from rules.coaching.plans import SureTurn
from rules.contract import BaseState, Event, Seat, named
from rules.text import Text, Wording, listed, sentences, tr, trn

SANDBOX, LUCK = "🧪", "🎲"

# Translators: after a line that tells of a card or a die in a plan. It is not the real one.
_INVENTED = tr("invented")
_LAST_LINES = 3  # of the plan, between the pictures and the question


def sandbox(view: PlanView) -> Card:
    workspace, menu = view.workspace, view.menu
    match, draft, mover = (
        _stamped(workspace),
        workspace.sandbox.draft,
        workspace.sandbox.start.active,
    )
    card = _card(view, workspace.seat if mover is None else mover)
    told = list(_event_lines(workspace))
    if earlier := told[:-_LAST_LINES]:
        card.text(words.bold(tr("Earlier in your plan"))).events(earlier)
    if menu.back is None:  # a grid of spots takes all the buttons that a message may have
        card.buttons(*_navigation(view))

    if mover is None:
        card.board()
    elif draft.ready:
        card.outcome()
    else:
        card.question(() if menu.areas else menu.spots, menu.areas)
    card.events(told[-_LAST_LINES:]).text(_scores(workspace), *_news(view))

    if menu.second_thought:
        controls.add_second_thought(card, match, menu.second_thought, buttons.PLANNING)
    card.text(*_question(view))
    controls.add(card, match, draft, menu, card.as_text, buttons.PLANNING)
    if menu.back is None:
        _add_next_steps(card, view)
    return card


def board(view: PlanView) -> Card:
    workspace = view.workspace
    card = _card(view, workspace.seat)
    card.board()
    card.text(
        _scores(workspace),
        words.marked(SANDBOX, tr("This is your plan. It is not the real match.")),
    )
    return card.buttons(buttons.PLAN(tr("Back to the plan"), workspace.match.id))


def unread(unread: Unread) -> Card:
    workspace, match = unread.workspace, _stamped(unread.workspace)
    back = buttons.PLAN(tr("Show my plan"), match.id)
    draft = workspace.sandbox.draft
    card = refused.part(match, draft, unread.why, unread.line, buttons.PLAN_ROUTE, back)
    if draft.ready:
        card.text(tr("To plan the next turn, press **{button}** first.", button=GO_ON_LABEL))
        card.buttons(buttons.PLAN_NEXT(GO_ON_LABEL, match.id, match.stamp, style=buttons.PRIMARY))
    return card


def drafted(drafted: Drafted) -> Card:
    news, stop = tr("Your plan is now your draft, in the real match."), None
    if drafted.left_out:
        stop = tr(
            "It stops before `{move}`, because you cannot do that yet.", move=drafted.left_out[0]
        )
    return panel.panel(drafted.seat_view, f"📝 {sentences(news, stop)}")


def _stamped(workspace: Workspace) -> Match:
    return replace(workspace.match, stamp=workspace.plan.stamp)


def _card(view: PlanView, seat: Seat) -> PositionCard:
    """The picture marks the draft's own changes, or else all that the plan has made."""
    workspace = view.workspace
    sandbox, match = workspace.sandbox, workspace.match
    first: BaseState = sandbox.runs[0].before if sandbox.runs else sandbox.start
    before = sandbox.game.view(sandbox.start if sandbox.draft.moves else first, seat)
    position = Position(match, sandbox.game.view(sandbox.draft.state, seat), before)
    title = OWN_HAND
    if seat != workspace.seat:
        title = tr("Invented hand") if view.invented_hand else tr("Their hand")
    private = tr(
        "Only you see this plan. Nothing is played. I invent the hidden cards and the dice."
    )
    return PositionCard(position, workspace.as_text, title).lead_with(f"-# {SANDBOX} {private}")


def _event_lines(workspace: Workspace) -> Iterator[str]:
    match, sandbox = workspace.match, workspace.sandbox

    def line(event: Event, reader: Seat | None) -> str:
        text = event.read_by(reader)
        return f"> {words.filled(emoji.illustrated(text), match)}"

    for run in sandbox.runs:
        lines = [line(event, workspace.seat) for event in run.commit.events]
        if run.forced and lines:
            lines[0] += str(words.AUTOMATIC[MadeBy.FORCED])
        for place in run.lucky:
            lines[place] += f" *({words.marked(LUCK, _INVENTED)})*"
        yield from lines
    yield from (line(event, sandbox.start.active) for event in sandbox.draft.told)


def _scores(workspace: Workspace) -> str:
    now, then = workspace.sandbox.draft.state.scores, workspace.sandbox.view.scores
    scores = []
    for seat, name in enumerate(words.names(workspace.match)):
        gain = f" ({now[seat] - then[seat]:+})" if now[seat] != then[seat] else ""
        scores.append(f"{emoji.for_seat(seat)} {name}:\N{NO-BREAK SPACE}{now[seat]}{gain}")
    return f"-# {'  '.join(scores)}"


def _news(view: PlanView) -> Iterator[Wording]:
    workspace = view.workspace
    if view.guessed:
        yield panel.guess_to_check(view.workspace.sandbox.draft)
    if view.news:
        yield f"🔄 {view.news}"
    if workspace.moved_on:
        yield words.marked(
            "⚠️", words.bold(tr("The real match has changed since you began this plan."))
        )
    if workspace.match.active == workspace.seat:
        yield words.marked("⏳", tr("It is your turn in the real match."))


def _question(view: PlanView) -> Iterator[Wording]:
    workspace, sandbox = view.workspace, view.workspace.sandbox
    match, mover, names = workspace.match, sandbox.start.active, words.bold_names(workspace.match)
    if mover is None:
        winners = [names[seat] for seat in sandbox.game.outcome(sandbox.start).winners]
        yield words.marked(SANDBOX, tr("The game would end here."))
        yield _would_win(winners)
        return
    if mover == workspace.seat:
        whose = tr("You are planning your turn.")
    elif view.invented_hand:
        whose = tr(
            "You are planning as {player}, with an invented hand. "
            "To try another card, type the move with /plan.",
            player=names[mover],
        )
    else:
        whose = tr("You are planning as {player}.", player=names[mover])
    yield f"{SANDBOX} {whose}"
    if not sandbox.draft.ready:
        asked = panel.emphasised(sandbox.game.ask(sandbox.draft.state))
        yield named(asked, words.names(match))


def _would_win(winners: list[str]) -> Text:
    if not winners:
        return tr("Nobody would win.")
    return trn(
        "{players} would win.",
        "{players} would share the win.",
        len(winners),
        players=listed(winners),
    )


def _navigation(view: PlanView) -> list[Button | None]:
    workspace, sandbox = view.workspace, view.workspace.sandbox
    values = workspace.match.id, workspace.plan.stamp
    invented = view.invented_hand or any(run.lucky for run in sandbox.runs)
    return [
        buttons.PLAN_BOARD(tr("See the board"), values[0]),
        None if sandbox.untouched else buttons.PLAN_BACK(tr("Undo a turn"), *values),
        None if sandbox.untouched else buttons.PLAN_RESET(tr("Start again"), *values),
        buttons.PLAN_LUCK(words.marked(LUCK, tr("Try other luck")), *values) if invented else None,
        buttons.PLAY(tr("Back to the match"), values[0]),
    ]


def _add_next_steps(card: Card, view: PlanView) -> None:
    workspace, own = view.workspace, view.own_turn
    match, mover = workspace.match, workspace.sandbox.start.active
    values = match.id, workspace.plan.stamp
    their_turn = match.active == workspace.seat
    draft = buttons.PLAN_DRAFT(tr("Use as my draft"), *values, style=buttons.GOOD)
    card.buttons(
        draft if own and their_turn else None,
        buttons.PLAN_CATCH_UP(tr("Update the plan"), *values) if workspace.moved_on else None,
        None
        if mover in (None, workspace.seat)
        else buttons.PLAN_SKIP(tr("Skip to my turn"), *values),
    )
    if own and view.sure and not their_turn:
        _offer_orders(card, workspace, own, view.sure)


def _offer_orders(card: Card, workspace: Workspace, own: OwnTurn, sure: SureTurn) -> None:
    offer = tr(
        "I can play `{moves}` for you, as an automatic move. When should I?",
        moves=", ".join(sure.moves),
    )
    card.text(f"📜 {offer}")
    if sure.moves != own.moves:
        card.text(
            words.small(tr("The rest of that turn depends on luck, so you must play it yourself."))
        )
    labels = {Condition.AS_PLANNED: tr("If all goes as planned")}
    if sure.points > 0:
        labels[Condition.IF_IT_SCORES] = trn(
            "If it scores {count} point", "If it scores {count} points", sure.points
        )
    labels[Condition.IF_LEGAL] = tr("If the rules allow it")
    values = workspace.match.id, workspace.plan.stamp
    card.buttons(*(buttons.PLAN_ORDER(label, *values, only) for only, label in labels.items()))
